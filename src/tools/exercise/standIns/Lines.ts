/** @file What a file format must do, and the lines that it reads from. */
import type { BinaryTree } from "../../../BinaryTree.js";
import type { TreeNode } from "../../../TreeNode.js";
import { TreeFileError } from "./commandLine.js";

/** One way to write a tree as lines of text. */
export interface TreeFormat {
  /** What people call the format. */
  readonly name: string;
  /** Whether a file is in this format, judging by its first line and up to two more. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean;
  /** Takes one whole tree from `lines` and returns its root, or throws `lines.error(...)`. */
  read(lines: Lines): TreeNode;
  /** The lines of the file for `tree`, without line ends. */
  write(tree: BinaryTree, style?: FileStyle): string[];
}

/** How a file is written: its format, what it indents with if not a tab, and its line end. */
export interface FileStyle {
  readonly format: TreeFormat;
  readonly indent?: string;
  readonly lineEnd?: "\n" | "\r\n" | "\r";
}

/** One line of a file. `indent` is the white space that was trimmed from its start. */
type Line = { readonly text: string; readonly indent: string; readonly number: number };

/** Keeps your place in a file. It skips blank lines, and trims the spaces around the others. */
export class Lines {
  /** The number of the line that was taken last, counting from 1. */
  number = 0;
  /** The lines that are left. The next one is first. */
  readonly rest: Line[] = [];
  /** The line that `takeAt` took last, after the questions above it. */
  readonly path: Line[] = [];

  /** `source` is the whole text of the file. `filename` is only for error messages. */
  constructor(
    readonly source: string,
    private readonly filename: string,
  ) {
    for (const [index, line] of source.split("\n").entries()) {
      const indent = line.slice(0, line.search(/\S/));
      if (line.trim() !== "") this.rest.push({ text: line.trim(), indent, number: index + 1 });
    }
  }

  /** The next line, which stays in place. Undefined at the end of the file. */
  peek(): string | undefined {
    return this.rest[0]?.text;
  }

  /** The next `count` lines, which stay in place. */
  peekSeveral(count: number): string[] {
    return this.rest.slice(0, count).map((line) => line.text);
  }

  /** The white space that was trimmed from the start of the next line. */
  peekIndent(): string {
    return this.rest[0]?.indent ?? "";
  }

  /** The next line, moving past it. Undefined at the end of the file. */
  take(): string | undefined {
    this.number = this.rest[0]?.number ?? this.number;
    return this.rest.shift()?.text;
  }

  /** Takes the line of a node that has `depth` questions above it. Throws if the file has ended. */
  takeAt(depth: number): string {
    this.checkDepth(depth - 1);
    const [line, question] = [this.rest[0], this.path[depth - 1]];
    if (line === undefined) {
      const missing = question ? `both answers to "${question.text}"` : "a whole tree";
      throw this.error(`the file ends without ${missing}.`, question?.number);
    }
    this.path.splice(depth, Infinity, line);
    return this.take() ?? "";
  }

  /** An error for you to throw. It blames the line taken last, unless you give another's number. */
  error(reason: string, number: number = this.number): TreeFileError {
    return new TreeFileError(this.filename, Math.max(number, 1), reason);
  }

  /** An error for you to throw. It blames the next line, which is not yet taken. */
  errorAtNext(reason: string): TreeFileError {
    return this.error(reason, this.rest[0]?.number);
  }

  /** What `line` says after its first `markerLength` characters. Throws if that is nothing. */
  textOf(line: string, markerLength: number = 0): string {
    const text = line.slice(markerLength).trim();
    if (text === "") throw this.error("this line has no text. Add the question or thing.");
    return text;
  }

  /** What `line` says after `marker`, with which it starts. */
  textAfter(marker: string, line: string): string {
    return this.textOf(line, marker.length);
  }

  /** Throws if a question is 1,000 deep, since a few thousand calls would overflow the stack. */
  checkDepth(depth: number): void {
    if (depth >= 1000) throw this.error("the tree is too deep. Shorten this branch.");
  }
}

/** How many tabs start the next line. It throws if the line before that had the wrong number. */
export function tabsOnNextLine(lines: Lines): number {
  const [question, line, next] = [lines.path.at(-2), lines.path.at(-1), lines.rest[0]];
  const spareTabs = (line?.indent.length ?? 0) - (lines.path.length - 1);
  if (next && /[^\t]/.test(next.indent)) throw lines.error("use tabs, not spaces.", next.number);
  if (spareTabs > 0) throw lines.error("this line has too many tabs, or is a third answer.");
  if (spareTabs < 0) throw lines.error("this question has only one answer.", question?.number);
  return next?.indent.length ?? 0;
}
