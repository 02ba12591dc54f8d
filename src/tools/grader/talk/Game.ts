/** @file What a player is told before a game, and what it writes down. */
import type { Course } from "../course.js";
import type { End } from "../programs/Program.js";
import type { Lesson, Route } from "../trees.js";
import type { Habits, Turn } from "./Habits.js";
import type { Vocabulary } from "./words.js";

/** A round to play. With a lesson, the guess is called wrong. Without one, it is called right. */
export interface Plan {
  readonly route: Route;
  readonly lesson?: Lesson;
}

/** All that a game needs besides the program. */
export interface Briefing {
  readonly plans: readonly Plan[];
  readonly course: Course;
  readonly vocabulary: Vocabulary;
  readonly habits: Habits;
  /** The name to type when asked for the tree file. */
  readonly file: string;
  /** The name to save under, or undefined to decline saving at the end. */
  readonly saveAs: string | undefined;
}

/** The third part of a lesson, after `THING` and `QUESTION`: the answer to the new question. */
export const SIDE = "{side}";

/** What happened in one round. */
export interface Round {
  /** The questions that were asked, and then the guess. */
  readonly seen: string[];
  /** How many turns came before its first question. */
  readonly firstTurn: number;
  /** True if it follows a lesson at once, below the root. Then the last round may not have ended. */
  readonly mayBeSameRound: boolean;
  asksIfRight: boolean;
  /** The parts of the lesson that were typed: `THING`, `QUESTION` and `SIDE`. */
  readonly taught: Set<string>;
  /** Whether the request for the question seemed to say that the new thing will be a no. */
  announcesNo?: boolean;
  /** False if the prompt for `SIDE` might have meant the opposite of what was typed. */
  isSideClear?: boolean;
}

/** The record of one run. */
export interface Game {
  readonly rounds: readonly Round[];
  readonly turns: readonly Turn[];
  /** What it printed after the last line was typed. */
  readonly lastWords: string;
  /** Whether it began another round when the grader was trying to leave. */
  readonly playsOn: boolean;
  /** Why the conversation broke off early, if it did. */
  readonly trouble: string | undefined;
  readonly end: End | undefined;
}
