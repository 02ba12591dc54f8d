/** @file What a program expects to be typed where its assignment leaves it free, and the likely cases. */
import type { Exam } from "./exams.js";

/** How one kind of prompt wants yes and no spelled. */
export interface Spelling {
  readonly yes: string;
  readonly no: string;
}

/** Every spelling that the grader knows, commonest first. */
export const SPELLINGS: readonly [Spelling, Spelling, ...Spelling[]] = [
  { yes: "yes", no: "no" },
  { yes: "y", no: "n" },
  { yes: "Y", no: "N" },
  { yes: "Yes", no: "No" },
  { yes: "YES", no: "NO" },
];

/** Lines to type, in order. "" is a bare return. */
type Keys = readonly string[];

/** What may stand between the start and the first question, likeliest first. */
const GATES: readonly Keys[] = [
  [],
  ["yes"],
  ["yes", "yes"],
  [""],
  ["yes", ""],
  ["", "yes"],
  ["", ""],
  ["yes", "yes", "yes"],
  ["other yes"],
  ["other yes", "other yes"],
  ["1"],
];

/** One program's way of playing. */
export interface Habits {
  /** Before the first question: a file name, "Do you want to play?", "Are you ready?". */
  readonly opening: Keys;
  readonly questions: Spelling;
  /** Where it takes yes to the right. That costs one check, and the others allow for it. */
  readonly mirrors: "nothing" | "the file" | "everything";
  /** Before the answer to its guess, and that answer's spelling: undefined if it does not ask. */
  readonly beforeGuess: Keys;
  readonly guess: Spelling | undefined;
  /** To ask for another round (undefined if no way was found), then to get that round going. */
  readonly again: Keys | undefined;
  readonly ready: Keys;
  /** To decline another round. */
  readonly stop: Keys;
  /** Before a lesson ("Will you teach me?"), and from its end to the next first question. */
  readonly beforeLesson: Keys;
  readonly afterLesson: Keys;
  readonly side: Spelling;
  readonly isQuestionFirst: boolean;
}

/** Every way to start, with every spelling, and otherwise the plainest habits. */
export function openings(exam: Exam, isGivenFile: boolean): Habits[] {
  const fileName = exam.file ? [exam.file.name] : [];
  const starts = isGivenFile ? [[], fileName] : [fileName, []];
  const found: Habits[] = [];
  for (const spellings of [SPELLINGS.slice(0, 2), SPELLINGS.slice(2)]) {
    for (const start of starts) {
      for (const gate of GATES) {
        for (const spelling of spellings) {
          const [{ yes }, { yes: otherYes }] = alternatives(spelling);
          const keys = gate.map((key) =>
            key === "yes" ? yes : key === "other yes" ? otherYes : key,
          );
          found.push(plainHabits([...start, ...keys], spelling));
        }
      }
    }
  }
  // CSC236 asks for a pause, and a program that ignores blank lines would seem to have none.
  return exam.file ? found : [...SPELLINGS.slice(0, 2).map((s) => plainHabits([""], s)), ...found];
}

/** Every way from one round to the next. The fewest lines come first, as a program skips extra ones. */
export function replays({ opening, questions }: Habits): Partial<Habits>[] {
  const found: Partial<Habits>[] = [];
  const pauses = [[], opening.slice(-1), [""], [questions.yes], opening.slice(-2), opening];
  for (const ready of pauses) {
    for (const guess of alternatives(questions)) {
      for (const { yes, no } of alternatives(questions))
        found.push({ guess, again: [yes], ready, stop: [no] });
    }
  }
  const menus = ["1", "p"].map((key) => ({ again: [key], stop: ["q"] }));
  return [{ guess: undefined, again: [questions.yes] }, ...found, ...menus];
}

/** Every way to quit: at once, after a pause, after "Are you sure?", or from a menu. */
export function stops({ again = [], questions, stop }: Habits): Keys[] {
  const menus = [["3"], ["q"], ["0"], ["4"], ["2"]];
  if (again[0] === "1") return menus;
  const answers = alternatives(questions).flatMap(({ yes, no }) => [[no], ["", no], [no, yes]]);
  return [stop, ...answers, ...menus];
}

/** Every way through a lesson. */
export function lessons(habits: Habits): Partial<Habits>[] {
  const { again = [], guess, opening, questions } = habits;
  // In a round that is won, a pause before the guess looks like one before the next round.
  const pauses = [{ beforeGuess: [] as Keys, ready: habits.ready }];
  if (habits.ready.length > 0) pauses.push({ beforeGuess: [""], ready: habits.ready.slice(0, -1) });

  const found: Partial<Habits>[] = [];
  for (const pause of pauses) {
    // Some programs start the next round without asking, or start again from their greeting.
    const endings = [[...again, ...pause.ready], pause.ready, [], opening, [...again, ...opening]];
    for (const afterLesson of endings) {
      for (const beforeLesson of [[], [questions.yes]]) {
        for (const spelling of guess ? alternatives(guess) : []) {
          found.push({ ...pause, beforeLesson, afterLesson, guess: spelling });
        }
      }
    }
  }
  return [...found, { afterLesson: [...again, ...habits.ready], isQuestionFirst: true }];
}

/** A spelling, then the likeliest other: one program may want "yes" here and "y" there. */
export function alternatives(spelling: Spelling): [Spelling, Spelling] {
  return [spelling, spelling === SPELLINGS[1] ? SPELLINGS[0] : SPELLINGS[1]];
}

/** A program that uses one spelling throughout and asks only what it must. */
function plainHabits(opening: Keys, spelling: Spelling): Habits {
  return {
    opening,
    questions: spelling,
    mirrors: "nothing",
    beforeGuess: [],
    guess: spelling,
    again: undefined,
    ready: [],
    stop: [spelling.no],
    beforeLesson: [],
    afterLesson: [],
    side: spelling,
    isQuestionFirst: false,
  };
}
