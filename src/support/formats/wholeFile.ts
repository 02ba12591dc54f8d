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
import { refuseBinary, refuseDocument } from "./recognise.js";

/** Starts the optional first line, which describes the tree. */
const DESCRIPTION_MARKER = "#C:";

/** Decodes a file, and cuts it into lines. Throws a `TreeFileError` if it is not plain text. */
export function linesIn(bytes: Uint8Array, filename: string, encoding?: Encoding): Lines {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  refuseDocument(buffer, filename);
  const { text, charset } = decode(buffer, filename, encoding);
  refuseBinary(text, filename);
  const withLineFeeds = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  const lines = new Lines(plainText(withLineFeeds), filename);
  lines.notes.charset = charset;
  // If a file mixes kinds of line end, a save uses the kind that comes first.
  lines.notes.lineEnd = (/\r\n?|\n/.exec(text)?.[0] ?? "\n") as FileStyle["lineEnd"];
  return lines;
}

/** Takes the `#C:` line and returns what it says. If the file starts otherwise, this returns "". */
export function takeDescription(lines: Lines): string {
  if (!isDescription(lines.peek())) return "";
  const line = lines.take() ?? "";
  const isEmpty = line.length === DESCRIPTION_MARKER.length;
  const description = isEmpty ? "" : lines.textAfter(DESCRIPTION_MARKER, line);
  if (!isDescription(lines.peek())) return description;
  throw lines.errorAtNext('this is a second "#C:" description. Join the two into one line.');
}

/** Call this after `format` has read the tree. It throws if any line is left over. */
export function checkEnd(lines: Lines, format: KnownFormat): void {
  const extra = lines.peek();
  if (extra === undefined) return;
  const cause = `the tree is already complete before ${quoted(extra)}`;
  throw lines.errorAtNext(`${cause}. ${adviceFor(extra, lines, format)}`);
}

/** How the file is written, as far as `format` has read it. */
export function styleOf({ notes }: Lines, format: TreeFormat): FileStyle {
  return {
    format,
    lineEnd: notes.lineEnd,
    ...notes.charset,
    indent: notes.indent === "\t" ? undefined : notes.indent,
    markers: notes.markers,
    oddMarkers: notes.oddMarkers,
    pathMarkers: notes.pathMarkers,
    // Only a save needs these, so they are not looked for until then.
    get strays() {
      return notes.findStrays();
    },
  };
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
  const { markers = [] }: KnownFormat = style.format;
  const hasOwnMarkers = style.markers !== undefined || style.oddMarkers !== undefined;
  const nodes = hasOwnMarkers ? lines.map((line) => withOwnMarker(line, markers, style)) : lines;
  const all = description === "" ? nodes : [heading, ...nodes];
  return withStrays(all, style).join(lineEnd) + lineEnd;
}

/** Whether `line` starts with `#C:`, in either case. */
function isDescription(line: string | undefined): boolean {
  return line?.slice(0, DESCRIPTION_MARKER.length).toUpperCase() === DESCRIPTION_MARKER;
}

/** Returns the likeliest fix for a file that has the line `extra` after a complete tree. */
function adviceFor(extra: string, lines: Lines, format: KnownFormat): string {
  const isOneThing = lines.trail.depth === 0;
  if (!isOneThing || !format.isLastResort) {
    return "Remove this line, or find the question above that has lost its marker or its indentation.";
  }
  if (/^(?:#?Q[:\t]|#Q )/i.test(extra) || isIndentedBeneath(lines)) {
    return 'If the line above is a title, start it with "#C:" or join it to that line.';
  }
  return (
    "These lines have no indentation and no markers that I know, so the tree's shape cannot " +
    'be told. Give each question or thing one line, and start each question with "#Q:".'
  );
}
