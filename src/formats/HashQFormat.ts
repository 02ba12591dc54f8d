/** @file The `hash-q` format of CPS 100E: `#Q:` starts a question, and any other line is a thing. */
import type { Lines } from "./Lines.js";
import { PreorderFormat, type Entry } from "./PreorderFormat.js";

const MARKER = "#Q:";
const STARTS_WITH_MARKER = /^#Q:/i;

/** Things have no marker, so a thing that starts with `#Q:` cannot be written in this format. */
export class HashQFormat extends PreorderFormat {
  override readonly name: string = "hash-q";

  /** Lower case is accepted, as in every format. */
  override recognises(firstLine: string): boolean {
    return STARTS_WITH_MARKER.test(firstLine);
  }

  /** One line is one node. */
  protected override readEntry(lines: Lines): Entry | undefined {
    const line = lines.take();
    if (line === undefined) return undefined;
    const isQuestion = STARTS_WITH_MARKER.test(line.text);
    return { line, isQuestion, text: lines.textOf(line, isQuestion ? MARKER.length : 0) };
  }

  /** No space follows the marker, because the course's own reader would keep it. */
  protected override writeEntry(lines: string[], isQuestion: boolean, text: string): void {
    lines.push(isQuestion ? MARKER + text : text);
  }
}
