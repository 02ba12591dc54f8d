/** @file Opens a file, picks its format, and lets that format read the tree. */
import { BinaryTree } from "./BinaryTree.js";
import { readBytes } from "./support/files/read.js";
import { FORMATS } from "./support/formats/builtInFormats.js";
import { TreeText } from "./support/formats/TreeText.js";
import type { FileStyle, TreeFormat } from "./TreeFormat.js";

/** Reads a tree file. It works out the format from the file's contents, never from its name. */
export class GameTreeReader {
  private readonly tree: BinaryTree;
  private readonly style: FileStyle;

  /**
   * Reads the whole file at once. If the file has a mistake, this throws a `TreeFileError` that
   * names the line. If you already have the file's `bytes`, pass them, and it is not opened.
   */
  constructor(
    filename: string,
    formats: readonly TreeFormat[] = FORMATS,
    bytes: Uint8Array = readBytes(filename),
  ) {
    const file = new TreeText(filename, bytes);
    const format = file.pickFormat(formats);
    const root = format.read(file.lines);
    file.checkEnd(format);
    this.tree = new BinaryTree(root, file.description);
    this.style = file.styleIn(format);
  }

  /** Returns the tree that was read. Every call returns the same object, not a copy. */
  getTree(): BinaryTree {
    return this.tree;
  }

  /** How the file was written. Give this to a `GameTreeWriter` to save in the same way. */
  getStyle(): FileStyle {
    return this.style;
  }
}
