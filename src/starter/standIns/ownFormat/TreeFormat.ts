/** @file What a file format must do, and the lines that it reads from. */
import type { BinaryTree } from "../../../BinaryTree.js";
import type { TreeNode } from "../../../TreeNode.js";
import { MAX_DEPTH, TreeFileError } from "../common/commandLine.js";

/** One way to write a tree as lines of text. */
export interface TreeFormat {
  /** What people call the format. */
  readonly name: string;
  /** Whether a file is in this format, judging by its first line and up to two more. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean;
  /** Takes one whole tree from `lines` and returns its root, or throws `lines.error(...)`. */
  read(lines: Lines): TreeNode;
  /** The lines of the file for `tree`, without line ends. */
  write(tree: BinaryTree): string[];
}

/** Keeps your place in a file. It skips blank lines, and trims the spaces around the others. */
export class Lines {
  /** The number of the line that was taken last, counting from 1. */
  number = 0;
  private readonly all: string[];

  /** `source` is the whole text of the file. `filename` is only for error messages. */
  constructor(
    source: string,
    private readonly filename: string,
  ) {
    this.all = source.split("\n").map((line) => line.trim());
  }

  /** The next line, which stays in place. Undefined at the end of the file. */
  peek(): string | undefined {
    return this.all[this.nextIndex()];
  }

  /** The next line, moving past it. Undefined at the end of the file. */
  take(): string | undefined {
    const line = this.peek();
    if (line !== undefined) this.number = this.nextIndex() + 1;
    return line;
  }

  /** An error for you to throw. It blames the line taken last, unless you give another's number. */
  error(reason: string, number: number = this.number): TreeFileError {
    return new TreeFileError(`${this.filename}:${Math.max(number, 1)}: ${reason}`);
  }

  /** What `line` says after its first `markerLength` characters. Throws if that is nothing. */
  textOf(line: string, markerLength: number = 0): string {
    const text = line.slice(markerLength).trim();
    if (text === "") throw this.error("this line has no text. Add the question or thing.");
    return text;
  }

  /** Throws if a question with `depth` questions above it would make the tree too deep. */
  checkDepth(depth: number): void {
    if (depth >= MAX_DEPTH) throw this.error("the tree is too deep. Shorten this branch.");
  }

  /** Where the next line that is not blank is in `all`. */
  private nextIndex(): number {
    let index = this.number;
    while (this.all[index] === "") index++;
    return index;
  }
}
