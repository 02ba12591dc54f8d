/** @file A gradebook exported from Canvas or Moodle, and the same file with marks filled in. */
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { decode, encode, type Encoding } from "../../files/encodings.js";
import { readBytes } from "../../files/read.js";
import { UsageError } from "../../terminal/commandLine.js";
import { statusOf, totals, type Result, type Student } from "../reports.js";
import { layoutOf, type Layout, type Row } from "./layouts.js";

/** A number with one or two decimal places. The group is its comma or point. */
const DECIMAL = /^[\d.,\s]*\d([.,])\d\d?$/;

/** Keeps every cell, and the file's delimiter, line ends and encoding, so that only marks change. */
export class Gradebook {
  /** The students. */
  readonly rows: readonly Row[];
  /** The heading of the column that gets the marks. */
  readonly column: string;
  private readonly rowsById: ReadonlyMap<string, Row>;
  private readonly table: string[][];
  private readonly layout: Layout;
  private readonly delimiter: string;
  private readonly lineEnd: string;
  private readonly encoding: Encoding | undefined;

  /** Reads and checks the export. `title` is part of a Canvas assignment's title. */
  constructor(
    private readonly file: string,
    title: string | undefined,
  ) {
    const bytes = readBytes(file);
    if (bytes.toString("latin1", 0, 2) === "PK") {
      throw new UsageError(`${file} is a workbook or a zip. Export the gradebook as CSV.`);
    }
    const { text, encoding } = decode(bytes, file);
    this.encoding = encoding;
    this.delimiter = /[,;\t]/.exec(text)?.[0] ?? ",";
    this.lineEnd = /\r?\n|\r/.exec(text)?.[0] ?? "\n";
    this.table = cellsOf(text, this.delimiter, file);
    this.layout = layoutOf(this.table, file, title);
    this.rows = this.layout.rows;
    this.rowsById = new Map(this.rows.map((row) => [row.id, row]));
    this.column = this.table[0]?.[this.layout.markColumn] ?? "";
    if (!this.rows.every(({ maximum }) => numberIn(maximum) > 0)) {
      throw new UsageError(
        `"${this.column}" in ${file} has no maximum in points. Give the assignment one, and export again.`,
      );
    }
  }

  /** The row that has the student's ID, if there is one. */
  rowOf({ id = "" }: Student): Row | undefined {
    return this.rowsById.get(id);
  }

  /** `student` with their full name, and with their lateness if the gradebook has it. */
  withDetails<One extends Student>(student: One): One {
    const row = this.rowOf(student);
    return row ? { ...student, name: row.name, isLate: row.isLate ?? student.isLate } : student;
  }

  /** Whether `result` goes into the gradebook. One that needs a look or is excused does not. */
  takes(result: Result): boolean {
    const row = this.rowOf(result);
    return row !== undefined && !row.isExcused && statusOf(result) !== "needs a look";
  }

  /** The file to upload. Every row but those of the results that it `takes` stays as it was. */
  filledIn(results: readonly Result[], commentFor: (result: Result) => string): Buffer {
    const { markColumn, feedbackColumn } = this.layout;
    const decimalSign = this.decimalSign();
    const resultsById = new Map(results.map((result) => [result.id, result]));
    const replacements = new Map<readonly string[], string[]>();
    for (const row of this.rows) {
      const result = resultsById.get(row.id);
      if (result === undefined || !this.takes(result)) continue;
      const cells = [...row.cells];
      cells[markColumn] = String(scaled(result, row.maximum)).replace(".", decimalSign);
      if (feedbackColumn !== undefined) {
        cells[feedbackColumn] = withComment(cells[feedbackColumn] ?? "", commentFor(result));
      }
      replacements.set(row.cells, cells);
    }
    const table = this.table.map((cells) => replacements.get(cells) ?? cells);
    const text = stringify(table, {
      delimiter: this.delimiter,
      record_delimiter: this.lineEnd,
      quoted_match: /[\r\n]/,
    });
    return encode(text, this.encoding, this.file);
  }

  /** The comma or point of the file's own numbers. If all are whole, semicolons suggest a comma. */
  private decimalSign(): string {
    for (const cell of [this.rows[0]?.maximum ?? "", ...this.table.flat()]) {
      const sign = DECIMAL.exec(cell)?.[1];
      if (sign !== undefined) return sign;
    }
    return this.delimiter === ";" ? "," : ".";
  }
}

/** The rows of a CSV file. They need not all be of one length. */
function cellsOf(text: string, delimiter: string, file: string): string[][] {
  try {
    const lineEnds = ["\r\n", "\n", "\r"];
    return parse(text, { delimiter, record_delimiter: lineEnds, relax_column_count: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UsageError(`${file} is not a CSV file. Export it again. (${error.message})`);
  }
}

/** The score out of `maximum`, to two places. */
function scaled(result: Result, maximum: string): number {
  const { score, points } = totals(result);
  return Number(((score / points) * numberIn(maximum)).toFixed(2));
}

/** The number in "12.50", "12,50" or "1,000.00". A sign before three digits only sets off thousands. */
function numberIn(cell: string): number {
  return Number(cell.replace(/[.,\s](?=\d{3}(\D|$))/g, "").replace(",", "."));
}

/** Adds `comment` after what the instructor has already written, unless the cell has it already. */
function withComment(cell: string, comment: string): string {
  const html = asHtml(comment);
  if (cell.includes(html)) return cell;
  return cell.trim() === "" ? html : `${cell}<br><br>${html}`;
}

/** Moodle shows a comment as HTML. Numbering all but plain ASCII also suits any file's encoding. */
function asHtml(text: string): string {
  const escaped = text.replace(
    /[&<>]|[^\n -~]/gu,
    (character) => `&#${character.codePointAt(0) ?? 0};`,
  );
  return escaped.trim().replaceAll("\n", "<br>");
}
