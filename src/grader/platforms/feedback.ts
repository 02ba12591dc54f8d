/** @file What a student is told: a text file that can be sent as it is, or a short comment. */
import path from "node:path";
import { plainText } from "../../text/plainText.js";
import type { Course } from "../course.js";
import {
  checkLines,
  leftToAPerson,
  statusOf,
  totals,
  type Result,
  type Student,
} from "../reports.js";

const NOT_YET = "Not marked yet. The grader could not be sure, so a person will judge this.";

/** The marks, and the short game behind each lost point. The grader's doubts are left out. */
export function feedbackText(result: Result, course: Course): string {
  const marks = result.marks.map((mark) =>
    mark.outcome === "needs a look" ? { ...mark, why: NOT_YET } : mark,
  );
  const lines = [
    `Feedback for ${result.name || path.basename(result.label)}`,
    "",
    ...totalLines(result, course),
    "",
  ];
  if (marks.some(({ outcome }) => outcome === "failed")) {
    lines.push("The grader plays with made-up words. What it typed is shown «like this».", "");
  }
  lines.push(...checkLines(marks));
  return `${plainText(lines.join("\n"))}\n`;
}

/** The total and the checks that lost points, short enough for a gradebook's comment. */
export function feedbackComment(result: Result, course: Course): string {
  const lost = result.marks.filter(({ outcome }) => outcome === "failed");
  return [
    ...totalLines(result, course),
    ...lost.map(({ name, points }) => `Lost ${points}: ${name}`),
  ].join("\n");
}

/** A file in `folder` for each student. No two names differ only in case, which macOS ignores. */
export function feedbackFiles<One extends Student>(
  students: readonly One[],
  folder: string,
): Map<string, One> {
  const files = new Map<string, One>();
  const taken = new Set<string>();
  for (const student of students) {
    const stem = stemFor(student);
    let file = `${stem}.txt`;
    for (let count = 2; taken.has(file.toLowerCase()); count++) file = `${stem}-${count}.txt`;
    taken.add(file.toLowerCase());
    files.set(path.join(folder, file), student);
  }
  return files;
}

/** The student's name and ID, or else their folder's name, in only letters, digits and underscores. */
function stemFor({ label, name = "", id }: Student): string {
  const own = id ? `${name.slice(0, 50)}_${id}` : path.basename(path.resolve(label), ".zip");
  return own.replace(/[^\p{L}\p{M}\p{N}]+/gu, "_").slice(0, 70);
}

/** The automatic total, and what it leaves out. */
function totalLines(result: Result, course: Course): string[] {
  const { score, points } = totals(result);
  const isFinal = statusOf(result) !== "needs a look";
  return [
    isFinal
      ? `Automatic checks: ${score}/${points}.`
      : "There is no total yet: a person will mark the checks that say LOOK.",
    leftToAPerson(course),
  ];
}
