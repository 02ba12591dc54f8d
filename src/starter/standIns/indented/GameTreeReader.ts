/** @file From a file to a tree. */
import { BinaryTree } from "../../../BinaryTree.js";
import type { TreeNode } from "../../../TreeNode.js";
import { NodeSource } from "./NodeSource.js";

/** Reads a tree file that has one tab for each level. */
export class GameTreeReader {
  private readonly tree: BinaryTree;

  /** Reads the whole file at once. A bad one throws a `TreeFileError` that names the line. */
  constructor(filename: string) {
    const nodes = new NodeSource(filename);
    this.tree = new BinaryTree(GameTreeReader.readSubtree(nodes, 0));
    nodes.checkEnd();
  }

  /** A starter gets the real class's method in place of this line. */
  declare static readSubtree: (nodes: NodeSource, depth: number) => TreeNode;

  /** The tree in the file. Every call returns the same one. */
  getTree(): BinaryTree {
    return this.tree;
  }
}
