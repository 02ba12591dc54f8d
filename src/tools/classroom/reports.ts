/** @file Marks as a report to read, as Gradescope's results.json, and as a spreadsheet. */
import { stringify } from "csv-stringify/sync";
import { keptAsText } from "./CsvFile.js";
import { isOpen, signed, statusOf, totals, type Mark, type Marker, type Result } from "./Result.js";

const LABELS = {
  passed: "ok  ",
  failed: "LOST",
  "needs a look": "LOOK",
  "waits for a person": "HAND",
};

/** A sentence such as "Try --run.", which is for the instructor. A student cannot follow it. */
const ADVICE = /(?<=\.) [^.\n]*--(run|build|timeout|exercise|marks)\b[^.\n]*\./;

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

/**
 * A mark that needs a look is hidden from the student, so that it does not show as a zero, and
 * Gradescope then holds back the total as well. The text at the top tells the student why. Lines
 * that wait for a person are left out, as they belong to Gradescope's own manual grading.
 */
export function gradescopeJson(whole: Result, marker: Marker): string {
  const byHand = whole.marks.filter(({ outcome }) => outcome === "waits for a person");
  const result = { ...whole, marks: whole.marks.filter((mark) => !byHand.includes(mark)) };
  const tests = result.marks.map(({ name, outcome, score, points, why, secret }) => ({
    name,
    score,
    max_score: points,
    output: outcome === "needs a look" ? `This needs a look from a person. ${why}` : why,
    output_format: "text",
    visibility: outcome === "needs a look" ? "hidden" : secret ? "after_published" : undefined,
  }));
  const looks = result.marks.filter(isOpen);
  const lines = [headline(result), ...outsideTotal(marker), ...(result.notes ?? [])];
  if (tests.some(({ visibility }) => visibility === "after_published")) {
    lines[0] = `${result.label}: some marks are shown only once the grades are published`;
  }
  lines.push(
    ...byHand.map(({ name, points }) => `A person will mark "${name}", out of ${points}.`),
  );
  if (looks[0]) {
    lines[0] = `${result.label}: no total yet, needs a look`;
    lines.push("", "These checks are not zeros. They wait for a person to mark them:");
    lines.push(...looks.map(({ name }) => `  ${name}`), "", looks[0].why.replace(ADVICE, ""));
  }
  const { score } = totals(result);
  const json = { score, output: lines.join("\n"), output_format: "text", tests };
  return `${JSON.stringify(json, null, 2)}\n`;
}

/** A row for each hand-in and a column for each line. A mark still to be given is blank, and so is a score in doubt. */
export function csv(results: readonly Result[], { rubric }: Marker): string {
  const lines = rubric.map(({ name }) => name);
  const header = [
    "submission",
    "score",
    "max_score",
    "status",
    ...lines,
    "output",
    "name",
    "id",
    "adjustment",
  ];
  const rows = results.map((result) => [
    result.label,
    isUnmarked(result) || statusOf(result) === "needs a look" ? "" : totals(result).score,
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
