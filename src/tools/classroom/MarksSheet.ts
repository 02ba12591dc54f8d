/** @file What the marks sheet means: a person's marks, each for one piece of work under one rubric. */
import type { Encoding } from "../../support/files/Encoding.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { quoted } from "../../support/text/plainText.js";
import {
  isOpen,
  type Mark,
  type Marker,
  type Result,
  type RubricLine,
  type Student,
} from "./Result.js";
import { SheetTable, type SheetRow } from "./SheetTable.js";
import { isForWork, maximumIn, otherTitle, stampFor } from "./stamps.js";

const WORK_CHANGED = "the work has changed";
const NEEDLESS_LOOK = 'Has an automatic mark, which counts once you empty its "?"';

/** The headings of the columns that are not lines of the rubric. */
type Columns = Record<"comment" | "adjustment" | "confirm" | "stamp" | "folder", string>;

/**
 * Joins a person's marks to the automatic ones, and never changes a mark that they typed. If a row's
 * work or rubric has changed, its `confirm` cell says so, and it has no total until that is emptied.
 */
export class MarksSheet {
  readonly table: SheetTable;
  private readonly lines: readonly RubricLine[];
  private readonly columns: Columns;

  /** Reads the sheet if there is one. Throws a `UsageError` if it is for another exercise or course. */
  constructor(
    file: string,
    private readonly marker: Marker,
    encoding: Encoding | undefined,
  ) {
    this.table = new SheetTable(file, encoding);
    this.lines = marker.rubric.filter(({ points }) => points > 0);
    const free = (heading: string): string =>
      this.lines.some(({ name }) => name.trim().toLowerCase() === heading)
        ? `${heading} (sheet)`
        : heading;
    this.columns = {
      comment: "comment",
      adjustment: free("adjustment"),
      confirm: free("confirm"),
      stamp: free("marked for"),
      folder: free("folder"),
    };
    this.checkLab();
    const { comment, adjustment, confirm, stamp } = this.columns;
    for (const { name } of this.lines) this.table.addColumn(name);
    for (const heading of [comment, adjustment, confirm, stamp]) this.table.addColumn(heading);
  }

  /** Throws a `UsageError` for whatever would stop `merge` or the saving of the sheet. */
  check(students: readonly Student[]): void {
    for (const row of this.table.rowsFor(students)) {
      const stamp = this.table.cell(row, this.columns.stamp);
      const isConfirmed = this.changesIn(row) === undefined;
      // A mark that is about to be held back, or is already, need not fit a new maximum.
      for (const line of this.lines) {
        if (isConfirmed && (maximumIn(stamp, line) ?? line.points) === line.points) {
          this.scoreIn(row, line);
        }
      }
      this.adjustmentIn(row);
    }
    this.table.bytes();
  }

  /** The folder that a person has chosen for each student, if they have. */
  foldersFor(students: readonly Student[]): (string | undefined)[] {
    const cells = this.table
      .rowsFor(students)
      .map((row) => this.table.cell(row, this.columns.folder));
    return cells.map((cell) => (isTyped(cell) ? cell : undefined));
  }

  /**
   * `results` with the sheet's numbers and comments. In the sheet, each student gets a row if they
   * have none, and each empty cell that needs a person gets a "?".
   */
  merge(results: readonly Result[]): Result[] {
    const rows = this.table.rowsFor(results);
    return results.map((result, at) => {
      const row = rows[at] ?? [];
      // Nobody knows whether work that the run did not reach is still what was marked by hand.
      if (result.version === undefined) return result;
      this.restamp(row, result.version);
      return this.mergeRow(row, result);
    });
  }

  /** What a person typed that counts for nobody. Call it after `merge`. */
  unused(): string[] {
    return this.table.unused(this.knownHeadings());
  }

  /** How to make marks count again that have been held back. */
  howToConfirm(): string {
    const cell = `"${this.columns.confirm}" cell in ${this.table.file}`;
    return `To confirm a row, correct its marks and comment if need be, and empty its ${cell}.`;
  }

