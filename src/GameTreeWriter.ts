/** @file Writes a tree to a file that `GameTreeReader` can read again. */
import type { BinaryTree } from "./BinaryTree.js";
import { INDENTED, spellingOf } from "./files/builtInFormats.js";
import { checkedBytes } from "./files/readBack.js";
import { writeFile } from "./files/write.js";
import type { Spelling } from "./formats/Spelling.js";
import type { FileStyle } from "./formats/TreeFormat.js";
import { joinLines } from "./formats/TreeText.js";

/** Saves trees, each with its description, in any format. */
export class GameTreeWriter {
  /** Nothing is written yet. Unless `style` says otherwise, the file has one tab per level. */
  constructor(
    private readonly filename: string,
    private readonly style: FileStyle = { format: INDENTED },
  ) {}

  /** Replaces the file with `tree`. On failure, throws a `TreeFileError` and changes nothing. */
  write(tree: BinaryTree): void {
    writeFile(this.filename, checkedBytes(tree, this.filename, this.style));
  }

  /** The text that `write` saves for `tree`. This does not check it or touch the file. */
  toText(tree: BinaryTree): string {
    const spelling = spellingOf(this.style.format);
    const lines = spelling
      ? GameTreeWriter.spellNodes(tree, spelling, this.style)
      : this.style.format.write(tree, this.style); // With no spelling, the format writes it all.
    return joinLines(tree.description, lines, this.style);
  }

  /**
   * Returns the lines of the file, asking `spelling` how to write each node. `walk` does the
   * recursion, and it visits the nodes in just the order that the reader expects.
   * @internal
   */
  static spellNodes(tree: BinaryTree, spelling: Spelling, style: FileStyle): string[] {
    const lines: string[] = [];
    tree.walk({
      question: (node, depth) => lines.push(...spelling.question(node.text, style, depth)),
      leaf: (node, depth) => lines.push(...spelling.thing(node.text, style, depth)),
    });
    return lines;
  }
}
