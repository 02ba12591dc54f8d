/** @file The trees and lessons that the grader plays with, in words that no program would print. */

/** A tree of single words: a thing, or [question, yes side, no side]. */
export type Shape = string | readonly [string, Shape, Shape];

/** The way to `thing`: the answers to give, and the words that should appear, `thing` last. */
export interface Route {
  readonly thing: string;
  readonly answers: readonly boolean[];
  readonly words: readonly string[];
}

/** After a wrong guess of `site`, teach `thing`, for which `question` has this `answer`. */
export interface Lesson {
  readonly site: string;
  readonly thing: string;
  readonly question: string;
  readonly answer: boolean;
}

/**
 * Uneven, so that a wrong turn shows. No word starts with y or n, so none passes for an answer. The
 * words are the same for everyone: the grader guards against accidents, and not against cheating.
 */
export const MADE_UP: Shape = [
  "blorvik",
  ["drazzup", ["fepmox", "gulvat", "hixtrop"], "jomquel"],
  ["klavvot", "morzib", ["plunxet", ["rivgob", "sploxam", "tazwug"], "vembrok"]],
];

/** The words of a first lesson, and of a second. */
export const TOPICS = [
  { thing: "wuzgrim", question: "zeblox" },
  { thing: "crodvup", question: "skivmot" },
] as const;

/** The route to every thing in `shape`, from left to right. */
function routesOf(shape: Shape): Route[] {
  if (typeof shape === "string") return [{ thing: shape, answers: [], words: [shape] }];
  const [question, yes, no] = shape;
  const under = (side: Shape, answer: boolean): Route[] =>
    routesOf(side).map(({ thing, answers, words }) => ({
      thing,
      answers: [answer, ...answers],
      words: [question, ...words],
    }));
  return [...under(yes, true), ...under(no, false)];
}

/** The route to a thing that is known to be in `shape`. */
export function routeTo(shape: Shape, thing: string): Route {
  return routesOf(shape).find((route) => route.thing === thing) as Route;
}

/** The things in `shape`, nearest the root first, so that a failure is shown by a short game. */
export function thingsOf(shape: Shape): string[] {
  const routes = routesOf(shape).sort((a, b) => a.answers.length - b.answers.length);
  return routes.map((route) => route.thing);
}

/** The questions in `shape`. */
export function questionsOf(shape: Shape): string[] {
  if (typeof shape === "string") return [];
  return [shape[0], ...questionsOf(shape[1]), ...questionsOf(shape[2])];
}

/** The word at the top of `shape`. */
export function rootOf(shape: Shape): string {
  return typeof shape === "string" ? shape : shape[0];
}

/** `shape` as it should be after `lesson`. */
export function taught(shape: Shape, lesson: Lesson): Shape {
  const { site, thing, question, answer } = lesson;
  if (shape === site) return answer ? [question, thing, site] : [question, site, thing];
  if (typeof shape === "string") return shape;
  return [shape[0], taught(shape[1], lesson), taught(shape[2], lesson)];
}

/** `shape` with yes and no exchanged at every question. */
export function mirrored(shape: Shape): Shape {
  return typeof shape === "string" ? shape : [shape[0], mirrored(shape[2]), mirrored(shape[1])];
}
