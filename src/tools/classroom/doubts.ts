/** @file Decides whether what a person typed in a row is surely for today's work and today's rubric. */
import { createHash } from "node:crypto";
import { quoted } from "../../support/text/plainText.js";
import { rounded } from "./Result.js";
import type { RowState } from "./RowState.js";
import { isSameRubric, lineIn, type Stamp } from "./stamps.js";

/** Why a row has no total until a person confirms it. */
export interface Doubt {
  /** What to put in its `confirm` cell. */
  readonly question: string;
  /** The stamp to keep meanwhile. It still says what the marks were given for. */
  readonly stamp: Stamp;
  /** The lines whose marks by hand do not count. */
  readonly heldLines: readonly string[];
}

/**
 * Why `row` must wait, or undefined if it counts. A row is confirmed when its stamp shows that a
 * person was asked about just this work and this rubric, and they have taken the question away.
 */
export function doubtAbout(row: RowState, today: Stamp): Doubt | undefined {
  const old = row.stamp;
  const isWaiting = row.confirm === "waiting";
  if (!row.isMarked && row.folder === undefined && !isWaiting) return undefined;

  const asked = codeFor(today);
  const changes = changesSince(row, today);
  if (!isWaiting) {
    const isUnchanged = changes.length === 0 && old.asked === undefined;
    // Somebody who empties the whole column has not thereby looked at a folder.
    const isConfirmed = old.asked === asked && (row.confirm === "yes" || !hasOldFolder(row, today));
    if (isUnchanged || isConfirmed) return undefined;
  }

  // What the cell says already stays, since it may be a person's own note.
  const sentences = new Set([...row.question.split(". "), ...changes]);
  sentences.delete("");
  const typed = [...row.marks].filter(([, mark]) => mark !== "?").map(([name]) => name);
  const isSameWork = old.work === today.work && old.folder === today.folder;
  const isOnlyTheRubric = isSameWork && !isSameRubric(old, today);
  return {
    question: [...sentences].join(". ") || "its row is not confirmed",
    stamp: { ...old, title: today.title, folder: old.folder ?? today.folder, asked },
    heldLines: typed.filter(
      (name) => !isOnlyTheRubric || lineIn(old, name)?.points !== lineIn(today, name)?.points,
    ),
  };
}

/** A sentence for each thing that has changed since a person typed in `row`. */
function changesSince(row: RowState, today: Stamp): string[] {
  const old = row.stamp;
  if (old.work === undefined) return ["the row does not say which work and rubric it is for"];
  const changes = [];
  if (old.work !== today.work) changes.push("the work has changed");
  if (hasOldFolder(row, today)) {
    const folder = quoted(row.folder ?? "");
    changes.push(`The folder ${folder} may hold the old work: change it or confirm with yes`);
  } else if (row.isMarked && old.folder !== undefined && old.folder !== today.folder) {
    changes.push("the folder to mark has changed");
  }
  if (isSameRubric(old, today)) return changes;

  const outOf = ({ lines }: Stamp): number =>
    rounded(lines.reduce((sum, { points }) => sum + points, 0));
  changes.push("the rubric has changed");
  if (outOf(old) !== outOf(today)) changes.push(`The total was out of ${outOf(old)}`);
  for (const [name, mark] of row.marks) {
    const before = lineIn(old, name)?.points;
    if (mark === "?" || before === undefined || before === lineIn(today, name)?.points) continue;
    changes.push(`${name} was out of ${before}`);
  }
  return changes;
}

/** Whether there is a new hand-in, while the folder that was chosen may be just as it was. */
function hasOldFolder({ stamp: old }: RowState, today: Stamp): boolean {
  const isResubmitted = old.work !== undefined && old.work !== today.work;
  return (
    isResubmitted && today.folder !== undefined && (old.folder ?? today.folder) === today.folder
  );
}

/** A short code for a stamp's work and rubric. The folder is no part of it: it may be the answer. */
function codeFor({ work, lines }: Stamp): string {
  const rubric = lines.map(({ name, points }) => `${name.toLowerCase()} ${points}`).sort();
  return createHash("sha1")
    .update([work, ...rubric].join("\n"))
    .digest("hex")
    .slice(0, 10);
}
