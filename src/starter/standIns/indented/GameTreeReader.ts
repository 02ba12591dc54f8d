/** @file From a file to a tree. Each node has a line, with a tab for each question above it. */
import { BinaryTree } from "../../../BinaryTree.js";
import type { TreeNode } from "../../../TreeNode.js";
import { MAX_DEPTH, readText, TreeFileError } from "../common/commandLine.js";

/** Reads a tree file that has one tab for each level. */
export class GameTreeReader {
  private readonly tree: BinaryTree;

  /** Reads the whole file at once. A bad one throws a `TreeFileError` that names the line. */
  constructor(filename: string) {
    const nodes = new NodeSource(filename);
    this.tree = new BinaryTree(GameTreeReader.readSubtree(nodes, 0));
    nodes.checkEnd();
  }

  /** A starter gets the real class's method in place of this line. */
  declare static readSubtree: (nodes: NodeSource, depth: number) => TreeNode;

  /** The tree in the file. Every call returns the same one. */
  getTree(): BinaryTree {
    return this.tree;
  }
}

/** One line of the file. `depth` is the number of tabs that it starts with. */
interface Line {
  readonly text: string;
  readonly depth: number;
  readonly number: number;
}

/** Hands out the nodes of a file one at a time, and says what is wrong with a bad file. */
export class NodeSource {
  private readonly lines: Line[] = [];
  /** The latest question at each depth, to name in messages. */
  private readonly questions: Line[] = [];

  /** Reads the whole file, and skips its blank lines. */
  constructor(private readonly filename: string) {
    const texts = readText(filename)
      .replace(/^\ufeff/, "")
      .split("\n"); // Notepad may add \ufeff.
    for (const [index, text] of texts.entries()) {
      if (text.trim() === "") continue;
      const line = { text: text.trim(), depth: text.search(/[^\t]/), number: index + 1 };
      if (/^\t*[^\S\t]/.test(text)) throw this.error(line, "is indented with spaces. Use tabs.");
      this.lines.push(line);
    }
  }

  /** Takes the next node, which should be at `depth`. It is a question if the next line is deeper. */
  next(depth: number): { text: string; isQuestion: boolean } {
    const line = this.lines.shift();
    const above = this.questions[depth - 1];
    if (above !== undefined && (line === undefined || line.depth < depth)) {
      throw this.error(above, "has only one answer. Add the other, indented as far as the first.");
    }
    if (line === undefined) {
      throw new TreeFileError(`${this.filename}: this file is empty. Add a thing.`);
    }
    if (line.depth > depth) {
      throw this.error(line, "has too many tabs, or is a third answer. Move or remove it.");
    }
    if (depth > MAX_DEPTH) throw this.error(line, "is too deep. Shorten this branch.");

    const isQuestion = (this.lines[0]?.depth ?? 0) > depth;
    if (isQuestion) this.questions[depth] = line;
    return { text: line.text, isQuestion };
  }

  /** Call this once the tree is read. It throws if a line is left over. */
  checkEnd(): void {
    const extra = this.lines[0];
    if (extra !== undefined) {
      throw this.error(extra, "comes after the tree has ended. Indent it or remove it.");
    }
  }

  /** An error that names the file and quotes the line. */
  private error(line: Line, reason: string): TreeFileError {
    return new TreeFileError(`${this.filename}:${line.number}: "${line.text}" ${reason}`);
  }
}
