/**
 * @file Gives each box one position for the whole round, so that nothing jumps between steps. A leaf
 * that a lesson will push down a level is drawn down there from the start.
 */
import type { DrawnNode, Link } from "./Round.js";

/** Even a row of two boxes has room for this many, so that children can spread beneath a parent. */
const FEWEST_COLUMNS = 2.2;

/** A row in which no text is longer than this is narrow enough for three columns. */
const SHORT_TEXT = 11;

/** Where a box would like to be: `shift` box widths to the right of its parent's middle. */
interface Wish {
  readonly parentX: number;
  readonly shift: number;
}

/** Sets the `row`, `x` and `width` of every node. Returns how many boxes the widest row has. */
export function layOut(nodes: readonly DrawnNode[], links: readonly Link[]): number {
  const linksFrom = nodes.map((): Link[] => []);
  for (const link of links) linksFrom[link.from]?.push(link);
  for (const id of nodes.keys()) pushChildrenDown(id, nodes, linksFrom, []);

  const rows: DrawnNode[][] = [];
  for (const node of nodes) (rows[node.row] ??= []).push(node);

  // Rows are placed from the top, so a parent has its place before its children need it.
  const wishes = new Map<DrawnNode, Wish>();
  const wishOf = (node: DrawnNode): Wish => wishes.get(node) ?? { parentX: 0.5, shift: 0 };
  const widest = Math.max(...rows.flat().map((node) => rows[node.row]?.length ?? 0));
  rows.forEach((row) => {
    const columns = row.every(({ text }) => text.length <= SHORT_TEXT) ? 3 : FEWEST_COLUMNS;
    const width = rounded(1 / Math.max(columns, widest > 3 ? widest : row.length));
    row.sort((a, b) => wishOf(a).parentX - wishOf(b).parentX || wishOf(a).shift - wishOf(b).shift);
    for (const node of row) {
      node.width = width;
      node.x = wishOf(node).parentX + wishOf(node).shift * width;
    }
    spreadOut(row, width);
    for (const node of row) {
      const own = linksFrom[nodes.indexOf(node)] ?? [];
      const middle = Math.max(...own.map((link) => link.index)) / 2;
      for (const { to, index } of own) {
        wishes.set(nodes[to] as DrawnNode, { parentX: node.x, shift: index - middle });
      }
    }
  });
  return widest;
}

/**
 * Puts each child lower than every parent that it ever has. If a parent and a child change places
 * during the round, that cannot be done, so a link back to a node in `above` is passed over.
 */
function pushChildrenDown(
  id: number,
  nodes: readonly DrawnNode[],
  linksFrom: readonly Link[][],
  above: readonly number[],
): void {
  const parent = nodes[id] as DrawnNode;
  for (const { to } of linksFrom[id] ?? []) {
    const child = nodes[to] as DrawnNode;
    if (child.row > parent.row || to === id || above.includes(to)) continue;
    child.row = parent.row + 1;
    pushChildrenDown(to, nodes, linksFrom, [...above, id]);
  }
}

/** Moves the boxes of one row until none overlaps another or sticks out of the picture. */
function spreadOut(row: readonly DrawnNode[], width: number): void {
  let leftmost = width / 2;
  for (const node of row) {
    node.x = Math.max(node.x, leftmost);
    leftmost = node.x + width;
  }
  let rightmost = 1 - width / 2;
  for (const node of row.toReversed()) {
    node.x = rounded(Math.min(node.x, rightmost));
    rightmost = node.x - width;
  }
}

/** Three decimal places are finer than anyone can see, and they keep the page small. */
function rounded(fraction: number): number {
  return Math.floor(fraction * 1000) / 1000;
}
