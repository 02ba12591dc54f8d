/** @file From a tree to a file that `GameTreeReader` can read again. */
import fs from "node:fs";
import type { BinaryTree } from "../../../BinaryTree.js";
import { TreeFileError } from "../common/commandLine.js";
import type { FileStyle, Spelling } from "./format.js";

/** Saves a tree, with its description. */
export class GameTreeWriter {
  /** Nothing is written yet. */
  constructor(
    private readonly filename: string,
    private readonly style: FileStyle,
  ) {}

  /** Replaces the file with `tree`. Throws a `TreeFileError` if the file cannot be written. */
  write(tree: BinaryTree): void {
    const text = this.toText(tree);
    try {
      fs.writeFileSync(this.filename, text);
    } catch {
      throw new TreeFileError(`${this.filename}: I cannot write this file. Try another name.`);
    }
  }

  /** The text that `write` saves for `tree`. */
  toText(tree: BinaryTree): string {
    const lines = GameTreeWriter.spellNodes(tree, this.style.format, this.style);
    if (tree.description !== "") lines.unshift(`#C:${tree.description}`);
    return `${lines.join("\n")}\n`;
  }

  /** A starter gets the real class's method in place of this line. */
  declare static spellNodes: (tree: BinaryTree, spelling: Spelling, style: FileStyle) => string[];
}
