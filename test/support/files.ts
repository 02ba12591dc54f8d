/** Reading and writing trees in memory, by the same classes as on disk. */
import { checkedBytes } from "../../src/files/readBack.js";
import { FORMATS, GameTreeReader } from "../../src/index.js";

/** The tree and the style of a file called "f" that holds `content`. */
export function readFrom(content, formats = FORMATS) {
  const reader = new GameTreeReader("f", formats, Buffer.from(content));
  return { tree: reader.getTree(), style: reader.getStyle() };
}

/** What saving `tree` would put in a file, as UTF-8 text. */
export function written(tree, style) {
  return checkedBytes(tree, "f", style).toString();
}
