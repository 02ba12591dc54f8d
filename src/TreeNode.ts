/** @file What every node of the game tree can do. Start reading here. */
import type { Dialogue } from "./Dialogue.js";
import type { LeafNode } from "./LeafNode.js";
import type { QuestionNode } from "./QuestionNode.js";

/** A step that nodes leave to the game: given a wrongly guessed leaf, it returns the replacement. */
export type WrongGuessHook = (leaf: LeafNode) => TreeNode;

/** What to do at each kind of node during a walk. `depth` counts the questions above the node. */
export interface TreeVisitor {
  /** Called at each question, before anything beneath it. */
  question?(node: QuestionNode, depth: number): void;
  /** Called at each leaf. */
  leaf?(node: LeafNode, depth: number): void;
}

/**
 * A question or a thing. No caller needs to test which: each recursive method has its recursive
 * case in {@link QuestionNode} and its base case in {@link LeafNode}.
 */
export abstract class TreeNode {
  /** `text` never changes. The tree grows by replacing nodes, not by rewriting them. */
  constructor(readonly text: string) {}

  /**
   * Plays the rest of the round from here, and returns the node that belongs here afterwards.
   * The caller must store the result, or whatever was learned is lost.
   */
  abstract ask(dialogue: Dialogue, onWrongGuess: WrongGuessHook): TreeNode;

  /** Visits this subtree in pre-order: the node, then its yes side, then its no side. */
  abstract walk(visitor: TreeVisitor, depth: number): void;
}
