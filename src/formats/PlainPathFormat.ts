/** @file A format in which each line says where its node belongs, so lines may be in any order. */
import type { BinaryTree } from "../BinaryTree.js";
import { LeafNode } from "../LeafNode.js";
import { QuestionNode } from "../QuestionNode.js";
import type { TreeNode } from "../TreeNode.js";
import type { Lines } from "./Lines.js";
import type { TreeFormat } from "./TreeFormat.js";

/** What one line says. Its number is kept for error messages. */
export interface Entry {
  /** The answers that lead to the node, such as "YNY". The root's path is "". */
  readonly path: string;
  readonly text: string;
  readonly lineNumber: number;
}

/** The path that starts a line: "NY" for "NY dog". The root's line has none, and gives "". */
export function pathOf(line: string): string {
  return /^([YN]+)\s/.exec(line)?.[1] ?? "";
}

/** Each line is a path such as `YNY`, then a space, then the text of the node at that path. */
export class PlainPathFormat implements TreeFormat {
  readonly name: string = "yn-paths";

  /** True if there are at least two lines, and at most one of them, the root's, has no path. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    const withoutPath = [firstLine, ...nextLines].filter((line) => pathOf(line) === "");
    return nextLines.length > 0 && withoutPath.length <= 1;
  }

  /** Reads every line and returns the root. A line that no question leads to is an error. */
  read(lines: Lines): TreeNode {
    const entries = this.readEntries(lines);
    const root = this.build("", entries, lines);
    const [unused] = entries.values(); // `build` removed every entry that it used.
    if (unused === undefined) return root;
    const reason = `no question leads to ${unused.path}. Add the lines above it.`;
    throw lines.error(reason, unused.lineNumber);
  }

  /**
   * One line for each node: first the root, then the nodes one level down, and so on. Within a
   * level, yes comes before no. The root's path is empty, so its line starts with the space.
   */
  write(tree: BinaryTree): string[] {
    const levels: string[][] = [];
    const paths = [""]; // A stack of the paths still to come, with the next one on top.
    const addLine = (node: TreeNode, depth: number): string => {
      const path = paths.pop() ?? "";
      levels[depth] ??= [];
      levels[depth].push(`${path} ${node.text}`);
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

  /** Takes the next line and splits it into its path and its text. There must be a next line. */
  protected takeEntry(lines: Lines): Entry {
    const line = lines.take() ?? "";
    const path = pathOf(line);
    lines.checkDepth(path.length - 1); // The depth of the question above this line.
    return { path, text: lines.textOf(line, path.length), lineNumber: lines.number };
  }

  /** Takes all the lines, and returns a map from path to entry. A repeated path is an error. */
  private readEntries(lines: Lines): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    while (lines.peek() !== undefined) {
      const entry = this.takeEntry(lines);
      if (entries.has(entry.path)) {
        const place = entry.path || "the root";
        throw lines.error(`this is a second line for ${place}. Correct its path.`);
      }
      entries.set(entry.path, entry);
    }
    return entries;
  }

  /** Builds the subtree at `path`, and removes the entries it uses. A missing one is an error. */
  private build(path: string, entries: Map<string, Entry>, lines: Lines): TreeNode {
    const entry = entries.get(path);
    if (entry === undefined) {
      throw lines.error(`there is no line for ${path || "the root"}. Add it.`);
    }
    entries.delete(path);
    if (!entries.has(`${path}Y`) && !entries.has(`${path}N`)) return new LeafNode(entry.text);

    const yes = this.build(`${path}Y`, entries, lines);
    const no = this.build(`${path}N`, entries, lines);
    return new QuestionNode(entry.text, yes, no);
  }
}
