/** @file Has a format turn a tree into lines, and saves them as a file. */
import type { BinaryTree } from "./BinaryTree.js";
import { encode } from "./support/files/encodings.js";
import { writeFile } from "./support/files/write.js";
import { INDENTED } from "./support/formats/builtInFormats.js";
import { checkLimits, checkReadsBack } from "./support/formats/readBack.js";
import { joinLines } from "./support/formats/wholeFile.js";
import type { FileStyle } from "./TreeFormat.js";

/** Saves trees, each with its description, in any format. */
export class GameTreeWriter {
  /** Nothing is written yet. Unless `style` says otherwise, the file has one tab per level. */
  constructor(
    private readonly filename: string,
    private readonly style: FileStyle = { format: INDENTED },
  ) {}

  /**
   * Replaces the file with `tree`, once it is sure that the file will read back as the same tree.
   * On failure, it throws a `TreeFileError` and changes nothing.
   */
  write(tree: BinaryTree): void {
    checkLimits(tree, this.filename, this.style);
    const text = this.toText(tree);
    const bytes = encode(text, this.style, this.filename);
    checkReadsBack(text, tree, this.filename, this.style);
    writeFile(this.filename, bytes);
  }

  /** The text that `write` saves for `tree`. This does not check it or touch the file. */
  toText(tree: BinaryTree): string {
    const lines = this.style.format.write(tree, this.style);
    return joinLines(tree.description, lines, this.style, this.filename);
  }
}
