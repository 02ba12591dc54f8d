/** @file A gradebook exported from Canvas or Moodle, and the same file with marks filled in. */
import type { Encoding } from "../../support/files/Encoding.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { quoted } from "../../support/text/plainText.js";
import { csvBytes, readCsv, type CsvFile } from "./CsvFile.js";
import { readExport, type Export, type Row } from "./exports.js";
import { earlierComment, feedbackComment } from "./feedback.js";
import { totals, type Marker, type Result, type Total } from "./Result.js";

/** A number whose last sign cannot set off thousands, so it is the decimal sign: "2,5", "1.000,000". */
const SURE_DECIMAL = /^(?:\d[\d.,\s]*([.,])(?:\d\d?|\d{4,})|\d+(?:\.\d+(,)|,\d+(\.))\d+)$/;

/** A number that is a thousand times larger if its sign sets off thousands: "20.000". */
const UNSURE = /^[1-9]\d{0,2}([.,])\d{3}$/;

/** Keeps every cell, and the file's delimiter, line ends and encoding, so that only marks change. */
export class Gradebook {
  readonly export: Export;
  /** The heading of the column that gets the marks. */
  readonly column: string;
  private readonly csv: CsvFile;
  /** The decimal sign of the file's own numbers, if any of them shows it. */
  private readonly shownSign: string | undefined;

  /** Reads the export. `title` is part of a Canvas assignment's title. */
  constructor(
    readonly file: string,
    title: string | undefined,
    encoding: Encoding | undefined,
  ) {
    this.csv = readCsv(file, encoding);
    this.export = readExport(this.csv.rows, file, title);
    this.column = this.csv.rows[0]?.[this.export.markColumn] ?? "";
    const cells = [...this.export.rows.map(({ maximum }) => maximum), ...this.csv.rows.flat()];
    this.shownSign = cells.map(sureSign).find((sign) => sign !== undefined);
  }

  /** Throws unless the column takes points, up to a maximum that is certain. */
  checkColumn(): void {
    for (const row of this.export.rows) {
      this.maximumOf(row);
      const mark = row.cells[this.export.markColumn]?.trim() ?? "";
      if (row.isExcused || /^-?[\d.,\s]*$/.test(mark)) continue;
      throw new UsageError(
        `"${this.column}" in ${this.file} does not take points: it holds ${quoted(mark)}. ` +
          "Set the assignment to show its grade as points, and export again.",
      );
    }
  }

  /** Whether a bonus has taken a total past what the platform can store. Only Moodle has a limit. */
  cuts({ score, points }: Total): boolean {
    return this.export.platform === "Moodle" && score > points;
  }

  /** The mark that a row has now, if any. Moodle never sets off thousands, so a comma is a point. */
  markIn(row: Row): number | undefined {
    const cell = row.cells[this.export.markColumn] ?? "";
    if (!/\d/.test(cell)) return undefined;
    const usual = this.export.platform === "Moodle" ? /[.,]/.exec(cell)?.[0] : undefined;
    return numberOf(cell, usual ?? sureSign(cell) ?? this.maximumOf(row).sign);
  }

  /** A total, scaled to the row's maximum. Rounding never takes it past that, but a bonus may. */
  markFor(row: Row, total: Total): number {
    const maximum = this.maximumOf(row).value;
    const { score, points } = total;
    const mark = Number(((score / points) * maximum).toFixed(2));
    const isFull = score === points || this.cuts(total) || (score < points && mark > maximum);
    return isFull ? maximum : mark;
  }

  /**
   * The file to upload. Each row in `results` gets its mark and comment, the rows in `leftOut` go,
   * and no other mark changes.
   */
  filledIn(results: ReadonlyMap<Row, Result>, leftOut: readonly Row[], marker: Marker): Buffer {
    const { platform, markColumn, feedbackColumn } = this.export;
    const replacements = new Map<readonly string[], string[]>();
    for (const row of this.export.rows) {
      const cells = [...row.cells];
      const result = results.get(row);
      if (result) {
        const mark = this.markFor(row, totals(result));
        cells[markColumn] = String(mark).replace(".", this.maximumOf(row).sign);
        if (feedbackColumn !== undefined) {
          cells[feedbackColumn] = withComment(cells[feedbackColumn] ?? "", result, marker);
        }
      }
      // Every Moodle site reads 9.5, and an English one takes 9,5 for 9. That goes for kept marks too.
      if (platform === "Moodle") cells[markColumn] = cells[markColumn]?.replace(",", ".") ?? "";
      replacements.set(row.cells, cells);
    }
    const gone = new Set(leftOut.map(({ cells }) => cells));
    const rows = this.csv.rows
      .filter((cells) => !gone.has(cells))
      .map((cells) => replacements.get(cells) ?? cells);
    return csvBytes({ ...this.csv, rows }, this.file);
  }

  /** What a row is out of, and the decimal sign to write its mark with. Throws if that is unsure. */
  private maximumOf({ maximum }: Row): { value: number; sign: string } {
    const unsureSign = UNSURE.exec(maximum)?.[1];
    // Moodle never sets off thousands, and may show three decimal places. Canvas does set them off.
    const moodleSign = this.export.platform === "Moodle" ? unsureSign : undefined;
    const known = this.shownSign ?? moodleSign;
    if (unsureSign !== undefined && (known === undefined || (moodleSign ?? known) !== known)) {
      const [small, large] = [".", ""].map((sign) => Number(maximum.replace(unsureSign, sign)));
      throw new UsageError(
        `The maximum "${maximum}" in ${this.file} could be ${small ?? ""} or ${large ?? ""}. ` +
          "Export the file again, and do not save it from a spreadsheet.",
      );
    }
    // If all the numbers are whole, semicolons suggest a decimal comma.
    const sign = known ?? (this.csv.delimiter === ";" ? "," : ".");
    const value = numberOf(maximum, sign);
    if (value > 0) return { value, sign };
    throw new UsageError(
      `"${this.column}" in ${this.file} has no maximum in points. Give the assignment one, and export again.`,
    );
  }
}

/** The decimal sign of a number, if it has one that can be nothing else. */
function sureSign(cell: string): string | undefined {
  return SURE_DECIMAL.test(cell) ? cell.replace(/[^.,]/g, "").at(-1) : undefined;
}

/** The number in a cell whose decimal sign is `sign`. The other sign sets off thousands. */
function numberOf(cell: string, sign: string): number {
  return Number(cell.replace(sign === "." ? /[,\s]/g : /[.\s]/g, "").replace(",", "."));
}

/** Puts our comment in place of any earlier one, or else after what the instructor has written. */
function withComment(cell: string, result: Result, marker: Marker): string {
  const [before = "", ...after] = cell.split(earlierComment(marker));
  return [before, asHtml(feedbackComment(result, marker)), ...after]
    .map((part) => part.replace(/^(\s|<br ?\/?>)+|(\s|<br ?\/?>)+$/g, ""))
    .filter((part) => part !== "")
    .join("<br><br>");
}

/** Moodle shows a comment as HTML. Numbering all but plain ASCII also suits any file's encoding. */
function asHtml(text: string): string {
  const escaped = text.replace(
    /[&<>]|[^\n -~]/gu,
    (character) => `&#${character.codePointAt(0) ?? 0};`,
  );
  return escaped.trim().replaceAll("\n", "<br>");
}
