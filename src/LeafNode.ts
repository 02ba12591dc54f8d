/** @file The base case: a thing the computer can guess. */
import type { Dialogue } from "./Dialogue.js";
import { TreeNode, type TreeVisitor, type WrongGuessHook } from "./TreeNode.js";

/** A node with no children. Every round ends at one. */
export class LeafNode extends TreeNode {
  /** Guesses the thing. If that is right, this leaf stays. If not, `onWrongGuess` decides. */
  override ask(dialogue: Dialogue, onWrongGuess: WrongGuessHook): TreeNode {
    if (dialogue.guess(this.text)) {
      dialogue.celebrate();
      return this;
    }
    return onWrongGuess(this);
  }

  /** Nothing is beneath a leaf, so the recursion stops here. */
  override walk(visitor: TreeVisitor, depth: number): void {
    visitor.leaf?.(this, depth);
  }
}
