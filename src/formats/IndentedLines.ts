/** @file Turns indentation, however it was typed, into depths. */
import { counted } from "../text/plainText.js";
import type { Line, Lines } from "./Lines.js";

/**
 * The lines of an indented file. The root's indentation is the margin, and the first line beneath
 * it shows what one level is: a tab, or some number of spaces. All other lines must agree.
 */
export class IndentedLines {
  private readonly margin: string;
  private level: string | undefined;

  /** `root` has just been taken from `lines`. */
  constructor(
    readonly lines: Lines,
    root: Line,
  ) {
    this.margin = withPlainSpaces(root.indent);
  }

  /** Takes the next line if it is at `depth`. Leaves a shallower one, and refuses a deeper one. */
  takeAt(depth: number): Line | undefined {
    const line = this.lines.peek();
    if (line === undefined) return undefined;
    const found = this.depthOf(line);
    if (found > depth) {
      const cause = `this line skips a level: it is at level ${found}`;
      throw this.lines.error(`${cause}. Indent it to level ${depth} at most.`, line);
    }
    return found === depth ? this.lines.take() : undefined;
  }

  /** How many levels in from the margin `line` is. Throws rather than guess. */
  private depthOf(line: Line): number {
    const whole = withPlainSpaces(line.indent);
    if (!whole.startsWith(this.margin)) {
      const cause = "this line does not start with the tabs or spaces that the first line has";
      throw this.lines.error(`${cause}. Give every line the same margin, or none.`, line);
    }
    const indent = whole.slice(this.margin.length);
    if (indent === "") return 0;

    this.level ??= indent.startsWith("\t") ? "\t" : indent;
    if (indent.includes(this.level === "\t" ? " " : "\t")) {
      const cause = "the indentation mixes tabs and spaces, so this line's level is ambiguous";
      throw this.lines.error(`${cause}. Use one tab per level throughout.`, line);
    }
    if (indent.length % this.level.length !== 0) {
      const [found, level] = [counted(indent.length, "space"), String(this.level.length)];
      const cause = `this line is indented by ${found}, but a level in this file is ${level}`;
      throw this.lines.error(`${cause}. Indent every level by the same amount.`, line);
    }
    return indent.length / this.level.length;
  }
}

/** Web pages indent with no-break spaces, often mixed with ordinary ones. They count alike. */
function withPlainSpaces(indent: string): string {
  return indent.replace(/[^\t ]/g, " ");
}
