/**
 * @file The format of CPS 100E: `#Q:` starts a question, and any other line is a thing.
 *
 *     #Q:Does it fly?
 *     owl
 *     cat
 */
import type { BinaryTree } from "./BinaryTree.js";
import type { Lines } from "./support/formats/Lines.js";
import { LeafNode } from "./LeafNode.js";
import { QuestionNode } from "./QuestionNode.js";
import type { TreeFormat } from "./TreeFormat.js";
import type { TreeNode } from "./TreeNode.js";

/** Lists a question, then its whole yes side, then its whole no side. */
export class HashQFormat implements TreeFormat {
  readonly name: string = "hash-q";

  /** The first line is the root, so it has the marker unless the tree is a single thing. */
  recognises(firstLine: string): boolean {
    return firstLine.toUpperCase().startsWith("#Q:");
  }

  /**
   * Reads one node and everything beneath it. Each call takes exactly its own lines, so the next
   * call starts in the right place. `depth` counts the questions above the node. With it, `takeAt`
   * can say which question lacks an answer if the file ends too soon.
   */
  read(lines: Lines, depth: number = 0): TreeNode {
    const line = lines.takeAt(depth);
    const isQuestion = line.startsWith("#Q:") || line.startsWith("#q:");
    if (!isQuestion) return new LeafNode(lines.textOf(line));

    const question = lines.textAfter("#Q:", line);
    const yes = this.read(lines, depth + 1);
    const no = this.read(lines, depth + 1);
    return new QuestionNode(question, yes, no);
  }

  /** One line for each node, in the order that `read` expects. */
  write(tree: BinaryTree): string[] {
    const lines: string[] = [];
    tree.walk({
      question: (node) => lines.push("#Q:" + node.text),
      leaf: (node) => lines.push(node.text),
    });
    return lines;
  }
}
