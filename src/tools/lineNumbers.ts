/** @file Finds the line of each node, so that a warning can point at it. */
import { pathOf } from "../formats/PlainPathFormat.js";
import { TreeText } from "../formats/TreeText.js";
import type { TreeNode } from "../TreeNode.js";
import type { TreeFile } from "./arguments.js";
import { knownFormats } from "./loadFormats.js";

/** The numbers of the questions' lines and of the things' lines, each in the order of a walk. */
export function lineNumbersOf(file: TreeFile): Record<"questions" | "things", number[]> {
  const { lines } = new TreeText(file.filename, file.bytes, knownFormats());
  let rows: { line: string; number: number }[] = [];
  for (let line = lines.take(); line !== undefined; line = lines.take()) {
    rows.push({ line, number: lines.number });
  }

  // Keep only lines of text, and put them in pre-order.
  const { name } = file.style.format;
  if (name === "qa-two-line") rows = rows.filter((_row, index) => index % 2 === 1);
  if (name === "yn-paths") rows.sort((a, b) => (sortKey(a.line) < sortKey(b.line) ? -1 : 1));

  // A user's format may have other lines too, or another order, so each text is looked for.
  let next = 0;
  const find = (node: TreeNode): number => {
    for (let tried = 0; tried < rows.length; tried++) {
      const row = rows[next++ % rows.length];
      if (row?.line.includes(node.text)) return row.number;
    }
    return 1;
  };
  const found = { questions: [] as number[], things: [] as number[] };
  file.tree.walk({
    question: (node) => found.questions.push(find(node)),
    leaf: (node) => found.things.push(find(node)),
  });
  return found;
}

/** Returns the Y and N letters that start a line, with A for Y so that yes sorts before no. */
function sortKey(line: string): string {
  return pathOf(line).replaceAll("Y", "A");
}
