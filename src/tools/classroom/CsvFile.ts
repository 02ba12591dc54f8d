/** @file A CSV file that has been through a spreadsheet, and must go back the way that it came. */
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import type { Charset, Encoding } from "../../support/files/Encoding.js";
import { decode, encode } from "../../support/files/encodings.js";
import { readBytes } from "../../support/files/read.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { plainText } from "../../support/text/plainText.js";

/** Excel refuses a cell of more than 32,767 characters. */
const LONGEST_CELL = 30_000;

/** What may stand among the digits of a date, a time or an amount, in English or German. */
const DATE_WORDS =
  /jan(uary?)?|feb(ruary?)?|mar(ch)?|märz?|apr(il)?|ma[iy]|jun[ei]?|jul[iy]?|aug(ust)?|sep(tember|t)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?|[ap]m?|[etz]/gi;

/** Every cell of a file, with its delimiter, line ends and encoding. Rows may differ in length. */
export interface CsvFile {
  readonly rows: readonly (readonly string[])[];
  readonly delimiter: string;
  readonly lineEnd: string;
  readonly charset: Charset;
}

/** Reads a file, or throws a `UsageError` if it is not CSV. */
export function readCsv(file: string, encoding: Encoding | undefined): CsvFile {
  const bytes = readBytes(file);
  if (bytes.toString("latin1", 0, 2) === "PK") {
    throw new UsageError(`${file} is a workbook or a zip. Save it as CSV.`);
  }
  const { text, charset } = decode(bytes, file, encoding);
  const delimiter = delimiterOf(text);
  const lineEnd = /\r?\n|\r/.exec(text)?.[0] ?? "\n";
  try {
    const options = { delimiter, record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };
    return { rows: parse(text, options), delimiter, lineEnd, charset };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UsageError(`${file} is not a CSV file. Save it as CSV again. (${error.message})`);
  }
}

/** The sign beside the heading "id", which each of our files has. A row above may hold other signs. */
function delimiterOf(text: string): string {
  const headings =
    /^(?:.*[,;\t])?[" ]*id(?:entifier)?[" ]*(?:[,;\t].*)?$/im.exec(text)?.[0] ?? text;
  return /[,;\t]/.exec(headings.replace(/"[^"]*"/g, ""))?.[0] ?? ",";
}

/**
 * The bytes of a file. A cell that matches `needsQuotes` gets them, as does one with the delimiter.
 * Throws a `TreeFileError` if its encoding cannot hold the text.
 */
export function csvBytes(
  { rows, delimiter, lineEnd, charset }: CsvFile,
  file: string,
  needsQuotes: RegExp = /[\r\n]/,
): Buffer {
  const options = { delimiter, record_delimiter: lineEnd, quoted_match: needsQuotes };
  return encode(stringify([...rows], options), charset, file);
}

/** A leading apostrophe stops a spreadsheet from making a formula, date, truth value or other number of it. */
export function keptAsText(value: string): string {
  const text = plainText(value).slice(0, LONGEST_CELL);
  const isNumeric = /\d/.test(text) && !/\p{L}/u.test(text.replace(DATE_WORDS, ""));
  const survivesAsNumber = /^[1-9]\d{0,10}$/.test(text);
  const isSpecial = /^\s*([=+\-@#']|(true|false|wahr|falsch)\s*$)|^\t/i.test(text);
  return isSpecial || (isNumeric && !survivesAsNumber) ? `'${text}` : text;
}

/** A cell without the apostrophe that kept it as text. */
export function textOf(cell: string): string {
  return cell.trim().replace(/^'/, "");
}

/** `text` without semicolons or tabs. LibreOffice Calc saves those unquoted, and then splits at them. */
export function unsplittable(text: string): string {
  return text.replace(/ *[;\t]+ */g, " ").trim();
}

/** What all the spellings of one heading have in common. */
export function headingKey(heading: string): string {
  return unsplittable(textOf(heading)).toLowerCase();
}
