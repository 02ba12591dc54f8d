/** @file What the marks sheet means: a person's marks, each for one piece of work under one rubric. */
import type { Encoding } from "../../support/files/Encoding.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { counted, quoted } from "../../support/text/plainText.js";
import { headingKey } from "./CsvFile.js";
import { doubtAbout, type Doubt } from "./doubts.js";
import { causeOf, changeOf, givenText } from "./givenTotals.js";
import { hasTotal, isOpen, signed, totals } from "./Result.js";
import type { Mark, Marker, Result, RubricLine, Student } from "./Result.js";
import { isTyped, readRow, type Columns, type RowState } from "./RowState.js";
import { SheetTable, type SheetRow } from "./SheetTable.js";
import { escaped, lineIn, readStamp, stampFor, stampText } from "./stamps.js";

const NEEDLESS_LOOK = 'Has an automatic mark, which counts once you empty its "?"';

/** One student's cells, and what they said when the sheet was read. */
interface Entry {
  readonly row: SheetRow;
  readonly state: RowState;
}

/**
 * Joins a person's marks to the automatic ones, and never changes a mark that they typed. A row that
 * may be for other work or another rubric has no total until it is confirmed. Nothing is saved here.
 */
export class MarksSheet {
  readonly table: SheetTable;
  private readonly lines: readonly RubricLine[];
  private readonly columns: Columns;
  /** By each student's label. */
  private readonly entries = new Map<string, Entry>();

  /**
   * Reads the sheet if there is one, and gives each student a row if they have none. Throws a
   * `UsageError` if it is another lab's, or with all the mistakes in it.
   */
  constructor(
    file: string,
    students: readonly Student[],
    private readonly marker: Marker,
    encoding: Encoding | undefined,
  ) {
    this.table = new SheetTable(file, encoding);
    this.lines = marker.rubric.filter(({ points }) => points > 0);
    // A line of the rubric may be called "Adjustment". Our own column then makes way.
    const free = (heading: string): string =>
      this.lines.some(({ name }) => headingKey(name) === heading) ? `${heading} (sheet)` : heading;
    this.columns = {
      comment: "comment",
      adjustment: free("adjustment"),
      confirm: free("confirm"),
      given: free("totals given"),
      stamp: free("marked for"),
      folder: free("folder"),
    };
    this.checkLab();
    const { comment, adjustment, confirm, given, stamp } = this.columns;
    for (const { name } of this.lines) this.table.addColumn(name);
    for (const heading of [comment, adjustment, confirm, given, stamp]) {
      this.table.addColumn(heading);
    }

    for (const [{ label }, row] of this.table.rowsFor(students)) {
      this.entries.set(label, { row, state: readRow(this.table, row, this.columns, marker) });
    }
    const inCells = [...this.entries.values()].flatMap(({ state }) => state.mistakes);
    const mistakes = [...this.table.mistakes, ...inCells];
    if (mistakes.length > 0) {
      const heading = `${file} has ${counted(mistakes.length, "mistake")}, so nothing was written:`;
      throw new UsageError([heading, ...mistakes].join("\n  "));
    }
  }

  /** The folder that a person has chosen for a student, if they have. */
  folderFor({ label }: Student): string | undefined {
    return this.entries.get(label)?.state.folder;
  }

  /** `result` with all that counts of its row. The row gets a "?" wherever a person is needed. */
  merge(result: Result): Result {
    const entry = this.entries.get(result.label);
    // Nobody knows whether work that the run did not reach is still what was marked by hand.
    if (entry === undefined || result.version === undefined) return result;
    const { row, state } = entry;
    const doubt = doubtAbout(state, stampFor(this.marker.title, result));
    const merged = doubt ? this.held(result, entry, doubt) : this.counted(result, state);
    const today = stampFor(this.marker.title, merged);
    const total = hasTotal(merged) ? totals(merged) : "none";

    this.askForMarks(row, result);
    if (doubt) this.table.put(row, this.columns.confirm, `? ${doubt.question}`);
    this.table.put(row, this.columns.stamp, stampText(doubt?.stamp ?? today));
    this.table.put(row, this.columns.given, givenText(state.given, total));

    const change = changeOf(state.given, total);
    const cause = causeOf(state.stamp, today, merged);
    return {
      ...merged,
      earlierTotals: state.given.filter((given) => given !== "none"),
      change: change && cause ? `${change} (${cause})` : change,
    };
  }

  /** What a person typed that counts for nobody. */
  unused(): string[] {
    return this.table.unused(this.knownHeadings());
  }

