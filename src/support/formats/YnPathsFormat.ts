/** @file The `yn-paths` format: each line says where its node belongs, so any order will do. */
import type { BinaryTree } from "../../BinaryTree.js";
import { LeafNode } from "../../LeafNode.js";
import { QuestionNode } from "../../QuestionNode.js";
import type { FileStyle, TreeFormat } from "../../TreeFormat.js";
import type { TreeNode } from "../../TreeNode.js";
import type { Lines } from "./Lines.js";

/** What one line says. */
interface Entry {
  /** The answers that lead to the node, in capitals, such as "YNY". The root's path is "". */
  readonly path: string;
  /** All that stands before the text, as it was written. */
  readonly marker: string;
  readonly text: string;
  readonly lineNumber: number;
}

/** The path that starts a line: "NY" for "NY dog" or "ny dog". The root's line gives "". */
export function pathOf(line: string): string {
  return /^([YN]+)\s/i.exec(line)?.[1]?.toUpperCase() ?? "";
}

/** Each line is a path such as `YNY`, then a space, then the text of the node at that path. */
export class YnPathsFormat implements TreeFormat {
  readonly name: string = "yn-paths";

  /** True if there are at least two lines, and at most one of them, the root's, has no path. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    const withoutPath = [firstLine, ...nextLines].filter((line) => pathOf(line) === "");
    return nextLines.length > 0 && withoutPath.length <= 1;
  }

  /** Reads every line and returns the root. A line that no question leads to is an error. */
  read(lines: Lines): TreeNode {
    const entries = takeEntries(lines);
    const byPath = new Map<string, Entry>();
    for (const entry of entries) {
      const earlier = byPath.get(entry.path);
      if (earlier) throw lines.error(whyTwice(earlier, entry, entries), entry.lineNumber);
      byPath.set(entry.path, entry);
    }
    const root = this.build("", byPath, lines);
    const [unused] = byPath.values(); // `build` removed every entry that it used.
    if (unused !== undefined) {
      const reason = `no question leads to ${unused.path}. Add the lines above it.`;
      throw lines.error(reason, unused.lineNumber);
    }
    if (!isLevelOrder(entries) || entries.some(({ path, marker }) => marker !== `${path} `)) {
      lines.notes.pathMarkers = new Map(entries.map(({ path, marker }) => [path, marker]));
    }
    return root;
  }

  /**
   * One line for each node, level by level, with yes before no. The root's path is empty, so its
   * line starts with the space. A file that was in another order keeps it, and a new line follows
   * its parent's.
   */
  write(tree: BinaryTree, style?: FileStyle): string[] {
    const markers = style?.pathMarkers ?? new Map<string, string>();
    const old = [...markers.keys()].map((path) => ({ path }));
    const places = new Map(isLevelOrder(old) ? [] : old.map(({ path }, place) => [path, place]));
    const model = markers.get("Y") ?? "Y ";

    const groups: string[][] = [];
    const waiting = [{ path: "", place: 0 }]; // The nodes still to come, with the next one on top.
    const addLine = (node: TreeNode, depth: number): { path: string; place: number } => {
      const { path = "", place: parentPlace = 0 } = waiting.pop() ?? {};
      const place = places.size === 0 ? depth : (places.get(path) ?? parentPlace);
      const letters = model.startsWith("y") ? path.toLowerCase() : path;
      const marker = (markers.size > 0 ? markers.get(path) : undefined) ?? letters + model.slice(1);
      (groups[place] ??= []).push(marker + node.text);
      return { path, place };
    };
    tree.walk({
      question: (node, depth) => {
        const { path, place } = addLine(node, depth);
        waiting.push({ path: `${path}N`, place }, { path: `${path}Y`, place });
      },
      leaf: addLine,
    });
    return groups.flat();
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

/** Takes all the lines, and splits each into its path and its text. */
function takeEntries(lines: Lines): Entry[] {
  const entries: Entry[] = [];
  while (lines.peek() !== undefined) {
    const indent = lines.peekIndent();
    const line = lines.take() ?? "";
    const path = pathOf(line);
    lines.checkDepth(path.length - 1); // The depth of the question above this line.
    const text = lines.textOf(line, path.length);
    const marker = path === "" ? indent : line.slice(0, -text.length);
    entries.push({ path, marker, text, lineNumber: lines.number });
  }
  // A root such as "ny times reader?" only seems to have a path in small letters.
  const [first] = entries;
  if (first && /[yn]/.test(first.marker) && entries.every(({ path }) => path !== "")) {
    entries[0] = { ...first, path: "", marker: " ", text: first.marker + first.text };
  }
  return entries;
}

/** Whether the paths come level by level, with yes before no. */
function isLevelOrder(entries: readonly { path: string }[]): boolean {
  return entries.every(({ path }, index) => {
    const next = entries[index + 1]?.path;
    if (next === undefined) return true;
    return path.length === next.length ? path > next : path.length < next.length;
  });
}

/** Explains a path that comes twice. Some programs add a lesson to the end of a file like that. */
function whyTwice(earlier: Entry, later: Entry, entries: readonly Entry[]): string {
  const cause = `this is a second line for ${earlier.path || "the root"}`;
  const hasMovedDown = entries.some(
    ({ path, text }) => text === earlier.text && path.slice(0, -1) === earlier.path && path !== "",
  );
  if (!hasMovedDown || later.text === earlier.text) return `${cause}. Correct its path.`;
  const fix = `Remove line ${earlier.lineNumber}, whose thing is now beneath this question.`;
  return `${cause}, and looks like a lesson that was added later. ${fix}`;
}
