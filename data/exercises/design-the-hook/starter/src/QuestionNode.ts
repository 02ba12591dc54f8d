/** @file The recursive case: a question, with a subtree for each answer. */
import type { Dialogue } from "./Dialogue.js";
import { TreeNode, type TreeVisitor } from "./TreeNode.js";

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

  /** Asks the question, and lets the chosen child play the rest of the round. */
  override ask(dialogue: Dialogue): void {
    if (dialogue.askQuestion(this.text)) {
      this.yes.ask(dialogue);
    } else {
      this.no.ask(dialogue);
    }
  }

  /** Visits this question, then its yes side, then its no side, as a tree file lists them. */
  override walk(visitor: TreeVisitor, depth: number): void {
    visitor.question?.(this, depth);
    this.yes.walk(visitor, depth + 1);
    this.no.walk(visitor, depth + 1);
  }
}
