/** @file The file format: `#Q:` starts a question, and any other line is a thing. */
import { MAX_DEPTH, readText, TreeFileError } from "../common/commandLine.js";

/** How a format writes one node. Each method returns the node's lines, here always just one. */
export interface Spelling {
  question(text: string, style: FileStyle, depth: number): string[];
  thing(text: string, style: FileStyle, depth: number): string[];
}

/** The format of this assignment. It does not indent, so it has no use for the depth. */
export const HASH_Q: Spelling = {
  question: (text) => [`#Q:${text}`],
  thing: (text) => [text],
};

/** How a file is to be written. */
export interface FileStyle {
  readonly format: Spelling;
}

/** Hands out the nodes of a file one at a time, and says what is wrong with a bad file. */
export class NodeSource {
  /** What the file's `#C:` line says, or "" if it has none. */
  readonly description: string = "";
  private readonly lines: string[];
  /** The latest question at each depth, to name in messages. */
  private readonly questions: string[] = [];

  /** Reads the whole file. It skips blank lines, and trims the spaces around the others. */
  constructor(private readonly filename: string) {
    const trimmed = readText(filename)
      .split("\n")
      .map((line) => line.trim());
    this.lines = trimmed.filter((line) => line !== "");
    if (this.lines[0]?.startsWith("#C:")) this.description = this.lines.shift()?.slice(3) ?? "";
  }

  /** Takes the next node, which has `depth` questions above it. The text comes without `#Q:`. */
  next(depth: number): { text: string; isQuestion: boolean } {
    if (depth > MAX_DEPTH) {
      throw new TreeFileError(
        `${this.filename}: the tree is too deep. Shorten its longest branch.`,
      );
    }
    const line = this.lines.shift();
    if (line === undefined) {
      const above = this.questions[depth - 1];
      const missing = above === undefined ? "a whole tree" : `both answers to "${above}"`;
      throw new TreeFileError(`${this.filename}: the file ends without ${missing}. Add the rest.`);
    }
    if (!line.startsWith("#Q:")) return { text: line, isQuestion: false };
    const text = line.slice(3).trim();
    this.questions[depth] = text;
    return { text, isQuestion: true };
  }

  /** Call this once the tree is read. It throws if a line is left over. */
  checkEnd(): void {
    if (this.lines[0] === undefined) return;
    const cause = `the tree ends before "${this.lines[0]}"`;
    throw new TreeFileError(`${this.filename}: ${cause}. Look above it for a missing "#Q:".`);
  }
}
