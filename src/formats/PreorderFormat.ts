/** @file The recursion shared by every format that marks its questions instead of indenting. */
import type { BinaryTree } from "../BinaryTree.js";
import { LeafNode } from "../LeafNode.js";
import { QuestionNode } from "../QuestionNode.js";
import { quoted } from "../text/plainText.js";
import type { TreeNode } from "../TreeNode.js";
import type { Lines } from "./Lines.js";
import type { TreeFormat } from "./TreeFormat.js";

/**
 * A question, then its whole yes subtree, then its whole no subtree. Every question has two
 * children, so the markers alone fix the shape. A subclass says only how one node is written.
 */
export abstract class PreorderFormat implements TreeFormat {
  abstract readonly name: string;

  /** Whether `firstLine` carries this format's marker. */
  abstract recognises(firstLine: string): boolean;

  /** Whether `line`, the first of a node, marks a question. Throws if it has no proper marker. */
  protected abstract isQuestion(line: string, lines: Lines): boolean;

  /** The text of the node that starts with `line`. Undefined if the file ends first. */
  protected abstract readText(line: string, lines: Lines): string | undefined;

  /** Adds one node's line or lines to `lines`. */
  protected abstract writeNode(lines: string[], isQuestion: boolean, text: string): void;

  /** Reads the root, and so the whole tree. */
  read(lines: Lines): TreeNode {
    const root = this.readSubtree(lines, 0);
    if (root === undefined) throw lines.error("the file ends at a marker. Add its text.");
    return root;
  }

  /** Walks the tree, which visits the nodes in just the order that the file needs. */
  write(tree: BinaryTree): string[] {
    const lines: string[] = [];
    tree.walk({
      question: (node) => this.writeNode(lines, true, node.text),
      leaf: (node) => this.writeNode(lines, false, node.text),
    });
    return lines;
  }

  /** Reads one node and, if it is a question, its two subtrees. Undefined if no node is left. */
  private readSubtree(lines: Lines, depth: number): TreeNode | undefined {
    const line = lines.take();
    if (line === undefined) return undefined;
    const isQuestion = this.isQuestion(line, lines);
    const text = this.readText(line, lines);
    if (text === undefined) return undefined;
    if (!isQuestion) return new LeafNode(text);

    lines.checkDepth(depth);
    const lineNumber = lines.number;
    const yes = this.readSubtree(lines, depth + 1);
    const no = this.readSubtree(lines, depth + 1);
    if (yes === undefined || no === undefined) throw lines.error(cutShort(text), lineNumber);
    return new QuestionNode(text, yes, no);
  }
}

/** Explains a file that ends while `question` is still waiting for an answer. */
function cutShort(question: string): string {
  return (
    `the file ends before the question ${quoted(question)} has both of its answers. ` +
    "Add the missing answer, or look for one that was left out further up."
  );
}
