/** @file The `hash-q` format of CPS 100E: `#Q:` starts a question, and any other line is a thing. */
import type { Lines } from "./Lines.js";
import { marked, markedNodes } from "./markers.js";
import type { NodeSource, Spelling } from "./Spelling.js";
import type { FileStyle } from "./TreeFormat.js";

const MARKER = "#Q:";

/** Things have no marker, so a thing that starts with `#Q:` cannot be written in this format. */
export class HashQSpelling implements Spelling {
  readonly name: string = "hash-q";

  /** Whether `line` starts with `#Q:` or `#q:`, as every file of more than one thing does. */
  recognises(line: string): boolean {
    return line.startsWith(MARKER) || line.startsWith("#q:");
  }

  /** Reads one node from each line. A question's text follows its marker, and a thing has none. */
  nodesIn(lines: Lines): NodeSource {
    return markedNodes(lines, () => {
      const line = lines.take();
      if (line === undefined) return undefined;
      const isQuestion = this.recognises(line);
      return { isQuestion, text: isQuestion ? lines.textAfter(MARKER, line) : lines.textOf(line) };
    });
  }

  /** Writes `#Q:` and the text. It adds no space, because the course's own reader would keep it. */
  question(text: string, style: FileStyle): string[] {
    return [marked(MARKER, text, style)];
  }

  /** Writes a thing's text with no marker. */
  thing(text: string): string[] {
    return [text];
  }
}
