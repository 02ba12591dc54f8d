/** @file Turns a file's bytes into text, and text back into the same bytes. Nothing else does. */
import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import path from "node:path";
import type iconvLite from "iconv-lite";
import type * as jschardet from "jschardet";
import { stderr } from "../terminal/output.js";
import { quoted } from "../text/plainText.js";
import type { Charset, Encoding } from "./Encoding.js";
import { checkSize } from "./limits.js";
import { TreeFileError } from "./TreeFileError.js";

/** What the detector may choose from, by its own names. More choices would mean more mistakes. */
const OLDER_ENCODINGS = new Map<string, Encoding>([
  ["cp1250", "windows-1250"],
  ["cp1251", "windows-1251"],
  ["cp1252", "windows-1252"],
  ["cp1253", "windows-1253"],
  ["cp1254", "windows-1254"],
  ["cp1255", "windows-1255"],
  ["cp1256", "windows-1256"],
  ["mac-roman", "macintosh"],
  ["koi8-r", "koi8-r"],
  ["cp932", "shift_jis"],
  ["euc_jis_2004", "euc-jp"],
  ["gb18030", "gb18030"],
  ["big5hkscs", "big5"],
  ["cp949", "euc-kr"],
]);

/** What `--encoding` may name. */
export const ENCODING_NAMES: readonly Encoding[] = ["utf-8", ...OLDER_ENCODINGS.values()];

const BYTE_ORDER_MARK = "\ufeff";

/** Both libraries are slow to load, and a file in UTF-8 needs neither, so they load on demand. */
const require = createRequire(import.meta.url);

/** The files that have had their notice. A game reads one file many times. */
const noticed = new Set<string>();

/**
 * Returns a file's text, and how it was stored. A file that is not UTF-8 or UTF-16 is read as
 * `named`. Without that its encoding is guessed, and a notice says so unless `filename` is "".
 * Throws a `TreeFileError` if the text would not give the same bytes back.
 */
export function decode(
  bytes: Buffer,
  filename: string,
  named?: Encoding,
): { text: string; charset: Charset } {
  if (isUtf8(bytes)) {
    const text = bytes.toString();
    if (!text.startsWith(BYTE_ORDER_MARK)) return { text, charset: {} };
    return { text: text.slice(1), charset: { encoding: "utf-8-bom" } };
  }
  const encoding = detect(bytes, named);
  if (encoding === undefined) {
    const cause = "this is a binary file, or text in an encoding that I do not know";
    throw new TreeFileError(filename, 1, `${cause}. Save it as "Plain text", in UTF-8.`);
  }
  const text = iconv().decode(bytes, encoding);
  if (!bytesOf(text, encoding).equals(bytes)) {
    const cause = `the text is taken to be ${encoding}, but a character does not fit that encoding`;
    const fix = "Retype it and save the file as UTF-8, or name the right one with --encoding.";
    throw new TreeFileError(filename, lineAt(text, text.indexOf("\ufffd")), `${cause}. ${fix}`);
  }
  if (named !== undefined || encoding.startsWith("utf")) return { text, charset: { encoding } };
  giveNotice(filename, text, encoding);
  return { text, charset: { encoding, knownLetters: new Set(text) } };
}

/** The bytes for `text`. Throws a `TreeFileError` if it has a letter that `charset` cannot take. */
export function encode(text: string, charset: Charset, filename: string): Buffer {
  const reason = whyNotEncodable(text, charset);
  if (reason !== undefined) throw new TreeFileError(filename, undefined, `${reason}.`);
  const bytes = bytesOf(text, charset.encoding ?? "utf-8");
  checkSize(bytes.length, filename);
  return bytes;
}

/**
 * The rule for writing. It names a letter of `text` that `charset` cannot take, or returns undefined.
 * If a guess was wrong, a new letter would get the wrong bytes. ASCII and the file's own cannot.
 */
export function whyNotEncodable(text: string, charset: Charset): string | undefined {
  const { encoding = "utf-8", knownLetters } = charset;
  if (encoding.startsWith("utf")) return undefined;
  for (const letter of new Set(text)) {
    if (knownLetters !== undefined && letter > "\x7f" && !knownLetters.has(letter)) {
      return `I cannot add "${letter}" to this file until you name its encoding with --encoding`;
    }
    if (iconv().decode(bytesOf(letter, encoding), encoding) !== letter) {
      return `its encoding, ${encoding}, has no "${letter}"`;
    }
  }
  return undefined;
}

/** The charset for a copy of a file: UTF-8. A guess is never converted, as a wrong one would stay. */
export function forCopy({ encoding, knownLetters }: Charset): Charset {
  return knownLetters === undefined ? {} : { encoding, knownLetters };
}

/** What the library makes of `bytes`. Only a byte-order mark comes before a `named` encoding. */
function detect(bytes: Buffer, named: Encoding | undefined): Encoding | undefined {
  const { encoding } = (require("jschardet") as typeof jschardet).chardet.detect(bytes, {
    includeEncodings: ["utf-16", ...OLDER_ENCODINGS.keys()],
    maxBytes: named === undefined ? bytes.length : 1000,
    compatNames: false,
  });
  if (encoding === "utf-16") return bytes[0] === 0xff ? "utf-16le" : "utf-16be";
  return named ?? OLDER_ENCODINGS.get(encoding ?? "");
}

/** Shows the first word that would look wrong after a wrong guess, so a person can judge it. */
function giveNotice(filename: string, text: string, encoding: Encoding): void {
  if (filename === "" || noticed.has(path.resolve(filename))) return;
  noticed.add(path.resolve(filename));
  const at = text.search(/\P{ASCII}/u);
  const before = /\w*$/.exec(text.slice(Math.max(0, at - 30), at))?.[0] ?? "";
  const rest = /^[\w\P{ASCII}]+/u.exec(text.slice(at, at + 30))?.[0] ?? "";
  const other = encoding === "windows-1252" ? "macintosh" : "windows-1252";
  stderr.tell(
    `Note: ${filename} is not UTF-8, so I have read it as ${encoding}. That gives ` +
      `${quoted(before + rest)} on line ${lineAt(text, at)}. If that is right, you can say so with ` +
      `--encoding ${encoding}. If not, try another, such as --encoding ${other}.`,
    "quiet",
  );
}

/** The number of the line that holds the character at `position`, or 1 if that is -1. */
function lineAt(text: string, position: number): number {
  return text.slice(0, position + 1).split(/\r\n?|\n/).length;
}

/** Encodes, with a byte-order mark if the encoding has one. */
function bytesOf(text: string, encoding: Encoding): Buffer {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-8-bom") return Buffer.from(BYTE_ORDER_MARK + text);
  return iconv().encode(text, encoding, { addBOM: true });
}

/** The library that decodes and encodes. */
function iconv(): typeof iconvLite {
  return require("iconv-lite") as typeof iconvLite;
}
