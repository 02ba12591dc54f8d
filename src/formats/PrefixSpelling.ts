/** @file The `qa` and `hash-qa` formats: every line starts with a question or an answer marker. */
import { quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";
import { marked, markedNodes } from "./markers.js";
import type { NodeSource, Spelling } from "./Spelling.js";
import type { FileStyle } from "./TreeFormat.js";

/** Both kinds of node are marked, so any text can follow, and a lost marker is seen at once. */
export class PrefixSpelling implements Spelling {
  /** Each marker is in upper case, and ends in a colon or a space. */
  constructor(
    readonly name: string,
    private readonly questionMarker: string,
    private readonly thingMarker: string,
  ) {}

  /** A letter and a tab could be ordinary text, so then the second line must be marked too. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    const deciding = firstLine[1] === "\t" ? (nextLines[0] ?? firstLine) : firstLine;
    return this.markerOf(firstLine) !== undefined && this.markerOf(deciding) !== undefined;
  }

  /** A line with neither marker is refused. */
  nodesIn(lines: Lines): NodeSource {
    return markedNodes(lines, () => {
      const line = lines.take();
      if (line === undefined) return undefined;
      const marker = this.markerOf(line);
      if (marker === undefined) {
        throw lines.error(
          `${quoted(line)} has no marker. Start a question with ` +
            `"${this.questionMarker}" and a thing with "${this.thingMarker}".`,
        );
      }
      return { isQuestion: marker === this.questionMarker, text: lines.textAfter(marker, line) };
    });
  }

  /** The question marker, then the text. */
  question(text: string, style: FileStyle): string[] {
    return [marked(this.questionMarker, text, style)];
  }

  /** The answer marker, then the text. */
  thing(text: string, style: FileStyle): string[] {
    return [marked(this.thingMarker, text, style)];
  }

  /** The marker that `line` starts with, in either case. A tab may stand for its last character. */
  private markerOf(line: string): string | undefined {
    const start = line.slice(0, this.questionMarker.length).toUpperCase();
    return [this.questionMarker, this.thingMarker].find(
      (marker) => start.trimEnd() === marker.trimEnd() || start === `${marker.slice(0, -1)}\t`,
    );
  }
}
