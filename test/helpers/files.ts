/** Reading and writing trees by the public classes, with no file for a test to look after. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { FORMATS, GameTreeReader, GameTreeWriter } from "../../src/index.js";

/** The tree and the style of a file called "f" that holds `content`. */
export function readFrom(content, formats = FORMATS) {
  const reader = new GameTreeReader("f", formats, Buffer.from(content));
  return { tree: reader.getTree(), style: reader.getStyle() };
}

/** What saving `tree` puts in a file. */
export function bytesFor(tree, style) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "twenty-questions-"));
  try {
    new GameTreeWriter(path.join(folder, "f"), style).write(tree);
    return fs.readFileSync(path.join(folder, "f"));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** The same, as UTF-8 text. */
export function written(tree, style) {
  return bytesFor(tree, style).toString();
}
