/** @file Marks as a report to read, and as a spreadsheet. */
import { stringify } from "csv-stringify/sync";
import { keptAsText } from "./CsvFile.js";
import { hasTotal, isOpen, signed, statusOf, totals } from "./Result.js";
import type { Mark, Marker, Result } from "./Result.js";

const LABELS = {
  passed: "ok  ",
  failed: "LOST",
  "needs a look": "LOOK",
  "waits for a person": "HAND",
};

/** The first headings of the CSV, which tell it from a marks sheet. */
export const REPORT_HEADINGS = ["submission", "score", "max_score", "status"];

/** One line for a hand-in. One that could not be marked at all has no score, not a zero. */
export function headline(result: Result): string {
  const { score, points } = totals(result);
  if (statusOf(result) === "waits for a person") {
    const marked = totals({ marks: result.marks.filter((mark) => !isOpen(mark)) }).points;
    return `${result.label}: ${score}/${marked} so far, and the rest of ${points} waits for a person`;
  }
  const figure = isUnmarked(result) || result.hold ? "?" : score;
  const adjusted = result.adjustment ? `, with an adjustment of ${signed(result.adjustment)}` : "";
  return `${result.label}: ${figure}/${points}, ${statusOf(result)}${adjusted}`;
}

/** A line for each mark that counts, and each different reason for a lost point once. */
export function markLines(marks: readonly Mark[]): string[] {
  const counted = marks.filter(({ points }) => points > 0);
  return counted.flatMap((mark, i) => {
    const { name, outcome, score, points, why } = mark;
    const fraction = `${isOpen(mark) ? "?" : score}/${points}`;
    const by = mark.isByHand && !isOpen(mark) ? " (marked by hand)" : "";
    const line = `  ${LABELS[outcome]} ${fraction.padEnd(8)} ${name}${by}`;
    return why === "" || why === counted[i + 1]?.why
      ? [line]
      : [line, why.replace(/^(?=.)/gm, "         ")];
  });
}

/** The headline, how the work was run, and every mark. */
export function fullReport(result: Result): string {
  const { details = [], notes = [], warnings = [] } = result;
  const remarks = [...details, ...notes, ...warnings].map((text) => text.replace(/^/gm, "  "));
  const marks = result.marks.map((mark) =>
    mark.secret && mark.why
      ? { ...mark, why: `${mark.why}\nKept from the student:\n${mark.secret}` }
      : mark,
  );
  return [headline(result), ...remarks, ...markLines(marks)].join("\n");
}

/** The line that says what the total leaves out, if it leaves out anything. */
export function outsideTotal({ leftToAPerson }: Marker): string[] {
  if (leftToAPerson.length === 0) return [];
  return [`Left to a person, outside the total: ${leftToAPerson.join("; ")}.`];
}

/** A row for each hand-in and a column for each line. Whatever awaits a person is blank, the score too. */
export function csv(results: readonly Result[], { rubric }: Marker): string {
  const lines = rubric.map(({ name }) => name);
  const header = [...REPORT_HEADINGS, ...lines, "output", "name", "id", "adjustment"];
  const rows = results.map((result) => [
    result.label,
    hasTotal(result) ? totals(result).score : "",
    totals(result).points,
    statusOf(result),
    ...result.marks.map((mark) => (isOpen(mark) ? "" : mark.score)),
    result.hold ?? result.marks.find(({ why }) => why !== "")?.why ?? "",
    result.name ?? "",
    result.id ?? "",
    result.adjustment ?? "",
  ]);
  const text = stringify([header, ...rows], {
    record_delimiter: "windows",
    quoted_match: /[;\t\n]/,
    cast: { string: keptAsText },
  });
  // Without a byte-order mark, Excel garbles every accented name.
  return /[^\s -~]/.test(text) ? `\ufeff${text}` : text;
}

/** Whether the grader has marked no line and some are open. Marks by hand alone are then no score. */
function isUnmarked({ marks }: Result): boolean {
  return (
    marks.some(isOpen) && marks.every((mark) => isOpen(mark) || mark.isByHand || mark.points === 0)
  );
}
