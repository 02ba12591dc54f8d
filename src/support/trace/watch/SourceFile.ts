/** @file A module as a person wrote it: TypeScript if there is a source map, and else JavaScript. */
import fs from "node:fs";
import path from "node:path";
import type { Position } from "acorn";
import { sourceMapOf, type SourceLookUp } from "../../terminal/sourceLines.js";
import type { Excerpt } from "../Round.js";

/** Turns places in the code that runs into lines of its source. */
export class SourceFile {
  private readonly lookUp: SourceLookUp | undefined;
  private readonly loadedLines: string[];
  private readonly linesByUrl = new Map<string, string[] | undefined>();

  /** `text` is what was loaded from `url`. It may hold a source map, or name one. */
  constructor(
    private readonly url: string,
    text: string,
  ) {
    this.lookUp = sourceMapOf(url, text);
    this.loadedLines = text.split(/\r?\n/);
  }

  /** The number of the line that `position` came from. */
  lineAt(position: Position): number {
    return this.locate(position).line;
  }

  /** The source of the function from `start` to `end`, without the margin that all its lines have. */
  excerpt(name: string, start: Position, end: Position): Excerpt {
    const { url, line: firstLine, lines: all } = this.locate(start);
    const lines = all.slice(firstLine - 1, Math.max(this.lineAt(end), firstLine));
    const margin = /^\s*/.exec(lines[0] ?? "")?.[0] ?? "";
    return {
      name,
      file: decodeURIComponent(path.posix.basename(url)),
      firstLine,
      lines: lines.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line)),
    };
  }

  /** Where `position` came from. If that source cannot be had, the loaded text's own line is true. */
  private locate({ line, column }: Position): { url: string; line: number; lines: string[] } {
    const origin = this.lookUp?.(line, column + 1);
    if (origin !== undefined && !this.linesByUrl.has(origin.url)) {
      this.linesByUrl.set(origin.url, (origin.text ?? textAt(origin.url))?.split(/\r?\n/));
    }
    const lines = origin && this.linesByUrl.get(origin.url);
    if (origin && lines) return { url: origin.url, line: origin.line, lines };
    return { url: this.url, line, lines: this.loadedLines };
  }
}

/** The text of a file, or undefined if it cannot be read. */
function textAt(url: string): string | undefined {
  try {
    return fs.readFileSync(new URL(url), "utf8");
  } catch {
    return undefined;
  }
}
