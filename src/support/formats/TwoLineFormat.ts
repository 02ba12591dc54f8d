/** @file The `qa-two-line` format: `Q:` or `A:` alone on a line, and the text on the next. */
import type { BinaryTree } from "../../BinaryTree.js";
import { LeafNode } from "../../LeafNode.js";
import { QuestionNode } from "../../QuestionNode.js";
import { quoted } from "../text/plainText.js";
import type { FileStyle, TreeFormat } from "../../TreeFormat.js";
import type { TreeNode } from "../../TreeNode.js";
import type { Lines } from "./Lines.js";

/** Every second line is text, even if it looks like a marker. So a thing may be called "Q:". */
export class TwoLineFormat implements TreeFormat {
  readonly name: string = "qa-two-line";

  /** Whether `line` is only a marker. Try this before `qa`, which has the same markers. */
  recognises(line: string): boolean {
    return /^[QA]:$/i.test(line);
  }

  /** Reads one node from a pair of lines, and then everything beneath it. */
  read(lines: Lines, depth: number = 0): TreeNode {
    if (depth === 0) {
      lines.notes.addLoneMarker("Q:");
      lines.notes.addLoneMarker("A:");
    }
    const marker = lines.takeAt(depth);
    if (!this.recognises(marker)) {
      throw lines.error(
        `expected "Q:" or "A:" alone on this line, but found ${quoted(marker)}. ` +
          "Add the missing marker, or fill in an empty text just above.",
      );
    }
    const text = lines.textOf(lines.takeAt(depth));
    if (marker === "A:" || marker === "a:") return new LeafNode(text);
    return new QuestionNode(text, this.read(lines, depth + 1), this.read(lines, depth + 1));
  }

  /** Two lines for each node. */
  write(tree: BinaryTree, style?: FileStyle): string[] {
    const [questionMarker, thingMarker] = [ownWay("Q:", style), ownWay("A:", style)];
    const lines: string[] = [];
    tree.walk({
      question: (node) => lines.push(questionMarker, node.text),
      leaf: (node) => lines.push(thingMarker, node.text),
    });
    return lines;
  }
}

/** `marker` as the file's owner writes it. A `qa` file's "Q" and tab would not do for this format. */
function ownWay(marker: string, style: FileStyle | undefined): string {
  const own = style?.markers?.get(marker);
  return own?.includes(":") ? own : marker;
}
