/** @file Marks as a report to read, as Gradescope's results.json, and as a spreadsheet. */
import { plainText } from "../text/plainText.js";
import type { Mark } from "./mark.js";
import type { Rubric } from "./rubrics.js";

/** One submission's marks. */
export interface Result {
  readonly name: string;
  readonly marks: readonly Mark[];
}

const LABELS = { passed: "ok  ", failed: "LOST", "needs a look": "LOOK" };

/** "full marks", "points lost" or "needs a look". */
export function statusOf({ marks }: Result): string {
  if (marks.some(({ outcome }) => outcome === "needs a look")) return "needs a look";
  return marks.every(({ outcome }) => outcome === "passed") ? "full marks" : "points lost";
}

/** One line for a submission. A program that was not followed at all has no score, not a zero. */
export function headline(result: Result): string {
  const { score, points } = totals(result);
  return `${result.name}: ${isUnmarked(result) ? "?" : score}/${points}, ${statusOf(result)}`;
}

/** Every check, and each different reason for a lost point once. */
export function readableReport(result: Result): string {
  const lines = [headline(result)];
  result.marks.forEach(({ name, outcome, score, points, why }, i) => {
    lines.push(`  ${LABELS[outcome]} ${`${score}/${points}`.padEnd(8)} ${name}`);
    if (why !== "" && why !== result.marks[i + 1]?.why) lines.push(why.replace(/^/gm, "         "));
  });
  return lines.join("\n");
}

/** The line that says what the automatic total leaves out. */
export function leftToAPerson(rubric: Rubric): string {
  return `Left to a person, outside the total: ${rubric.leftToAPerson.join("; ")}.`;
}

/** Gradescope shows each `output` as plain text. */
export function gradescopeJson(result: Result, rubric: Rubric): string {
  const tests = result.marks.map(({ name, outcome, score, points, why }) => ({
    name,
    score,
    max_score: points,
    output: outcome === "needs a look" ? `This needs a look from a person. ${why}` : why,
    output_format: "text",
  }));
  const output = `${headline(result)}\n${leftToAPerson(rubric)}`;
  return `${JSON.stringify({ score: totals(result).score, output, tests }, null, 2)}\n`;
}

/** A row for each submission and a column for each check. A mark still to be judged is blank. */
export function csv(results: readonly Result[], rubric: Rubric): string {
  const header = [
    "submission",
    "score",
    "max_score",
    "status",
    ...rubric.items.map(({ name }) => name),
    "output",
  ];
  const rows = results.map((result) => [
    result.name,
    isUnmarked(result) ? "" : totals(result).score,
    totals(result).points,
    statusOf(result),
    ...result.marks.map(({ outcome, score }) => (outcome === "needs a look" ? "" : score)),
    result.marks.find(({ why }) => why !== "")?.why ?? "",
  ]);
  const text = [header, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("");
  // Without a byte-order mark, Excel garbles every accented name.
  return /[^\s -~]/.test(text) ? `\ufeff${text}` : text;
}

/** A leading apostrophe keeps text from being taken for a formula, a date or a shorter number. */
function cell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = plainText(value).slice(0, 30_000);
  const looksNumeric = /^\d[\d\s.,:/%e+-]*$/i.test(text) && !/^[1-9]\d{0,10}$/.test(text);
  const safe = /^\s*[=+\-@]|^\t/.test(text) || looksNumeric ? `'${text}` : text;
  return /[",;\n\t]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** The points earned, and the points there were to earn. */
function totals({ marks }: Result): { score: number; points: number } {
  return {
    score: marks.reduce((sum, { score }) => sum + score, 0),
    points: marks.reduce((sum, { points }) => sum + points, 0),
  };
}

/** Whether no check at all could be judged. */
function isUnmarked({ marks }: Result): boolean {
  return marks.every(({ outcome }) => outcome === "needs a look");
}
