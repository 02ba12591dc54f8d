/** @file The spreadsheet in which a person gives marks. Nothing that they typed is ever changed. */
import fs from "node:fs";
import path from "node:path";
import { attempt } from "../../support/files/failures.js";
import { TreeFileError } from "../../support/files/TreeFileError.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { quoted } from "../../support/text/plainText.js";
import { csvBytes, keptAsText, readCsv, type CsvFile } from "./CsvFile.js";
import { namesAgree } from "./names.js";
import { isOpen, type Mark, type Result, type RubricLine, type Student } from "./Result.js";

/** The byte-order mark keeps Excel from garbling accented names. */
const NEW_SHEET: CsvFile = { rows: [], delimiter: ",", lineEnd: "\r\n", encoding: "utf-8-bom" };

/** Rows are found by ID or name, and columns by heading, so the sheet may be sorted and added to. */
export class MarksSheet {
  private readonly csv: CsvFile;
  private readonly rows: string[][];
  private readonly header: string[];
  private readonly lines: readonly RubricLine[];
  private readonly used = new Set<string[]>();

  /** Reads the sheet if there is one. Throws a `UsageError` that names any cell that is no mark. */
  constructor(
    private readonly file: string,
    rubric: readonly RubricLine[],
  ) {
    this.csv = fs.existsSync(file) ? readCsv(file) : NEW_SHEET;
    this.rows = this.csv.rows.map((row) => [...row]);
    this.lines = rubric.filter(({ points }) => points > 0);
    if (this.rows.length === 0) this.rows.push(["name", "id"]);
    const header = this.rows.find((row) => indexIn(row, "name") >= 0 && indexIn(row, "id") >= 0);
    if (header === undefined) {
      const fix = "Give the name of a new file, and it will be written.";
      throw new UsageError(`${file} is not a marks sheet: it has no "name" and "id". ${fix}`);
    }
    this.header = header;
    for (const row of this.body()) {
      if (row.slice(header.length).some((cell) => cell.trim() !== "")) {
        throw this.mistake(row, 'has more cells than there are headings. Put "2,5" in quotes.');
      }
      for (const line of this.lines) this.numberIn(row, line);
    }
  }

  /**
   * `results` with the sheet's numbers and comments. In the sheet, each student gets a row if they
   * have none, and each empty cell that needs a person gets a "?".
   */
  merge(results: readonly Result[]): Result[] {
    for (const heading of [...this.lines.map(({ name }) => name), "comment"]) {
      if (indexIn(this.header, heading) < 0) this.header.push(keptAsText(heading));
    }
    return results.map((result) => {
      const row = this.rowOf(result, results);
      const marks = result.marks.map((mark) => (mark.points > 0 ? this.markIn(row, mark) : mark));
      return { ...result, marks, comment: this.cell(row, "comment") };
    });
  }

  /** What a person typed that counts for nobody. Call it after `merge`. */
  unused(): string[] {
    const known = ["name", "id", "comment", ...this.lines.map(({ name }) => name)];
    const rows = this.body().filter((row) => !this.used.has(row) && row.join("").trim() !== "");
    const columns = this.header.filter(
      (heading, at) =>
        !known.some((name) => indexIn(this.header, name) === at) &&
        this.body().some((row) => row[at]?.trim()),
    );
    return [
      ...rows.map((row) => `the row of ${this.cell(row, "name") || this.cell(row, "id")}`),
      ...columns.map((heading) => `the column ${quoted(heading)}`),
    ];
  }

  /** The file's new contents, or undefined if `merge` added nothing. */
  bytes(): Buffer | undefined {
    if (JSON.stringify(this.rows) === JSON.stringify(this.csv.rows)) return undefined;
    const rows = this.rows.map((row) => Array.from(this.header, (_, at) => row[at] ?? ""));
    const bytes = attempt(() => csvBytes({ ...this.csv, rows }, this.file));
    // An older encoding may lack the letters of a new student's name.
    const asUtf8 = { ...this.csv, rows, encoding: NEW_SHEET.encoding };
    return bytes instanceof TreeFileError ? csvBytes(asUtf8, this.file) : bytes;
  }

  /** A number in the cell wins over `mark`, and a "?" holds it back. */
  private markIn(row: string[], mark: Mark): Mark {
    const score = this.numberIn(row, mark);
    if (score !== undefined) {
      const why = mark.outcome === "failed" && score < mark.points ? mark.why : "";
      const outcome = score === mark.points ? "passed" : "failed";
      return { ...mark, outcome, score, why, isByHand: true };
    }
    if (isOpen(mark)) row[indexIn(this.header, mark.name)] = "?";
    if (isOpen(mark) || this.cell(row, mark.name) === "") return mark;
    return { ...mark, outcome: "needs a look", score: 0, why: `It has a "?" in ${this.file}.` };
  }

  /** The student's row, which is added if it is not there. */
  private rowOf(student: Student, everyone: readonly Student[]): string[] {
    const { id = "", name = folderName(student, everyone) } = student;
    const [row = [], twin] = this.body().filter((one) => {
      const [rowId, rowName] = [this.cell(one, "id"), this.cell(one, "name")];
      if (this.used.has(one) || rowId !== id) return false;
      return id === "" ? rowName === name.trim() : namesAgree(rowName, name);
    });
    if (twin !== undefined) throw this.mistake(twin, "is a second row for them. Remove one.");
    if (row.length === 0) {
      row[indexIn(this.header, "name")] = keptAsText(name);
      row[indexIn(this.header, "id")] = keptAsText(id);
      this.rows.push(row);
    }
    this.used.add(row);
    return row;
  }

  /** The number that a person gave for a line, if any. It may have a decimal comma. */
  private numberIn(row: string[], { name, points }: RubricLine): number | undefined {
    const cell = this.cell(row, name);
    if (cell === "" || cell === "?") return undefined;
    const number = /^\d*[.,]?\d+$/.test(cell) ? Number(cell.replace(",", ".")) : NaN;
    const mayBeThousands = /^[1-9]\d*[.,]\d{3}$/.test(cell) && 1000 * number <= points;
    if (number <= points && !mayBeThousands) return number;
    const fix = `Give a plain number from 0 to ${points}, or "?", or nothing.`;
    throw this.mistake(row, `has ${quoted(cell)} in the column "${name}". ${fix}`);
  }

  /** The rows beneath the headings. */
  private body(): string[][] {
    return this.rows.slice(this.rows.indexOf(this.header) + 1);
  }

  /** The text under `heading`, or "" if there is no such column. */
  private cell(row: readonly string[], heading: string): string {
    return textOf(row[indexIn(this.header, heading)] ?? "");
  }

  /** The error for a row, with the number that a spreadsheet shows for it. */
  private mistake(row: string[], what: string): UsageError {
    const number = this.rows.indexOf(row) + 1;
    return new UsageError(`${this.file}: row ${number} (${this.cell(row, "name")}) ${what}`);
  }
}

/** Where `heading` stands in `row`, whatever its capitals, or -1. */
function indexIn(row: readonly string[], heading: string): number {
  return row.findIndex((cell) => textOf(cell).toLowerCase() === heading.trim().toLowerCase());
}

/** A cell without the apostrophe that kept it as text. */
function textOf(cell: string): string {
  return cell.trim().replace(/^'/, "");
}

/** What to call work that came from no platform. It is the same however the path was typed. */
function folderName({ label }: Student, everyone: readonly Student[]): string {
  const base = (one: string): string => path.basename(path.resolve(one));
  const isShared = everyone.some(
    (other) => other.label !== label && base(other.label) === base(label),
  );
  return isShared ? path.relative(".", label) : base(label);
}
