/** @file The tree as a whole: everything the computer knows. */
import type { TreeNode, TreeVisitor } from "./TreeNode.js";

/** Holds the root, so that the root can be replaced like any other node. It is never empty. */
export class BinaryTree {
  /** The smallest tree is one leaf. `description` says what the tree is about, and may be "". */
  constructor(
    public root: TreeNode,
    readonly description: string = "",
  ) {}

  /** The one traversal, shared by listing, saving and drawing. O(n) for n nodes. */
  walk(visitor: TreeVisitor): void {
    this.root.walk(visitor, 0);
  }

  /** The text of every leaf, left to right. Made afresh, so it includes what was just learned. */
  things(): string[] {
    const things: string[] = [];
    this.walk({ leaf: (node) => things.push(node.text) });
    return things;
  }
}
