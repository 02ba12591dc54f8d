/** @file Opens a file, and lets its format read the tree. */
import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import { BinaryTree } from "../../../BinaryTree.js";
import { Lines } from "../../../support/formats/Lines.js";
import type { FileStyle, TreeFormat } from "../../../TreeFormat.js";
import { FORMATS } from "./builtInFormats.js";
import { causeOf, TreeFileError } from "./commandLine.js";
import { watcher } from "./watcher.js";

/** Reads a tree file in UTF-8. A first line that starts with `#C:` describes the tree. */
export class GameTreeReader {
  private readonly tree: BinaryTree;
  private readonly style: FileStyle;

  /** Reads the whole file at once. A bad one throws a `TreeFileError` that names the line. */
  constructor(filename: string, formats: readonly TreeFormat[] = FORMATS) {
    const format = formats[0] ?? FORMATS[0];
    const text = readText(filename);
    const lines = new Lines(text, filename);
    this.tree = watcher.read(() => readTree(lines, format), format, lines);
    this.style = { format, lineEnd: lineEndOf(text) };
  }

  /** The tree in the file. Every call returns the same one. */
  getTree(): BinaryTree {
    return this.tree;
  }

  /** How the file was written. Give this to a `GameTreeWriter` to save in the same way. */
  getStyle(): FileStyle {
    return this.style;
  }
}

/** Reads the description, if there is one, and then has `format` read all the other lines. */
export function readTree(lines: Lines, format: TreeFormat): BinaryTree {
  const description = takeDescription(lines);
  checkFormat(lines, format);
  const root = format.read(lines);
  if (lines.peek() !== undefined) {
    throw lines.errorAtNext("this line is left over, after the end of the tree.");
  }
  return new BinaryTree(root, description);
}

/** Takes the `#C:` line and returns what it says. If the file starts otherwise, this returns "". */
export function takeDescription(lines: Lines): string {
  if (!isDescription(lines.peek())) return "";
  const line = lines.take() ?? "";
  if (isDescription(lines.peek())) {
    throw lines.errorAtNext('this is a second "#C:" description. Join the two into one line.');
  }
  return line.slice("#C:".length).trim();
}

/** Whether `line` starts with `#C:`, in either case. At the end of the file, there is no line. */
function isDescription(line: string | undefined): boolean {
  return line !== undefined && line.toUpperCase().startsWith("#C:");
}

/** Throws if the next lines are in another format, which `format` would read as the wrong tree. */
function checkFormat(lines: Lines, format: TreeFormat): void {
  const start = lines.peekSeveral(3);
  const first = start[0];
  if (first === undefined) throw lines.error("the file is empty. Write at least one thing in it.");

  // A file of one plain name, such as "cat", is a tree with one leaf.
  const isPlainName = !/[?#:,;|\t([{<]/.test(first);
  if (start.length === 1 && isPlainName) return;

  // The indented format recognises every file. It would take "#Q:" as part of a question.
  const seemsMarked = start.length === 1 || /^(#[QA]|[QA]:)/i.test(first);
  const isMisread = format.name === "indented" && seemsMarked;
  if (isMisread || !format.recognises(first, start.slice(1))) {
    throw lines.errorAtNext(`this is not a "${format.name}" file. See README.md for the format.`);
  }
}

/** All the text of a file. The decoder drops the mark that Notepad may put at its start. */
export function readText(filename: string): string {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(filename);
  } catch (error) {
    const reason = `I cannot open this file (${causeOf(error)}). Check its name and its folder.`;
    throw new TreeFileError(filename, undefined, reason);
  }
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new TreeFileError(filename, undefined, "this is not UTF-8 text. Save it again as UTF-8.");
  }
  return new TextDecoder().decode(bytes);
}

/** Windows ends a line with "\r\n", old Macs did with "\r", and all others do with "\n". */
function lineEndOf(text: string): FileStyle["lineEnd"] {
  if (text.includes("\r\n")) return "\r\n";
  if (text.includes("\r")) return "\r";
  return "\n";
}
