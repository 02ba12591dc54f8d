/** @file Has a format turn a tree into lines, and saves them as a file. */
import fs from "node:fs";
import path from "node:path";
import type { BinaryTree } from "../../../BinaryTree.js";
import { Lines } from "../../../support/formats/Lines.js";
import type { FileStyle } from "../../../TreeFormat.js";
import { causeOf, TreeFileError } from "./commandLine.js";
import { readTree } from "./GameTreeReader.js";

/** The trees that came with this project. You would have no way to get them back. */
const SUPPLIED_TREES: string[] = [];

/** Saves a tree, with its description. */
export class GameTreeWriter {
  /** Nothing is written yet. */
  constructor(
    private readonly filename: string,
    private readonly style: FileStyle,
  ) {}

  /** Replaces the file with `tree`. On failure, it throws a `TreeFileError` and changes nothing. */
  write(tree: BinaryTree): void {
    if (isSample(this.filename)) {
      throw this.error("this tree came with the project, so it stays. Choose another name.");
    }
    const text = this.toText(tree);
    if (!this.readsBack(text, tree)) {
      throw this.error("it would not read back as the same tree. Make read and write agree.");
    }
    try {
      replaceFile(this.filename, text);
    } catch (error) {
      throw this.error(`I cannot write this file (${causeOf(error)}). Try another name or disk.`);
    }
  }

  /** The text that `write` saves for `tree`. */
  toText(tree: BinaryTree): string {
    const lineEnd = this.style.lineEnd ?? "\n";
    const nodes = this.style.format.write(tree).join(lineEnd) + lineEnd;
    if (tree.description === "") return nodes;
    return "#C:" + tree.description + lineEnd + nodes;
  }

  /** Whether `text` reads as the same nodes as `tree` has, and those are written as `text` again. */
  private readsBack(text: string, tree: BinaryTree): boolean {
    try {
      const copy = readTree(new Lines(text, this.filename), this.style.format);
      return outlineOf(copy) === outlineOf(tree) && this.toText(copy) === text;
    } catch {
      return false;
    }
  }

  /** An error about this file, for the caller to throw. */
  private error(reason: string): TreeFileError {
    return new TreeFileError(this.filename, undefined, reason);
  }
}

/** Whether `filename` is one of the trees that came with this project. */
export function isSample(filename: string): boolean {
  for (const supplied of SUPPLIED_TREES) {
    if (path.resolve(supplied) === path.resolve(filename)) return fs.existsSync(filename);
  }
  return false;
}

/** The depth and the text of every node. Two trees with the same outline play the same game. */
function outlineOf(tree: BinaryTree): string {
  let outline = tree.description;
  tree.walk({
    question: (node, depth) => (outline += `\n${depth} ${node.text}`),
    leaf: (node, depth) => (outline += `\n${depth} ${node.text}`),
  });
  return outline;
}

/**
 * Writes a second file, and then renames it over the first. A rename happens all at once, so a
 * full disk or a crash leaves the old file whole.
 */
function replaceFile(filename: string, text: string): void {
  const exists = fs.existsSync(filename);
  if (exists && !fs.statSync(filename).isFile()) throw new Error("it is a folder or a device");
  const target = exists ? fs.realpathSync(filename) : filename; // This follows a link.
  const temporary = `${target}.${process.pid}.tmp`;
  try {
    if (exists) fs.copyFileSync(target, temporary); // The copy gets the old file's permissions.
    fs.writeFileSync(temporary, text, { flush: true });
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
