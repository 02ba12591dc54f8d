/** @file What a class must do to be a file format. */
import type { BinaryTree } from "../BinaryTree.js";
import type { TreeNode } from "../TreeNode.js";
import type { Lines } from "./Lines.js";

/**
 * One way to spell a tree as lines of text. Encodings, line ends, blank lines and the `#C:`
 * description are dealt with elsewhere, the same for every format.
 */
export interface TreeFormat {
  /** What people call the format, such as "hash-q". */
  readonly name: string;
  /** Whether a file is in this format, judging by up to three lines that follow any `#C:` line. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean;
  /** Takes one whole tree from `lines` and returns its root, or throws `lines.error(...)`. */
  read(lines: Lines): TreeNode;
  /** The lines that spell `tree`, without line ends and without the description. */
  write(tree: BinaryTree, style?: FileStyle): string[];
}

/** Any encoding but plain UTF-8. The first three start with a byte-order mark. */
export type Encoding =
  | "utf-8-bom"
  | "utf-16le"
  | "utf-16be"
  | "windows-1252"
  | "macintosh"
  | "windows-1251"
  | "shift_jis";

/** Everything about a file that saving should keep, apart from the tree itself. */
export interface FileStyle {
  /** How the tree is spelled. */
  readonly format: TreeFormat;
  /** What ends each line; a line feed unless given. */
  readonly lineEnd?: "\n" | "\r\n" | "\r";
  /** How characters become bytes; UTF-8 with no byte-order mark unless given. */
  readonly encoding?: Encoding;
  /** One level of indentation; a tab unless given. */
  readonly indent?: string;
  /** How the file's owner writes each marker, such as "Q: " for "Q:". Only the reader makes this. */
  readonly markers?: ReadonlyMap<string, string>;
  /** The file's lines as they were, if any had stray spaces. Only the reader makes this. */
  readonly strays?: ReadonlyMap<string, readonly string[]>;
}
