/** @file The marks sheet as rows and columns, however a spreadsheet has sorted and saved them. */
import fs from "node:fs";
import path from "node:path";
import type { Encoding } from "../../support/files/Encoding.js";
import { forCopy, whyNotEncodable } from "../../support/files/encodings.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { quoted } from "../../support/text/plainText.js";
import { csvBytes, headingKey, keptAsText, readCsv, textOf, unsplittable } from "./CsvFile.js";
import type { CsvFile } from "./CsvFile.js";
import { groupsOf } from "./groups.js";
import { namesAgree } from "./names.js";
import { REPORT_HEADINGS } from "./reports.js";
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

/** What the sheet calls a student. Work from no platform has the `id` "". */
interface Person {
  readonly id: string;
  readonly name: string;
}

/** Rows are found by ID or name, and columns by heading, so the sheet may be sorted and added to. */
export class SheetTable {
  /** Every row that was read, but the headings and a title. A sort may put students above those. */
  readonly body: readonly SheetRow[];
  /** A sentence for each row that cannot be used. */
  readonly mistakes: string[] = [];
  private readonly csv: CsvFile;
  private readonly rows: SheetRow[];
  private readonly header: string[];
  /** Where each heading first stands, by its `headingKey`. */
  private readonly places = new Map<string, number>();
  private readonly used = new Set<SheetRow>();

  /** Reads the sheet if there is one. Throws a `UsageError` if it is some other file. */
  constructor(
    readonly file: string,
    encoding: Encoding | undefined,
  ) {
    this.csv = fs.existsSync(file) ? readCsv(file, encoding) : NEW_SHEET;
    this.rows = this.csv.rows.map((row) => [...row]);
    if (this.rows.length === 0) this.rows.push(["name", "id"]);
    const header = this.rows.find((row) => hasHeadings(row, ["name", "id"]));
    if (header === undefined || hasHeadings(header, REPORT_HEADINGS)) {
      const cause = header ? "it is a report that --csv wrote" : 'it has no "name" and "id"';
      const fix = "Give the name of a new file, and it will be written.";
      throw new UsageError(`${file} is not a marks sheet: ${cause}. ${fix}`);
    }
    this.header = header;
    for (const [at, heading] of header.entries()) {
      if (!this.has(heading)) this.places.set(headingKey(heading), at);
    }

    const headerAt = this.rows.indexOf(header);
    const isTitle = (row: SheetRow): boolean => row.filter((cell) => cell.trim() !== "").length < 2;
    this.body = this.rows.filter((row, at) => at > headerAt || (at < headerAt && !isTitle(row)));
    for (const row of this.body) {
      if (row.slice(header.length).join("").trim() === "") continue;
      const fix = 'Put "2,5" in quotes.';
      this.mistakes.push(`${this.nameOf(row)} has more cells than there are headings. ${fix}`);
    }
  }

  /** Whether there is a column of that name. */
  has(heading: string): boolean {
    return this.placeOf(heading) >= 0;
  }

  /** Adds a column at the right, unless it is there already. */
  addColumn(heading: string): void {
    if (!this.has(heading)) {
      this.places.set(headingKey(heading), this.header.length);
      this.header.push(keptAsText(unsplittable(heading)));
    }
    this.put(this.header, heading, this.cell(this.header, heading));
  }

  /** The text under `heading`, or "" if there is no such column. */
  cell(row: SheetRow, heading: string): string {
    return textOf(row[this.placeOf(heading)] ?? "");
  }

  /** The text under every heading but these, the name and the ID. */
  cellsBesides(row: SheetRow, headings: readonly string[]): string[] {
    return this.otherPlaces(headings).map((at) => textOf(row[at] ?? ""));
  }

  /** Fills a cell with text that no spreadsheet splits or converts. Adds its column if need be. */
  put(row: SheetRow, heading: string, text: string): void {
    if (!this.has(heading)) this.addColumn(heading);
    const safe = unsplittable(text);
    if (this.cell(row, heading) !== safe) row[this.placeOf(heading)] = keptAsText(safe);
  }

  /** The row of each student, in their order. One who has none gets a new row. Call it once. */
  rowsFor(students: readonly Student[]): Map<Student, SheetRow> {
    const byFolder = groupsOf(students, ({ label }) => folderName(label));
    const personOf = ({ id = "", name, label }: Student): Person => {
      const isShared = byFolder.get(folderName(label))?.length !== 1;
      return { id, name: name ?? (isShared ? path.relative(".", label) : folderName(label)) };
    };
    const rows = new Map<Student, SheetRow | undefined>();
    // Exact IDs go first, so that student 007 cannot take the row of student 7.
    for (const spelling of [unsplittable, asNumber]) {
      const keyOf = ({ id, name }: Person): string =>
        id === "" ? `name ${spelling(name)}` : `id ${spelling(id)}`;
      const byKey = groupsOf(this.body, (row) => keyOf(this.personIn(row)));
      for (const student of students.filter((one) => rows.get(one) === undefined)) {
        const person = personOf(student);
        rows.set(student, this.claim(person, byKey.get(keyOf(person)) ?? []));
      }
    }
    this.checkRenamed(students.filter((one) => rows.get(one) === undefined));
    return new Map(students.map((one) => [one, rows.get(one) ?? this.addRow(personOf(one))]));
  }

  /** The headings that are not among the `known` ones. */
  otherHeadings(known: readonly string[]): string[] {
    return this.cellsBesides(this.header, known);
  }

