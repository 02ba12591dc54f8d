/** @file Draws a tree in DOT, the language from which the Graphviz program makes pictures. */
import { widthOf, wrapped } from "../text/columns.js";
import { boxesOf, captionOf, type Box } from "./sketch.js";

/** A tree with more things and folded boxes than this is drawn sideways, to fit a slide. */
const MOST_ENDS_ACROSS = 10;

/** Each kind of box has its own outline as well as its own colour, so colour is not needed. */
const LOOKS = {
  question: { style: "filled", fill: "#e3edf9" },
  thing: { style: "filled,rounded", fill: "#fff1c2" },
  folded: { style: "filled,dashed", fill: "#f4f4f4" },
};

const HIGHLIGHT = ', color="#b3261e", penwidth=3.5';

/** Returns the DOT text. Yes is on the left, or on top if sideways. `caption` may be "". */
export function drawDot(root: Box, caption: string): string {
  const boxes = boxesOf(root);
  const isSideways = boxes.filter((box) => box.kind !== "question").length > MOST_ENDS_ACROSS;
  const layout = isSideways ? "rankdir=LR, nodesep=0.1, ranksep=0.12" : "nodesep=0.3, ranksep=0.3";
  return [
    "digraph tree {",
    `  graph [${layout}, ordering=out, pad=0.2, fontname=Helvetica, label=${dotString([caption])}];`,
    '  node [shape=box, fontname=Helvetica, fontsize=16, height=0.3, margin="0.12,0.05", color="#44546a"];',
    '  edge [fontname=Helvetica, fontsize=14, arrowsize=0.6, color="#44546a"];',
    ...boxes.map((box) => nodeLine(box, isSideways)),
    ...boxes.flatMap((box) => box.children.map((child) => edgeLine(box, child))),
    "}\n",
  ].join("\n");
}

/** Returns the DOT for one box. Graphviz can measure only Latin text, so others get a set width. */
function nodeLine(box: Box, isSideways: boolean): string {
  const text = captionOf(box);
  const lines = wrapped(text, isSideways && box.kind === "thing" ? 28 : 20);
  const inches = Math.max(...lines.map(widthOf)) * 0.135 + 0.25;
  const width = /[^ -\u024f\u2010-\u2027]/.test(text) ? `, width=${inches.toFixed(2)}` : "";
  const { style, fill } = LOOKS[box.kind];
  const look = `style="${style}", fillcolor="${fill}"${width}${box.isHighlighted ? HIGHLIGHT : ""}`;
  return `  n${box.route} [label=${dotString(lines)}, ${look}];`;
}

/** Returns the DOT for one arrow, labelled with the answer that leads to `child`. */
function edgeLine(parent: Box, child: Box): string {
  const answer = dotString([` ${child.answer} `]);
  const look = child.isHighlighted ? HIGHLIGHT : "";
  return `  n${parent.route} -> n${child.route} [label=${answer}${look}];`;
}

/**
 * Quotes `lines` as one DOT string. It escapes backslashes, quotes and "&", which mean something to
 * Graphviz, and replaces U+FFFE and U+FFFF, which SVG does not allow.
 */
function dotString(lines: readonly string[]): string {
  const escaped = lines.map((line) =>
    line
      .replace(/["\\]/g, "\\$&")
      .replaceAll("&", "&amp;")
      .replace(/[\ufffe\uffff]/g, "\ufffd"),
  );
  return `"${escaped.join("\\n")}"`;
}
