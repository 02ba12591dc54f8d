/** @file What a file format must do, and the lines that it reads from. */
import type { BinaryTree } from "../../../BinaryTree.js";
import type { TreeNode } from "../../../TreeNode.js";
import { TreeFileError } from "./commandLine.js";
import { isTooLong, withoutCodes } from "./lineOfText.js";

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
interface Line {
  readonly text: string;
  readonly indent: string;
  readonly number: number;
}

/** The most questions on one path. A few thousand recursive calls would overflow the stack. */
const DEEPEST = 1000;

/** Keeps your place in a file. It skips blank lines, and trims the spaces around the others. */
export class Lines {
  /** The number of the line that was taken last, counting from 1. */
  number = 1;
  /** The whole file, with "\n" at the end of each line. */
  readonly source: string;
  /** The line that `takeAt` took last, after the questions above it. */
  readonly path: Line[] = [];
  private readonly lines: Line[] = [];
  private position = 0;

  /** `text` is the whole file. `filename` is only for error messages. */
  constructor(
    text: string,
    private readonly filename: string,
  ) {
    this.source = text.replaceAll("\r\n", "\n").replaceAll("\r", "\n");
    let number = 0;
    for (const line of this.source.split("\n")) {
      number++;
      if (withoutCodes(line) !== line) {
        throw this.error("this line holds an invisible control code. Type it again.", number);
      }
      const indent = line.slice(0, line.length - line.trimStart().length);
      if (line.trim() !== "") this.lines.push({ text: line.trim(), indent, number });
    }
  }

  /** The next line, which stays in place. Undefined at the end of the file. */
  peek(): string | undefined {
    return this.lines[this.position]?.text;
  }

  /** The next `count` lines, which stay in place. */
  peekSeveral(count: number): string[] {
    const several = this.lines.slice(this.position, this.position + count);
    return several.map((line) => line.text);
  }

  /** The white space that was trimmed from the start of the next line. */
  peekIndent(): string {
    return this.lines[this.position]?.indent ?? "";
  }

  /** The next line, moving past it. Undefined at the end of the file. */
  take(): string | undefined {
    const line = this.lines[this.position];
    if (line === undefined) return undefined;
    this.position++;
    this.number = line.number;
    return line.text;
  }

  /** Takes the line of a node that has `depth` questions above it. Throws if the file has ended. */
  takeAt(depth: number): string {
    this.checkDepth(depth - 1);
    while (this.path.length > depth) this.path.pop();
    const line = this.lines[this.position];
    if (line === undefined) {
      const question = this.path.at(-1);
      if (question === undefined) throw this.error("the file ends without a whole tree.");
      const reason = `the file ends without both answers to "${question.text}".`;
      throw this.error(reason, question.number);
    }
    this.path.push(line);
    this.take();
    return line.text;
  }

  /** An error for you to throw. It blames the line taken last, unless you give another's number. */
  error(reason: string, number: number = this.number): TreeFileError {
    return new TreeFileError(this.filename, number, reason);
  }

  /** An error for you to throw. It blames the next line, which is not yet taken. */
  errorAtNext(reason: string): TreeFileError {
    return this.error(reason, this.lines[this.position]?.number);
  }

  /** What `line` says after its first `markerLength` characters. Throws if that is nothing. */
  textOf(line: string, markerLength: number = 0): string {
    const text = line.slice(markerLength).trim();
    if (text === "") throw this.error("this line has no text. Add the question or thing.");
    if (isTooLong(text)) throw this.error("this line is too long. Shorten it.");
    return text;
  }

  /** What `line` says after `marker`, with which it starts. */
  textAfter(marker: string, line: string): string {
    return this.textOf(line, marker.length);
  }

  /** Throws if a question with `depth` questions above it would make the tree too deep. */
  checkDepth(depth: number): void {
    if (depth >= DEEPEST) throw this.error("the tree is too deep. Shorten this branch.");
  }
}

/** How many tabs start the next line. It throws if the line before that had the wrong number. */
export function tabsOnNextLine(lines: Lines): number {
  const nextIndent = lines.peekIndent();
  if (nextIndent.replaceAll("\t", "") !== "") throw lines.errorAtNext("use tabs, not spaces.");

  const depth = lines.path.length - 1;
  const tabs = lines.path[depth]?.indent.length ?? 0;
  if (tabs > depth) throw lines.error("this line has too many tabs, or is a third answer.");
  if (tabs < depth) {
    const question = lines.path[depth - 1];
    throw lines.error("this question has only one answer.", question?.number);
  }
  return nextIndent.length;
}
