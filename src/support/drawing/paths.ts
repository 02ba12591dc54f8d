/** @file The way from the root to a node. It relies only on `walk`, so it suits any kind of node. */
import type { BinaryTree } from "../../BinaryTree.js";
import { keyOf } from "../text/names.js";
import type { TreeNode } from "../../TreeNode.js";

/** `placesOf` stops collecting at this many leaves, since a longer list would help nobody. */
export const MOST_PATHS = 1000;

/** Where a node stands in its tree. */
export interface Place {
  readonly node: TreeNode;
  readonly isLeaf: boolean;
  readonly depth: number;
  readonly parent: Place | undefined;
  /** Which of its parent's children it is, counting from 0. */
  readonly index: number;
  /** How many children it has. This is complete only when the walk is over. */
  children: number;
}

/** One question, and an answer to it such as "yes". */
export interface Step {
  readonly question: string;
  readonly answer: string;
}

/** Returns "yes" for true and "no" for false. */
export function yesOrNo(answer: boolean): string {
  return answer ? "yes" : "no";
}

/** Calls `visit` with the place of every node, in pre-order. O(n). */
export function walkPlaces(tree: BinaryTree, visit: (place: Place) => void): void {
  const above: Place[] = [];
  const add = (node: TreeNode, depth: number, isLeaf: boolean): void => {
    const parent = above[depth - 1];
    const index = parent === undefined ? 0 : parent.children++;
    above[depth] = { node, isLeaf, depth, parent, index, children: 0 };
    visit(above[depth]);
  };
  tree.walk({
    question: (node, depth) => add(node, depth, false),
    leaf: (node, depth) => add(node, depth, true),
  });
}

/** The places on the way to `place`, from just beneath the root down to `place` itself. */
export function pathTo(place: Place): Place[] {
  const path = [];
  for (let at = place; at.parent !== undefined; at = at.parent) path.push(at);
  return path.reverse();
}

/** The questions and answers that lead to `place`. */
export function stepsTo(place: Place): Step[] {
  return pathTo(place).map((at) => ({
    question: at.parent?.node.text ?? "",
    answer: answerAt(at),
  }));
}

/**
 * Returns the answer that leads from its parent to `place`. This is the name of the field that
 * holds the child, such as `yes` or `maybe`, or its key in a `Map`. If neither is found, the
 * child's position decides.
 */
export function answerAt({ node, parent, index }: Place): string {
  if (parent === undefined) return "";
  const fields: [string, unknown][] = Object.entries(parent.node);
  const inMaps = fields.flatMap(([, value]) =>
    value instanceof Map ? [...(value as Map<unknown, unknown>)] : [],
  );
  const names = [...inMaps, ...fields]
    .filter(([, value]) => value === node)
    .map(([name]) => String(name));
  const usual = ["yes", "no"][index];
  // One subtree may hang under several answers. Then its position says which this is.
  const name = inMaps.length > 0 ? names[0] : (names.find((one) => one === usual) ?? names.at(-1));
  return name ?? (parent.children === 2 ? usual : undefined) ?? `answer ${index + 1}`;
}

/** Finds the leaves that name `thing`, ignoring case and article, from left to right. O(n). */
export function placesOf(tree: BinaryTree, thing: string): Place[] {
  const key = keyOf(thing);
  const found: Place[] = [];
  walkPlaces(tree, (place) => {
    if (place.isLeaf && found.length < MOST_PATHS && keyOf(place.node.text) === key) {
      found.push(place);
    }
  });
  return found;
}

/**
 * Finds the leaf where a round made its `guess`, or returns undefined if that is unclear. If
 * several leaves have that text, it picks the one whose path best matches the `heard` answers. Some
 * may be missing from `heard`, because a node can ask without using the dialogue.
 */
export function placeOfGuess(
  tree: BinaryTree,
  heard: readonly Step[],
  guess: string,
): Place | undefined {
  const leaves: Place[] = [];
  walkPlaces(tree, (place) => {
    if (place.isLeaf && guess.includes(place.node.text)) leaves.push(place);
  });
  const exact = leaves.filter(({ node }) => node.text === guess);

  // How many of the heard steps lie on the way to a place, in order. Each is worked out once.
  const counts = new Map<Place, number>();
  const agreement = (place: Place): number => {
    if (place.parent === undefined) return 0;
    const before = counts.get(place.parent) ?? agreement(place.parent);
    counts.set(place.parent, before);
    const next = heard[before];
    const isNext = next?.question === place.parent.node.text && next.answer === answerAt(place);
    return isNext ? before + 1 : before;
  };
  const [best, second] = (exact.length > 0 ? exact : leaves)
    .map((leaf) => ({ leaf, agreed: agreement(leaf) }))
    .sort((a, b) => b.agreed - a.agreed);
  return best?.agreed === second?.agreed ? undefined : best?.leaf;
}
