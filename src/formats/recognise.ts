/** @file Works out a file's format from its first lines, and refuses JSON, XML and the like. */
import type { Lines } from "./Lines.js";
import type { TreeFormat } from "./TreeFormat.js";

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
export function recognise(
  lines: Lines,
  formats: readonly TreeFormat[],
  hasDescription: boolean,
): TreeFormat {
  const [first, ...next] = lines.peekSeveral(3);
  if (first === undefined) {
    throw lines.error("the file is empty: it has no tree. Write at least one thing in it.");
  }
  const [format, ...later] = formats.filter((candidate) => candidate.recognises(first, next));
  if (format !== undefined && format.name !== "indented") return format;
  // `indented` accepts any first line. If nothing is indented beneath it, prefer a later format.
  if (later[0] !== undefined && next.length > 0 && !lines.isIndentedBeneath()) return later[0];

  const other = otherKind(lines, first, next.length === 0);
  if (other !== undefined) {
    throw lines.errorAtNext(
      `this is ${other}, which I cannot read. Give each question or thing a line of its own, ` +
        "and indent the two answers beneath their question, yes first.",
    );
  }
  // A lone thing fits both `indented` and `hash-q`. Only `hash-q` files usually have a description.
  const hashQ = formats.find(({ name }) => name === "hash-q");
  if (hashQ !== undefined && hasDescription && next.length === 0) return hashQ;
  if (format !== undefined) return format;
  const names = formats.map(({ name }) => name).join(", ");
  throw lines.errorAtNext(`this file's format is unknown. Use one of: ${names}.`);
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
