/** @file Turns a file's bytes into text, and text back into the same bytes. */
import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type iconvLite from "iconv-lite";
import type * as jschardet from "jschardet";
import { quoted } from "../text/plainText.js";
import type { Encoding } from "./Encoding.js";
import { checkSize } from "./limits.js";
import { TreeFileError } from "./TreeFileError.js";

/** A file that starts with one of these marks says which encoding it has. */
const BYTE_ORDER_MARKS = new Map<string, Encoding>([
  ["efbbbf", "utf-8-bom"],
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
]);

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

/** Both libraries are slow to load, and few files need them, so they are loaded on demand. */
const require = createRequire(import.meta.url);

/** What `--encoding` may name. */
export const ENCODING_NAMES = ["utf-8", ...OLDER_ENCODINGS.values()] as const;

/** The encoding that the person has named. It takes the place of every guess in this process. */
let stated: (typeof ENCODING_NAMES)[number] | undefined;

/** What a file was taken to be, and the first word that would look wrong if it is not. */
export interface Guess {
  readonly encoding: Encoding;
  readonly word: string;
  readonly line: number;
}

/** From now on, a file that is neither UTF-8 nor marked is read as `encoding`. Undefined guesses. */
export function stateEncoding(encoding: typeof stated): void {
  stated = encoding;
}

/**
 * Returns a file's text, and its encoding unless that is plain UTF-8. `older` is the encoding to
 * use if the bytes do not tell. Throws a `TreeFileError` if the text would not give the same bytes
 * back, since a save would then change the old lines.
 */
export function decode(
  bytes: Buffer,
  filename: string,
  older: typeof stated = stated,
): { text: string; encoding?: Encoding } {
  const start = bytes.toString("hex", 0, 3);
  const marked = BYTE_ORDER_MARKS.get(start) ?? BYTE_ORDER_MARKS.get(start.slice(0, 4));
  if (marked === undefined && isUtf8(bytes)) return { text: bytes.toString() };

  const encoding = marked ?? older ?? detect(bytes);
  if (encoding === undefined) {
    const cause = "this is a binary file, or text in an encoding that I do not know";
    throw new TreeFileError(filename, 1, `${cause}. Save the tree as "Plain text", in UTF-8.`);
  }
  const text = encoding === "utf-8" ? bytes.toString() : textOf(bytes, encoding);
  if (encoding !== "utf-8" && bytesOf(text, encoding).equals(bytes)) return { text, encoding };
  const cause = `the text is taken to be ${encoding}, but a character does not fit that encoding`;
  const fix = "Retype it and save the file as UTF-8, or name the right one with --encoding.";
  throw new TreeFileError(filename, lineAt(text, text.indexOf("\ufffd")), `${cause}. ${fix}`);
}

/** The bytes for `text`, in UTF-8 unless `encoding` is given. Throws a `TreeFileError`. */
export function encode(text: string, encoding: Encoding | undefined, filename: string): Buffer {
  const cause = whyNotEncodable(text, encoding);
  if (cause) throw new TreeFileError(filename, undefined, `${cause}. Save it as UTF-8.`);
  const bytes = encoding === undefined ? Buffer.from(text) : bytesOf(text, encoding);
  checkSize(bytes.length, filename);
  return bytes;
}

/** Names a character of `text` that `encoding` lacks. Undefined if it has them all. */
export function whyNotEncodable(text: string, encoding: Encoding | undefined): string | undefined {
  if (encoding === undefined) return undefined;
  const lost = [...new Set(text)].find((one) => textOf(bytesOf(one, encoding), encoding) !== one);
  return lost && `its encoding, ${encoding}, has no "${lost}"`;
}

/** Whether `text` has the same bytes in every older encoding, so that no guess can spoil it. */
export function isPlainAscii(text: string): boolean {
  return !/\P{ASCII}/u.test(text);
}

/** Give this what `decode` found. It returns undefined if that is certain, or was stated. */
export function guessAbout(bytes: Buffer, encoding: Encoding | undefined): Guess | undefined {
  if (encoding === undefined || stated !== undefined) return undefined;
  if ([...BYTE_ORDER_MARKS.values()].includes(encoding)) return undefined;
  const text = textOf(bytes, encoding);
  const at = text.search(/\P{ASCII}/u);
  const before = /\w*$/.exec(text.slice(Math.max(0, at - 30), at))?.[0] ?? "";
  const rest = /^[\w\P{ASCII}]+/u.exec(text.slice(at, at + 30))?.[0] ?? "";
  return { encoding, word: before + rest, line: lineAt(text, at) };
}

/** What to tell a person about a guess, so that they can judge it at a glance. */
export function noticeOf({ encoding, word, line }: Guess, filename: string): string {
  const other = encoding === "windows-1252" ? "macintosh" : "windows-1252";
  return (
    `${filename} is not UTF-8, so I have read it as ${encoding}. That gives ${quoted(word)} on ` +
    `line ${line}. If that is right, you can say so with --encoding ${encoding}. If not, try ` +
    `another, such as --encoding ${other}.`
  );
}

/** The number of the line that holds the character at `position`, or 1 if that is -1. */
function lineAt(text: string, position: number): number {
  return text.slice(0, position + 1).split(/\r\n?|\n/).length;
}

/** The likeliest of the older encodings, or undefined if the bytes are not text. */
function detect(bytes: Buffer): Encoding | undefined {
  const { encoding } = (require("jschardet") as typeof jschardet).chardet.detect(bytes, {
    includeEncodings: OLDER_ENCODINGS.keys(),
    maxBytes: bytes.length,
    compatNames: false,
  });
  return OLDER_ENCODINGS.get(encoding ?? "");
}

/** Decodes, and drops any byte-order mark. */
function textOf(bytes: Buffer, encoding: Encoding): string {
  return (require("iconv-lite") as typeof iconvLite).decode(bytes, encoding.replace("-bom", ""));
}

/** Encodes, with a byte-order mark if the encoding has one. */
function bytesOf(text: string, encoding: Encoding): Buffer {
  const iconv = require("iconv-lite") as typeof iconvLite;
  return iconv.encode(text, encoding.replace("-bom", ""), { addBOM: true });
}
