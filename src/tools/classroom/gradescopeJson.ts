/** @file One student's marks as Gradescope's results.json, which that student reads. */
import { headline, outsideTotal } from "./reports.js";
import { isOpen, totals, type Mark, type Marker, type Result } from "./Result.js";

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
  const tests = result.marks.map((mark) => ({
    name: mark.name,
    score: mark.score,
    max_score: mark.points,
    output: isOpen(mark) ? `This needs a look from a person. ${mark.why}` : mark.why,
    output_format: "text",
    visibility: visibilityOf(mark),
  }));
  const { score } = totals(result);
  const json = { score, output: textAtTop(result, byHand, marker), output_format: "text", tests };
  return `${JSON.stringify(json, null, 2)}\n`;
}

/** A line that has hidden tests is held back however they went, or its showing would tell. */
function visibilityOf(mark: Mark): string | undefined {
  if (isOpen(mark)) return "hidden";
  return isHeldBack(mark) ? "after_published" : undefined;
}

/** Whether hidden tests have a part in `mark`. */
function isHeldBack({ secret }: Mark): boolean {
  return secret !== undefined;
}

/** What the student reads at once. Of a line that is held back, it uses nothing but the name. */
function textAtTop(result: Result, byHand: readonly Mark[], marker: Marker): string {
  const heldBack = result.marks.filter(isHeldBack);
  const looks = result.marks.filter((mark) => isOpen(mark) && !isHeldBack(mark));
  const lines = [headline(result), ...outsideTotal(marker), ...(result.notes ?? [])];
  lines.push(
    ...byHand.map(({ name, points }) => `A person will mark "${name}", out of ${points}.`),
  );
  if (heldBack.length > 0) {
    lines[0] = `${result.label}: some marks are shown only once the grades are published`;
    lines.push("", "These lines have hidden tests, so they are held back whatever they earn:");
    lines.push(...heldBack.map(({ name }) => `  ${name}`));
  }
  if (looks[0]) {
    lines[0] = `${result.label}: no total yet, needs a look`;
    lines.push("", "These checks are not zeros. They wait for a person to mark them:");
    lines.push(...looks.map(({ name }) => `  ${name}`), "", looks[0].why.replace(ADVICE, ""));
  }
  return lines.join("\n");
}
