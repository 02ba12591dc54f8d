/** @file The built-in `yn-paths` format. It is the only one that is not in pre-order. */
import type { BinaryTree } from "../BinaryTree.js";
import type { Lines } from "./Lines.js";
import { PlainPathFormat, type Entry } from "./PlainPathFormat.js";
import type { FileStyle } from "./TreeFormat.js";

/** Lab 3's format, with one addition: a saved file keeps the spacing that its owner used. */
export class PathFormat extends PlainPathFormat {
  /** Writes as before, but puts the owner's spacing in place of the space after each path. */
  override write(tree: BinaryTree, style?: FileStyle): string[] {
    return super.write(tree).map((line) => {
      const gap = style?.markers?.get(line.startsWith(" ") ? "root" : "gap") ?? " ";
      return line.replace(" ", gap);
    });
  }

  /** Takes a line as before, and notes the spaces or tabs that come before its text. */
  protected override takeEntry(lines: Lines): Entry {
    const indent = lines.peekIndent();
    const line = lines.peek() ?? "";
    const entry = super.takeEntry(lines);
    const { path, text } = entry;
    if (path === "") lines.noteMarker("root", indent, text);
    else lines.noteMarker("gap", line.slice(path.length, -text.length), text);
    return entry;
  }
}
