/** @file The `qa` and `hash-qa` formats: every line starts with a question or an answer marker. */
import { quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";
import { PreorderFormat, type Entry } from "./PreorderFormat.js";

/** Both kinds of node are marked, so any text can follow, and a lost marker is seen at once. */
export class PrefixFormat extends PreorderFormat {
  /** The markers are given as they are written: upper case, with any space that belongs to them. */
  constructor(
    override readonly name: string,
    private readonly questionMarker: string,
    private readonly answerMarker: string,
  ) {
    super();
  }

  /** Either marker may come first, since a tree can be a single thing. */
  override recognises(firstLine: string): boolean {
    return startsWith(firstLine, this.questionMarker) || startsWith(firstLine, this.answerMarker);
  }

  /** One line is one node. */
  protected override readEntry(lines: Lines): Entry | undefined {
    const line = lines.take();
    if (line === undefined) return undefined;
    const isQuestion = startsWith(line.text, this.questionMarker);
    const marker = isQuestion ? this.questionMarker : this.answerMarker;
    if (!isQuestion && !startsWith(line.text, marker)) {
      throw lines.error(
        `${quoted(line.text)} has no marker. Start a question with ` +
          `"${this.questionMarker}" and a thing with "${this.answerMarker}".`,
      );
    }
    return { line, isQuestion, text: lines.textOf(line, marker.length) };
  }

  /** The marker, then the text as it is. */
  protected override writeEntry(lines: string[], isQuestion: boolean, text: string): void {
    lines.push((isQuestion ? this.questionMarker : this.answerMarker) + text);
  }
}

/** Ignores case, and lets any white space or the end of the line stand for a marker's space. */
function startsWith(text: string, marker: string): boolean {
  return text.slice(0, marker.length).trimEnd().toUpperCase() === marker.trimEnd();
}
