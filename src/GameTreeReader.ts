/** @file Reads a file and builds the tree that it describes. */
import { BinaryTree } from "./BinaryTree.js";
import { FORMATS, spellingOf } from "./files/builtInFormats.js";
import { readBytes } from "./files/read.js";
import type { NodeSource } from "./formats/Spelling.js";
import type { FileStyle, TreeFormat } from "./formats/TreeFormat.js";
import { TreeText } from "./formats/TreeText.js";
import { LeafNode } from "./LeafNode.js";
import { QuestionNode } from "./QuestionNode.js";
import type { TreeNode } from "./TreeNode.js";

/** Reads a tree file. It works out the format from the file's contents, never from its name. */
export class GameTreeReader {
  private readonly tree: BinaryTree;
  private readonly style: FileStyle;

  /**
   * Reads the whole file at once. If the file has a mistake, this throws a `TreeFileError` that
   * names the line. If you already have the file's `bytes`, pass them, and it is not opened.
   */
  constructor(
    filename: string,
    formats: readonly TreeFormat[] = FORMATS,
    bytes: Uint8Array = readBytes(filename),
  ) {
    const file = new TreeText(filename, bytes, formats);
    const spelling = spellingOf(file.format);
    const root = spelling
      ? GameTreeReader.readSubtree(spelling.nodesIn(file.lines), 0)
      : file.format.read(file.lines); // With no spelling, the format reads the whole tree.
    this.style = file.finish();
    this.tree = new BinaryTree(root, file.description);
  }

  /**
   * Reads one node and everything beneath it. A file lists a question, then its whole yes side,
   * then its whole no side. Each call takes exactly its own nodes, so the next call starts in the
   * right place.
   * @internal
   */
  static readSubtree(nodes: NodeSource, depth: number): TreeNode {
    const { text, isQuestion } = nodes.next(depth);
    if (!isQuestion) return new LeafNode(text);

    const yes = GameTreeReader.readSubtree(nodes, depth + 1);
    const no = GameTreeReader.readSubtree(nodes, depth + 1);
    return new QuestionNode(text, yes, no);
  }

  /** Returns the tree that was read. Every call returns the same object, not a copy. */
  getTree(): BinaryTree {
    return this.tree;
  }

  /** How the file was written. Give this to a `GameTreeWriter` to save in the same way. */
  getStyle(): FileStyle {
    return this.style;
  }
}
