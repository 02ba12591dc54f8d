/** @file The `qa-two-line` format: `Q:` or `A:` alone on a line, and the text on the next. */
import { quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";
import { markedNodes } from "./markers.js";
import type { NodeSource, Spelling } from "./Spelling.js";

/** Every second line is text, even if it looks like a marker. So a thing may be called "Q:". */
export class TwoLineSpelling implements Spelling {
  readonly name: string = "qa-two-line";

  /** Must be tried before `qa`, which has the same markers. */
  recognises(line: string): boolean {
    return /^[QA]:$/i.test(line);
  }

  /** A node's first line must be a marker and nothing else. */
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

  /** The marker's line, then the question's. */
  question(text: string): string[] {
    return ["Q:", text];
  }

  /** The marker's line, then the thing's. */
  thing(text: string): string[] {
    return ["A:", text];
  }
}
