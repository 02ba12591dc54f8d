/** @file The `qa-two-line` format: `Q:` or `A:` alone on a line, and the text on the next. */
import { quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";
import { markedNodes } from "./markers.js";
import type { NodeSource, Spelling } from "./Spelling.js";

/** Every second line is text, even if it looks like a marker. So a thing may be called "Q:". */
export class TwoLineSpelling implements Spelling {
  readonly name: string = "qa-two-line";

  /** Whether `line` is only a marker. Try this before `qa`, which has the same markers. */
  recognises(line: string): boolean {
    return /^[QA]:$/i.test(line);
  }

  /** Reads one node from each pair of lines. The first must be a marker and nothing else. */
  nodesIn(lines: Lines): NodeSource {
    return markedNodes(lines, () => {
      const marker = lines.take();
      if (marker === undefined) return undefined;
      if (!this.recognises(marker)) {
        throw lines.error(
          `expected "Q:" or "A:" alone on this line, but found ${quoted(marker)}. ` +
            "Add the missing marker, or fill in an empty text just above.",
        );
      }
      const line = lines.take();
      if (line === undefined) return undefined;
      return { isQuestion: marker.toUpperCase() === "Q:", text: lines.textOf(line) };
    });
  }

  /** Writes "Q:" on one line and the question on the next. */
  question(text: string): string[] {
    return ["Q:", text];
  }

  /** Writes "A:" on one line and the thing on the next. */
  thing(text: string): string[] {
    return ["A:", text];
  }
}
