/** @file The record that `Lines` keeps of the nodes taken so far. A format never touches it. */
import { MemoryBudget } from "../files/MemoryBudget.js";

/** A node that has been taken, and how many of its answers have. Messages name it by its line. */
export interface TakenNode {
  text: string;
  readonly lineNumber: number;
  answers: number;
}

/**
 * The way from the root down to the node that was taken last. With it, a message can name the
 * question that lacks an answer. It also adds up the memory that all the nodes will need.
 */
export class Trail {
  /** How many questions are above the node that was taken last. */
  depth = 0;
  /** The white space before the root. */
  margin = "";
  private readonly nodes: TakenNode[] = [];
  private readonly memory: MemoryBudget;

  /** `fileLength` counts the characters of the whole file. */
  constructor(fileLength: number) {
    this.memory = new MemoryBudget(fileLength);
  }

  /** The question that a node at `depth` answers. The root has none. */
  questionAbove(depth: number): TakenNode | undefined {
    return depth > 0 ? this.nodes[depth - 1] : undefined;
  }

  /** Records that `line` holds the next node, which has `depth` questions above it. */
  addNode(line: string, lineNumber: number, depth: number): void {
    const question = this.questionAbove(depth);
    if (question !== undefined) question.answers++;
    this.nodes[depth] = { text: line, lineNumber, answers: 0 };
    this.depth = depth;
  }

  /**
   * Records what a line says without its marker, and counts it towards the memory. `position` is
   * how far the file has been read. If the tree no longer fits, this returns the words to say so.
   */
  addText(text: string, lineNumber: number, position: number): string | undefined {
    const node = this.nodes[this.depth];
    if (node?.lineNumber === lineNumber) node.text = text;
    return this.memory.add(text, position) ? undefined : this.memory.refusal();
  }
}
