/** @file The `yn-paths` format, which is also lab 3. It is the one that is not in pre-order. */
import type { BinaryTree } from "../BinaryTree.js";
import { LeafNode } from "../LeafNode.js";
import { QuestionNode } from "../QuestionNode.js";
import type { TreeNode } from "../TreeNode.js";
import type { Lines } from "./Lines.js";
import type { FileStyle, TreeFormat } from "./TreeFormat.js";

/** The answers that start a line. The root's line has none, and `Lines` trims its space away. */
const PATH = /^([YN]+)\s/;

/** What one line says, and where it is, for messages. */
interface Entry {
  readonly text: string;
  readonly lineNumber: number;
}

/** Each line is a path such as `YNY`, a space and a text. Paths give the shape, so order is free. */
export class PathFormat implements TreeFormat {
  readonly name: string = "yn-paths";

  /** Judges by the first two or three lines: at most one of them, the root's, may lack a path. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    const withoutPath = [firstLine, ...nextLines].filter((line) => !PATH.test(line));
    return nextLines.length > 0 && withoutPath.length <= 1;
  }

  /** Builds the tree from the root down. A line that the root does not lead to is an error. */
  read(lines: Lines): TreeNode {
    const entries = this.readEntries(lines);
    const root = this.build("", entries, lines);
    const [unused] = entries; // `build` removed every entry that it used.
    if (unused === undefined) return root;
    const [path, entry] = unused;
    throw lines.error(`no question leads to ${path}. Add the lines above it.`, entry.lineNumber);
  }

  /**
   * One line for each node, level by level, and from yes to no within a level. The root's path is
   * empty, so its line starts with the space, unless the file's owner leaves that out.
   */
  write(tree: BinaryTree, style?: FileStyle): string[] {
    const levels: string[][] = [];
    const paths = [""]; // A stack of the paths still to come, with the next one on top.
    const addLine = (node: TreeNode, depth: number): string => {
      const path = paths.pop() ?? "";
      const gap = style?.markers?.get(path === "" ? "root" : "gap") ?? " ";
      levels[depth] ??= [];
      levels[depth].push(path + gap + node.text);
      return path;
    };
    tree.walk({
      question: (node, depth) => {
        const path = addLine(node, depth);
        paths.push(`${path}N`, `${path}Y`);
      },
      leaf: addLine,
    });
    return levels.flat();
  }

  /** Takes all the lines and files each under its path. A path that comes twice is an error. */
  private readEntries(lines: Lines): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    while (lines.peek() !== undefined) {
      const indent = lines.peekIndent();
      const line = lines.take() ?? "";
      const path = PATH.exec(line)?.[1] ?? "";
      if (entries.has(path)) {
        throw lines.error(`this is a second line for ${path || "the root"}. Correct its path.`);
      }
      lines.checkDepth(path.length - 1); // The depth of the question above this line.
      const text = lines.textOf(line, path.length);
      entries.set(path, { text, lineNumber: lines.number });
      if (path === "") lines.noteMarker("root", indent, text);
      else lines.noteMarker("gap", line.slice(path.length, -text.length), text);
    }
    return entries;
  }

  /** The subtree at `path`, whose entries it removes. A missing line is an error. */
  private build(path: string, entries: Map<string, Entry>, lines: Lines): TreeNode {
    const entry = entries.get(path);
    if (entry === undefined)
      throw lines.error(`there is no line for ${path || "the root"}. Add it.`);
    entries.delete(path);
    if (!entries.has(`${path}Y`) && !entries.has(`${path}N`)) return new LeafNode(entry.text);

    const yes = this.build(`${path}Y`, entries, lines);
    const no = this.build(`${path}N`, entries, lines);
    return new QuestionNode(entry.text, yes, no);
  }
}
