/** Reading and writing trees in memory, by the same classes as on disk. */
import { checkedBytes, checkLimits } from "../../src/support/formats/readBack.js";
import { FORMATS, GameTreeReader, GameTreeWriter } from "../../src/index.js";

/** The tree and the style of a file called "f" that holds `content`. */
export function readFrom(content, formats = FORMATS) {
  const reader = new GameTreeReader("f", formats, Buffer.from(content));
  return { tree: reader.getTree(), style: reader.getStyle() };
}

/** What saving `tree` would put in a file. */
export function bytesFor(tree, style) {
  checkLimits(tree, "f", style);
  return checkedBytes(new GameTreeWriter("f", style).toText(tree), tree, "f", style);
}

/** The same, as UTF-8 text. */
export function written(tree, style) {
  return bytesFor(tree, style).toString();
}
