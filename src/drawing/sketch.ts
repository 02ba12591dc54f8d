/** @file Chooses what a picture shows. Every kind of picture is drawn from the same sketch. */
import type { BinaryTree } from "../BinaryTree.js";
import { counted } from "../text/plainText.js";
import type { TreeNode } from "../TreeNode.js";

/** One box in a picture. A folded box stands for a whole subtree. */
export interface Box {
  readonly kind: "question" | "thing" | "folded";
  readonly text: string;
  /** The answers that lead here from the root, such as "YNY". */
  readonly route: string;
  readonly isHighlighted: boolean;
  /** A question's yes box and no box. Other kinds have none. */
  readonly children: Box[];
  /** How many things a folded box holds. */
  things: number;
}

/** What a box says: its node's text or, if it is folded, how much it holds. */
export function captionOf(box: Box): string {
  return box.kind === "folded" ? `… ${counted(box.things, "thing")}` : box.text;
}

/** Answers as a route: [true, false] is "YN". */
export function routeOf(answers: readonly boolean[]): string {
  return answers.map((answer) => (answer ? "Y" : "N")).join("");
}

/**
 * Shows `levels` levels of questions and folds what is beneath them. Each of `routes` is
 * highlighted and followed to its end, however deep. One walk: O(n).
 */
export function sketch(tree: BinaryTree, levels: number, routes: readonly string[] = []): Box {
  const above: Box[] = [];
  let folded: Box | undefined;
  const visit = (node: TreeNode, depth: number, isLeaf: boolean): void => {
    if (folded !== undefined && depth > folded.route.length) {
      if (isLeaf) folded.things++;
      return;
    }
    const parent = above[depth - 1];
    const route = parent ? parent.route + routeOf([parent.children.length === 0]) : "";
    const isHighlighted = routes.some((highlighted) => highlighted.startsWith(route));
    const isOpen = depth < levels || isHighlighted;
    const kind = isLeaf ? "thing" : isOpen ? "question" : "folded";
    const box: Box = { kind, text: node.text, route, isHighlighted, children: [], things: 0 };
    parent?.children.push(box);
    above[depth] = box;
    folded = kind === "folded" ? box : undefined;
  };
  tree.walk({
    question: (node, depth) => visit(node, depth, false),
    leaf: (node, depth) => visit(node, depth, true),
  });
  return above[0] as Box;
}

/** The most levels that a picture can show with at most `ends` boxes at the ends of its branches. */
export function levelsThatFit(tree: BinaryTree, ends: number): number {
  const questionsAt: number[] = [];
  tree.walk({ question: (_node, depth) => (questionsAt[depth] = (questionsAt[depth] ?? 0) + 1) });
  // Opening a question turns one end into two.
  let shown = 1;
  const tooMany = questionsAt.findIndex((questions) => (shown += questions) > ends);
  return tooMany < 0 ? questionsAt.length : tooMany;
}

/** Every box of a sketch, in pre-order. */
export function boxesOf(root: Box, found: Box[] = []): Box[] {
  found.push(root);
  for (const child of root.children) boxesOf(child, found);
  return found;
}
