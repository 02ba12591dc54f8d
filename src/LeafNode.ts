/** @file The base case: a thing the computer can guess. */
import type { Dialogue } from "./Dialogue.js";
import { TreeNode, type TreeVisitor, type WrongGuessHook } from "./TreeNode.js";

/** A node with no children. Every round ends at one. */
export class LeafNode extends TreeNode {
  /** Guesses the thing. Returns this leaf if that is right, or else what `hook` returns. */
  override ask(dialogue: Dialogue, hook: WrongGuessHook): TreeNode {
    if (dialogue.guess(this.text)) {
      dialogue.celebrate();
      return this;
    }
    return hook(this);
  }

  /** Visits this leaf. It has no children, so the recursion stops here. */
  override walk(visitor: TreeVisitor, depth: number): void {
    visitor.leaf?.(this, depth);
  }
}
