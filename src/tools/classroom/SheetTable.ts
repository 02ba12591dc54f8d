/** @file The marks sheet as rows and columns, however a spreadsheet has sorted and saved them. */
import fs from "node:fs";
import path from "node:path";
import type { Encoding } from "../../support/files/Encoding.js";
import { forCopy, whyNotEncodable } from "../../support/files/encodings.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { quoted } from "../../support/text/plainText.js";
import { csvBytes, keptAsText, readCsv, type CsvFile } from "./CsvFile.js";
import { namesAgree } from "./names.js";
import type { Student } from "./Result.js";

/** The byte-order mark keeps Excel from garbling accented names. */
const NEW_SHEET: CsvFile = {
  rows: [],
  delimiter: ",",
  lineEnd: "\r\n",
  charset: { encoding: "utf-8-bom" },
};

/** One student's cells. */
export type SheetRow = string[];

/** Rows are found by ID or name, and columns by heading, so the sheet may be sorted and added to. */
export class SheetTable {
  private readonly csv: CsvFile;
  private readonly rows: SheetRow[];
  private readonly header: string[];
  private readonly used = new Set<SheetRow>();

  /** Reads the sheet if there is one. Throws a `UsageError` if it is some other file. */
  constructor(
    readonly file: string,
    encoding: Encoding | undefined,
  ) {
    this.csv = fs.existsSync(file) ? readCsv(file, encoding) : NEW_SHEET;
    this.rows = this.csv.rows.map((row) => [...row]);
    if (this.rows.length === 0) this.rows.push(["name", "id"]);
    const header = this.rows.find((row) => indexIn(row, "name") >= 0 && indexIn(row, "id") >= 0);
    if (header === undefined) {
      const fix = "Give the name of a new file, and it will be written.";
      throw new UsageError(`${file} is not a marks sheet: it has no "name" and "id". ${fix}`);
    }
    this.header = header;
    const long = this.body().find((row) => row.slice(header.length).join("").trim() !== "");
    if (long) {
      throw this.mistake(long, 'has more cells than there are headings. Put "2,5" in quotes.');
    }
  }

  /** Every row but the headings and a title. A sort may have put students above the headings. */
  body(): SheetRow[] {
    const headerAt = this.rows.indexOf(this.header);
    const isTitle = (row: SheetRow): boolean => row.filter((cell) => cell.trim() !== "").length < 2;
    return this.rows.filter((row, at) => at > headerAt || (at < headerAt && !isTitle(row)));
  }

  /** Whether there is a column of that name. */
  has(heading: string): boolean {
    return indexIn(this.header, heading) >= 0;
  }

  /** Adds a column at the right, unless it is there already. */
  addColumn(heading: string): void {
    if (!this.has(heading)) this.header.push(keptAsText(heading));
  }

  /** The text under `heading`, or "" if there is no such column. */
  cell(row: SheetRow, heading: string): string {
    return textOf(row[indexIn(this.header, heading)] ?? "");
  }

  /** Fills a cell, and adds its column if need be. */
  put(row: SheetRow, heading: string, text: string): void {
    this.addColumn(heading);
    if (this.cell(row, heading) !== text) row[indexIn(this.header, heading)] = keptAsText(text);
  }

  /** The row of each student, in their order. One who has none gets a new row. */
  rowsFor(students: readonly Student[]): SheetRow[] {
    this.used.clear();
    const people = students.map((one) => ({
      id: one.id ?? "",
      name: one.name ?? folderName(one, students),
    }));
    // Exact IDs go first, so that student 007 cannot take the row of student 7.
    const exact = people.map((person) => this.claim(person, (text) => text));
    return people.map(
      (person, at) => exact[at] ?? this.claim(person, asNumber) ?? this.addRow(person),
    );
  }

  /** The headings that are not among the `known` ones. */
  otherHeadings(known: readonly string[]): string[] {
    const places = ["name", "id", ...known].map((heading) => indexIn(this.header, heading));
    return this.header.filter((_heading, at) => !places.includes(at));
  }

  /** What a person typed that counts for nobody. Call it after `rowsFor`. */
  unused(known: readonly string[]): string[] {
    const rows = this.body().filter((row) => !this.used.has(row) && row.join("").trim() !== "");
    const isFilled = (heading: string): boolean =>
      this.body().some((row) => row[this.header.lastIndexOf(heading)]?.trim());
    return [
      ...rows.map((row) => `the row of ${this.cell(row, "name") || this.cell(row, "id")}`),
      ...this.otherHeadings(known)
        .filter(isFilled)
        .map((heading) => `the column ${quoted(heading)}`),
    ];
  }

  /** The file's new contents, or undefined if nothing has changed. */
  bytes(): Buffer | undefined {
    if (JSON.stringify(this.rows) === JSON.stringify(this.csv.rows)) return undefined;
    const rows = this.rows.map((row) =>
      Array.from({ length: Math.max(row.length, this.header.length) }, (_, at) => row[at] ?? ""),
    );
    // An older encoding may lack the letters of a new student's name.
    const { charset } = this.csv;
    const copy = { ...NEW_SHEET.charset, ...forCopy(charset) };
    const fits = whyNotEncodable(rows.join(), charset) === undefined;
    return csvBytes({ ...this.csv, rows, charset: fits ? charset : copy }, this.file);
  }

  /** The error for a row, with the number that a spreadsheet shows for it. */
  mistake(row: SheetRow, what: string): UsageError {
    const number = this.rows.indexOf(row) + 1;
    return new UsageError(`${this.file}: row ${number} (${this.cell(row, "name")}) ${what}`);
  }

  /** Takes the free row that is this person's, comparing what `keyOf` makes of their IDs. */
  private claim(
    { id, name }: { id: string; name: string },
    keyOf: (text: string) => string,
  ): SheetRow | undefined {
    const [row, twin] = this.body().filter((one) => {
      if (this.used.has(one) || keyOf(this.cell(one, "id")) !== keyOf(id)) return false;
      const own = this.cell(one, "name");
      return id === "" ? keyOf(own) === keyOf(name.trim()) : namesAgree(own, name);
    });
    if (twin !== undefined) throw this.mistake(twin, "is a second row for them. Remove one.");
    if (row !== undefined) this.used.add(row);
    return row;
  }

  /** Adds a row at the bottom. */
  private addRow({ id, name }: { id: string; name: string }): SheetRow {
    const row: SheetRow = [];
    this.put(row, "name", name);
    this.put(row, "id", id);
    this.rows.push(row);
    this.used.add(row);
    return row;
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

/** An ID as a spreadsheet sees it, so that "001234", "1234.00" and "1,234" all give "1234". */
function asNumber(id: string): string {
  const digits = id.replace(/[.,]00?$/, "").replace(/[.,\s](?=\d{3}(\D|$))/g, "");
  return /^\d+$/.test(digits) ? digits.replace(/^0+(?=\d)/, "") : id;
}

/** What to call work that came from no platform. It is the same however the path was typed. */
function folderName({ label }: Student, everyone: readonly Student[]): string {
  const base = (one: string): string => path.basename(path.resolve(one));
  const isShared = everyone.some(
    (other) => other.label !== label && base(other.label) === base(label),
  );
  return isShared ? path.relative(".", label) : base(label);
}
