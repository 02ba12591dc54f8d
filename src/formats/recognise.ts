/** @file Tells a file's format from its first lines, and refuses what only looks like a tree. */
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

/** The format of the file whose first node is the next of `lines`, or a `TreeFileError`. */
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
  // Any line could start an indented file. If nothing is indented beneath it, others get their turn.
  if (later[0] !== undefined && next.length > 0 && !lines.isIndentedBeneath()) return later[0];

  const other = otherKind(lines, first, next.length === 0);
  if (other !== undefined) {
    throw lines.errorAtNext(
      `this is ${other}, which I cannot read. Give each question or thing a line of its own, ` +
        "and indent the two answers beneath their question, yes first.",
    );
  }
  // One thing looks the same in two formats. A description shows that it came from CPS 100E.
  const hashQ = formats.find(({ name }) => name === "hash-q");
  if (hashQ !== undefined && hasDescription && next.length === 0) return hashQ;
  if (format !== undefined) return format;
  const names = formats.map(({ name }) => name).join(", ");
  throw lines.errorAtNext(`this file's format is unknown. Use one of: ${names}.`);
}

/** What a file without markers is, if it is no tree file. One line must not pass for one thing. */
function otherKind(lines: Lines, first: string, isOnlyLine: boolean): string | undefined {
  if (BRACKET_LINE.test(first)) return isJson(lines.source) ? "JSON" : "text in nested brackets";
  if (MARKUP_LINE.test(first)) return "XML or HTML";
  if (
    !isOnlyLine ||
    !WHOLE_TREE.some((sign) => sign.test(first.slice(0, 300) + first.slice(300).slice(-1)))
  )
    return undefined;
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
