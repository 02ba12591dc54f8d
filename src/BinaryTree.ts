/** @file The tree as a whole: everything the computer knows. */
import type { TreeNode, TreeVisitor } from "./TreeNode.js";

/** Holds the root, so that the root can be replaced like any other node. It is never empty. */
export class BinaryTree {
  /** Makes a tree from its root. The smallest tree is a single leaf. */
  constructor(
    /** The node where every round starts. */
    public root: TreeNode,
    /** What the tree is about, or "" if it does not say. */
    readonly description: string = "",
  ) {}

  /** Calls `visitor` at every node, in O(n) time. Listing, saving and drawing all use this. */
  walk(visitor: TreeVisitor): void {
    this.root.walk(visitor, 0);
  }

  /** The text of every leaf, left to right. Each call walks the tree, so new things are included. */
  things(): string[] {
    const things: string[] = [];
    this.walk({ leaf: (node) => things.push(node.text) });
    return things;
  }
}
