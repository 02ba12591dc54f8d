/** @file The `qa` and `hash-qa` formats: every line starts with a question or an answer marker. */
import { quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";
import { marked, markedNodes } from "./markers.js";
import type { NodeSource, Spelling } from "./Spelling.js";
import type { FileStyle } from "./TreeFormat.js";

/** Every line has a marker, so any text may follow it, and a missing marker is noticed at once. */
export class PrefixSpelling implements Spelling {
  /** Give each marker in upper case, ending in a colon or a space. */
  constructor(
    readonly name: string,
    private readonly questionMarker: string,
    private readonly thingMarker: string,
  ) {}

  /**
   * Whether the first line has a marker. "Q" and a tab could be ordinary text, so in that case the
   * second line must have a marker too.
   */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    const deciding = firstLine[1] === "\t" ? (nextLines[0] ?? firstLine) : firstLine;
    return this.markerOf(firstLine) !== undefined && this.markerOf(deciding) !== undefined;
  }

  /** Reads one node from each line, and throws at a line that has neither marker. */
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

  /** Writes the question marker and then the text. */
  question(text: string, style: FileStyle): string[] {
    return [marked(this.questionMarker, text, style)];
  }

  /** Writes the answer marker and then the text. */
  thing(text: string, style: FileStyle): string[] {
    return [marked(this.thingMarker, text, style)];
  }

  /** Returns the marker that starts `line`, ignoring case. A tab may replace its colon or space. */
  private markerOf(line: string): string | undefined {
    const start = line.slice(0, this.questionMarker.length).toUpperCase();
    return [this.questionMarker, this.thingMarker].find(
      (marker) => start.trimEnd() === marker.trimEnd() || start === `${marker.slice(0, -1)}\t`,
    );
  }
}
