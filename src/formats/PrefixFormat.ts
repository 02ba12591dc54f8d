/** @file The `qa` and `hash-qa` formats: every line starts with a question or an answer marker. */
import { quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";
import { PreorderFormat } from "./PreorderFormat.js";

/** Both kinds of node are marked, so any text can follow, and a lost marker is seen at once. */
export class PrefixFormat extends PreorderFormat {
  /** The markers are equally long, in upper case, and with any space that belongs to them. */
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

  /** A line with neither marker is refused. */
  protected override isQuestion(line: string, lines: Lines): boolean {
    if (startsWith(line, this.questionMarker)) return true;
    if (startsWith(line, this.answerMarker)) return false;
    throw lines.error(
      `${quoted(line)} has no marker. Start a question with ` +
        `"${this.questionMarker}" and a thing with "${this.answerMarker}".`,
    );
  }

  /** The rest of the line. */
  protected override readText(line: string, lines: Lines): string {
    return lines.textOf(line, this.questionMarker.length);
  }

  /** The marker, then the text as it is. */
  protected override writeNode(lines: string[], isQuestion: boolean, text: string): void {
    lines.push((isQuestion ? this.questionMarker : this.answerMarker) + text);
  }
}

/** Ignores case, and lets any white space or the end of the line stand for a marker's space. */
function startsWith(text: string, marker: string): boolean {
  if (text.startsWith(marker)) return true;
  return text.slice(0, marker.length).trimEnd().toUpperCase() === marker.trimEnd();
}
