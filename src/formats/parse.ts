/** @file From a file's text to a tree: the steps that are the same for every format. */
import { BinaryTree } from "../BinaryTree.js";
import { LeafNode } from "../LeafNode.js";
import { plainText, quoted } from "../text/plainText.js";
import type { TreeNode } from "../TreeNode.js";
import { HASH_Q, INDENTED } from "./formats.js";
import { Lines } from "./Lines.js";
import type { FileStyle, TreeFormat } from "./TreeFormat.js";

/** Starts the optional first line, which describes the tree. */
export const DESCRIPTION_MARKER = "#C:";

/** How the first line of a data file of another kind begins or ends. */
const JSON_LINE = /^[{[]\s*(?:$|["'{[\]}])|^\{\s*\w+\s*:|^\[[\d\s,.]+\]$/;
const MARKUP_LINE = /^<[?!]|^<[a-z].*>$/i;

/** A tree, and how its file was written. */
export interface ParsedFile {
  readonly tree: BinaryTree;
  readonly style: FileStyle;
}

/** Reads all of `text` as one tree, or throws a `TreeFileError`. It never returns part of a file. */
export function parse(text: string, filename: string, formats: readonly TreeFormat[]): ParsedFile {
  const lines = linesOf(text, filename);
  const description = takeDescription(lines);
  let format = recognise(lines, formats);
  const root = format.read(lines);
  refuseLeftovers(lines, root);

  // A lone thing is spelled alike in both formats. A description shows which course it came from.
  if (format === INDENTED && root instanceof LeafNode && description !== "") format = HASH_Q;
  return { tree: new BinaryTree(root, description), style: { format, lineEnd: lineEndOf(text) } };
}

/** A cursor over `text`, with every kind of line end made alike and control codes removed. */
export function linesOf(text: string, filename: string): Lines {
  return new Lines(plainText(text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text), filename);
}

/** Takes the `#C:` line if it comes next, and returns what it says; otherwise returns "". */
export function takeDescription(lines: Lines): string {
  const line = lines.peek();
  if (line === undefined || !isDescription(line)) return "";
  lines.take();
  const { length } = DESCRIPTION_MARKER;
  return line.length === length ? "" : lines.textOf(line, length);
}

/** Whether a line starts with `#C:`, in either case. */
function isDescription(text: string): boolean {
  return text.slice(0, DESCRIPTION_MARKER.length).toUpperCase() === DESCRIPTION_MARKER;
}

/** Picks the format by the next line. One line of JSON must not pass for a tree of one thing. */
function recognise(lines: Lines, formats: readonly TreeFormat[]): TreeFormat {
  const [first, ...next] = lines.peekSeveral(3);
  if (first === undefined) {
    throw lines.error("the file is empty: it has no tree. Write at least one thing in it.");
  }
  if (isDescription(first)) {
    throw lines.errorAtNext('this is a second "#C:" description. Join the two into one line.');
  }
  const format = formats.find((candidate) => candidate.recognises(first, next));
  if (format !== undefined && format !== INDENTED) return format;

  const fix = "Write the tree as plain text, one question or thing to a line.";
  if (JSON_LINE.test(first)) throw lines.errorAtNext(`this is JSON, not a tree file. ${fix}`);
  if (MARKUP_LINE.test(first)) {
    throw lines.errorAtNext(`this is XML or HTML, not a tree file. ${fix}`);
  }
  if (format !== undefined) return format;
  const names = formats.map((candidate) => candidate.name).join(", ");
  throw lines.errorAtNext(`this file's format is unknown. Use one of: ${names}.`);
}

/** Lines after a complete tree mean the file does not say what its author meant. */
function refuseLeftovers(lines: Lines, root: TreeNode): void {
  const extra = lines.peek();
  if (extra === undefined) return;
  const advice =
    root instanceof LeafNode
      ? 'Were the markers or the indentation lost? If the line above is a title, start it with "#C:".'
      : "Remove this line, or find the question above that has lost its marker or its indentation.";
  throw lines.errorAtNext(`the tree is already complete before ${quoted(extra)}. ${advice}`);
}

/** The first line end in `text` speaks for the whole file. */
function lineEndOf(text: string): FileStyle["lineEnd"] {
  const found = /\r\n?|\n/.exec(text)?.[0];
  return found === "\r\n" || found === "\r" ? found : "\n";
}
