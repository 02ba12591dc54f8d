/** @file The `hash-q` format of CPS 100E: `#Q:` starts a question, and any other line is a thing. */
import type { Lines } from "./Lines.js";
import { marked, markedNodes } from "./markers.js";
import type { NodeSource, Spelling } from "./Spelling.js";
import type { FileStyle } from "./TreeFormat.js";

const MARKER = "#Q:";

/** Things have no marker, so a thing that starts with `#Q:` cannot be written in this format. */
export class HashQSpelling implements Spelling {
  readonly name: string = "hash-q";

  /** A tree of more than one thing starts with a question. Lower case is accepted too. */
  recognises(line: string): boolean {
    return /^#Q:/i.test(line);
  }

  /** A question's text follows its marker. A thing's text is the whole line. */
  nodesIn(lines: Lines): NodeSource {
    return markedNodes(lines, () => {
      const line = lines.take();
      if (line === undefined) return undefined;
      const isQuestion = this.recognises(line);
      return { isQuestion, text: isQuestion ? lines.textAfter(MARKER, line) : lines.textOf(line) };
    });
  }

  /** The standard marker has no space after it, because the course's own reader would keep it. */
  question(text: string, style: FileStyle): string[] {
    return [marked(MARKER, text, style)];
  }

  /** Just the text. */
  thing(text: string): string[] {
    return [text];
  }
}
