/** @file What every way of marking hands to the classroom: a rubric, and marks for one hand-in. */

/** One line of a rubric. */
export interface RubricLine {
  readonly name: string;
  readonly points: number;
  /** True if only a person can mark it. */
  readonly isByHand?: boolean;
}

/** A way to mark, such as playing a program or running an exercise's tests. */
export interface Marker {
  /** Which work it marks, such as "exercise keep-score". A marks sheet is for one of these. */
  readonly title: string;
  readonly rubric: readonly RubricLine[];
  /** The share of a line's points that each letter earns, such as 0.85 for "B", if it has letters. */
  readonly letters?: Readonly<Record<string, number>>;
  /** What a person judges outside the total. These lines have no points. */
  readonly leftToAPerson: readonly string[];
  /** The files that describe it, which no output may replace. */
  readonly files: readonly string[];
  /** What a student must know to read the reason for a lost point. */
  readonly legend: string;
  /** Marks each line that is not by hand. It may write in `scratch`, and may throw `CannotMark`. */
  mark(folder: string, scratch: string): Promise<Marking>;
}

/** Thrown when a hand-in cannot be marked at all. The message tells the instructor why. */
export class CannotMark extends Error {}

/** Thrown when a hand-in holds several pieces of work, and a person must say which one counts. */
export class WhichFolder extends CannotMark {}

/** How one line went. The last two outcomes earn nothing until a person has given a number. */
export interface Mark extends RubricLine {
  readonly outcome: "passed" | "failed" | "needs a look" | "waits for a person";
  readonly score: number;
  /** Why points were not given, or "". */
  readonly why: string;
  /**
   * More of the reason, which only the instructor may read, such as the input of a hidden test.
   * A line that has hidden tests always has this, though it may be "".
   */
  readonly secret?: string;
}

/** The marks for one hand-in. */
export interface Marking {
  readonly marks: readonly Mark[];
  /** For the instructor, such as how the program was started. */
  readonly details?: readonly string[];
  /** For the student too, such as that a test was edited. These cost no points. */
  readonly notes?: readonly string[];
  /** For the instructor, who should hear of them: the summary lists the student under each. */
  readonly warnings?: readonly string[];
  /** Points that a person has added to the total, or taken from it. */
  readonly adjustment?: number;
  /** Why there is no total, even if every line has its mark. */
  readonly hold?: string;
}

/** Whose work a hand-in is. `label` is how reports name it; the rest is known only from a download. */
export interface Student {
  readonly label: string;
  readonly name?: string;
  readonly id?: string;
  readonly isLate?: boolean;
}

/** One student's marks, with one for each line of the rubric. */
export interface Result extends Student, Marking {
  /** A hash of each source file, for finding copies. */
  readonly hashes?: readonly string[];
  /** A short code that changes whenever the work does. Undefined if the run never reached it. */
  readonly version?: string;
  /** The same for the folder that a person chose to have marked, which may lie outside the work. */
  readonly folderVersion?: string;
  /** True if a person must say which folder of the work to mark. */
  readonly needsFolder?: boolean;
  /** What the instructor wrote in the marks sheet. */
  readonly comment?: string;
  /** The totals that the marks sheet remembers from earlier runs. */
  readonly earlierTotals?: readonly Total[];
  /** How the total differs from the last run's, and why, if it does. */
  readonly change?: string;
}

/** The points earned, and the points there were to earn. */
export interface Total {
  readonly score: number;
  readonly points: number;
}

/** What a hand-in's marks come to. */
export type Status = "full marks" | "points lost" | "needs a look" | "waits for a person";

/** One line that needs a look is enough for the whole hand-in to need one. */
export function statusOf({ marks, hold }: Marking): Status {
  const has = (outcome: Mark["outcome"]): boolean => marks.some((mark) => mark.outcome === outcome);
  if (has("needs a look") || hold !== undefined) return "needs a look";
  if (has("waits for a person")) return "waits for a person";
  return has("failed") ? "points lost" : "full marks";
}

/** Whether a person has yet to give this mark. */
export function isOpen({ outcome }: Mark): boolean {
  return outcome === "needs a look" || outcome === "waits for a person";
}

/** Whether every line has its mark. Only then may a total go into a gradebook. */
export function hasTotal({ marks, hold }: Marking): boolean {
  return !marks.some(isOpen) && hold === undefined;
}

/** The sum of the marks. A bonus may pass the maximum. A penalty stops at 0. */
export function totals({ marks, adjustment = 0 }: Marking): Total {
  const sumOf = (field: "score" | "points"): number =>
    marks.reduce((sum, mark) => sum + mark[field], 0);
  return {
    score: rounded(Math.max(0, sumOf("score") + adjustment)),
    points: rounded(sumOf("points")),
  };
}

/** Points without the error of binary fractions, so that 0.1 + 0.2 is 0.3. */
export function rounded(points: number): number {
  return Number(points.toFixed(6));
}

/** An adjustment with its sign, as in "+5". */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

/** A look for each automatic line. One that is worth nothing is turned off, and so always passes. */
export function unmarked(rubric: readonly RubricLine[], why: string): Mark[] {
  return rubric
    .filter(({ isByHand }) => !isByHand)
    .map(({ name, points }) =>
      points === 0
        ? { name, points, outcome: "passed", score: 0, why: "" }
        : { name, points, outcome: "needs a look", score: 0, why },
    );
}
