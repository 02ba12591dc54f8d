/** @file Opens a file, picks its format, and lets that format read the tree. */
import { BinaryTree } from "./BinaryTree.js";
import type { Encoding } from "./support/files/Encoding.js";
import { readBytes } from "./support/files/read.js";
import { FORMATS } from "./support/formats/builtInFormats.js";
import { pickFormat } from "./support/formats/recognise.js";
import { checkEnd, linesIn, styleOf, takeDescription } from "./support/formats/wholeFile.js";
import type { FileStyle, TreeFormat } from "./TreeFormat.js";

/** Reads a tree file. It works out the format from the file's contents, never from its name. */
export class GameTreeReader {
  private readonly tree: BinaryTree;
  private readonly style: FileStyle;

  /**
   * Reads the whole file at once. If the file has a mistake, this throws a `TreeFileError` that
   * names the line. If you already have the file's `bytes`, pass them, and it is not opened.
   * `encoding` is needed only for an old file that is not in UTF-8.
   */
  constructor(
    filename: string,
    formats: readonly TreeFormat[] = FORMATS,
    bytes: Uint8Array = readBytes(filename),
    encoding?: Encoding,
  ) {
    const lines = linesIn(bytes, filename, encoding);
    const description = takeDescription(lines);
    const format = pickFormat(formats, lines, description);
    const root = format.read(lines);
    checkEnd(lines, format);
    this.tree = new BinaryTree(root, description);
    this.style = styleOf(lines, format);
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
