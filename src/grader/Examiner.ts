/** @file Plays a submission according to its habits. */
import { GameTreeWriter } from "../GameTreeWriter.js";
import { questionWith, routesOf, taught, thingOf, TOPICS, treeOf } from "./exams.js";
import type { Exam, Route, Shape, Topic } from "./exams.js";
import { follow } from "./following.js";
import { SPELLINGS, type Habits } from "./habits.js";
import type { Game, Submission } from "./Submission.js";

/** Follows every script. It brings a game that has gone astray to its end, not to end of input. */
const PADDING = Array.from({ length: 24 }, () => SPELLINGS.map(({ no }) => no)).flat();

/** A game up to the start of a round: its files, what was typed, and what the tree should be. */
export interface Position {
  readonly files: Record<string, string>;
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

/** Writes the scripts of whole games. Each check is judged by two, which differ from one answer on. */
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
    const text = file ? edit(new GameTreeWriter("", file).toText(treeOf(shape))) : "";
    const files = file ? { [file.name]: text, [file.usual]: text } : {};
    return { files, typed: this.habits.opening, shape };
  }

  /** The lines of a round that ends in a right guess of `thing`. */
  round(position: Position, thing: string): string[] {
    const { beforeGuess, guess } = this.habits;
    return [...this.answers(position, thing), ...beforeGuess, ...(guess ? [guess.yes] : [])];
  }

  /** The start of the round after `thing` is guessed rightly. */
  afterWin(position: Position, thing: string): Position {
    const { again = [], ready } = this.habits;
    return {
      ...position,
      typed: [...position.typed, ...this.round(position, thing), ...again, ...ready],
    };
  }

  /** The lines of a round in which `site` is guessed wrongly and `topic` is taught. */
  lesson(position: Position, site: string, topic: Topic, answer: boolean): string[] {
    const { beforeGuess, guess, questions, beforeLesson, side, isQuestionFirst } = this.habits;
    const texts = [topic.thing, questionWith(topic.question)];
    return [
      ...this.answers(position, site),
      ...beforeGuess,
      (guess ?? questions).no,
      ...beforeLesson,
      ...(isQuestionFirst ? texts.reverse() : texts),
      ...(this.exam.asksSide ? [answer ? side.yes : side.no] : []),
    ];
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
    const lines = [...this.round(position, thing), ...this.habits.stop];
    const game = await this.play(position, lines);
    const other = await this.play(position, [
      ...this.round(position, this.across(position, thing)),
      ...this.habits.stop,
    ]);

    const route = routeTo(position.shape, thing);
    const [root, ...expected] = route.words;
    const { seen, hasGuess } = follow(game, other, this.exam, route);
    return {
      passed: seen.join() === expected.join(),
      position,
      typed: [...position.typed, ...lines],
      expected: `in the last round, after the answer to ${root ?? ""}: ${expected.join(", then ")}`,
      appeared: [...seen, ...(hasGuess ? [] : ["no guess that the grader knows"])].join(", then "),
      game,
      seen,
    };
  }

  /** The answers that lead this program to `thing`. */
  private answers(position: Position, thing: string): string[] {
    const { questions, mirrors } = this.habits;
    const { answers, words } = routeTo(position.shape, thing);
    return answers.map((answer, i) => {
      const isTaught = TOPICS.some((topic) => topic.question === words[i]);
      const isMirrored = mirrors === "everything" || (mirrors === "the file" && !isTaught);
      return answer !== isMirrored ? questions.yes : questions.no;
    });
  }

  /** The nearest thing on the other side of the root from `thing`. */
  private across({ shape }: Position, thing: string): string {
    const side = routeTo(shape, thing).answers[0];
    const others = routesOf(shape).filter((route) => route.answers[0] !== side);
    return thingOf(others.reduce((a, b) => (b.answers.length < a.answers.length ? b : a)));
  }
}

/** The route to a thing that is known to be in `shape`. */
export function routeTo(shape: Shape, thing: string): Route {
  return routesOf(shape).find((route) => thingOf(route) === thing) as Route;
}
