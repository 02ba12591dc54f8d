/** @file Has a format turn a tree into lines, and saves them as a file. */
import fs from "node:fs";
import path from "node:path";
import type { BinaryTree } from "../../../BinaryTree.js";
import { TreeFileError } from "./commandLine.js";
import { Lines } from "../../../support/formats/Lines.js";
import type { FileStyle } from "../../../TreeFormat.js";

/** The files that came with the starter. You would have no way to get them back. */
const SAMPLES = /^(animal\.dat|data[\\/].+)$/i;

/** Saves a tree, with its description. */
export class GameTreeWriter {
  /** Nothing is written yet. */
  constructor(
    private readonly filename: string,
    private readonly style: FileStyle,
  ) {}

  /** Replaces the file with `tree`. On failure, it throws a `TreeFileError` and changes nothing. */
  write(tree: BinaryTree): void {
    if (isSample(this.filename)) this.refuse("this is a sample. Choose another name.");
    if (!this.readsBack(tree)) this.refuse('not saved: your read and write disagree. Type "no".');
    try {
      fs.writeFileSync(this.filename, this.toText(tree));
    } catch {
      this.refuse("I cannot write this file. Try another name.");
    }
  }

  /** The text that `write` saves for `tree`. */
  toText(tree: BinaryTree): string {
    const description = tree.description === "" ? [] : [`#C:${tree.description}`];
    return `${[...description, ...this.style.format.write(tree)].join("\n")}\n`;
  }

  /** Whether the format reads all the lines that it writes for `tree`, and gets the same nodes. */
  private readsBack(tree: BinaryTree): boolean {
    const lines = new Lines(this.style.format.write(tree).join("\n"), this.filename);
    try {
      const root = this.style.format.read(lines);
      return lines.peek() === undefined && JSON.stringify(root) === JSON.stringify(tree.root);
    } catch {
      return false;
    }
  }

  /** Throws an error about this file. */
  private refuse(reason: string): never {
    throw new TreeFileError(this.filename, undefined, reason);
  }
}

/** Whether `filename` came with the starter. */
export function isSample(filename: string): boolean {
  return SAMPLES.test(path.relative(".", filename)) && fs.existsSync(filename);
}