  /** Notes in the row what has changed since a person typed in it, and stamps it for today's work. */
  private restamp(row: SheetRow, version: string): void {
    const { comment, adjustment, confirm, stamp, folder } = this.columns;
    const old = this.table.cell(row, stamp);
    this.table.put(row, stamp, stampFor(this.marker, version));
    if (old === "") return; // A row with no stamp is taken to be for today's work.

    const has = (heading: string): boolean => isTyped(this.table.cell(row, heading));
    const marked = this.lines.filter(({ name }) => has(name));
    const changes = marked.flatMap((line) => {
      const before = maximumIn(old, line) ?? line.points;
      return before === line.points ? [] : [`${line.name} was out of ${before}`];
    });
    const hasAnything = marked.length > 0 || [comment, adjustment, folder].some(has);
    if (hasAnything && !isForWork(old, version)) changes.unshift(WORK_CHANGED);
    if (changes.length === 0) return;
    const earlier = this.changesIn(row)?.split("; ") ?? [];
    this.table.put(
      row,
      confirm,
      `? ${[...new Set([...earlier, ...changes])].filter(Boolean).join("; ")}`,
    );
  }

  /** One student's result, with all that counts of their row. */
  private mergeRow(row: SheetRow, result: Result): Result {
    const { comment, adjustment, folder } = this.columns;
    if (result.needsFolder && this.table.cell(row, folder) === "") this.table.put(row, folder, "?");
    const held = this.heldLines(row);
    const warnings = [...(result.warnings ?? [])];
    const marks = result.marks.map((mark) => {
      if (mark.points === 0) return mark;
      const cell = this.table.cell(row, mark.name);
      // Choosing the folder will settle the automatic lines, so they need no "?" of their own.
      const isSettledByFolder = result.needsFolder && !mark.isByHand;
      if (cell === "" && isOpen(mark) && !isSettledByFolder) this.table.put(row, mark.name, "?");
      if (cell === "?" && !isOpen(mark) && !warnings.includes(NEEDLESS_LOOK)) {
        warnings.push(NEEDLESS_LOOK);
      }
      return held.includes(mark.name) ? heldBack(mark) : this.markIn(row, mark);
    });

    const changes = this.changesIn(row);
    if (changes !== undefined) {
      const olds = result.marks.filter(({ name }) => held.includes(name));
      const figures = olds.map((mark) => oldAndNew(this.table.cell(row, mark.name), mark));
      return {
        ...result,
        marks,
        hold: [changes || "its row is not confirmed", ...figures].join(". "),
      };
    }
    if (this.table.cell(row, adjustment) === "?") {
      return { ...result, marks, hold: 'its adjustment is "?"' };
    }
    const text = this.table.cell(row, comment).replace(/\r\n?/g, "\n");
    return {
      ...result,
      marks,
      warnings,
      adjustment: this.adjustmentIn(row),
      comment: text,
    };
  }

  /** What the `confirm` cell says has changed, or undefined if it is empty or says yes. */
  private changesIn(row: SheetRow): string | undefined {
    const cell = this.table.cell(row, this.columns.confirm);
    return /^(y|yes|ok|)$/i.test(cell) ? undefined : cell.replace(/^\?\s*/, "");
  }

  /** The lines whose numbers do not count. That is all of them, unless only some maxima have changed. */
  private heldLines(row: SheetRow): string[] {
    const changes = this.changesIn(row);
    if (changes === undefined) return [];
    const typed = this.lines
      .map(({ name }) => name)
      .filter((name) => isTyped(this.table.cell(row, name)));
    if (changes.includes(WORK_CHANGED) || !changes.includes(" was out of ")) return typed;
    return typed.filter((name) => changes.includes(`${name} was out of `));
  }

  /** A number in the cell wins over `mark`, and a "?" holds it back. */
  private markIn(row: SheetRow, mark: Mark): Mark {
    const score = this.scoreIn(row, mark);
    if (score !== undefined) {
      const why = mark.outcome === "failed" && score < mark.points ? mark.why : "";
      const outcome = score === mark.points ? "passed" : "failed";
      return { ...mark, outcome, score, why, isByHand: true };
    }
    if (isOpen(mark) || this.table.cell(row, mark.name) === "") return mark;
    const why = `It has a "?" in ${this.table.file}. Empty that cell to give the automatic mark, ${mark.score}.`;
    return { ...mark, outcome: "needs a look", score: 0, why };
  }

