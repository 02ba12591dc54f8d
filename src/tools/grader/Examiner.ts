/** @file Plays a submission according to its habits, and works out where each game went. */
import { spell } from "../../formats/serialise.js";
import { questionWith, routesOf, taught, thingOf, TOPICS, treeOf } from "./exams.js";
import type { Exam, Route, Shape, Topic } from "./exams.js";
import type { Game, Submission } from "./Submission.js";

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

/** Follows every script. It brings a game that has gone astray to its end, not to end of input. */
const PADDING = Array.from({ length: 24 }, () => SPELLINGS.map(({ no }) => no)).flat();

/** What a program expects to be typed, where the assignment leaves it free. */
export interface Habits {
  /** Lines before the first question: a file name, "Do you want to play?", "Are you ready?". */
  readonly opening: readonly string[];
  readonly questions: Spelling;
  /** Whether it takes yes to the right. That costs one check, and the others allow for it. */
  readonly isMirrored: boolean;
  /** For "was I right?" and "play again?". Undefined if it does not ask. */
  readonly guess: Spelling | undefined;
  readonly again: Spelling | undefined;
  /** Lines from a right guess's yes to the next round's first question. Undefined if unknown. */
  readonly afterWin: readonly string[] | undefined;
  /** Lines before a lesson ("Will you teach me?"), and from its end to the next first question. */
  readonly beforeLesson: readonly string[];
  readonly afterLesson: readonly string[];
  readonly side: Spelling;
}

/** A game up to the start of a round: its files, what was typed, and what the tree should be. */
export interface Position {
  readonly files: Record<string, string | null>;
  readonly typed: readonly string[];
  readonly shape: Shape;
}

/** A game that shows whether a check is met. */
export interface Evidence {
  readonly passed: boolean;
  readonly position: Position;
  readonly typed: readonly string[];
  readonly expected: string;
  readonly appeared: string;
  readonly game: Game;
}

/**
 * Never reads a program's own wording. It plays two games that differ from one answer onwards, and
 * looks at the made-up words after the point where their outputs part. Lists of things, echoes and
 * earlier rounds are the same in both games, so they cancel out.
 */
export class Examiner {
  /** Cheap to make: games already played are remembered by `submission`. */
  constructor(
    private readonly submission: Submission,
    readonly exam: Exam,
    readonly habits: Habits,
  ) {}

  /** The same examiner, supposing other habits. */
  supposing(changes: Partial<Habits>): Examiner {
    return new Examiner(this.submission, this.exam, { ...this.habits, ...changes });
  }

  /** The start of a game. The tree goes under the usual name too, for a program that ignores `{}`. */
  start(shape: Shape = this.exam.shape, edit: (text: string) => string = String): Position {
    const { file } = this.exam;
    const text = file ? edit(spell(treeOf(shape), file)) : "";
    const files = file ? { [file.name]: text, [file.usual]: text } : {};
    return { files, typed: this.habits.opening, shape };
  }

  /** The lines of a round that ends in a right guess of `thing`. */
  round(position: Position, thing: string): string[] {
    const { guess } = this.habits;
    return [...this.answers(position, thing), ...(guess ? [guess.yes] : [])];
  }

  /** The line that declines another round. */
  stop(): string[] {
    return this.habits.again ? [this.habits.again.no] : [];
  }

  /** The start of the round after `thing` is guessed rightly. */
  afterWin(position: Position, thing: string): Position {
    const typed = [
      ...position.typed,
      ...this.round(position, thing),
      ...(this.habits.afterWin ?? []),
    ];
    return { ...position, typed };
  }

  /** The lines of a round in which `site` is guessed wrongly and `topic` is taught. */
  lesson(position: Position, site: string, topic: Topic, answer: boolean): string[] {
    const { guess, questions, beforeLesson, side } = this.habits;
    const lines = [
      (guess ?? questions).no,
      ...beforeLesson,
      topic.thing,
      questionWith(topic.question),
    ];
    if (this.exam.asksSide) lines.push(answer ? side.yes : side.no);
    return [...this.answers(position, site), ...lines];
  }

  /** The start of the round after that lesson. */
  afterLesson(position: Position, site: string, topic: Topic, answer: boolean): Position {
    const lines = [...this.lesson(position, site, topic, answer), ...this.habits.afterLesson];
    const shape = taught(position.shape, site, topic, answer);
    return { ...position, typed: [...position.typed, ...lines], shape };
  }

  /** Plays a whole game: the lines up to `position`, then `lines`. */
  play(position: Position, lines: readonly string[]): Promise<Game> {
    return this.submission.play([...position.typed, ...lines, ...PADDING], position.files);
  }

  /** Whether the next round asks the right questions on the way to `thing`, and then guesses it. */
  async reaches(position: Position, thing: string): Promise<Evidence & { seen: string[] }> {
    const lines = [...this.round(position, thing), ...this.stop()];
    const game = await this.play(position, lines);
    const other = await this.play(position, [
      ...this.round(position, this.across(position, thing)),
      ...this.stop(),
    ]);

    const [root, ...expected] = routeTo(position.shape, thing).words;
    const after = [...new Set(this.part(game, other).after)].filter((word) => word !== root);
    const seen = after.slice(0, after.findIndex((word) => this.isThing(word)) + 1 || after.length);
    return {
      passed: seen.join() === expected.join(),
      position,
      typed: [...position.typed, ...lines],
      expected: `after the last round's first answer: ${expected.join(", then ")}`,
      appeared: seen.length > 0 ? seen.join(", then ") : "nothing that depends on that answer",
      game,
      seen,
    };
  }

  /** The made-up words of `game`, split where they first differ from those of `other`. */
  part(game: Game, other: Game): { before: string[]; after: string[] } {
    const [words, otherWords] = [this.wordsIn(game), this.wordsIn(other)];
    const fork = words.findIndex((word, i) => word !== otherWords[i]);
    return fork < 0
      ? { before: words, after: [] }
      : { before: words.slice(0, fork), after: words.slice(fork) };
  }

  /** The made-up words that a game printed, in order, whatever their case. */
  wordsIn(game: Game): string[] {
    const known = [
      ...routesOf(this.exam.shape).flatMap((route) => route.words),
      ...TOPICS.flatMap((topic) => [topic.thing, topic.question]),
    ];
    return game.stdout.toLowerCase().match(new RegExp(known.join("|"), "g")) ?? [];
  }

  /** The answers that lead to `thing`. A mirrored program has only the original tree mirrored. */
  private answers(position: Position, thing: string): string[] {
    const { questions, isMirrored } = this.habits;
    const { answers, words } = routeTo(position.shape, thing);
    return answers.map((answer, i) => {
      const isTaught = TOPICS.some((topic) => topic.question === words[i]);
      return answer !== (isMirrored && !isTaught) ? questions.yes : questions.no;
    });
  }

  /** The nearest thing on the other side of the root from `thing`. */
  private across({ shape }: Position, thing: string): string {
    const side = routeTo(shape, thing).answers[0];
    const others = routesOf(shape).filter((route) => route.answers[0] !== side);
    return thingOf(others.reduce((a, b) => (b.answers.length < a.answers.length ? b : a)));
  }

  /** Whether a made-up word names a thing rather than a question. */
  private isThing(word: string): boolean {
    const things = [
      ...routesOf(this.exam.shape).map(thingOf),
      ...TOPICS.map((topic) => topic.thing),
    ];
    return things.includes(word);
  }
}

/** The route to a thing that is known to be in `shape`. */
export function routeTo(shape: Shape, thing: string): Route {
  return routesOf(shape).find((route) => thingOf(route) === thing) as Route;
}
