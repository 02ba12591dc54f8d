/** @file What must be remembered about the file that a tree came from. */
import fs from "node:fs";
import path from "node:path";
import type { BinaryTree } from "../../BinaryTree.js";
import type { Terminal } from "../dialogues/Terminal.js";
import { guessAbout, type Guess } from "../files/encodings.js";
import type { Location } from "../files/locate.js";
import { readBytes } from "../files/read.js";
import { outlineOf } from "../formats/readBack.js";
import { quoted } from "../text/plainText.js";
import type { FileStyle, TreeFormat } from "../../TreeFormat.js";
import { GameTreeReader } from "../../GameTreeReader.js";
import { GameTreeWriter } from "../../GameTreeWriter.js";
import { parseRecoveryName } from "./recoveryNames.js";

/** A short stand-in for a text that may be huge. Different texts all but always get different ones. */
export function fingerprintOf(text: string): string {
  return `${text.length} ${crc32(text)}`;
}

/** The CRC-32 of `content`. zlib is loaded on demand, so that the first question comes sooner. */
export function crc32(content: Buffer | string): number {
  return process.getBuiltinModule("node:zlib").crc32(content);
}

/** A tree file in play. It keeps the bytes, because the file may change or be a one-time pipe. */
export class OpenFile {
  readonly tree: BinaryTree;
  readonly style: FileStyle;
  /** Undefined if the file's encoding is certain. */
  readonly guess: Guess | undefined;
  /** True until the player has said that the guess is right. Its bytes must not change meanwhile. */
  isInDoubt: boolean;
  /** The permissions for a copy of the tree: private if the file is, and always writable. */
  readonly mode: number;
  /** Where to save unless the player says otherwise. Never a sample, a pipe or a recovery file. */
  readonly saveName: string;

  /** Reads the file, or throws a `TreeFileError`. */
  constructor(
    readonly location: Location,
    readonly formats: readonly TreeFormat[],
    readonly bytes: Buffer = readBytes(location.path),
  ) {
    const reader = new GameTreeReader(location.path, formats, this.bytes);
    this.tree = reader.getTree();
    this.style = reader.getStyle();
    this.guess = guessAbout(bytes, this.style.encoding);
    this.isInDoubt = this.guess !== undefined;
    const stats = fs.statSync(location.path);
    this.mode = (stats.mode & 0o666) | 0o600;
    if (location.isSample) this.saveName = path.basename(location.path);
    else if (!stats.isFile()) this.saveName = "learned.txt";
    else this.saveName = parseRecoveryName(location.path)?.tree ?? location.path;
  }

  /** Asks whether the guess of the encoding is right, if there is one, and returns the answer. */
  confirmGuess(terminal: Terminal): boolean {
    if (this.guess === undefined) return true;
    const { word, line } = this.guess;
    const where = `Line ${line} of ${path.basename(this.location.path)}`;
    this.isInDoubt = !terminal.askYesNo(`${where} seems to say ${quoted(word)}. Is that right? `);
    return !this.isInDoubt;
  }

  /** A new copy of the tree, as it was when the file was opened. O(n). */
  reread(): BinaryTree {
    return new GameTreeReader(this.location.path, this.formats, this.bytes).getTree();
  }

  /** Returns the text that saving `tree` would write. Comparing two shows any change. O(n). */
  textOf(tree: BinaryTree): string {
    try {
      return new GameTreeWriter(this.saveName, this.style).toText(tree);
    } catch {
      return outlineOf(tree).join("\n"); // A format that can only read is still good for playing.
    }
  }
}