  /** The number that a person gave for a line, if any. */
  private scoreIn(row: SheetRow, { name, points }: RubricLine): number | undefined {
    const cell = this.table.cell(row, name);
    if (!isTyped(cell)) return undefined;
    const score = numberOf(cell, points);
    if (score <= points) return score;
    const fix = `Give a plain number from 0 to ${points}, or "?", or nothing.`;
    throw this.table.mistake(row, `has ${quoted(cell)} in the column "${name}". ${fix}`);
  }

  /** The bonus or the penalty that a person gave, if any. */
  private adjustmentIn(row: SheetRow): number | undefined {
    const cell = this.table.cell(row, this.columns.adjustment);
    if (!isTyped(cell)) return undefined;
    const total = this.lines.reduce((sum, { points }) => sum + points, 0);
    const size = numberOf(cell.replace(/^[-+−–]\s*/, ""), total);
    if (!Number.isNaN(size)) return (/^[-−–]/.test(cell) ? -size : size) || undefined;
    const fix = "Give points, such as 5 or -2.5, or nothing.";
    throw this.table.mistake(
      row,
      `has ${quoted(cell)} in the column "${this.columns.adjustment}". ${fix}`,
    );
  }

  /** Throws if the sheet is another lab's. */
  private checkLab(): void {
    const { file } = this.table;
    const { title } = this.marker;
    const fix = "Give each lab a sheet of its own: name a new file, and it will be written.";
    const stamps = this.table.body().map((row) => this.table.cell(row, this.columns.stamp));
    const other = stamps.map((stamp) => otherTitle(stamp, this.marker)).find(Boolean);
    if (other !== undefined) {
      const rename = `If you have only renamed the lab, replace "${other}" with "${title}" in the sheet.`;
      throw new UsageError(
        `${file} is the sheet of the ${other}, and not of the ${title}. ${fix} ${rename}`,
      );
    }
    // With no stamps to go by, only the columns can tell.
    const automatic = this.lines.filter(({ isByHand }) => !isByHand);
    const [stranger] = this.table
      .otherHeadings(this.knownHeadings())
      .filter((heading) => heading.trim());
    const [missing] = automatic;
    if (
      stamps.join("") === "" &&
      stranger &&
      missing &&
      !automatic.some(({ name }) => this.table.has(name))
    ) {
      const cause = `it has the column ${quoted(stranger)}, and none for ${quoted(missing.name)}`;
      throw new UsageError(
        `${file} seems to be another lab's sheet: ${cause}. ${fix} Or add that column.`,
      );
    }
  }

  /** The headings of all the columns that count. */
  private knownHeadings(): string[] {
    return [...this.lines.map(({ name }) => name), ...Object.values(this.columns)];
  }
}

/** Whether a person has filled in a cell. */
function isTyped(cell: string): boolean {
  return cell !== "" && cell !== "?";
}

/** A plain number, which may have a decimal comma. NaN if it is none, or if "1.000" could be 1000. */
function numberOf(cell: string, most: number): number {
  const number = /^\d*[.,]?\d+$/.test(cell) ? Number(cell.replace(",", ".")) : NaN;
  const mayBeThousands = /^[1-9]\d*[.,]\d{3}$/.test(cell) && 1000 * number <= most;
  return mayBeThousands ? NaN : number;
}

/** A line whose number by hand has stopped counting. The automatic mark does not step in for it. */
function heldBack(mark: Mark): Mark {
  return {
    ...mark,
    outcome: "needs a look",
    score: 0,
    why: `Its mark by hand is not confirmed.\n${mark.why}`.trim(),
  };
}

/** What a person gave for a line, beside the automatic `mark` of today, if there is one. */
function oldAndNew(cell: string, mark: Mark): string {
  const now = isOpen(mark)
    ? `maximum ${mark.points}`
    : `automatic now ${mark.score}/${mark.points}`;
  return `${mark.name}: ${cell} by hand, ${now}`;
}
