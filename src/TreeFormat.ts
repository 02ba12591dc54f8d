/** @file What every file format can do. */
import type { BinaryTree } from "./BinaryTree.js";
import type { Habits } from "./support/formats/habits.js";
import type { Lines } from "./support/formats/Lines.js";
import type { TreeNode } from "./TreeNode.js";

/**
 * One way to write a tree as lines of text. A format deals only with the nodes. Blank lines, line
 * ends and the `#C:` description are dealt with for it, in the same way for every format.
 */
export interface TreeFormat {
  /** What people call the format, such as "hash-q". */
  readonly name: string;
  /** Whether a file is in this format, judging by its first line and up to two more. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean;
  /** Takes one whole tree from `lines` and returns its root, or throws `lines.error(...)`. */
  read(lines: Lines): TreeNode;
  /** The lines of the file for `tree`, without line ends. */
  write(tree: BinaryTree, style?: FileStyle): string[];
}

/** How a file is written: its format, and its owner's habits, such as spaces in place of tabs. */
export interface FileStyle extends Habits {
  /** How the nodes are written. */
  readonly format: TreeFormat;
}
