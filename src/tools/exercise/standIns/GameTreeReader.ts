/** @file Opens a file, and lets its format read the tree. */
import fs from "node:fs";
import { BinaryTree } from "../../../BinaryTree.js";
import { Lines } from "../../../support/formats/Lines.js";
import type { FileStyle, TreeFormat } from "../../../TreeFormat.js";
import { FORMATS } from "./builtInFormats.js";
import { TreeFileError } from "./commandLine.js";
import { watcher } from "./watcher.js";

/** Reads a tree file in UTF-8. A first line that starts with `#C:` describes the tree. */
export class GameTreeReader {
  private readonly tree: BinaryTree;
  private readonly format: TreeFormat;

  /** Reads the whole file at once. A bad one throws a `TreeFileError` that names the line. */
  constructor(filename: string, formats: readonly TreeFormat[] = FORMATS) {
    this.format = formats[0] ?? FORMATS[0];
    const lines = new Lines(readText(filename), filename);
    this.tree = watcher.read(() => this.readWith(this.format, lines), this.format, lines);
  }

  /** The tree in the file. Every call returns the same one. */
  getTree(): BinaryTree {
    return this.tree;
  }

  /** How the file was written. */
  getStyle(): FileStyle {
    return { format: this.format };
  }

  /** Has `format` read all the `lines`, once it has recognised the first three. */
  private readWith(format: TreeFormat, lines: Lines): BinaryTree {
    const description = lines.peek()?.startsWith("#C:") ? lines.take()?.slice(3).trim() : "";
    const [first = "", ...next] = lines.peekSeveral(3);
    const isOther = next.length > 0 && !format.recognises(first, next);
    if (isOther) throw lines.error(`this is not a "${format.name}" file.`);
    const root = format.read(lines);
    if (lines.peek() === undefined) return new BinaryTree(root, description);
    throw lines.errorAtNext("this line is left over, after the end of the tree.");
  }
}

/** All the text of a file. The decoder drops the mark that Notepad may put at its start. */
function readText(filename: string): string {
  let text;
  try {
    text = new TextDecoder().decode(fs.readFileSync(filename));
  } catch {
    const reason = "I cannot open this file. Check its name and its folder.";
    throw new TreeFileError(filename, undefined, reason);
  }
  if (!/[\0\ufffd]/.test(text)) return text; // Other encodings leave these two characters behind.
  throw new TreeFileError(filename, undefined, "this is not UTF-8 text. Save it again as UTF-8.");
}
