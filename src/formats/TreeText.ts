/** @file The parts of a tree file that are the same in every format. */
import { decode } from "../files/decode.js";
import { plainText, quoted } from "../text/plainText.js";
import { Lines } from "./Lines.js";
import { marked } from "./markers.js";
import { recognise } from "./recognise.js";
import { findStrays, withStrays } from "./strays.js";
import type { Encoding, FileStyle, TreeFormat } from "./TreeFormat.js";

/** Starts the optional first line, which describes the tree. */
const DESCRIPTION_MARKER = "#C:";

/** A file that is ready for its nodes to be read: decoded, cut into lines, and of a known format. */
export class TreeText {
  /** The lines after the description. */
  readonly lines: Lines;
  readonly description: string = "";
  readonly format: TreeFormat;
  private readonly encoding: Encoding | undefined;
  private readonly lineEnd: FileStyle["lineEnd"];
  private readonly firstLineNumber: number;

  /** Throws a `TreeFileError` if `bytes` are not text, or are in none of the `formats`. */
  constructor(filename: string, bytes: Uint8Array, formats: readonly TreeFormat[]) {
    const { text, encoding } = decode(bytes, filename);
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
    this.format = recognise(this.lines, formats, this.description !== "");
    this.firstLineNumber = this.lines.nextNumber;
  }

  /** Call this after reading the tree. It returns the file's style, or throws if lines remain. */
  finish(): FileStyle {
    const extra = this.lines.peek();
    if (extra !== undefined) {
      const cause = `the tree is already complete before ${quoted(extra)}`;
      throw this.lines.errorAtNext(`${cause}. ${this.adviceFor(extra)}`);
    }
    const { format, lineEnd, encoding } = this;
    const hasStrays = this.lines.hasSpaceAfter || (this.lines.hasSpaceBefore && !mayIndent(format));
    const strays = hasStrays ? findStrays(this.lines.source) : undefined;
    return { format, lineEnd, encoding, strays, ...this.lines.habits() };
  }

  /** Whether the next line starts with `#C:`, in either case. */
  private isDescriptionNext(): boolean {
    return this.lines.peek()?.slice(0, 3).toUpperCase() === DESCRIPTION_MARKER;
  }

  /** Returns the likeliest fix for a file that has the line `extra` after a complete tree. */
  private adviceFor(extra: string): string {
    if (this.lines.number > this.firstLineNumber || this.format.name !== "indented") {
      return "Remove this line, or find the question above that has lost its marker or its indentation.";
    }
    if (/^(?:#?Q[:\t]|#Q )/i.test(extra) || this.lines.isIndentedBeneath()) {
      return 'If the line above is a title, start it with "#C:" or join it to that line.';
    }
    return (
      "These lines have no indentation and no markers that I know, so the tree's shape cannot " +
      'be told. Give each question or thing one line, and start each question with "#Q:".'
    );
  }
}

/** The text of a whole file: the description if there is one, and then the nodes' `lines`. */
export function joinLines(description: string, lines: string[], style: FileStyle): string {
  const { format, lineEnd = "\n", strays } = style;
  const all =
    description === "" ? lines : [marked(DESCRIPTION_MARKER, description, style), ...lines];
  return (strays ? withStrays(all, strays, mayIndent(format)) : all).join(lineEnd) + lineEnd;
}

/** Whether indentation may have a meaning in `format`. It may in any format that a user wrote. */
function mayIndent(format: TreeFormat): boolean {
  return !["hash-q", "hash-qa", "qa", "qa-two-line"].includes(format.name);
}
