/** @file What must be remembered about the file that a tree came from. */
import fs from "node:fs";
import path from "node:path";
import type { BinaryTree } from "../../BinaryTree.js";
import type { Encoding } from "../files/Encoding.js";
import { forCopy, whyNotEncodable } from "../files/encodings.js";
import type { Location } from "../files/locate.js";
import { readBytes } from "../files/read.js";
import { FORMATS } from "../formats/builtInFormats.js";
import { keepsMore, outlineOf } from "../formats/readBack.js";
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

/** How a program reads its files: the formats that it knows, and what `--encoding` says. */
export interface ReadOptions {
  readonly formats: readonly TreeFormat[];
  readonly encoding: Encoding | undefined;
}

/** A tree file in play. It keeps the bytes, because the file may change or be a one-time pipe. */
export class OpenFile {
  readonly bytes: Buffer;
  readonly tree: BinaryTree;
  readonly style: FileStyle;
  /** The permissions for a copy of the tree: private if the file is, and always writable. */
  readonly mode: number;
  /** Where to save unless the player says otherwise. Never a supplied tree, a pipe or a recovery file. */
  readonly saveName: string;

  /** Reads the file, or throws a `TreeFileError`. */
  constructor(
    readonly location: Location,
    readonly options: ReadOptions,
  ) {
    this.bytes = readBytes(location.path);
    const reader = this.read();
    this.tree = reader.getTree();
    this.style = reader.getStyle();
    const stats = fs.statSync(location.path);
    this.mode = (stats.mode & 0o666) | 0o600;
    if (location.isSupplied) this.saveName = path.basename(location.path);
    else if (!stats.isFile()) this.saveName = "learned.txt";
    else this.saveName = parseRecoveryName(location.path)?.tree ?? location.path;
  }

  /** A new copy of the tree, as it was when the file was opened. O(n). */
  reread(): BinaryTree {
    return this.read().getTree();
  }

  /** Why neither this file nor a copy of it could hold the letters of `text`, or undefined. */
  whyNotKeep(text: string): string | undefined {
    return whyNotEncodable(text, forCopy(this.style));
  }

  /**
   * The file's own style, unless a format that the program brought would keep more of `tree`, such as
   * a count in each leaf. Then it is a style for a copy in that format.
   */
  styleFor(tree: BinaryTree): FileStyle {
    const { format, lineEnd } = this.style;
    const others = this.options.formats.filter((one) => one !== format && !FORMATS.includes(one));
    const better = others.find((other) => keepsMore(other, format, tree));
    return better === undefined ? this.style : { ...forCopy(this.style), format: better, lineEnd };
  }

  /** Returns the text that saving `tree` would write. Comparing two shows any change. O(n). */
  textOf(tree: BinaryTree): string {
    try {
      return new GameTreeWriter(this.saveName, this.styleFor(tree)).toText(tree);
    } catch {
      return outlineOf(tree).join("\n"); // A format that can only read is still good for playing.
    }
  }

  /** Reads the bytes that were kept. */
  private read(): GameTreeReader {
    const { formats, encoding } = this.options;
    return new GameTreeReader(this.location.path, formats, this.bytes, encoding);
  }
}
