/** @file The lines of a file, handed to a format one at a time. */
import { isTooLong, LIMITS, MAX_DEPTH } from "../files/limits.js";
import { TreeFileError } from "../files/TreeFileError.js";
import type { FileStyle } from "./TreeFormat.js";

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
  private readonly markers = new Map<string, string>();
  /** One level of indentation, if the file has any. @internal */
  indent: string | undefined;
  /** Whether white space has been trimmed from the start of any line. @internal */
  hasSpaceBefore = false;
  /** Whether white space has been trimmed from the end of any line. @internal */
  hasSpaceAfter = false;

  /** Starts at the first line. Line ends in `source` must be "\n". `filename` is for messages. */
  constructor(
    /** The whole file. @internal */
    readonly source: string,
    private readonly filename: string,
  ) {
    this.advance();
  }

  /** The number of the line taken last, counting from 1 and counting blank lines too. */
  get number(): number {
    return this.taken;
  }

  /** The number of the next line. @internal */
  get nextNumber(): number {
    return this.upcomingNumber;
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

  /** Whether the lines after the next are indented beneath it, as a question's answers are. @internal */
  isIndentedBeneath(): boolean {
    const copy = this.copy();
    const isDeeper = (): boolean => copy.peekIndent().length > this.peekIndent().length;
    copy.take();
    if (copy.peek() === undefined || !isDeeper()) return false;
    copy.take();
    return copy.peek() === undefined || isDeeper();
  }

  /** The white space that was trimmed from the start of the next line. */
  peekIndent(): string {
    const start = this.upcomingStart;
    return this.source.slice(start, this.source.indexOf(this.upcoming.charAt(0), start));
  }

  /** Returns the next line and moves past it. Returns undefined at the end of the file. */
  take(): string | undefined {
    const line = this.upcoming;
    if (line === "") return undefined;
    this.taken = this.upcomingNumber;
    this.advance();
    return line;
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
    return text;
  }

  /** Like `textOf`, but it also notes how the file's owner wrote `marker`. @internal */
  textAfter(marker: string, line: string): string {
    const text = this.textOf(line, marker.length);
    this.noteMarker(marker, line.slice(0, -text.length), text);
    return text;
  }

  /**
   * Records how a marker was written, such as "q: " for "Q:", so that a save can keep it. The first
   * way becomes the file's default. A line that differs is recorded along with its text.
   * @internal
   */
  noteMarker(marker: string, asWritten: string, text: string): void {
    const usual = this.markers.get(marker);
    if (usual === undefined) this.markers.set(marker, asWritten);
    else if (usual !== asWritten) this.markers.set(marker + text, asWritten);
  }

  /** Returns the markers and indentation seen so far, where they are not standard. @internal */
  habits(): Pick<FileStyle, "markers" | "indent"> {
    const isStandard = [...this.markers].every(([marker, asWritten]) => marker === asWritten);
    const indent = this.indent === "\t" ? undefined : this.indent;
    return { markers: isStandard ? undefined : this.markers, indent };
  }

  /** Throws if a question with `depth` questions above it would make the tree too deep. */
  checkDepth(depth: number): void {
    if (depth >= MAX_DEPTH) {
      throw this.error(`the tree is past ${LIMITS.depth}. Shorten this branch.`);
    }
  }

  /** Returns a second `Lines` at the same place, for looking ahead without moving this one. */
  private copy(): Lines {
    return new Lines(
      this.upcoming === "" ? "" : this.source.slice(this.upcomingStart),
      this.filename,
    );
  }

  /** Finds the next line that has something on it. */
  private advance(): void {
    let line = "";
    while (line === "" && this.position < this.source.length) {
      const lineFeed = this.source.indexOf("\n", this.position);
      const end = lineFeed < 0 ? this.source.length : lineFeed;
      const raw = this.source.slice(this.position, end);
      line = raw.trim();
      if (line.length < raw.length && line !== "") {
        if (raw[0] !== line[0]) this.hasSpaceBefore = true;
        if (raw.at(-1) !== line.at(-1)) this.hasSpaceAfter = true;
      }
      this.upcomingStart = this.position;
      this.upcomingNumber++;
      this.position = end + 1;
    }
    this.upcoming = line;
  }
}
