/** @file The recursion shared by every format that marks its questions instead of indenting. */
import type { BinaryTree } from "../BinaryTree.js";
import { LeafNode } from "../LeafNode.js";
import { QuestionNode } from "../QuestionNode.js";
import { quoted } from "../text/plainText.js";
import type { TreeNode } from "../TreeNode.js";
import type { Line, Lines } from "./Lines.js";
import type { TreeFormat } from "./TreeFormat.js";

/** One node as a file spells it. */
export interface Entry {
  /** The line that holds its text, for messages. */
  readonly line: Line;
  /** Whether two subtrees follow it. */
  readonly isQuestion: boolean;
  /** The question or thing, without its marker. */
  readonly text: string;
}

/**
 * A question, then its whole yes subtree, then its whole no subtree. Every question has two
 * children, so the markers alone fix the shape. A subclass says only how one node is spelled.
 */
export abstract class PreorderFormat implements TreeFormat {
  abstract readonly name: string;

  /** Whether `firstLine` carries this format's marker. */
  abstract recognises(firstLine: string): boolean;

  /** Takes the next node's line or lines. Undefined if the file ends first. */
  protected abstract readEntry(lines: Lines): Entry | undefined;

  /** Adds one node's line or lines to `lines`. */
  protected abstract writeEntry(lines: string[], isQuestion: boolean, text: string): void;

  /** The whole tree is the subtree that has no question above it. */
  read(lines: Lines): TreeNode {
    return this.readSubtree(lines, 0);
  }

  /** Walks the tree, which visits the nodes in just the order that the file needs. */
  write(tree: BinaryTree): string[] {
    const lines: string[] = [];
    tree.walk({
      question: (node) => this.writeEntry(lines, true, node.text),
      leaf: (node) => this.writeEntry(lines, false, node.text),
    });
    return lines;
  }

  /** Reads one entry and, if it is a question, its two subtrees. `parent` is the question above. */
  private readSubtree(lines: Lines, depth: number, parent?: Entry): TreeNode {
    const entry = this.readEntry(lines);
    if (entry === undefined) throw this.cutShort(lines, parent);
    if (!entry.isQuestion) return new LeafNode(entry.text);

    lines.checkDepth(entry.line, depth);
    const yes = this.readSubtree(lines, depth + 1, entry);
    const no = this.readSubtree(lines, depth + 1, entry);
    return new QuestionNode(entry.text, yes, no);
  }

  /** The error for a file that ends while `parent` is still waiting for an answer. */
  private cutShort(lines: Lines, parent: Entry | undefined): Error {
    if (parent === undefined) return lines.error("the file ends at a marker. Add its text.");
    return lines.error(
      `the file ends before the question ${quoted(parent.text)} has both of its answers. ` +
        "Add the missing answer, or look for one that was left out further up.",
      parent.line,
    );
  }
}
