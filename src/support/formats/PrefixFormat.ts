/** @file The `qa` and `hash-qa` formats: every line starts with a question or an answer marker. */
import type { BinaryTree } from "../../BinaryTree.js";
import { LeafNode } from "../../LeafNode.js";
import { QuestionNode } from "../../QuestionNode.js";
import { quoted } from "../text/plainText.js";
import type { TreeFormat } from "../../TreeFormat.js";
import type { TreeNode } from "../../TreeNode.js";
import type { Lines } from "./Lines.js";

/** Every line has a marker, so any text may follow it, and a missing marker is noticed at once. */
export class PrefixFormat implements TreeFormat {
  /** Give each marker in upper case, ending in a colon or a space. */
  constructor(
    readonly name: string,
    private readonly questionMarker: string,
    private readonly thingMarker: string,
  ) {}

  /**
   * Whether the first line has a marker. "Q" and a tab could be ordinary text, so in that case the
   * second line must have a marker too.
   */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    const deciding = firstLine[1] === "\t" ? (nextLines[0] ?? firstLine) : firstLine;
    return this.markerOf(firstLine) !== undefined && this.markerOf(deciding) !== undefined;
  }

  /** Reads one node and everything beneath it, and throws at a line that has neither marker. */
  read(lines: Lines, depth: number = 0): TreeNode {
    const line = lines.takeAt(depth);
    const marker = this.markerOf(line);
    if (marker === undefined) {
      throw lines.error(
        `${quoted(line)} has no marker. Start a question with ` +
          `"${this.questionMarker}" and a thing with "${this.thingMarker}".`,
      );
    }
    const text = lines.textAfter(marker, line);
    if (marker === this.thingMarker) return new LeafNode(text);
    return new QuestionNode(text, this.read(lines, depth + 1), this.read(lines, depth + 1));
  }

  /** One line for each node: its marker, and then its text. */
  write(tree: BinaryTree): string[] {
    const lines: string[] = [];
    tree.walk({
      question: (node) => lines.push(this.questionMarker + node.text),
      leaf: (node) => lines.push(this.thingMarker + node.text),
    });
    return lines;
  }

  /** Returns the marker that starts `line`, ignoring case. A tab may replace its colon or space. */
  private markerOf(line: string): string | undefined {
    const start = line.slice(0, this.questionMarker.length).toUpperCase();
    return [this.questionMarker, this.thingMarker].find(
      (marker) => start.trimEnd() === marker.trimEnd() || start === `${marker.slice(0, -1)}\t`,
    );
  }
}
