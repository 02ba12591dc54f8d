/** @file Reads from a program's output where a game went, by the made-up words alone. */
import { routesOf, taught, thingOf, TOPICS, type Exam, type Route } from "./exams.js";
import type { Run } from "./runProgram.js";

/** The made-up words that a game printed, in order, whatever their case. */
export function wordsIn(game: Run, exam: Exam): string[] {
  const known = allRoutes(exam).flatMap((route) => route.words);
  return game.stdout.toLowerCase().match(new RegExp(known.join("|"), "g")) ?? [];
}

/** The made-up words of `game`, split where they first differ from those of `other`. */
export function part(game: Run, other: Run, exam: Exam): { before: string[]; after: string[] } {
  const [words, otherWords] = [wordsIn(game, exam), wordsIn(other, exam)];
  const fork = words.findIndex((word, i) => word !== otherWords[i]);
  const split = fork < 0 ? words.length : fork;
  return { before: words.slice(0, split), after: words.slice(split) };
}

/**
 * The questions that `game` asked beneath the root, and then its guess. `other` is a game that is
 * the same until it answers the root the other way, so lists, echoes and earlier rounds cancel out.
 */
export function follow(
  game: Run,
  other: Run,
  exam: Exam,
  route: Route,
): { seen: string[]; hasGuess: boolean } {
  const things = allRoutes(exam).map(thingOf);
  const { before, after } = part(game, other, exam);
  const asked = [...new Set(after)].filter((word) => word !== route.words[0]);
  const guessAt = asked.findIndex((word) => things.includes(word));
  if (guessAt < 0) return { seen: asked, hasGuess: false };

  // Three things in the order that opened the game are the next round's list, and not a guess.
  const firstThings = (words: string[]): string[] =>
    words.filter((word) => things.includes(word)).slice(0, 3);
  const isList =
    new Set(firstThings(after)).size === 3 &&
    firstThings(after).join() === firstThings(before).join();
  const hasGuess = !isList || asked[guessAt] === thingOf(route);
  return { seen: asked.slice(0, hasGuess ? guessAt + 1 : guessAt), hasGuess };
}

/** Routes that between them hold every word of the exam and of its lessons. */
function allRoutes({ shape, nearest }: Exam): Route[] {
  return TOPICS.flatMap((topic) => routesOf(taught(shape, nearest[0], topic, true)));
}
