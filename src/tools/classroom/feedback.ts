/** @file What a student is told: a text file that can be sent as it is, or a short comment. */
import path from "node:path";
import { plainText } from "../../support/text/plainText.js";
import { markLines, outsideTotal } from "./reports.js";
import { hasTotal, signed, totals, type Marker, type Result } from "./Result.js";

const NOT_YET = "Not marked yet. A person will judge this.";

/** Ends the instructor's words inside our comment, so that a regrade can tell where they stop. */
const END_OF_COMMENT = "(End of comment)";

/** The marks, and the reason for each lost point. The grader's doubts are left out. */
export function feedbackText(result: Result, marker: Marker): string {
  const marks = result.marks.map((mark) =>
    mark.outcome === "needs a look" ? { ...mark, why: NOT_YET } : mark,
  );
  const name = result.name || path.basename(result.label);
  const lines = [`Feedback for ${name}`, `On the ${marker.title}`, ""];
  lines.push(...totalLines(result, marker), ...(result.notes ?? []), "");
  if (marks.some(({ outcome, why }) => outcome === "failed" && why !== "")) {
    lines.push(marker.legend, "");
  }
  lines.push(...markLines(marks));
  if (result.comment) lines.push("", `Comment: ${result.comment}`);
  return `${plainText(lines.join("\n"))}\n`;
}

/** The lab that a feedback file names, or "" if it names none. Undefined if `text` is not feedback. */
export function labOf(text: string): string | undefined {
  const heading = /^Feedback for .*\r?\n(?:On the (.*)|\r?\n(?:Automatic|Total|There is no))/.exec(
    text,
  );
  return heading ? (heading[1] ?? "") : undefined;
}

/** The total and the lines that lost points, short enough for a gradebook's comment. */
export function feedbackComment(result: Result, marker: Marker): string {
  const lines = totalLines(result, marker);
  for (const { name, outcome, points, score } of result.marks) {
    if (outcome === "failed") lines.push(`Lost ${Number((points - score).toFixed(6))}: ${name}`);
  }
  if (result.comment) lines.push(`Comment: ${result.comment}`, END_OF_COMMENT);
  return lines.join("\n");
}

/**
 * Matches what `feedbackComment` wrote in an earlier run. Moodle gives that back with nothing between
 * its lines, so only knowing each line tells it from what the instructor has added after it. A line
 * that is not known is taken to run to the end.
 */
export function earlierComment(marker: Marker): RegExp {
  const literally = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const names = marker.rubric.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const lines = [
    ...outsideTotal(marker).map(literally),
    String.raw`That includes an adjustment of [-+]\d+(?:\.\d+)?\.`,
    String.raw`Lost [\d.]+: (?:${names.map(literally).join("|")})`,
    String.raw`Comment: [^]*?${literally(END_OF_COMMENT)}`,
    String.raw`(?:Left to a person, |Lost [\d.]+: |Comment: )[^<\r\n]*`,
  ];
  const total = String.raw`(?:Automatic checks|Total, with marks by hand): [\d.]+/\d+(?:\.\d+)?\.`;
  return new RegExp(String.raw`${total}(?:(?:\s|<br ?/?>)*(?:${lines.join("|")}))*`);
}

/** The total, and what it leaves out. */
function totalLines(result: Result, marker: Marker): string[] {
  const { score, points } = totals(result);
  if (!hasTotal(result)) {
    const rest = result.hold
      ? "a person will look at this work"
      : "a person will mark the lines that have a question mark";
    return [`There is no total yet: ${rest}.`, ...outsideTotal(marker)];
  }
  const { adjustment } = result;
  const isMixed = adjustment !== undefined || result.marks.some(({ isByHand }) => isByHand);
  const lines = [
    `${isMixed ? "Total, with marks by hand" : "Automatic checks"}: ${score}/${points}.`,
  ];
  if (adjustment !== undefined) lines.push(`That includes an adjustment of ${signed(adjustment)}.`);
  return [...lines, ...outsideTotal(marker)];
}
