/** @file A sketch in box-drawing characters. */
import { wrapped } from "../text/columns.js";
import { captionOf, type Box } from "./sketch.js";

/** However deep a box is, its label gets this much room before it wraps. */
const NARROWEST_LABEL = 20;

/**
 * One line or more for each box, yes first. Things are in [brackets]. A highlighted path has heavy
 * lines and ends at `pointer`, so it needs no colour.
 */
export function drawText(root: Box, width: number, pointer: string = "◀"): string[] {
  const lines: string[] = [];

  /** `first` goes before the box's first line, and `rest` before all other lines of its subtree. */
  const draw = (box: Box, first: string, rest: string): void => {
    const [yes, no] = box.children;
    const stem = yes?.isHighlighted || no?.isHighlighted ? "┃" : "│";
    const margin = (rest + (yes ? stem : "")).padEnd(Math.max(first.length, 2));
    const room = Math.max(NARROWEST_LABEL, width - margin.length);
    wrapped(labelOf(box, pointer), room).forEach((line, i) =>
      lines.push((i ? margin : first) + line),
    );
    if (yes === undefined || no === undefined) return;

    draw(yes, `${rest}${forkTo(yes, no)} yes: `, `${rest}${no.isHighlighted ? "┃" : "│"}  `);
    draw(no, `${rest}${no.isHighlighted ? "┗━" : "└─"} no: `, `${rest}   `);
  };
  draw(root, "", "");
  return lines;
}

/** The branch to a yes box. It is heavy towards whichever of the two is highlighted. */
function forkTo(yes: Box, no: Box): string {
  if (yes.isHighlighted) return no.isHighlighted ? "┣━" : "┡━";
  return no.isHighlighted ? "┠─" : "├─";
}

/** A box's caption, marked as a thing or as the end of the highlighted path. */
function labelOf(box: Box, pointer: string): string {
  if (box.kind === "question") return box.text;
  const label = box.kind === "thing" ? `[${box.text}]` : captionOf(box);
  return box.isHighlighted ? `${label} ${pointer}` : label;
}
