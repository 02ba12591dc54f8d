/** @file A "spelling" is the part of a format that says how a single node is written. */
import type { Lines } from "./Lines.js";
import type { FileStyle } from "./TreeFormat.js";

/** What a file says about one node. */
export interface NodeText {
  readonly text: string;
  readonly isQuestion: boolean;
}

/** The nodes of one file, in the order in which they are written. */
export interface NodeSource {
  /** Takes the next node, which has `depth` questions above it. Throws if the file is wrong. */
  next(depth: number): NodeText;
}

/** A format that lists a question, then its yes side, then its no side. This is called pre-order. */
export interface Spelling {
  /** What people call the format, such as "hash-q". */
  readonly name: string;
  /** Whether a file that starts with these lines is in this format. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean;
  /** Starts reading a file. */
  nodesIn(lines: Lines): NodeSource;
  /** The line or lines for one question. */
  question(text: string, style: FileStyle, depth: number): string[];
  /** The line or lines for one thing. */
  thing(text: string, style: FileStyle, depth: number): string[];
}
