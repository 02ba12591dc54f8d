/** @file Which cells of the gradebook get a mark. One that a person has entered there stays. */
import { counted } from "../../support/text/plainText.js";
import { labelOf, type Row } from "./exports.js";
import type { Gradebook } from "./Gradebook.js";
import type { Matching } from "./Matching.js";
import { hasTotal, totals, type Marker, type Result } from "./Result.js";

const CHECK_CANVAS_COLUMN =
  "Before you import it, check that the assignment shows its grade as points. If it is " +
  "complete/incomplete, any mark above 0 imports as complete, and no export shows that.";

/** A gradebook, and whose row is whose. */
export interface Book {
  readonly gradebook: Gradebook;
  readonly matching: Matching;
}

/** The file to upload, and what the instructor must know of it. */
export interface UploadPlan {
  readonly content: Buffer;
  /** For the summary, by their titles. */
  readonly lists: Record<string, readonly string[]>;
  /** What to say once the file is written. */
  readonly note: string;
}

/**
 * The gradebook, with the mark of everybody who has a total. A cell's mark is replaced only if the
 * marks sheet remembers giving it. Any other may come from an appeal.
 */
export function planUpload(
  file: string,
  results: readonly Result[],
  marker: Marker,
  { gradebook, matching }: Book,
): UploadPlan {
  const isMoodle = gradebook.export.platform === "Moodle";
  const byRow = new Map<Row, Result>();
  const kept: string[] = [];
  const replaced: string[] = [];
  const cut: string[] = [];
  const zeros: string[] = [];
  for (const result of results.filter(hasTotal)) {
    const total = totals(result);
    for (const row of matching.rowsOf(result).filter((one) => !one.isExcused && !one.isLocked)) {
      const ours = gradebook.markFor(row, total);
      const theirs = gradebook.markIn(row);
      if (theirs !== undefined && !isSameMark(theirs, ours)) {
        const given = (result.earlierTotals ?? []).map((one) => gradebook.markFor(row, one));
        if (!given.some((mark) => isSameMark(mark, theirs))) {
          kept.push(`${labelOf(row)} keeps ${theirs}, where ours is ${ours}`);
          continue;
        }
        replaced.push(`${labelOf(row)} from ${theirs} to ${ours}`);
      }
      byRow.set(row, result);
      if (gradebook.cuts(total)) cut.push(labelOf(row));
      if (isMoodle && ours === 0 && theirs !== 0) zeros.push(labelOf(row));
    }
  }

  // Canvas gives one member's mark to a whole group, so a teammate's blank cell could clear it.
  const leftOut = matching.isByCanvasGroups
    ? gradebook.export.rows.filter((row) => !byRow.has(row))
    : [];
  const notes = [`Wrote ${file}, with ${counted(byRow.size, "mark")} under "${gradebook.column}".`];
  if (kept.length > 0) {
    notes.push(
      `To take our mark for one that was kept, empty its cell in ${gradebook.file}, and run this again.`,
    );
  }
  if (marker.leftToAPerson.length > 0) notes.push("What is left to a person is not in the figure.");
  if (!isMoodle) notes.push(CHECK_CANVAS_COLUMN);
  return {
    content: gradebook.filledIn(byRow, leftOut, marker),
    lists: {
      "Kept, as the gradebook's mark is not known to be ours": kept,
      "Our earlier mark is replaced in the gradebook": replaced,
      "Cut to the maximum, which is all that Moodle stores": cut,
      "Moodle may skip an uploaded 0, so check these there": zeros,
    },
    note: notes.join(" "),
  };
}

/** Whether two marks agree to the two decimal places that an export shows. */
function isSameMark(a: number, b: number): boolean {
  return a.toFixed(2) === b.toFixed(2);
}
