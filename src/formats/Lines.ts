/** @file The lines of a file, handed to a format one at a time. */
import { isTooLong, LIMITS, MAX_DEPTH } from "../files/limits.js";
import { TreeFileError } from "../files/TreeFileError.js";

/**
 * A cursor that skips blank lines and trims the others. It cuts each line only when the one before
 * is taken, so a huge file is never held twice and a bad one is refused at its first fault.
 */
export class Lines {
  private position = 0;
  private taken = 1;
  private upcoming = "";
  private upcomingStart = 0;
  private upcomingNumber = 0;

  /** `source` ends its lines with line feeds. `filename` is only for messages. */
  constructor(
    private readonly source: string,
    private readonly filename: string,
  ) {
    this.advance();
  }

  /** The number of the line taken last, counting from 1 and counting blank lines too. */
  get number(): number {
    return this.taken;
  }

  /** The next line, left in place. Undefined at the end of the file. */
  peek(): string | undefined {
    return this.upcoming === "" ? undefined : this.upcoming;
  }

  /** The next few lines, left in place: fewer than `count` if the file ends first. */
  peekSeveral(count: number): string[] {
    if (this.upcoming === "") return [];
    const copy = new Lines(this.source.slice(this.upcomingStart), this.filename);
    return Array.from({ length: count }, () => copy.take()).filter((line) => line !== undefined);
  }

  /** The white space that was trimmed from the start of the next line. */
  peekIndent(): string {
    const start = this.upcomingStart;
    return this.source.slice(start, this.source.indexOf(this.upcoming.charAt(0), start));
  }

  /** The next line, moving past it. Undefined at the end of the file. */
  take(): string | undefined {
    const line = this.upcoming;
    if (line === "") return undefined;
    this.taken = this.upcomingNumber;
    this.advance();
    return line;
  }

  /** An error to throw. It blames the line taken last, unless given another's number. */
  error(reason: string, number: number = this.taken): TreeFileError {
    return new TreeFileError(this.filename, number, reason);
  }

  /** An error to throw that blames the next line. */
  errorAtNext(reason: string): TreeFileError {
    return this.error(reason, this.upcomingNumber);
  }

  /** What `line` says after a marker of this many characters. Throws if that is empty or too long. */
  textOf(line: string, markerLength: number = 0): string {
    const text = markerLength === 0 ? line : line.slice(markerLength).trimStart();
    if (text === "")
      throw this.error("the text after the marker is empty. Add the question or thing.");
    if (isTooLong(text)) throw this.error(`this line is past ${LIMITS.line}. Shorten it.`);
    return text;
  }

  /** Throws if a question with `depth` questions above it would make the tree too deep. */
  checkDepth(depth: number): void {
    if (depth >= MAX_DEPTH)
      throw this.error(`the tree is past ${LIMITS.depth}. Shorten this branch.`);
  }

  /** Finds the next line that has something on it. */
  private advance(): void {
    let line = "";
    while (line === "" && this.position < this.source.length) {
      const lineFeed = this.source.indexOf("\n", this.position);
      const end = lineFeed < 0 ? this.source.length : lineFeed;
      line = this.source.slice(this.position, end).trim();
      this.upcomingStart = this.position;
      this.upcomingNumber++;
      this.position = end + 1;
    }
    this.upcoming = line;
  }
}
