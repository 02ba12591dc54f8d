/** @file The recursive case: a question, with a subtree for each answer. */
import type { Dialogue } from "./Dialogue.js";
import { TreeNode, type TreeVisitor, type WrongGuessHook } from "./TreeNode.js";

/** A node that asks a question. It always has both children, so there is no null to check for. */
export class QuestionNode extends TreeNode {
  /** Both subtrees must exist already, so a tree is built from its leaves upwards. */
  constructor(
    question: string,
    /** The left child, where the round goes on after a yes. */
    public yes: TreeNode,
    /** The right child, where the round goes on after a no. */
    public no: TreeNode,
  ) {
    super(question);
  }

  /**
   * Asks the question, and lets the chosen child play the rest of the round. The node that the
   * child returns replaces that child, so learning needs no pointer to a parent. A question is
   * never replaced, so it returns itself.
   */
  override ask(dialogue: Dialogue, hook: WrongGuessHook): TreeNode {
    if (dialogue.askQuestion(this.text)) {
      this.yes = this.yes.ask(dialogue, hook);
    } else {
      this.no = this.no.ask(dialogue, hook);
    }
    return this;
  }

  /** Visits this question, then its yes side, then its no side, as a tree file lists them. */
  override walk(visitor: TreeVisitor, depth: number): void {
    visitor.question?.(this, depth);
    this.yes.walk(visitor, depth + 1);
    this.no.walk(visitor, depth + 1);
  }
}
