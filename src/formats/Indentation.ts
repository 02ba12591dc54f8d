/** @file Turns indentation, however it was typed, into depths. */
import { counted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";

/**
 * Measures the lines of an indented file. The root's indentation is the margin, and the first line beneath
 * it shows what one level is: a tab, or some number of spaces. All other lines must agree.
 */
export class Indentation {
  private readonly margin: string;

  /** The root must be the next of `lines`. */
  constructor(private readonly lines: Lines) {
    this.margin = withPlainSpaces(lines.peekIndent());
  }

  /** Returns the next line's depth, or -1 at the end of the file. Throws if past `deepest`. */
  depthOfNext(deepest: number): number {
    if (this.lines.peek() === undefined) return -1;
    const depth = this.measure(withPlainSpaces(this.lines.peekIndent()));
    if (depth <= deepest) return depth;
    const cause = `this line skips a level: it is at level ${depth}`;
    throw this.lines.errorAtNext(`${cause}. Indent it to level ${deepest} at most.`);
  }

  /** Converts a line's `whole` indentation to a depth. Throws if the depth is not certain. */
  private measure(whole: string): number {
    if (!whole.startsWith(this.margin)) {
      const cause = "this line does not start with the tabs or spaces that the first line has";
      throw this.lines.errorAtNext(`${cause}. Give every line the same margin, or none.`);
    }
    const indent = whole.slice(this.margin.length);
    if (indent === "") return 0;

    this.lines.indent ??= indent.startsWith("\t") ? "\t" : indent;
    const level = this.lines.indent;
    if (indent.includes(level === "\t" ? " " : "\t")) {
      const cause = "the indentation mixes tabs and spaces, so this line's level is ambiguous";
      throw this.lines.errorAtNext(`${cause}. Use one tab per level throughout.`);
    }
    if (indent.length % level.length !== 0) {
      const found = counted(indent.length, "space");
      const cause = `this line is indented by ${found}, but a level in this file is ${level.length}`;
      throw this.lines.errorAtNext(`${cause}. Indent every level by the same amount.`);
    }
    return indent.length / level.length;
  }
}

/** Turns no-break spaces into ordinary ones, because text copied from a web page mixes the two. */
function withPlainSpaces(indent: string): string {
  return indent.replace(/[^\t ]/g, " ");
}
