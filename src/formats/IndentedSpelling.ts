/** @file The `indented` format of COMSC-205: one line per node, one tab per level. */
import { quoted } from "../text/plainText.js";
import { Indentation } from "./Indentation.js";
import type { Lines } from "./Lines.js";
import type { NodeSource, NodeText, Spelling } from "./Spelling.js";
import type { FileStyle } from "./TreeFormat.js";

/** A line is a question if deeper lines follow it, and a thing if not. */
export class IndentedSpelling implements Spelling {
  readonly name: string = "indented";

  /** This format has no markers, so any line could begin it. */
  recognises(): boolean {
    return true;
  }

  /** Starts reading. The first line is the root, even if it is indented. */
  nodesIn(lines: Lines): NodeSource {
    return new IndentedNodes(lines);
  }

  /** Writes the text, indented by one level for each question above it. */
  question(text: string, style: FileStyle, depth: number): string[] {
    return [(style.indent ?? "\t").repeat(depth) + text];
  }

  /** Writes a thing in the same way as a question, since this format has no markers. */
  thing(text: string, style: FileStyle, depth: number): string[] {
    return this.question(text, style, depth);
  }
}

/** Takes one line at a time, and checks that every question has exactly two answers. */
class IndentedNodes implements NodeSource {
  private readonly indentation: Indentation;
  /** The latest question at each depth. */
  private readonly above: { text: string; lineNumber: number; answers: number }[] = [];

  /** The root must be the next of `lines`. */
  constructor(private readonly lines: Lines) {
    this.indentation = new Indentation(lines);
  }

  /** Takes the next node. It is a question if the line after it is indented more deeply. */
  next(depth: number): NodeText {
    const parent = this.above[depth - 1];
    if (parent !== undefined) parent.answers++;
    const text = this.lines.textOf(this.lines.take() ?? "");
    const nextDepth = this.indentation.depthOfNext(depth + 1);
    if (nextDepth <= depth) {
      this.checkAnswers(depth, nextDepth);
      return { text, isQuestion: false };
    }
    this.lines.checkDepth(depth);
    this.above[depth] = { text, lineNumber: this.lines.number, answers: 0 };
    return { text, isQuestion: true };
  }

  /**
   * Checks the line after a thing. It must be the no answer of the nearest question that still
   * lacks one. Otherwise some question has one answer or three, and this throws.
   */
  private checkAnswers(depth: number, nextDepth: number): void {
    const waiting = this.above.findLast(({ answers }, level) => level < depth && answers < 2);
    const parentOfNext = this.above[nextDepth - 1];
    if (parentOfNext === waiting) return;
    if (waiting !== undefined && this.above.indexOf(waiting) >= nextDepth) {
      const cutShort = this.lines.peek() === undefined ? "the file ends too soon: " : "";
      throw this.lines.error(
        `${cutShort}the question ${quoted(waiting.text)} has only one answer. ` +
          "Add its no answer, indented as far as its yes answer.",
        waiting.lineNumber,
      );
    }
    throw this.lines.errorAtNext(
      `this is a third answer to ${quoted(parentOfNext?.text ?? "")}, and a question has ` +
        "exactly two. Remove the line or correct its indentation.",
    );
  }
}
