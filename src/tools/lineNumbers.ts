/** @file Finds the line of each node, so that a warning can point at it. */
import type { KnownFormat } from "../support/formats/builtInFormats.js";
import { linesIn, takeDescription } from "../support/formats/wholeFile.js";
import type { TreeNode } from "../TreeNode.js";
import type { TreeFile } from "./arguments.js";

/** The numbers of the questions' lines and of the things' lines, each in the order of a walk. */
export function lineNumbersOf(file: TreeFile): Record<"questions" | "things", number[]> {
  const lines = linesIn(file.bytes, file.filename, file.style.encoding);
  takeDescription(lines);
  let rows: { line: string; number: number }[] = [];
  for (let line = lines.take(); line !== undefined; line = lines.take()) {
    rows.push({ line, number: lines.number });
  }
  const format: KnownFormat = file.style.format;
  rows = format.nodeLines?.(rows) ?? rows;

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
