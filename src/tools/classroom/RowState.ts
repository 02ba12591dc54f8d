/** @file Reads one row of the marks sheet into a record, and finds every mistake in it. */
import { quoted } from "../../support/text/plainText.js";
import { readGiven, type Given } from "./givenTotals.js";
import { rounded, type Marker, type RubricLine } from "./Result.js";
import type { SheetRow, SheetTable } from "./SheetTable.js";
import { lineIn, readStamp, type Stamp } from "./stamps.js";

/** What a spreadsheet leaves of a comment that it took for a formula: "#NAME?", "#WERT!", "Err:509". */
const FORMULA_ERROR = /^(#[¿¡]?\p{Lu}[\p{Lu}/\d]+[?!]|#N\/A|#NV|(Err|Fehler) ?:\d{3})$/u;

/** The headings of the columns that are not lines of the rubric. */
export type Columns = Record<
  "comment" | "adjustment" | "confirm" | "given" | "stamp" | "folder",
  string
>;

/** All that a row says. A "?" stands for a person who is still awaited. */
export interface RowState {
  /** The cell of each line that has something in it, by the line's name. */
  readonly marks: ReadonlyMap<string, number | "?">;
  readonly adjustment: number | "?" | undefined;
  readonly comment: string;
  readonly folder: string | undefined;
  /** Whether a person has typed in any column but `folder` and `confirm`, even in one of their own. */
  readonly isMarked: boolean;
  /** While it is "waiting", the row has no total, and the cell's `question` says why. */
  readonly confirm: "empty" | "yes" | "waiting";
  readonly question: string;
  readonly stamp: Stamp;
  readonly given: readonly Given[];
  /** A sentence for each cell that cannot be read. If there is any, the rest must not be used. */
  readonly mistakes: readonly string[];
}

/** Reads `row`, with the points and the letters of `marker`'s rubric. */
export function readRow(
  table: SheetTable,
  row: SheetRow,
  columns: Columns,
  { rubric, letters = {} }: Marker,
): RowState {
  const mistakes: string[] = [];
  const cell = (heading: string): string => table.cell(row, heading);
  const refuse = (heading: string, fix: string): void => {
    mistakes.push(`${table.nameOf(row)} has ${quoted(cell(heading))} under "${heading}". ${fix}`);
  };

  const stamp = readStamp(cell(columns.stamp));
  if (stamp.title === undefined && row.some((text) => readStamp(text).work)) {
    const cause = `has its "${columns.stamp}" in another column, as if a cell had been split at a comma or a semicolon`;
    mistakes.push(`${table.nameOf(row)} ${cause}. Join that cell again, and move the rest back.`);
  }
  const confirm = answerIn(cell(columns.confirm));
  // A mark that is waiting, or is about to, need not fit a new maximum.
  const mustFit = ({ name, points }: RubricLine): boolean =>
    confirm !== "waiting" && (stamp.asked !== undefined || lineIn(stamp, name)?.points === points);

  const marks = new Map<string, number | "?">();
  for (const line of rubric.filter(({ name, points }) => points > 0 && cell(name) !== "")) {
    const text = cell(line.name);
    const mark = text === "?" ? text : scoreOf(text, line.points, letters);
    marks.set(line.name, mark);
    if (mark === "?" || mark <= (mustFit(line) ? line.points : Infinity)) continue;
    const orLetter = Object.keys(letters).length > 0 ? `${Object.keys(letters).join(", ")}, ` : "";
    refuse(line.name, `Give ${orLetter}0 to ${line.points} points, or 0% to 100%.`);
  }

  const outOf = rubric.reduce((sum, { points }) => sum + points, 0);
  const adjustment = adjustmentOf(cell(columns.adjustment), outOf);
  if (Number.isNaN(adjustment)) {
    refuse(columns.adjustment, "Give points or a percentage, such as 5, -2.5 or -10%.");
  }
  const comment = cell(columns.comment).replace(/\r\n?/g, "\n");
  if (FORMULA_ERROR.test(comment)) {
    const fix = "Type it again, and do not start with =, + or -.";
    refuse(columns.comment, `The spreadsheet took the comment for a formula. ${fix}`);
  }
  const given = readGiven(cell(columns.given));
  if (given === undefined) {
    const fix = `To change a total, use a line's column or "${columns.adjustment}".`;
    refuse(columns.given, `That column is the grader's, so undo that or empty the cell. ${fix}`);
  }

  const notMarks = [columns.folder, columns.confirm, columns.given, columns.stamp];
  return {
    marks,
    adjustment,
    comment,
    folder: isTyped(cell(columns.folder)) ? cell(columns.folder) : undefined,
    isMarked: table.cellsBesides(row, notMarks).some(isTyped),
    confirm,
    question: confirm === "waiting" ? cell(columns.confirm).replace(/^\?\s*/, "") : "",
    stamp,
    given: given ?? [],
    mistakes,
  };
}

/** Whether a person has filled in a cell. */
export function isTyped(cell: string): boolean {
  return cell !== "" && cell !== "?";
}

/** What a `confirm` cell means. */
function answerIn(cell: string): RowState["confirm"] {
  if (cell === "") return "empty";
  return /^(y|yes|ok)$/i.test(cell) ? "yes" : "waiting";
}

/** The points that a number, a percentage or a letter gives on a line. NaN if it is none of them. */
function scoreOf(cell: string, points: number, letters: Readonly<Record<string, number>>): number {
  const share = letters[cell.toUpperCase().replace(/[−–]/, "-")];
  return share === undefined ? pointsOf(cell, points) : rounded(share * points);
}

/** A bonus or a penalty in points, or NaN. A percentage is of what the whole rubric is `outOf`. */
function adjustmentOf(cell: string, outOf: number): RowState["adjustment"] {
  if (!isTyped(cell)) return cell === "?" ? cell : undefined;
  const size = pointsOf(cell.replace(/^[-+−–]\s*/, ""), outOf);
  if (size === 0) return undefined;
  return /^[-−–]/.test(cell) ? -size : size;
}

/**
 * A plain number, or a percentage of `most`. Either may have a decimal comma. NaN if it is neither,
 * or if "1.000" could be 1000.
 */
function pointsOf(cell: string, most: number): number {
  const [, digits = "NaN", percent] = /^(\d*[.,]?\d+)\s*(%)?$/.exec(cell) ?? [];
  const number = Number(digits.replace(",", "."));
  if (percent) return rounded((number * most) / 100);
  const mayBeThousands = /^[1-9]\d*[.,]\d{3}$/.test(digits) && 1000 * number <= most;
  return mayBeThousands ? NaN : number;
}
