/** @file From bytes to text: tells the encoding, and refuses files that are not text at all. */
import { isUtf8 } from "node:buffer";
import { TreeFileError } from "./TreeFileError.js";

const SAVE_AS_TEXT = 'Save the tree as "Plain text", in UTF-8.';

/** How documents that people mistake for text files begin. */
const SIGNATURES = [
  ["{\\rtf", "an RTF document"],
  ["PK\x03\x04", "a Word document or another zip file"],
  ["\xd0\xcf\x11\xe0", "a Word document"],
  ["%PDF-", "a PDF document"],
] as const;

/** Control codes that text does not have in any number. Escape, as in colours, is not one. */
// eslint-disable-next-line no-control-regex -- they are what is being counted
const BINARY_CODE = /[\x01-\x06\x0e-\x19\x1c-\x1f]/g;

/** Byte patterns, read as Latin-1, that are common in UTF-8 and all but absent in Windows-1252. */
const UTF8_PATTERN = /[\xc2\xc3][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}|([\xc4-\xdf][\x80-\xbf]){2}/;

/** Decodes UTF-8, UTF-16 with a byte-order mark, or Windows-1252. Throws a `TreeFileError`. */
export function decode(bytes: Buffer, filename: string): string {
  const start = bytes.toString("latin1", 0, 8);
  for (const [signature, kind] of SIGNATURES) {
    if (start.startsWith(signature)) {
      throw new TreeFileError(filename, 1, `this is ${kind}, not plain text. ${SAVE_AS_TEXT}`);
    }
  }
  const text = decodeCharacters(bytes, start, filename);
  if (text === undefined || isBinary(text)) {
    const cause = "this is a binary file, or text with zero bytes or in an unknown encoding";
    throw new TreeFileError(filename, lineOfZeroByte(text ?? ""), `${cause}. ${SAVE_AS_TEXT}`);
  }
  return text;
}

/** Undefined if the bytes are no text in the encoding that they claim or seem to have. */
function decodeCharacters(bytes: Buffer, start: string, filename: string): string | undefined {
  if (start.startsWith("\xff\xfe")) return decodeStrictly(bytes, "utf-16le");
  if (start.startsWith("\xfe\xff")) return decodeStrictly(bytes, "utf-16be");
  if (isUtf8(bytes)) return decodeStrictly(bytes, "utf-8");
  if (isBinary(bytes.toString("latin1"))) return undefined;
  refuseMixedEncodings(bytes, filename);
  // Without `stream`, Node 20 decodes this as Latin-1 and spoils every curly quotation mark.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

/** Drops the byte-order mark. Undefined if any character is broken. */
function decodeStrictly(bytes: Buffer, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text has no zero bytes, and at most a stray control code here and there. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  return text.includes("\0") || (sample.match(BINARY_CODE)?.length ?? 0) > sample.length / 16 + 2;
}

/** Where to look in a file that is text but for a zero byte. Line 1 if it has none near the top. */
function lineOfZeroByte(text: string): number {
  const start = text.slice(0, 1_000_000);
  return start.slice(0, start.indexOf("\0") + 1).split(/\r\n?|\n/).length;
}

/** Reading damaged UTF-8 as Windows-1252 would garble its good lines, and saving would keep that. */
function refuseMixedEncodings(bytes: Buffer, filename: string): void {
  const raw = bytes.toString("latin1");
  let hasUtf8 = raw.startsWith("\xef\xbb\xbf");
  let brokenLine: number | undefined;
  let number = 0;
  for (const [line] of raw.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++;
    if (!/[\x80-\xff]/.test(line)) continue;
    if (!isUtf8(Buffer.from(line, "latin1"))) brokenLine ??= number;
    else if (UTF8_PATTERN.test(line)) hasUtf8 = true;
  }
  if (!hasUtf8) return;
  const cause = "this line has a damaged character, or is not UTF-8 like the rest of the file";
  throw new TreeFileError(filename, brokenLine, `${cause}. Retype the line and save as UTF-8.`);
}
