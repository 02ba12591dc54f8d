/** @file The lines of a file, handed to a format one at a time. */
import { isTooLong, LIMITS, MAX_DEPTH } from "./limits.js";
import { TreeFileError } from "./TreeFileError.js";

/** A line that is not blank. */
export interface Line {
  /** Its place in the file, counting from 1 and counting blank lines too. */
  readonly number: number;
  /** The white space it starts with. */
  readonly indent: string;
  /** The rest, without white space at the end. Never "". */
  readonly text: string;
}

/**
 * A cursor that skips blank lines. It cuts each line only when the one before is taken, so a huge
 * file is never held twice and a bad one is refused at its first fault.
 */
export class Lines {
  private position = 0;
  private lineNumber = 0;
  private lastTaken = 1;
  private upcoming: Line | undefined;

  /** `source` ends its lines with line feeds. `filename` is only for messages. */
  constructor(
    private readonly source: string,
    private readonly filename: string,
  ) {
    this.upcoming = this.scan();
  }

  /** The next line, left in place. Undefined at the end of the file. */
  peek(): Line | undefined {
    return this.upcoming;
  }

  /** The next line, moving past it. Undefined at the end of the file. */
  take(): Line | undefined {
    const line = this.upcoming;
    if (line !== undefined) this.lastTaken = line.number;
    this.upcoming = this.scan();
    return line;
  }

  /** An error to throw. It blames `line`, or else the line taken last. */
  error(reason: string, line?: Line): TreeFileError {
    return new TreeFileError(this.filename, line?.number ?? this.lastTaken, reason);
  }

  /** What `line` says after a marker of this many characters. Throws if that is empty or too long. */
  textOf(line: Line, markerLength: number = 0): string {
    const text = markerLength === 0 ? line.text : line.text.slice(markerLength).trimStart();
    if (text === "") {
      throw this.error("the text after the marker is empty. Add the question or thing.", line);
    }
    if (isTooLong(text)) throw this.error(`this line is past ${LIMITS.line}. Shorten it.`, line);
    return text;
  }

  /** Throws if a question with `depth` questions above it would make the tree too deep. */
  checkDepth(question: Line, depth: number): void {
    if (depth < MAX_DEPTH) return;
    throw this.error(`this question is past ${LIMITS.depth}. Shorten this branch.`, question);
  }

  /** Finds the next line that has something on it. */
  private scan(): Line | undefined {
    while (this.position < this.source.length) {
      const lineFeed = this.source.indexOf("\n", this.position);
      const end = lineFeed < 0 ? this.source.length : lineFeed;
      const whole = this.source.slice(this.position, end).trimEnd();
      this.position = end + 1;
      this.lineNumber++;
      if (whole !== "") {
        const text = whole.trimStart();
        const indent = whole.slice(0, whole.length - text.length);
        return { number: this.lineNumber, indent, text };
      }
    }
    return undefined;
  }
}
