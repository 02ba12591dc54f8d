/** @file Turns a file's bytes into text. It detects the encoding, and refuses what is not text. */
import { isUtf8 } from "node:buffer";
import type { Encoding } from "../formats/TreeFormat.js";
import { decodeOlder } from "./encodings.js";
import { TreeFileError } from "./TreeFileError.js";

const SAVE_AS_TEXT = 'Save the tree as "Plain text", in UTF-8.';

/** The first bytes of documents that people mistake for text files. */
const SIGNATURES = [
  ["{\\rtf", "an RTF document"],
  ["PK\x03\x04", "a Word document or another zip file"],
  ["\xd0\xcf\x11\xe0", "a Word document"],
  ["%PDF-", "a PDF document"],
] as const;

/** Matches control codes that are rare in text. Escape is left out, since colour codes use it. */
// eslint-disable-next-line no-control-regex -- they are what is being counted
const BINARY_CODE = /[\x01-\x06\x0e-\x19\x1c-\x1f]/g;

/** Byte patterns, read as Latin-1, that are common in UTF-8 and all but absent in older encodings. */
const UTF8_PATTERN = /[\xc2\xc3][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}|([\xc4-\xdf][\x80-\xbf]){2}/;

/** A file's text, and its encoding unless that is plain UTF-8. */
interface Decoded {
  readonly text: string;
  readonly encoding?: Encoding;
}

/** Decodes UTF-8, UTF-16 with a byte-order mark, or an older encoding. Throws a `TreeFileError`. */
export function decode(content: Uint8Array, filename: string): Decoded {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const start = bytes.toString("latin1", 0, 20_000);
  const kind = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  // A tree's first question could start like a signature, but an indented line would follow it.
  if (kind !== undefined && (isBinary(start) || !/^.*[\r\n]+[ \t]/.test(start))) {
    throw new TreeFileError(filename, 1, `this is ${kind}, not plain text. ${SAVE_AS_TEXT}`);
  }
  const decoded = decodeCharacters(bytes, start, filename);
  if (decoded === undefined || isBinary(decoded.text)) {
    const cause = "this is a binary file, or text with zero bytes or in an unknown encoding";
    const line = lineOfZeroByte(decoded?.text ?? "");
    throw new TreeFileError(filename, line, `${cause}. ${SAVE_AS_TEXT}`);
  }
  return decoded;
}

/** Detects the encoding and decodes. Returns undefined for binary data or broken UTF-16. */
function decodeCharacters(bytes: Buffer, start: string, filename: string): Decoded | undefined {
  if (start.startsWith("\xff\xfe")) return decodeUtf16(bytes, "utf-16le");
  if (start.startsWith("\xfe\xff")) return decodeUtf16(bytes, "utf-16be");
  if (isUtf8(bytes)) {
    const hasMark = start.startsWith("\xef\xbb\xbf");
    return hasMark
      ? { text: bytes.toString("utf8", 3), encoding: "utf-8-bom" }
      : { text: bytes.toString() };
  }
  if (isBinary(bytes.toString("latin1"))) return undefined;
  refuseMixedEncodings(bytes, filename);
  const decoded = decodeOlder(bytes);
  if (decoded !== undefined) return decoded;
  const cause = "this text is not UTF-8, and I cannot tell which older encoding it has";
  throw new TreeFileError(
    filename,
    1,
    `${cause}. Open it where it looks right, and save it as UTF-8.`,
  );
}

/** Decodes UTF-16 without its byte-order mark. Returns undefined if any character is broken. */
function decodeUtf16(bytes: Buffer, encoding: Encoding): Decoded | undefined {
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding };
  } catch {
    return undefined;
  }
}

/** Whether `text` is really binary data: it has a zero byte, or many control codes. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  return text.includes("\0") || (sample.match(BINARY_CODE)?.length ?? 0) > sample.length / 16 + 2;
}

/** Returns the number of the first line with a zero byte, or 1 if there is none near the top. */
function lineOfZeroByte(text: string): number {
  const start = text.slice(0, 1_000_000);
  return start.slice(0, start.indexOf("\0") + 1).split(/\r\n?|\n/).length;
}

/**
 * Throws if only some lines are valid UTF-8. Reading such a file in an older encoding would garble
 * its good lines, and saving would make that permanent.
 */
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