  /** What a person typed that counts for nobody. Call it after `rowsFor`. */
  unused(known: readonly string[]): string[] {
    const isFilled = (at: number): boolean => this.body.some((row) => row[at]?.trim());
    const rows = this.body.filter((row) => !this.used.has(row) && row.join("").trim() !== "");
    const columns = this.otherPlaces(known).filter(isFilled);
    const unused = [
      ...rows.map((row) => `the row of ${this.cell(row, "name") || this.cell(row, "id")}`),
      ...columns.map((at) => `the column ${quoted(this.header[at] ?? "")}`),
    ];
    if (this.header.some((heading, at) => heading.trim() === "" && isFilled(at))) {
      unused.push("cells with no heading");
    }
    return unused;
  }

  /**
   * The file's new contents, or undefined if it can stay as it is. Throws a `UsageError` if its
   * encoding cannot take a letter, such as one in a new student's name.
   */
  bytes(): Buffer | undefined {
    const rows = this.rows.map((row) =>
      Array.from({ length: Math.max(row.length, this.header.length) }, (_, at) => row[at] ?? ""),
    );
    // Calc saves the separators that it is not using without quotes, and splits at them next time.
    const text = rows.flat().join(" ");
    const needsQuotes = /[,;\t]/.test(text.replaceAll(this.csv.delimiter, ""));
    const isChanged = JSON.stringify(this.rows) !== JSON.stringify(this.csv.rows);
    if (!isChanged && !needsQuotes) return undefined;

    const fits = whyNotEncodable(text, this.csv.charset) === undefined;
    const charset = fits
      ? this.csv.charset
      : { ...NEW_SHEET.charset, ...forCopy(this.csv.charset) };
    const reason = whyNotEncodable(text, charset);
    if (reason !== undefined) {
      const row = this.rows.find((one) => whyNotEncodable(one.join(), charset)) ?? this.header;
      const what = row === this.header ? "a new heading" : `the row of ${this.cell(row, "name")}`;
      throw new UsageError(
        `${this.file} cannot take ${what}, so nothing was written: ${reason}. ` +
          'Or open it in your spreadsheet, save it as "CSV UTF-8", and run this again.',
      );
    }
    return csvBytes({ ...this.csv, rows, charset }, this.file, /[,;\t\r\n]/);
  }

  /** A row with the number that a spreadsheet shows for it, as in "Row 2 (Ann)". */
  nameOf(row: SheetRow): string {
    return `Row ${this.rows.indexOf(row) + 1} (${this.cell(row, "name")})`;
  }

  /** Where `heading` stands, or -1. */
  private placeOf(heading: string): number {
    return this.places.get(headingKey(heading)) ?? -1;
  }

  /** The places of the columns that have a heading, apart from these, the name and the ID. */
  private otherPlaces(headings: readonly string[]): number[] {
    const known = ["name", "id", ...headings].map((heading) => this.placeOf(heading));
    return [...this.header.keys()].filter((at) => !known.includes(at) && this.header[at]?.trim());
  }

  /** Whose row it is. */
  private personIn(row: SheetRow): Person {
    return { id: this.cell(row, "id"), name: this.cell(row, "name") };
  }

  /** Takes the free row that is this person's, among the `rows` that have their ID. */
  private claim({ id, name }: Person, rows: readonly SheetRow[]): SheetRow | undefined {
    const isTheirs = (own: string): boolean =>
      id === "" || own === unsplittable(name) || namesAgree(own, name);
    const [row, ...twins] = rows.filter(
      (one) => !this.used.has(one) && isTheirs(this.cell(one, "name")),
    );
    for (const twin of twins) {
      this.mistakes.push(`${this.nameOf(twin)} is a second row for them. Remove one.`);
    }
    if (row === undefined) return undefined;
    this.used.add(row);
    // An older sheet may have a name such as Moodle's "Ann amp; Bo" just as it came.
    if (this.cell(row, "name") === name) this.put(row, "name", name);
    return row;
  }

  /** A new row for somebody who has only changed their name would lose all that their old row says. */
  private checkRenamed(newcomers: readonly Student[]): void {
    const byId = groupsOf(newcomers, ({ id }) => id || undefined);
    for (const row of this.body.filter((one) => !this.used.has(one))) {
      const [student] = byId.get(this.cell(row, "id")) ?? [];
      if (student === undefined) continue;
      const fix = "If the row is theirs, give it that name. If not, empty its ID.";
      this.mistakes.push(`${this.nameOf(row)} has the ID of ${student.name ?? ""}. ${fix}`);
    }
  }

  /** Adds a row at the bottom. */
  private addRow({ id, name }: Person): SheetRow {
    const row: SheetRow = [];
    this.put(row, "name", name);
    this.put(row, "id", id);
    this.rows.push(row);
    return row;
  }
}

/** Whether `row` has all of these headings. */
function hasHeadings(row: SheetRow, headings: readonly string[]): boolean {
  return headings.every((heading) => row.some((cell) => headingKey(cell) === heading));
}

/** An ID as a spreadsheet sees it, so that "001234", "1234.00" and "1,234" all give "1234". */
function asNumber(id: string): string {
  const digits = id.replace(/[.,]00?$/, "").replace(/[.,\s](?=\d{3}(\D|$))/g, "");
  return /^\d+$/.test(digits) ? digits.replace(/^0+(?=\d)/, "") : id;
}

/** What to call work that came from no platform. It is the same however the path was typed. */
function folderName(label: string): string {
  return path.basename(path.resolve(label));
}
