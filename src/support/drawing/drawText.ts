/** @file Draws a tree as text, with characters such as ├ and └ for its branches. */
import { wrapped } from "../text/columns.js";
import { captionOf, type Box } from "./sketch.js";

/** However deep a box is, its label gets this much room before it wraps. */
export const NARROWEST_LABEL = 20;

/**
 * Returns the picture's lines, with yes before no and things in [brackets]. A highlighted path has
 * heavy lines and ends at `pointer`, so it needs no colour.
 */
export function drawText(root: Box, width: number, pointer: string = "◀"): string[] {
  const lines: string[] = [];

  /** `first` goes before the box's first line, and `rest` before all other lines of its subtree. */
  const draw = (box: Box, first: string, rest: string): void => {
    const stem = box.children.some((child) => child.isHighlighted) ? "┃" : "│";
    const margin = (rest + (box.children.length > 0 ? stem : "")).padEnd(Math.max(first.length, 2));
    const room = Math.max(NARROWEST_LABEL, width - margin.length);
    wrapped(labelOf(box, pointer), room).forEach((line, i) =>
      lines.push((i ? margin : first) + line),
    );
    box.children.forEach((child, index) => {
      const { fork, beneath } = branchTo(child, box.children.slice(index + 1));
      draw(child, `${rest}${fork} ${child.answer}: `, `${rest}${beneath}  `);
    });
  };
  draw(root, "", "");
  return lines;
}

/** Picks the branch that leads to `child`, and the line that goes on down to `later` siblings. */
function branchTo(child: Box, later: readonly Box[]): { fork: string; beneath: string } {
  if (later.length === 0) return { fork: child.isHighlighted ? "┗━" : "└─", beneath: " " };
  if (later.some((box) => box.isHighlighted)) {
    return { fork: child.isHighlighted ? "┣━" : "┠─", beneath: "┃" };
  }
  return { fork: child.isHighlighted ? "┡━" : "├─", beneath: "│" };
}

/** A box's caption, marked as a thing or as the end of the highlighted path. */
function labelOf(box: Box, pointer: string): string {
  if (box.kind === "question") return captionOf(box);
  const label = box.kind === "thing" ? `[${captionOf(box)}]` : captionOf(box);
  return box.isHighlighted ? `${label} ${pointer}` : label;
}
