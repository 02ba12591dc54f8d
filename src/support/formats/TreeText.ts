/** @file The parts of a tree file that are the same in every format. */
import { constants } from "node:buffer";
import type { Encoding } from "../files/Encoding.js";
import { decode } from "../files/encodings.js";
import { checkSize } from "../files/limits.js";
import { plainText, quoted } from "../text/plainText.js";
import type { FileStyle, TreeFormat } from "../../TreeFormat.js";
import type { KnownFormat } from "./builtInFormats.js";
import { withOwnMarker, withStrays } from "./habits.js";
import { isIndentedBeneath } from "./indentation.js";
import { Lines } from "./Lines.js";
import { recognise, refuseBinary, refuseDocument } from "./recognise.js";

/** Starts the optional first line, which describes the tree. */
const DESCRIPTION_MARKER = "#C:";

/** A file that is ready for its nodes to be read: decoded, and cut into lines. */
export class TreeText {
  /** The lines after the description. */
  readonly lines: Lines;
  readonly description: string = "";
  private readonly encoding: Encoding | undefined;
  private readonly lineEnd: FileStyle["lineEnd"];
  private readonly firstLineNumber: number;

  /** Throws a `TreeFileError` if `bytes` are not plain text. */
  constructor(filename: string, bytes: Uint8Array) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    refuseDocument(buffer, filename);
    const { text, encoding } = decode(buffer, filename);
    refuseBinary(text, filename);
    this.encoding = encoding;
    // If a file mixes kinds of line end, a save uses the kind that comes first.
    this.lineEnd = (/\r\n?|\n/.exec(text)?.[0] ?? "\n") as FileStyle["lineEnd"];
    const withLineFeeds = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    this.lines = new Lines(plainText(withLineFeeds), filename);

    if (this.isDescriptionNext()) {
      const line = this.lines.take() ?? "";
      const isEmpty = line.length === DESCRIPTION_MARKER.length;
      if (!isEmpty) this.description = this.lines.textAfter(DESCRIPTION_MARKER, line);
    }
    if (this.isDescriptionNext()) {
      throw this.lines.errorAtNext(
        'this is a second "#C:" description. Join the two into one line.',
      );
    }
    this.firstLineNumber = this.lines.nextNumber;
  }

  /** The one of `formats` that recognises the first lines. Throws a `TreeFileError` if none does. */
  pickFormat(formats: readonly TreeFormat[]): KnownFormat {
    return recognise(this.lines, formats, this.description !== "");
  }

  /** Call this after `format` has read the tree. It throws if any line is left over. */
  checkEnd(format: KnownFormat): void {
    const extra = this.lines.peek();
    if (extra === undefined) return;
    const cause = `the tree is already complete before ${quoted(extra)}`;
    throw this.lines.errorAtNext(`${cause}. ${this.adviceFor(extra, format)}`);
  }

  /** How the file is written, as far as `format` has read it. */
  styleIn(format: TreeFormat): FileStyle {
    const { notes } = this.lines;
    return {
      format,
      lineEnd: this.lineEnd,
      encoding: this.encoding,
      indent: notes.indent === "\t" ? undefined : notes.indent,
      markers: notes.markers,
      // Only a save needs these, so they are not looked for until then.
      get strays() {
        return notes.findStrays();
      },
    };
  }

  /** Whether the next line starts with `#C:`, in either case. */
  private isDescriptionNext(): boolean {
    return this.lines.peek()?.slice(0, 3).toUpperCase() === DESCRIPTION_MARKER;
  }

  /** Returns the likeliest fix for a file that has the line `extra` after a complete tree. */
  private adviceFor(extra: string, format: KnownFormat): string {
    if (this.lines.number > this.firstLineNumber || !format.isLastResort) {
      return "Remove this line, or find the question above that has lost its marker or its indentation.";
    }
    if (/^(?:#?Q[:\t]|#Q )/i.test(extra) || isIndentedBeneath(this.lines)) {
      return 'If the line above is a title, start it with "#C:" or join it to that line.';
    }
    return (
      "These lines have no indentation and no markers that I know, so the tree's shape cannot " +
      'be told. Give each question or thing one line, and start each question with "#Q:".'
    );
  }
}

/** The text of a whole file: the description if there is one, and then the nodes' `lines`. */
export function joinLines(
  description: string,
  lines: string[],
  style: FileStyle,
  filename: string,
): string {
  const size = lines.reduce((sum, line) => sum + line.length + 2, 0);
  if (size > constants.MAX_STRING_LENGTH) checkSize(size, filename); // Joining them would crash.
  const { lineEnd = "\n" } = style;
  const heading = withOwnMarker(DESCRIPTION_MARKER + description, [DESCRIPTION_MARKER], style);
  const all = description === "" ? lines : [heading, ...lines];
  return withStrays(all, style).join(lineEnd) + lineEnd;
}
