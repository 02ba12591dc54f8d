/** @file Turns a file's bytes into text, and text back into the same bytes. */
import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type iconvLite from "iconv-lite";
import type * as jschardet from "jschardet";
import type { Encoding } from "./Encoding.js";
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

/**
 * Returns a file's text, and its encoding unless that is plain UTF-8. Throws a `TreeFileError` if
 * the text would not give the same bytes back, since a save would then change the old lines.
 */
export function decode(bytes: Buffer, filename: string): { text: string; encoding?: Encoding } {
  const start = bytes.toString("hex", 0, 3);
  const marked = BYTE_ORDER_MARKS.get(start) ?? BYTE_ORDER_MARKS.get(start.slice(0, 4));
  if (marked === undefined && isUtf8(bytes)) return { text: bytes.toString() };

  const encoding = marked ?? detect(bytes);
  if (encoding === undefined) {
    const cause = "this is a binary file, or text in an encoding that I do not know";
    throw new TreeFileError(filename, 1, `${cause}. Save the tree as "Plain text", in UTF-8.`);
  }
  const text = textOf(bytes, encoding);
  if (bytesOf(text, encoding).equals(bytes)) return { text, encoding };
  const line = text.slice(0, text.indexOf("\ufffd") + 1).split(/\r\n?|\n/).length;
  const cause = `the text seems to be in ${encoding}, but a character does not fit that encoding`;
  throw new TreeFileError(filename, line, `${cause}. Retype it, and save the file as UTF-8.`);
}

/** The bytes for `text`, in UTF-8 unless `encoding` is given. Throws a `TreeFileError`. */
export function encode(text: string, encoding: Encoding | undefined, filename: string): Buffer {
  if (encoding === undefined) return Buffer.from(text);
  const lost = [...new Set(text)].find((one) => textOf(bytesOf(one, encoding), encoding) !== one);
  if (lost === undefined) return bytesOf(text, encoding);
  const cause = `its encoding, ${encoding}, has no "${lost}"`;
  throw new TreeFileError(filename, undefined, `${cause}. Save it as UTF-8.`);
}

/** What to tell a person if a file's encoding was only a guess. Undefined if it is certain. */
export function encodingNotice(filename: string, encoding?: Encoding): string | undefined {
  if (encoding === undefined || [...BYTE_ORDER_MARKS.values()].includes(encoding)) return undefined;
  const fix = "If letters look wrong, open it in an editor and save it as UTF-8.";
  return `Note: ${filename} is not UTF-8, so I have read it as ${encoding}. ${fix}`;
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
