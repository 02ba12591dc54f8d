/** @file From a file to a tree. The recursion is in the formats: see formats/IndentedFormat.ts. */
import type { BinaryTree } from "./BinaryTree.js";
import { readText } from "./files/files.js";
import { FORMATS } from "./formats/formats.js";
import { parse, type ParsedFile } from "./formats/parse.js";
import type { FileStyle, TreeFormat } from "./formats/TreeFormat.js";

/** Reads a tree file, telling its format from what is in it and never from its name. */
export class GameTreeReader {
  private readonly file: ParsedFile;

  /** Reads the whole file at once. A bad one throws a `TreeFileError` that names the line. */
  constructor(filename: string, formats: readonly TreeFormat[] = FORMATS) {
    this.file = parse(readText(filename), filename, formats);
  }

  /** The tree in the file. Every call returns the same one. */
  getTree(): BinaryTree {
    return this.file.tree;
  }

  /** How the file was written. Give this to a `GameTreeWriter` to save in the same way. */
  getStyle(): FileStyle {
    return this.file.style;
  }
}
