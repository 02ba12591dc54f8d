/** @file The `qa-two-line` format: `Q:` or `A:` alone on a line, and the text on the next. */
import { quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";
import { PreorderFormat, type Entry } from "./PreorderFormat.js";

const MARKER = /^[QA]:$/i;

/** Markers and texts take turns. Position alone tells them apart, so a thing may be called "Q:". */
export class TwoLineFormat extends PreorderFormat {
  override readonly name: string = "qa-two-line";

  /** Must be tried before `qa`, which has the same markers. */
  override recognises(firstLine: string): boolean {
    return MARKER.test(firstLine);
  }

  /** Two lines are one node. */
  protected override readEntry(lines: Lines): Entry | undefined {
    const marker = lines.take();
    if (marker === undefined) return undefined;
    if (!MARKER.test(marker.text)) {
      throw lines.error(
        `expected "Q:" or "A:" alone on this line, but found ${quoted(marker.text)}. ` +
          "Add the missing marker, or fill in an empty text just above.",
      );
    }
    const line = lines.take();
    if (line === undefined) return undefined;
    return { line, isQuestion: marker.text.toUpperCase() === "Q:", text: lines.textOf(line) };
  }

  /** The marker's line, then the text's. */
  protected override writeEntry(lines: string[], isQuestion: boolean, text: string): void {
    lines.push(isQuestion ? "Q:" : "A:", text);
  }
}
