/** @file Turns indentation, however it was typed, into depths. */
import { counted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";

/**
 * Measures the lines of an indented file. The root's indentation is the margin, and the first line beneath
 * it shows what one level is: a tab, or some number of spaces. All other lines must agree.
 */
export class Indentation {
  private readonly margin: string;
  private level: string | undefined;
  /** The depth of each indentation met so far. A file has many lines but few of these. */
  private readonly depths = new Map<string, number>();
  /** The next line's depth, and the number of the line before. Each question above it will ask. */
  private nextDepth = 0;
  private measuredAfter = 0;

  /** The root must be the next of `lines`. */
  constructor(private readonly lines: Lines) {
    this.margin = withPlainSpaces(lines.peekIndent());
  }

  /** Whether the next line is at `depth` rather than shallower. A deeper one is refused. */
  nextIsAt(depth: number): boolean {
    const { number } = this.lines;
    if (this.measuredAfter !== number) this.nextDepth = this.lookUpNext();
    this.measuredAfter = number;
    if (this.nextDepth <= depth) return this.nextDepth === depth;
    const cause = `this line skips a level: it is at level ${this.nextDepth}`;
    throw this.lines.errorAtNext(`${cause}. Indent it to level ${depth} at most.`);
  }

  /** The depth of the next line, or -1 at the end of the file. */
  private lookUpNext(): number {
    if (this.lines.peek() === undefined) return -1;
    const indent = this.lines.peekIndent();
    let depth = this.depths.get(indent);
    if (depth === undefined) {
      depth = this.measure(withPlainSpaces(indent));
      this.depths.set(indent, depth);
    }
    return depth;
  }

  /** How many levels the next line's `whole` indentation is beyond the margin. Throws rather than guess. */
  private measure(whole: string): number {
    if (!whole.startsWith(this.margin)) {
      const cause = "this line does not start with the tabs or spaces that the first line has";
      throw this.lines.errorAtNext(`${cause}. Give every line the same margin, or none.`);
    }
    const indent = whole.slice(this.margin.length);
    if (indent === "") return 0;

    this.level ??= indent.startsWith("\t") ? "\t" : indent;
    if (indent.includes(this.level === "\t" ? " " : "\t")) {
      const cause = "the indentation mixes tabs and spaces, so this line's level is ambiguous";
      throw this.lines.errorAtNext(`${cause}. Use one tab per level throughout.`);
    }
    if (indent.length % this.level.length !== 0) {
      const [found, level] = [counted(indent.length, "space"), String(this.level.length)];
      const cause = `this line is indented by ${found}, but a level in this file is ${level}`;
      throw this.lines.errorAtNext(`${cause}. Indent every level by the same amount.`);
    }
    return indent.length / this.level.length;
  }
}

/** Web pages indent with no-break spaces, often mixed with ordinary ones. They count alike. */
function withPlainSpaces(indent: string): string {
  return indent.replace(/[^\t ]/g, " ");
}
