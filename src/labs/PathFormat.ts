/** @file Lab 3, a new file format. Run it: `node dist/labs/PathFormat.js docs/labs/pets.txt` */
import {
  LeafNode,
  QuestionNode,
  runIfMain,
  UnrestrictedGuessingGame,
  type BinaryTree,
  type Lines,
  type TreeFormat,
  type TreeNode,
} from "../index.js";

/** What one line says after its path. The line's number is kept for error messages. */
interface Entry {
  readonly text: string;
  readonly lineNumber: number;
}

/** The path that starts a line: "NY" for "NY dog". The root's line has none, and gives "". */
function pathOf(line: string): string {
  return /^([YN]+)\s/.exec(line)?.[1] ?? "";
}

/** Each line is a path such as `YNY`, then a space, then the text of the node at that path. */
export class PathFormat implements TreeFormat {
  readonly name: string = "yn-paths";

  /** True if there are at least two lines, and at most one of them, the root's, has no path. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    let withoutPath = 0;
    for (const line of [firstLine, ...nextLines]) {
      if (pathOf(line) === "") withoutPath++;
    }
    return nextLines.length > 0 && withoutPath <= 1;
  }

  /** Reads every line and returns the root. A line that no question leads to is an error. */
  read(lines: Lines): TreeNode {
    const entries = this.readEntries(lines);
    const root = this.build("", entries, lines);
    const [unused] = entries.values(); // `build` removed every entry that it used.
    if (unused === undefined) return root;
    throw lines.error("no question leads to this line. Add the lines above it.", unused.lineNumber);
  }

  /**
   * One line for each node: first the root, then the nodes one level down, and so on. Within a
   * level, yes comes before no. The root's path is empty, so its line starts with the space.
   */
  write(tree: BinaryTree): string[] {
    const lines: string[] = [];
    const queue = [{ node: tree.root, path: "" }];
    // This loop also reaches whatever is pushed on to the queue while it runs.
    for (const { node, path } of queue) {
      lines.push(`${path} ${node.text}`);
      if (node instanceof QuestionNode) {
        queue.push({ node: node.yes, path: `${path}Y` }, { node: node.no, path: `${path}N` });
      }
    }
    return lines;
  }

  /** Takes all the lines, and returns a map from path to entry. A repeated path is an error. */
  private readEntries(lines: Lines): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    for (let line = lines.take(); line !== undefined; line = lines.take()) {
      const path = pathOf(line);
      if (entries.has(path)) throw lines.error("an earlier line has this path. Correct one.");
      lines.checkDepth(path.length - 1);
      entries.set(path, { text: lines.textOf(line, path.length), lineNumber: lines.number });
    }
    return entries;
  }

  /** Builds the subtree at `path`, and removes the entries it uses. A missing one is an error. */
  private build(path: string, entries: Map<string, Entry>, lines: Lines): TreeNode {
    const entry = entries.get(path);
    if (entry === undefined) throw lines.error(`there is no line for "${path}". Add it.`);
    entries.delete(path);
    if (!entries.has(`${path}Y`) && !entries.has(`${path}N`)) return new LeafNode(entry.text);

    const yes = this.build(`${path}Y`, entries, lines);
    const no = this.build(`${path}N`, entries, lines);
    return new QuestionNode(entry.text, yes, no);
  }
}

runIfMain(import.meta.url, UnrestrictedGuessingGame, { formats: [new PathFormat()] });
