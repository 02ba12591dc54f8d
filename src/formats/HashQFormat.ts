/** @file The `hash-q` format of CPS 100E: `#Q:` starts a question, and any other line is a thing. */
import type { Lines } from "./Lines.js";
import { PreorderFormat } from "./PreorderFormat.js";

const MARKER = "#Q:";

/** Things have no marker, so a thing that starts with `#Q:` cannot be written in this format. */
export class HashQFormat extends PreorderFormat {
  override readonly name: string = "hash-q";

  /** A tree of more than one thing starts with a question. */
  override recognises(firstLine: string): boolean {
    return this.isQuestion(firstLine);
  }

  /** Lower case is accepted too. Three lookups are measurably faster than `startsWith`. */
  protected override isQuestion(line: string): boolean {
    return line[0] === "#" && (line[1] === "Q" || line[1] === "q") && line[2] === ":";
  }

  /** A question's text follows its marker. A thing's is the whole line. */
  protected override readText(line: string, lines: Lines): string {
    return lines.textOf(line, this.isQuestion(line) ? MARKER.length : 0);
  }

  /** No space follows the marker, because the course's own reader would keep it. */
  protected override writeNode(lines: string[], isQuestion: boolean, text: string): void {
    lines.push(isQuestion ? MARKER + text : text);
  }
}
