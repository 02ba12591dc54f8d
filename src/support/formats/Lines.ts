/** @file The lines of a file, handed to a format one at a time. */
import { isTooLong, LIMITS, MAX_DEPTH } from "../files/limits.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { quoted } from "../text/plainText.js";
import { HabitNotes } from "./habits.js";
import { Trail } from "./Trail.js";

/**
 * Steps through a file's lines, skipping blank ones and trimming the rest. It looks only one line
 * ahead, so a huge file is never in memory twice, and a bad one is refused at its first mistake.
 */
export class Lines {
  private position = 0;
  private taken = 1;
  private upcoming = "";
  private upcomingStart = 0;
  private upcomingNumber = 0;
  /** The nodes that have been taken. @internal */
  readonly trail: Trail;
  /** What a save should keep of the way that these lines are written. @internal */
  readonly notes: HabitNotes;

  /** Starts at the first line. Line ends in `source` must be "\n". `filename` is for messages. */
  constructor(
    /** The whole file. @internal */
    readonly source: string,
    private readonly filename: string,
  ) {
    this.trail = new Trail(source.length);
    this.notes = new HabitNotes(source);
    this.advance();
  }

  /** The number of the line taken last, counting from 1 and counting blank lines too. */
  get number(): number {
    return this.taken;
  }

  /** Returns the next line without moving past it, or undefined at the end of the file. */
  peek(): string | undefined {
    return this.upcoming === "" ? undefined : this.upcoming;
  }

  /** Returns the next `count` lines without moving past them, or fewer if the file ends first. */
  peekSeveral(count: number): string[] {
    const copy = this.copy();
    return Array.from({ length: count }, () => copy.take()).filter((line) => line !== undefined);
  }

  /** The white space that was trimmed from the start of the next line. */
  peekIndent(): string {
    this.notes.isIndentRead = true;
    return this.upcomingIndent();
  }

  /** Returns the next line and moves past it. Returns undefined at the end of the file. */
  take(): string | undefined {
    const line = this.upcoming;
    if (line === "") return undefined;
    this.taken = this.upcomingNumber;
    this.advance();
    return line;
  }

  /**
   * Takes the line of a node that has `depth` questions above it. Throws if that is too deep, or if
   * the file has ended. Then the message names the question that still needs an answer.
   */
  takeAt(depth: number): string {
    this.checkDepth(depth - 1);
    const parent = this.trail.questionAbove(depth);
    if (parent === undefined) this.trail.margin = this.upcomingIndent();

    const line = this.take();
    if (line !== undefined) {
      this.trail.addNode(line, this.taken, depth);
      return line;
    }
    if (parent === undefined) throw this.error("the file ends at a marker. Add its text.");
    throw this.error(
      `the file ends before the question ${quoted(parent.text)} has both of its answers. ` +
        "Add the missing answer, or look for one that was left out further up.",
      parent.lineNumber,
    );
  }

  /** Makes an error for the caller to throw. It names the line taken last, or line `number`. */
  error(reason: string, number: number = this.taken): TreeFileError {
    return new TreeFileError(this.filename, number, reason);
  }

  /** Makes an error for the caller to throw. It names the next line, which is not yet taken. */
  errorAtNext(reason: string): TreeFileError {
    return this.error(reason, this.upcomingNumber);
  }

  /** Returns `line` without its marker, if any. Throws if what is left is empty or too long. */
  textOf(line: string, markerLength: number = 0): string {
    const text = markerLength === 0 ? line : line.slice(markerLength).trimStart();
    if (text === "") {
      throw this.error("the text after the marker is empty. Add the question or thing.");
    }
    if (isTooLong(text)) throw this.error(`this line is past ${LIMITS.line}. Shorten it.`);
    const refusal = this.trail.addText(text, this.taken, this.position);
    if (refusal !== undefined) throw this.error(refusal);
    return text;
  }

  /** Like `textOf`, for a `line` that starts with `marker`. A save will write it the same way. */
  textAfter(marker: string, line: string): string {
    const text = this.textOf(line, marker.length);
    this.notes.addMarker(marker, line.slice(0, -text.length), text);
    return text;
  }

  /** Throws if a question with `depth` questions above it would make the tree too deep. */
  checkDepth(depth: number): void {
    if (depth >= MAX_DEPTH) {
      throw this.error(`the tree is past ${LIMITS.depth}. Shorten this branch.`);
    }
  }

  /** Returns a second `Lines` at the same place, for looking ahead. @internal */
  copy(): Lines {
    const rest = this.upcoming === "" ? "" : this.source.slice(this.upcomingStart);
    return new Lines(rest, this.filename);
  }

  /** The white space at the start of the next line. */
  private upcomingIndent(): string {
    const start = this.upcomingStart;
    return this.source.slice(start, this.source.indexOf(this.upcoming.charAt(0), start));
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
