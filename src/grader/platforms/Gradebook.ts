/** @file A gradebook exported from Canvas or Moodle, and the same file with marks filled in. */
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { decode } from "../../files/decode.js";
import { encode, type Encoding } from "../../files/encodings.js";
import { readBytes } from "../../files/read.js";
import { UsageError } from "../../terminal/commandLine.js";
import { statusOf, totals, type Result } from "../reports.js";

/** One student's row. `maximum` is what this assignment is out of, as the file writes it. */
export interface Row {
  readonly id: string;
  readonly name: string;
  readonly isLate: boolean;
  readonly maximum: string;
  readonly cells: readonly string[];
}

/** What differs between the platforms: the students' rows, and the columns to fill. */
interface Layout {
  readonly rows: readonly Row[];
  readonly markColumn: number;
  readonly feedbackColumn?: number;
}

/** Keeps every cell, and the file's delimiter, line ends and encoding, so that only marks change. */
export class Gradebook {
  /** The students. */
  readonly rows: readonly Row[];
  /** The heading of the column that gets the marks. */
  readonly column: string;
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
    try {
      this.table = parse(text, {
        delimiter: this.delimiter,
        record_delimiter: ["\r\n", "\n", "\r"],
        relax_column_count: true,
      });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      throw new UsageError(`${file} is not a CSV file. Export it again. (${error.message})`);
    }
    this.layout = this.table[0]?.includes("Identifier")
      ? moodle(this.table, file)
      : canvas(this.table, file, title);
    this.rows = this.layout.rows;
    this.column = this.table[0]?.[this.layout.markColumn] ?? "";
    if (this.rows.some(({ maximum }) => !(numberIn(maximum) > 0))) {
      throw new UsageError(
        `"${this.column}" in ${file} has no maximum in points. Give the assignment one, and export again.`,
      );
    }
  }

  /** The file to upload. A student who needs a look, has no result or is excused keeps their cells. */
  filledIn(results: readonly Result[], feedbackFor: (result: Result) => string): Buffer {
    const { markColumn, feedbackColumn } = this.layout;
    const resultsById = new Map(results.map((result) => [result.id, result]));
    const rowsByCells = new Map(this.rows.map((row) => [row.cells, row]));
    const table = this.table.map((cells) => {
      const row = rowsByCells.get(cells);
      const result = row && resultsById.get(row.id);
      if (!result || statusOf(result) === "needs a look" || cells[markColumn] === "EX") {
        return cells;
      }
      const filled = [...cells];
      filled[markColumn] = this.scaled(result, row.maximum);
      if (feedbackColumn !== undefined) filled[feedbackColumn] = asHtml(feedbackFor(result));
      return filled;
    });
    const text = stringify(table, {
      delimiter: this.delimiter,
      record_delimiter: this.lineEnd,
      quoted_match: /[\r\n]/,
    });
    return encode(text, this.encoding, this.file);
  }

  /** The score out of `maximum`, to two places, with a decimal comma if the file has those. */
  private scaled(result: Result, maximum: string): string {
    const { score, points } = totals(result);
    const mark = String(Number(((score / points) * numberIn(maximum)).toFixed(2)));
    const hasComma = /,\d\d?$/.test(maximum) || (this.delimiter === ";" && !maximum.includes("."));
    return hasComma ? mark.replace(".", ",") : mark;
  }
}

/** Canvas has a column `Title (id)` for each assignment, and a row of "Points Possible". */
function canvas(
  [header = [], ...body]: string[][],
  file: string,
  title: string | undefined,
): Layout {
  const idColumn = header.indexOf("ID");
  const maxima = body.find(([first]) => first?.trim() === "Points Possible");
  if (idColumn < 0 || maxima === undefined) {
    const wanted =
      'Canvas\'s gradebook export (with "ID" and "Points Possible") nor Moodle\'s grading worksheet (with "Identifier")';
    throw new UsageError(`${file} is neither ${wanted}. Export it again, in English.`);
  }
  const markColumn = header.indexOf(chooseAssignment(header, title));
  const rows = body
    .map((cells) => ({
      id: cells[idColumn]?.trim() ?? "",
      name: cells.slice(0, idColumn).join(", "),
      isLate: false,
      maximum: maxima[markColumn] ?? "",
      cells,
    }))
    .filter(({ id }) => id !== "");
  return { rows, markColumn };
}

/** The one assignment whose heading has `title` in it. A whole title wins, so "Lab 1" is not "Lab 10". */
function chooseAssignment(header: readonly string[], title: string | undefined): string {
  const all = header.filter((heading) => /\(\d+\)$/.test(heading));
  const wanted = title?.toLowerCase() ?? "";
  const partial = all.filter((heading) => heading.toLowerCase().includes(wanted));
  const whole = partial.filter(
    (heading) => heading.toLowerCase().replace(/ \(\d+\)$/, "") === wanted,
  );
  const [choice, ...others] = whole.length > 0 ? whole : partial;
  if (choice !== undefined && others.length === 0) return choice;
  const cause =
    title === undefined
      ? "No --column was given"
      : `--column "${title}" matches ${partial.length} assignments`;
  const choices = (partial.length > 0 ? partial : all).map((heading) => `\n  ${heading}`).join("");
  throw new UsageError(`${cause}. Give part of one of these titles:${choices}`);
}

/** Moodle's worksheet is for one assignment, and has the maximum on every row. */
function moodle([header = [], ...body]: string[][], file: string): Layout {
  const columnOf = (heading: string): number =>
    header.findIndex((one) => one.toLowerCase() === heading);
  const markColumn = columnOf("grade");
  if (markColumn < 0) {
    throw new UsageError(`${file} has no "Grade" column. Download the grading worksheet again.`);
  }
  const rows = body
    .map((cells) => ({
      id: /\d+/.exec(cells[columnOf("identifier")] ?? "")?.[0] ?? "",
      name: cells[columnOf("full name")] ?? "Participant",
      isLate: /\blate\b/.test(cells[columnOf("status")] ?? ""),
      maximum: cells[columnOf("maximum grade")] ?? "",
      cells,
    }))
    .filter(({ id }) => id !== "");
  const feedbackColumn = columnOf("feedback comments");
  return { rows, markColumn, feedbackColumn: feedbackColumn < 0 ? undefined : feedbackColumn };
}

/** The number in "12.50", "12,50" or "1,000.00". Only a mark before the last one or two digits is decimal. */
function numberIn(cell: string): number {
  return Number(cell.replace(/[.,\s](?=\d{3}(\D|$))/g, "").replace(",", "."));
}

/** Moodle shows a comment as HTML. Numbering all but plain ASCII also suits any file's encoding. */
function asHtml(text: string): string {
  const escaped = text.replace(
    /[&<>]|[^\n -~]/gu,
    (character) => `&#${character.codePointAt(0) ?? 0};`,
  );
  return escaped.trim().replaceAll("\n", "<br>");
}
