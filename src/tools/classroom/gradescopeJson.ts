/** @file One student's marks as Gradescope's results.json, which that student reads. */
import { headline, outsideTotal } from "./reports.js";
import { isOpen, totals, type Marker, type Result } from "./Result.js";

/** A sentence such as "Try --run.", which is for the instructor. A student cannot follow it. */
const ADVICE = /(?<=\.) [^.\n]*--(run|build|timeout|exercise|marks)\b[^.\n]*\./;

/**
 * A mark that needs a look is hidden from the student, so that it does not show as a zero, and
 * Gradescope then holds back the total as well. The text at the top tells the student why. Lines
 * that wait for a person are left out, as they belong to Gradescope's own manual grading.
 */
export function gradescopeJson(whole: Result, marker: Marker): string {
  const byHand = whole.marks.filter(
    ({ outcome, isByHand }) => isByHand && outcome === "waits for a person",
  );
  // Gradescope has no manual question for any other line, so one that waits needs a look there.
  const marks = whole.marks
    .filter((mark) => !byHand.includes(mark))
    .map((mark) => (isOpen(mark) ? { ...mark, outcome: "needs a look" as const } : mark));
  const result = { ...whole, marks };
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
