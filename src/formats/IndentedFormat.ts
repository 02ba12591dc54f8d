/** @file The `indented` format of COMSC-205: one line per node, one tab per level. */
import type { BinaryTree } from "../BinaryTree.js";
import { LeafNode } from "../LeafNode.js";
import { QuestionNode } from "../QuestionNode.js";
import { quoted } from "../text/plainText.js";
import type { TreeNode } from "../TreeNode.js";
import { Indentation } from "./Indentation.js";
import type { Lines } from "./Lines.js";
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
    return this.readSubtree(lines, new Indentation(lines), 0);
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

  /** Takes the next line, which the caller knows to be at `depth`, and any subtrees beneath it. */
  private readSubtree(lines: Lines, indentation: Indentation, depth: number): TreeNode {
    const text = lines.textOf(lines.take() ?? "");
    if (!indentation.nextIsAt(depth + 1)) return new LeafNode(text);

    lines.checkDepth(depth);
    const lineNumber = lines.number;
    const yes = this.readSubtree(lines, indentation, depth + 1);
    if (!indentation.nextIsAt(depth + 1)) throw lines.error(oneAnswer(text, lines), lineNumber);
    const no = this.readSubtree(lines, indentation, depth + 1);
    if (indentation.nextIsAt(depth + 1)) throw lines.errorAtNext(threeAnswers(text));
    return new QuestionNode(text, yes, no);
  }
}

/** The message for a question with only one answer. */
function oneAnswer(question: string, lines: Lines): string {
  const cutShort = lines.peek() === undefined ? "the file ends too soon: " : "";
  return (
    `${cutShort}the question ${quoted(question)} has only one answer. ` +
    "Add its no answer, indented as far as its yes answer."
  );
}

/** Explains a line that would be a question's third child. */
function threeAnswers(question: string): string {
  return (
    `this is a third answer to ${quoted(question)}, and a question has exactly two. ` +
    "Remove the line or correct its indentation."
  );
}
