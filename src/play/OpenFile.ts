/** @file The tree being played, and what must be remembered about the file it came from. */
import fs from "node:fs";
import path from "node:path";
import type { BinaryTree } from "../BinaryTree.js";
import { readText } from "../files/files.js";
import { parse } from "../formats/parse.js";
import { spell } from "../formats/serialise.js";
import { TreeFileError } from "../files/TreeFileError.js";
import type { FileStyle, TreeFormat } from "../formats/TreeFormat.js";
import type { Location } from "../files/locate.js";

/** Keeps the text it read, which costs nothing: the nodes' strings are slices of it. */
export class OpenFile {
  readonly tree: BinaryTree;
  readonly style: FileStyle;
  /** The file's text when it was read. */
  readonly text: string;
  /** The permissions for a copy of the tree: private if the file is, and always writable. */
  readonly mode: number;
  /** Where to save unless the player says otherwise. Never a sample, nor a pipe. */
  readonly saveName: string;

  /** Reads the file, or throws a `TreeFileError`. */
  constructor(
    readonly location: Location,
    readonly formats: readonly TreeFormat[],
  ) {
    // The same two steps as in GameTreeReader, which has no use for the text afterwards.
    this.text = readText(location.path);
    const { tree, style } = parse(this.text, location.path, formats);
    this.tree = tree;
    this.style = style;
    const stats = fs.statSync(location.path);
    this.mode = (stats.mode & 0o666) | 0o600;
    if (location.isSample) this.saveName = path.basename(location.path);
    else this.saveName = stats.isFile() ? location.path : "learned.txt";
  }

  /** Whether somebody else has saved over the file. It compares text, since clocks can mislead. */
  hasChangedOnDisk(): boolean {
    try {
      return readText(this.location.path) !== this.text;
    } catch (error) {
      if (error instanceof TreeFileError) return true;
      throw error;
    }
  }

  /** How many bytes the tree would take if it were saved now. O(n). */
  size(): number {
    return Buffer.byteLength(spell(this.tree, this.style));
  }
}
