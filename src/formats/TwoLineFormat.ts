/** @file The `qa-two-line` format: `Q:` or `A:` alone on a line, and the text on the next. */
import { quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";
import { PreorderFormat } from "./PreorderFormat.js";

/** Markers and texts take turns. Position alone tells them apart, so a thing may be called "Q:". */
export class TwoLineFormat extends PreorderFormat {
  override readonly name: string = "qa-two-line";

  /** Must be tried before `qa`, which has the same markers. */
  override recognises(firstLine: string): boolean {
    return /^[QA]:$/i.test(firstLine);
  }

  /** A node's first line must be a marker and nothing else. */
  protected override isQuestion(line: string, lines: Lines): boolean {
    if (line === "Q:" || line === "q:") return true;
    if (line === "A:" || line === "a:") return false;
    throw lines.error(
      `expected "Q:" or "A:" alone on this line, but found ${quoted(line)}. ` +
        "Add the missing marker, or fill in an empty text just above.",
    );
  }

  /** The whole of the following line, whatever it looks like. */
  protected override readText(_marker: string, lines: Lines): string | undefined {
    const line = lines.take();
    return line === undefined ? undefined : lines.textOf(line);
  }

  /** The marker's line, then the text's. */
  protected override writeNode(lines: string[], isQuestion: boolean, text: string): void {
    lines.push(isQuestion ? "Q:" : "A:", text);
  }
}