  /** How to make marks count again that have been held back. */
  howToConfirm(): string {
    const cell = `"${this.columns.confirm}" cell in ${this.table.file}`;
    return `To confirm a row, correct what you typed in it if need be, and empty its ${cell}.`;
  }

  /** Puts a "?" in each empty cell that needs a person. */
  private askForMarks(row: SheetRow, { marks, needsFolder }: Result): void {
    // Choosing the folder will settle the automatic lines, so they need no "?" of their own.
    const open = marks.filter((mark) => isOpen(mark) && (!needsFolder || mark.isByHand));
    const headings = open.filter(({ points }) => points > 0).map(({ name }) => name);
    if (needsFolder) headings.push(this.columns.folder);
    for (const heading of headings) {
      if (this.table.cell(row, heading) === "") this.table.put(row, heading, "?");
    }
  }

  /** `result` with the marks, the adjustment and the comment of a row that is not in doubt. */
  private counted(result: Result, state: RowState): Result {
    const marks = result.marks.map((mark) => this.byHand(mark, state));
    const { adjustment, comment } = state;
    if (adjustment === "?") return { ...result, marks, hold: 'its adjustment is "?"' };
    const warnings = [...(result.warnings ?? [])];
    if (result.marks.some((mark) => !isOpen(mark) && state.marks.get(mark.name) === "?")) {
      warnings.push(NEEDLESS_LOOK);
    }
    return { ...result, marks, warnings, adjustment, comment };
  }

  /** `result` with no total. Its `hold` shows what a person typed, beside today's automatic marks. */
  private held(result: Result, { row, state }: Entry, { question, heldLines }: Doubt): Result {
    const isHeld = ({ name }: Mark): boolean => heldLines.includes(name);
    const marks = result.marks.map((mark) =>
      isHeld(mark) ? heldBack(mark) : this.byHand(mark, state),
    );
    const sentences = [question];
    for (const mark of result.marks.filter(isHeld)) {
      const now = isOpen(mark) ? "maximum " : `automatic now ${mark.score}/`;
      sentences.push(
        `${mark.name}: ${this.table.cell(row, mark.name)} by hand, ${now}${mark.points}`,
      );
    }
    const today = stampFor(this.marker.title, result);
    for (const { name } of state.stamp.lines) {
      const cell = this.table.cell(row, name);
      if (lineIn(today, name) || !isTyped(cell)) continue;
      sentences.push(`${name}: ${cell} by hand, which will not count, as that line is gone`);
    }
    if (typeof state.adjustment === "number") {
      sentences.push(`Adjustment: ${signed(state.adjustment)}`);
    }
    return { ...result, marks, hold: sentences.join(". ") };
  }

  /** A number in its cell wins over `mark`, and a "?" holds it back. */
  private byHand(mark: Mark, state: RowState): Mark {
    const score = state.marks.get(mark.name);
    if (typeof score === "number") {
      const why = mark.outcome === "failed" && score < mark.points ? mark.why : "";
      const outcome = score === mark.points ? "passed" : "failed";
      return { ...mark, outcome, score, why, isByHand: true };
    }
    if (score === undefined || isOpen(mark)) return mark;
    const why = `It has a "?" in ${this.table.file}. Empty that cell to give the automatic mark, ${mark.score}.`;
    return { ...mark, outcome: "needs a look", score: 0, why };
  }

  /** Throws if the sheet is another lab's. */
  private checkLab(): void {
    const { file } = this.table;
    const { title } = this.marker;
    const fix = "Give each lab a sheet of its own: name a new file, and it will be written.";
    const titles = this.table.body.flatMap(
      (row) => readStamp(this.table.cell(row, this.columns.stamp)).title ?? [],
    );
    const other = titles.find((one) => one !== title);
    if (other !== undefined) {
      const rename = `If you have only renamed the lab, replace "${escaped(other)}" with "${escaped(title)}" in the sheet.`;
      throw new UsageError(
        `${file} is the sheet of the ${other}, and not of the ${title}. ${fix} ${rename}`,
      );
    }
    // With no stamps to go by, only the columns can tell.
    const automatic = this.lines.filter(({ isByHand }) => !isByHand);
    const [stranger] = this.table.otherHeadings(this.knownHeadings());
    const [missing] = automatic;
    const hasOurLines = automatic.some(({ name }) => this.table.has(name));
    if (titles.length === 0 && stranger && missing && !hasOurLines) {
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

/** A line whose number by hand has stopped counting. The automatic mark does not step in for it. */
function heldBack(mark: Mark): Mark {
  return {
    ...mark,
    outcome: "needs a look",
    score: 0,
    why: `Its mark by hand is not confirmed.\n${mark.why}`.trim(),
  };
}
