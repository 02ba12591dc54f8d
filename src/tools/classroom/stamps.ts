/**
 * @file A stamp is the cell of the marks sheet that says what its row was marked for, such as
 * "exercise keep-score; work 3fa9c1d2; Counts wins out of 4; Style out of 2;". Each row has its
 * own, so that no sorting can part it from the marks.
 */
import type { Marker, RubricLine } from "./Result.js";

/** The stamp for this `version` of a student's work. */
export function stampFor({ title, rubric }: Marker, version: string): string {
  const lines = rubric
    .filter(({ points }) => points > 0)
    .map(({ name, points }) => `${name} out of ${points};`);
  return inAscii([`${title}; work ${version};`, ...lines].join(" "));
}

/** The exercise or course that `stamp` is for, if that is not the `marker`'s. */
export function otherTitle(stamp: string, marker: Marker): string | undefined {
  const title = /^(.*?); work /.exec(stamp)?.[1];
  return title === inAscii(marker.title) ? undefined : title;
}

/** Whether `stamp` is for this `version` of the work. */
export function isForWork(stamp: string, version: string): boolean {
  return stamp.includes(`; work ${version};`);
}

/** What `line` was out of. Undefined if the rubric had no such line then. */
export function maximumIn(stamp: string, line: RubricLine): number | undefined {
  const [, after] = stamp.split(inAscii(`; ${line.name} out of `));
  return after === undefined ? undefined : parseFloat(after);
}

/** A stamp must read the same in whichever encoding a spreadsheet saves it. */
function inAscii(text: string): string {
  return text.toWellFormed().replace(/[^ -~]+/g, encodeURIComponent);
}
