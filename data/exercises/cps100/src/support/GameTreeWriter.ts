/** @file Has a format turn a tree into lines, and saves them as a file. */
import fs from "node:fs";
import type { BinaryTree } from "../../../../../src/BinaryTree.js";
import { TreeFileError } from "../../../../../src/tools/exercise/standIns/commandLine.js";
import type { TreeFormat } from "../../../../../src/TreeFormat.js";

/** Saves a tree, with its description. */
export class GameTreeWriter {
  /** Nothing is written yet. */
  constructor(
    private readonly filename: string,
    private readonly style: { readonly format: TreeFormat },
  ) {}

  /** Replaces the file with `tree`. Throws a `TreeFileError` if the file cannot be written. */
  write(tree: BinaryTree): void {
    const description = tree.description === "" ? [] : [`#C:${tree.description}`];
    const lines = [...description, ...this.style.format.write(tree)];
    try {
      fs.writeFileSync(this.filename, `${lines.join("\n")}\n`);
    } catch {
      throw new TreeFileError(`${this.filename}: I cannot write this file. Try another name.`);
    }
  }
}
