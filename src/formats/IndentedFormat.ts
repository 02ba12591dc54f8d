/** @file The `indented` format of COMSC-205: one line per node, one tab per level. */
import type { BinaryTree } from "../BinaryTree.js";
import { LeafNode } from "../LeafNode.js";
import { QuestionNode } from "../QuestionNode.js";
import { quoted } from "../text/plainText.js";
import type { TreeNode } from "../TreeNode.js";
import { IndentedLines } from "./IndentedLines.js";
import type { Line, Lines } from "./Lines.js";
import type { TreeFormat } from "./TreeFormat.js";

/** A line is a question if deeper lines follow it, and a thing if not. */
export class IndentedFormat implements TreeFormat {
  readonly name: string = "indented";

  /** This format has no markers, so any line could begin it. It must be tried last. */
  recognises(): boolean {
    return true;
  }

  /** The first line is the root, at depth 0, whatever margin it has. */
  read(lines: Lines): TreeNode {
    const first = lines.take();
    if (first === undefined) throw lines.error("there is no tree here. Add at least one thing.");
    return this.readSubtree(new IndentedLines(lines, first), first, 0);
  }

  /** Pre-order, with as many tabs as there are questions above the node. */
  write(tree: BinaryTree): string[] {
    const lines: string[] = [];
    tree.walk({
      question: (node, depth) => lines.push("\t".repeat(depth) + node.text),
      leaf: (node, depth) => lines.push("\t".repeat(depth) + node.text),
    });
    return lines;
  }

  /** Builds the node on `line` from the lines beneath it: a leaf if none, else two subtrees. */
  private readSubtree(input: IndentedLines, line: Line, depth: number): TreeNode {
    const text = input.lines.textOf(line);
    const yesLine = input.takeAt(depth + 1);
    if (yesLine === undefined) return new LeafNode(text);

    input.lines.checkDepth(line, depth);
    const yes = this.readSubtree(input, yesLine, depth + 1);
    const noLine = input.takeAt(depth + 1);
    if (noLine === undefined) throw input.lines.error(this.oneAnswer(input, text), line);
    const no = this.readSubtree(input, noLine, depth + 1);
    const extra = input.takeAt(depth + 1);
    if (extra !== undefined) throw input.lines.error(this.threeAnswers(text), extra);
    return new QuestionNode(text, yes, no);
  }

  /** Explains a question that has a yes side but no no side. */
  private oneAnswer(input: IndentedLines, question: string): string {
    const cutShort = input.lines.peek() === undefined ? "the file ends too soon: " : "";
    return (
      `${cutShort}the question ${quoted(question)} has only one answer. ` +
      "Add its no answer, indented as far as its yes answer."
    );
  }

  /** Explains a line that would be a question's third child. */
  private threeAnswers(question: string): string {
    return (
      `this is a third answer to ${quoted(question)}, and a question has exactly two. ` +
      "Remove the line or correct its indentation."
    );
  }
}
