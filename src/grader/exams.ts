/** @file The trees and lessons that the grader plays with, in words that no program would print. */
import { BinaryTree } from "../BinaryTree.js";
import { HASH_Q, INDENTED } from "../builtInFormats.js";
import type { TreeFormat } from "../formats/TreeFormat.js";
import { LeafNode } from "../LeafNode.js";
import { QuestionNode } from "../QuestionNode.js";
import type { TreeNode } from "../TreeNode.js";

/** A tree of single words: a thing, or [question, yes, no]. */
export type Shape = string | readonly [string, Shape, Shape];

/** A way through a tree: the answers to give, and the words that should appear, thing last. */
export interface Route {
  readonly answers: readonly boolean[];
  readonly words: readonly string[];
}

/** The words of a lesson. */
export interface Topic {
  readonly thing: string;
  readonly question: string;
}

/** What a course's programs are played with. */
export interface Exam {
  readonly shape: Shape;
  /** The nearest things on the root's yes side and no side. */
  readonly nearest: readonly [string, string];
  /** Where to teach: a thing that is a yes answer and one that is a no, each with a neighbour. */
  readonly sites: Record<"yes" | "no", { readonly thing: string; readonly neighbour: string }>;
  /** The tree file's format, its name, and the name that students hard-code. None in CSC236. */
  readonly file?: { readonly format: TreeFormat; readonly name: string; readonly usual: string };
  /** Whether a lesson ends with the answer to its question. */
  readonly asksSide: boolean;
}

/** Uneven, so that a line too many or too few sends a game visibly astray. No word starts y or n. */
const MADE_UP: Pick<Exam, "shape" | "nearest" | "sites"> = {
  shape: [
    "blorvik",
    ["drazzup", ["fepmox", "gulvat", "hixtrop"], "jomquel"],
    ["klavvot", "morzib", ["plunxet", ["rivgob", "sploxam", "tazwug"], "vembrok"]],
  ],
  nearest: ["jomquel", "morzib"],
  sites: {
    yes: { thing: "morzib", neighbour: "vembrok" },
    no: { thing: "jomquel", neighbour: "gulvat" },
  },
};

/** A first lesson, and a second. */
export const TOPICS: readonly [Topic, Topic] = [
  { thing: "wuzgrim", question: "zeblox" },
  { thing: "crodvup", question: "skivmot" },
];

export const COMSC205_EXAM: Exam = {
  ...MADE_UP,
  file: { format: INDENTED, name: "graded.txt", usual: "tree.txt" },
  asksSide: true,
};

export const CPS100_EXAM: Exam = {
  ...MADE_UP,
  file: { format: HASH_Q, name: "graded.dat", usual: "animal.dat" },
  asksSide: false,
};

export const CSC236_EXAM: Exam = {
  shape: ["mammal", "hamster", "snake"],
  nearest: ["hamster", "snake"],
  sites: {
    yes: { thing: "hamster", neighbour: "snake" },
    no: { thing: "snake", neighbour: "hamster" },
  },
  asksSide: false,
};

/** The question that carries a made-up word. */
export function questionWith(word: string): string {
  return `Does it ${word}?`;
}

/** The route to every thing in `shape`, from left to right. */
export function routesOf(shape: Shape): Route[] {
  if (typeof shape === "string") return [{ answers: [], words: [shape] }];
  const [question, yes, no] = shape;
  const under = (side: Shape, answer: boolean): Route[] =>
    routesOf(side).map(({ answers, words }) => ({
      answers: [answer, ...answers],
      words: [question, ...words],
    }));
  return [...under(yes, true), ...under(no, false)];
}

/** The thing at the end of a route. */
export function thingOf(route: Route): string {
  return route.words.at(-1) ?? "";
}

/** `shape` as it should be once `topic` is taught at the thing `site`, with this answer. */
export function taught(shape: Shape, site: string, topic: Topic, answer: boolean): Shape {
  if (shape === site) {
    return answer ? [topic.question, topic.thing, site] : [topic.question, site, topic.thing];
  }
  if (typeof shape === "string") return shape;
  return [shape[0], taught(shape[1], site, topic, answer), taught(shape[2], site, topic, answer)];
}

/** The real tree that `shape` stands for. */
export function treeOf(shape: Shape): BinaryTree {
  const nodeOf = (part: Shape): TreeNode =>
    typeof part === "string"
      ? new LeafNode(part)
      : new QuestionNode(questionWith(part[0]), nodeOf(part[1]), nodeOf(part[2]));
  return new BinaryTree(nodeOf(shape));
}
