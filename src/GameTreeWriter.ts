/** @file From a tree to a file that `GameTreeReader` can read again. */
import type { BinaryTree } from "./BinaryTree.js";
import { writeText } from "./files/files.js";
import { INDENTED } from "./formats/formats.js";
import { serialise } from "./formats/serialise.js";
import type { FileStyle } from "./formats/TreeFormat.js";

/** Saves trees, each with its description, in any format. */
export class GameTreeWriter {
  /** Nothing is written yet. Unless `style` says otherwise, the file has one tab per level. */
  constructor(
    private readonly filename: string,
    private readonly style: FileStyle = { format: INDENTED },
  ) {}

  /** Replaces the file with `tree`. On failure, throws a `TreeFileError` and changes nothing. */
  write(tree: BinaryTree): void {
    writeText(this.filename, serialise(tree, this.filename, this.style));
  }
}
