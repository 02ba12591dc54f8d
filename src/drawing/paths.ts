/** @file The way from the root to a thing. */
import type { BinaryTree } from "../BinaryTree.js";
import { keyOf } from "../text/names.js";

/** More copies of one thing than this help nobody, and each path costs memory. */
export const MOST_PATHS = 1000;

/** One question on a path, and the answer that stays on the path. */
export interface Step {
  readonly question: string;
  readonly answer: boolean;
}

/** A leaf's text, and the steps that reach it. */
export interface Path {
  readonly leaf: string;
  readonly steps: readonly Step[];
}

/** "yes" or "no". */
export function yesOrNo(answer: boolean): string {
  return answer ? "yes" : "no";
}

/** The path to each leaf that is `thing`, ignoring case and article, from left to right. O(n). */
export function pathsTo(tree: BinaryTree, thing: string): Path[] {
  const key = keyOf(thing);
  const paths: Path[] = [];
  const questions: string[] = [];
  // In pre-order, the first child seen under a question is its yes side and the second its no side.
  const childrenSeen: number[] = [];
  const countChild = (depth: number): void => {
    if (depth > 0) childrenSeen[depth - 1] = (childrenSeen[depth - 1] ?? 0) + 1;
  };
  tree.walk({
    question: (node, depth) => {
      countChild(depth);
      questions[depth] = node.text;
      childrenSeen[depth] = 0;
    },
    leaf: (node, depth) => {
      countChild(depth);
      if (paths.length === MOST_PATHS || keyOf(node.text) !== key) return;
      const steps = questions
        .slice(0, depth)
        .map((question, level) => ({ question, answer: childrenSeen[level] === 1 }));
      paths.push({ leaf: node.text, steps });
    },
  });
  return paths;
}
