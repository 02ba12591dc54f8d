/** @file The base case: a thing the computer can guess. */
import type { Dialogue } from "./Dialogue.js";
import { TreeNode, type TreeVisitor } from "./TreeNode.js";

/** A node with no children. Every round ends at one. */
export class LeafNode extends TreeNode {
  /** Guesses the thing, and ends the round. */
  override ask(dialogue: Dialogue): void {
    if (dialogue.guess(this.text)) {
      dialogue.celebrate();
    } else {
      dialogue.giveUp();
    }
  }

  /** Visits this leaf. It has no children, so the recursion stops here. */
  override walk(visitor: TreeVisitor, depth: number): void {
    visitor.leaf?.(this, depth);
  }
}
