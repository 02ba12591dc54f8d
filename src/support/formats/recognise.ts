/** @file Works out a file's format from its first lines, and refuses Word, JSON and the like. */
import { TreeFileError } from "../files/TreeFileError.js";
import type { KnownFormat } from "./builtInFormats.js";
import { isIndentedBeneath } from "./indentation.js";
import type { Lines } from "./Lines.js";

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

const BRACKET_LINE = /^[{[]\s*(?:$|["'{[\]}])|^\{\s*\w+\s*:|^\[[\d\s,.]+\]$/;
const MARKUP_LINE = /^<[?!]|^<[a-z].*>$/i;

/** Signs of a whole tree on one line. A thing such as "red, white and blue flag" has none of them. */
const WHOLE_TREE = [
  /\?["']?\s*[^\s"'?!.)]/, // More follows a question mark.
  /[,;|\t][^\s\d].*[,;|\t][^\s\d]/, // A list with no spaces in it.
  /^(?:is|are|does|do|can|has)\s.*[,;|([{].*[,;|([{].*[^?]$/i, // A list that starts with a question.
  /^[([{].*[,;|"'([{].*[)\]}]$|\([^)]*\(/, // A list in brackets, or brackets within brackets.
];

/** Returns the format of `lines`, which must be at the root. Throws a `TreeFileError` if none. */
export function pickFormat(
  formats: readonly KnownFormat[],
  lines: Lines,
  description: string,
): KnownFormat {
  const [first, ...next] = lines.peekSeveral(3);
  if (first === undefined) {
    throw lines.error("the file is empty: it has no tree. Write at least one thing in it.");
  }
  const [format, ...later] = formats.filter((candidate) => candidate.recognises(first, next));
  if (format !== undefined && !format.isLastResort) return format;
  // The last resort reads indentation. If there is none, prefer a later format.
  if (later[0] !== undefined && next.length > 0 && !isIndentedBeneath(lines)) return later[0];

  const other = otherKind(lines, first, next.length === 0);
  if (other !== undefined) {
    throw lines.errorAtNext(
      `this is ${other}, which I cannot read. Give each question or thing a line of its own, ` +
        "and indent the two answers beneath their question, yes first.",
    );
  }
  // A lone thing has no marker to go by, but its description is a clue.
  const described = formats.find(({ hasDescriptions }) => hasDescriptions);
  if (described !== undefined && description !== "" && next.length === 0) return described;
  if (format !== undefined) return format;
  const names = formats.map(({ name }) => name).join(", ");
  throw lines.errorAtNext(`this file's format is unknown. Use one of: ${names}.`);
}

/** Throws if `bytes` are a word processor's document. */
export function refuseDocument(bytes: Buffer, filename: string): void {
  const start = bytes.toString("latin1", 0, 20_000);
  const kind = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  // A tree's first question could start like a signature, but an indented line would follow it.
  if (kind !== undefined && (isBinary(start) || !/^.*[\r\n]+[ \t]/.test(start))) {
    throw new TreeFileError(filename, 1, `this is ${kind}, not plain text. ${SAVE_AS_TEXT}`);
  }
}

/** Throws if `text` is really binary data. It names the line of a zero byte near the top. */
export function refuseBinary(text: string, filename: string): void {
  if (!isBinary(text)) return;
  const start = text.slice(0, 1_000_000);
  const line = start.slice(0, start.indexOf("\0") + 1).split(/\r\n?|\n/).length;
  const cause = "this is a binary file, or text with zero bytes";
  throw new TreeFileError(filename, line, `${cause}. ${SAVE_AS_TEXT}`);
}

/** Whether `text` has a zero byte, or many control codes. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  return text.includes("\0") || (sample.match(BINARY_CODE)?.length ?? 0) > sample.length / 16 + 2;
}

/**
 * Says what a file without markers really is, such as "JSON", or returns undefined if it may be a
 * tree file. Without this, a whole tree on one line would be read as a single thing.
 */
function otherKind(lines: Lines, first: string, isOnlyLine: boolean): string | undefined {
  if (BRACKET_LINE.test(first)) return isJson(lines.source) ? "JSON" : "text in nested brackets";
  if (MARKUP_LINE.test(first)) return "XML or HTML";
  const start = first.slice(0, 300); // Enough to tell, and the patterns are slow on long text.
  if (!isOnlyLine || !WHOLE_TREE.some((sign) => sign.test(start))) return undefined;
  return `a whole tree on one line, ${/[([{]/.test(first) ? "in brackets" : "as a list"}`;
}

/** Whether all of `text` is one JSON value. */
function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
