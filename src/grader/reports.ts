/** @file Marks as a report to read, as Gradescope's results.json, and as a spreadsheet. */
import { stringify } from "csv-stringify/sync";
import { plainText, shortened } from "../text/plainText.js";
import type { Course } from "./course.js";
import type { Mark, Marking } from "./mark.js";

/** Whose work a submission is. `label` is how reports name it; the rest is known only from a download. */
export interface Student {
  readonly label: string;
  readonly name?: string;
  readonly id?: string;
  readonly isLate?: boolean;
}

/** One submission's marks. */
export interface Result extends Student, Marking {
  /** A hash of each source file, for finding copies. */
  readonly hashes?: readonly string[];
  /** The files that were handed in, if no program could be run from them. */
  readonly files?: readonly string[];
}

/** What a submission's marks come to. */
export type Status = "full marks" | "points lost" | "needs a look";

const LABELS = { passed: "ok  ", failed: "LOST", "needs a look": "LOOK" };

/** Excel refuses a cell of more than 32,767 characters. */
const LONGEST_CELL = 30_000;

/** A sentence such as "Try --run.", which is for the instructor. A student cannot follow it. */
const ADVICE = /(?<=\.) [^.\n]*--(run|build|timeout)\b[^.\n]*\./;

/** What may stand among the digits of a date, a time or an amount. */
const DATE_WORDS =
  /jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?|[ap]m?|[etz]/gi;

/** One check that needs a look is enough for the whole submission to need one. */
export function statusOf({ marks }: Marking): Status {
  if (marks.some(({ outcome }) => outcome === "needs a look")) return "needs a look";
  return marks.every(({ outcome }) => outcome === "passed") ? "full marks" : "points lost";
}

/** The points earned, and the points there were to earn. Rounding keeps 0.1 + 0.2 at 0.3. */
export function totals({ marks }: Marking): { score: number; points: number } {
  const total = (field: "score" | "points"): number =>
    Number(marks.reduce((sum, mark) => sum + mark[field], 0).toFixed(6));
  return { score: total("score"), points: total("points") };
}

/** One line for a submission. A program that was not followed at all has no score, not a zero. */
export function headline(result: Result): string {
  const { score, points } = totals(result);
  return `${result.label}: ${isUnmarked(result) ? "?" : score}/${points}, ${statusOf(result)}`;
}

/** A line for each check that counts, and each different reason for a lost point once. */
export function checkLines(marks: readonly Mark[]): string[] {
  const counted = marks.filter(({ points }) => points > 0);
  return counted.flatMap(({ name, outcome, score, points, why }, i) => {
    const fraction = `${outcome === "needs a look" ? "?" : score}/${points}`;
    const line = `  ${LABELS[outcome]} ${fraction.padEnd(8)} ${name}`;
    return why === "" || why === counted[i + 1]?.why
      ? [line]
      : [line, why.replace(/^/gm, "         ")];
  });
}

/** The headline, the commands that were used, and every check. */
export function fullReport(result: Result): string {
  return [...openingLines(result), ...checkLines(result.marks)].join("\n");
}

/** Like `fullReport`, but with only the checks that did not pass, so that a class's can be read. */
export function briefReport(result: Result): string {
  let marks = result.marks.filter(({ outcome }) => outcome !== "passed");
  const [first] = marks;
  if (first && isUnmarked(result) && marks.every(({ why }) => why === first.why)) {
    marks = [{ ...first, name: "Every check", points: totals(result).points }];
  }
  return [...openingLines(result), ...checkLines(marks)].join("\n");
}

/** The line that says what the automatic total leaves out. */
export function leftToAPerson({ leftToAPerson: lines = ["Style"] }: Course): string {
  return `Left to a person, outside the total: ${lines.join("; ") || "nothing"}.`;
}

/**
 * A check that needs a look is hidden from the student, so that it does not show as a zero, and
 * Gradescope then holds back the total as well. The text at the top tells the student why.
 */
export function gradescopeJson(result: Result, course: Course): string {
  const tests = result.marks.map(({ name, outcome, score, points, why }) => ({
    name,
    score,
    max_score: points,
    output: outcome === "needs a look" ? `This needs a look from a person. ${why}` : why,
    output_format: "text",
    ...(outcome === "needs a look" ? { visibility: "hidden" } : {}),
  }));
  const looks = result.marks.filter(({ outcome }) => outcome === "needs a look");
  const lines = [headline(result), leftToAPerson(course)];
  if (looks[0]) {
    lines[0] = `${result.label}: no total yet, needs a look`;
    lines.push("", "These checks are not zeros. They wait for a person to mark them:");
    lines.push(...looks.map(({ name }) => `  ${name}`), "", looks[0].why.replace(ADVICE, ""));
  }
  const json = {
    score: totals(result).score,
    output: lines.join("\n"),
    output_format: "text",
    tests,
  };
  return `${JSON.stringify(json, null, 2)}\n`;
}

/** A row for each submission and a column for each check. A mark still to be judged is blank. */
export function csv(results: readonly Result[], course: Course): string {
  const checks = course.items.map(({ name }) => name);
  const header = ["submission", "score", "max_score", "status", ...checks, "output", "name", "id"];
  const rows = results.map((result) => [
    result.label,
    isUnmarked(result) ? "" : totals(result).score,
    totals(result).points,
    statusOf(result),
    ...result.marks.map(({ outcome, score }) => (outcome === "needs a look" ? "" : score)),
    result.marks.find(({ why }) => why !== "")?.why ?? "",
    result.name ?? "",
    result.id ?? "",
  ]);
  const text = stringify([header, ...rows], {
    record_delimiter: "windows",
    quoted_match: /[;\t\n]/,
    cast: { string: keptAsText },
  });
  // Without a byte-order mark, Excel garbles every accented name.
  return /[^\s -~]/.test(text) ? `\ufeff${text}` : text;
}

/** The headline, and how the program was run. If none was, what the student handed in. */
function openingLines(result: Result): string[] {
  const { launch, files, starts = 0 } = result;
  const lines = [headline(result)];
  if (files) lines.push(`  Handed in: ${shortened(files.join(", "), 200) || "no files"}`);
  if (launch && launch.cwd !== ".") lines.push(`  In folder: ${launch.cwd}`);
  if (launch?.build) lines.push(`  Built with: ${launch.build}`);
  if (launch) lines.push(`  Run with: ${launch.run}`, `  Starts: ${starts}`);
  return lines;
}

/** A leading apostrophe stops a spreadsheet from making a formula, date, truth value or other number of it. */
function keptAsText(value: string): string {
  const text = plainText(value).slice(0, LONGEST_CELL);
  const isNumeric = /\d/.test(text) && !/\p{L}/u.test(text.replace(DATE_WORDS, ""));
  const survivesAsNumber = /^[1-9]\d{0,10}$/.test(text);
  const isSpecial = /^\s*([=+\-@#']|(true|false)\s*$)|^\t/i.test(text);
  return isSpecial || (isNumeric && !survivesAsNumber) ? `'${text}` : text;
}

/** Whether no check at all could be judged. */
function isUnmarked({ marks }: Marking): boolean {
  return marks.every(({ outcome, points }) => outcome === "needs a look" || points === 0);
}
