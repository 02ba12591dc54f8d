/**
 * @file The format of COMSC-205: a line starts with one tab for each question above it.
 *
 *     Does it fly?
 *         owl
 *         cat
 */
import type { BinaryTree } from "./BinaryTree.js";
import { tabsOnNextLine } from "./support/formats/indentation.js";
import type { Lines } from "./support/formats/Lines.js";
import { LeafNode } from "./LeafNode.js";
import { QuestionNode } from "./QuestionNode.js";
import type { FileStyle, TreeFormat } from "./TreeFormat.js";
import type { TreeNode } from "./TreeNode.js";

/** Lists a question, then its whole yes side, then its whole no side, each one tab further in. */
export class IndentedFormat implements TreeFormat {
  readonly name: string = "indented";

  /** This format has no markers, so any line could begin it. */
  recognises(): boolean {
    return true;
  }

  /**
   * Reads one node, whose line has `depth` tabs, and everything beneath it. Nothing on the line
   * says whether it is a question. Only the next line can, by having more tabs.
   */
  read(lines: Lines, depth: number = 0): TreeNode {
    const text = lines.textOf(lines.takeAt(depth));
    const isQuestion = tabsOnNextLine(lines) > depth;
    if (!isQuestion) return new LeafNode(text);

    const yes = this.read(lines, depth + 1);
    const no = this.read(lines, depth + 1);
    return new QuestionNode(text, yes, no);
  }

  /** One line for each node. A file that was indented with spaces gets spaces again. */
  write(tree: BinaryTree, style?: FileStyle): string[] {
    const tab = style?.indent ?? "\t";
    const lines: string[] = [];
    tree.walk({
      question: (node, depth) => lines.push(tab.repeat(depth) + node.text),
      leaf: (node, depth) => lines.push(tab.repeat(depth) + node.text),
    });
    return lines;
  }
}
