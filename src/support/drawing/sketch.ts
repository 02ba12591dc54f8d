/** @file Chooses what a picture shows. Every kind of picture is drawn from the same sketch. */
import type { BinaryTree } from "../../BinaryTree.js";
import { counted } from "../text/plainText.js";
import type { TreeNode } from "../../TreeNode.js";
import { answerAt, pathTo, walkPlaces, type Place } from "./paths.js";

/** One box in a picture. A folded box stands for a whole subtree. */
export interface Box {
  readonly kind: "question" | "thing" | "folded";
  readonly place: Place;
  /** The way here from the root, such as "YNY". No other box has the same. */
  readonly route: string;
  readonly isHighlighted: boolean;
  /** A question has a box for each of its answers. Other kinds have none. */
  readonly children: Box[];
  /** The answer that leads here, such as "yes". The root has "". */
  answer: string;
  /** How many things a folded box holds. */
  things: number;
}

/** What a box says: its node's text or, if it is folded, how much it holds. */
export function captionOf(box: Box): string {
  return box.kind === "folded" ? `… ${counted(box.things, "thing")}` : box.place.node.text;
}

/** The route of the box for `place`, or for its ancestor at `depth`. */
export function routeOf(place: Place, depth: number = place.depth): string {
  return pathTo(place).slice(0, depth).map(turnAt).join("");
}

/** One part of a route: Y for a first child, N for a second, and a number for any other. */
function turnAt({ index }: Place): string {
  return ["Y", "N"][index] ?? `${index}_`;
}

/**
 * Shows `levels` levels of questions and folds what is beneath them. Each of `routes` is
 * highlighted and followed to its end, however deep. A question in `unfolded` is shown wherever the
 * picture reaches it. One walk: O(n).
 */
export function sketch(
  tree: BinaryTree,
  levels: number,
  routes: readonly string[] = [],
  unfolded: ReadonlySet<TreeNode> = new Set(),
): Box {
  const above: Box[] = [];
  let folded: Box | undefined;
  walkPlaces(tree, (place) => {
    if (folded !== undefined && place.depth > folded.place.depth) {
      if (place.isLeaf) folded.things++;
      return;
    }
    const parent = above[place.depth - 1];
    const route = parent ? parent.route + turnAt(place) : "";
    const isHighlighted = routes.some((highlighted) => highlighted.startsWith(route));
    const isOpen = place.depth < levels || isHighlighted || unfolded.has(place.node);
    const kind = place.isLeaf ? "thing" : isOpen ? "question" : "folded";
    const box: Box = { kind, place, route, isHighlighted, children: [], answer: "", things: 0 };
    parent?.children.push(box);
    above[place.depth] = box;
    folded = kind === "folded" ? box : undefined;
  });
  const root = above[0] as Box;
  for (const box of boxesOf(root)) box.answer = answerAt(box.place);
  return root;
}

/** The most levels that a picture can show with at most `ends` boxes at the ends of its branches. */
export function levelsThatFit(tree: BinaryTree, ends: number): number {
  // Opening a question turns one end into as many as it has answers.
  const addedAt: number[] = [];
  walkPlaces(tree, ({ depth, index }) => {
    if (depth > 0) addedAt[depth - 1] = (addedAt[depth - 1] ?? 0) + Math.min(index, 1);
  });
  let shown = 1;
  const tooMany = addedAt.findIndex((added) => (shown += added) > ends);
  return tooMany < 0 ? addedAt.length : tooMany;
}

/** Every box of a sketch, in pre-order. */
export function boxesOf(root: Box, found: Box[] = []): Box[] {
  found.push(root);
  for (const child of root.children) boxesOf(child, found);
  return found;
}
