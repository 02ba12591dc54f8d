/** @file What every node of the game tree can do. Start reading here. */
import type { Dialogue } from "./Dialogue.js";
import type { LeafNode } from "./LeafNode.js";
import type { QuestionNode } from "./QuestionNode.js";

/** What to do at each kind of node during a walk. `depth` counts the questions above the node. */
export interface TreeVisitor {
  /** Called at each question, before anything beneath it. */
  question?(node: QuestionNode, depth: number): void;
  /** Called at each leaf. */
  leaf?(node: LeafNode, depth: number): void;
}

/**
 * A node holds a question, or a thing to guess. Callers never need to test which, because each
 * method has its recursive case in {@link QuestionNode} and its base case in {@link LeafNode}.
 */
export abstract class TreeNode {
  /** Every kind of node has a text. */
  constructor(
    /** The question that this node asks, or the thing that it guesses. */
    readonly text: string,
  ) {}

  /** Plays the rest of the round from this node. */
  abstract ask(dialogue: Dialogue): void;

  /**
   * Calls `visitor` at this node, then on its whole yes side, then on its whole no side. This order
   * is called pre-order. Each child is at `depth + 1`.
   */
  abstract walk(visitor: TreeVisitor, depth: number): void;
}
