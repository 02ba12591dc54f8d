/**
 * @file Places the boxes of a scene in rows, with each child lower than all its parents. A link that
 * passes through a row has a narrow cell of its own there, so no link ever runs behind a box.
 */
import type { Link, Round } from "../Round.js";
import { beneath, type Scene } from "./scenes.js";

/** A box, or a link on its way through a row. Sizes are in pixels, and `x` is the middle. */
export interface Cell {
  readonly node?: number;
  readonly link: Link | undefined;
  /** The cell in the row above, from which `link` comes. */
  readonly parent: Cell | undefined;
  readonly row: number;
  readonly width: number;
  x: number;
  /** Orders a row by the cells above it. Two versions of a question that share a child are equal. */
  rank: number;
}

/** Where everything goes. A link that leads back up has no route. */
export interface Layout {
  readonly boxes: ReadonlyMap<number, Cell>;
  /** The cells that each link passes through. */
  readonly routes: ReadonlyMap<Link, readonly Cell[]>;
  readonly width: number;
}

/** What a layout is worked out from, in pixels. */
export interface Sizes {
  readonly widthOf: (node: number) => number;
  /** The space between two cells of a row. */
  readonly gap: number;
  /** The picture is this wide, unless a row needs more. */
  readonly room: number;
}

/** If a row has more cells than this, the picture is made as wide as the tree needs. */
const MOST_IN_A_ROW = 5;

/** Lays `scene` out. Within a row, the children of a node stand in the order of its sides. */
export function layOut(round: Round, scene: Scene, sizes: Sizes): Layout {
  const links = downwards([...scene.links, ...standIns(round, scene)]);
  const { rows, boxes, routes } = cellsFor(links, sizes);
  const linksFrom = byParent(scene.links);
  const linksOf = (cell: Cell | undefined): Link[] => linksFrom[cell?.node ?? -1] ?? [];
  const shared = sharedNodes(scene.links);
  for (const row of rows) {
    putInOrder(row, (cell) => linksOf(cell).filter(({ to }) => shared.has(to)));
  }

  const isWide = rows.some((row) => row.length > MOST_IN_A_ROW);
  const width = isWide ? placeInStrips(rows, sizes) : placeClosely(rows, sizes, linksOf);
  // Crowding has moved some children, so each parent now moves to stand over its own.
  for (const row of rows.toReversed()) {
    for (const cell of row) {
      const xs = cellsUnder(cell, rows).map(({ x }) => x);
      if (xs.length > 0) cell.x = (Math.min(...xs) + Math.max(...xs)) / 2;
    }
    spreadOut(row, sizes.gap, width);
  }
  return { boxes, routes, width };
}

/** Makes the cells for `links`, which must be in the order of `downwards`, and puts them in rows. */
function cellsFor(
  links: readonly Link[],
  { widthOf, gap }: Sizes,
): Omit<Layout, "width"> & { rows: Cell[][] } {
  const rowOf = new Map<number, number>();
  const rowAt = (id: number): number => rowOf.get(id) ?? 0;
  for (const { from, to } of links) rowOf.set(to, Math.max(rowAt(to), rowAt(from) + 1));

  const rows: Cell[][] = [];
  const addCell = (link?: Link, parent?: Cell, node?: number): Cell => {
    const width = node === undefined ? 2 * gap : widthOf(node);
    const cell = { node, link, parent, row: (parent?.row ?? -1) + 1, width, x: 0, rank: 0 };
    (rows[cell.row] ??= []).push(cell);
    return cell;
  };
  const boxes = new Map([[0, addCell(undefined, undefined, 0)]]);
  const routes = new Map<Link, Cell[]>();
  // Links from the row just above come first, so it is they that decide where a box goes.
  const sorted = links.toSorted(
    (a, b) => rowAt(a.to) - rowAt(b.to) || rowAt(b.from) - rowAt(a.from) || a.since - b.since,
  );
  for (const link of sorted) {
    const route: Cell[] = [];
    let above = boxes.get(link.from) as Cell;
    while (above.row + 1 < rowAt(link.to)) {
      above = addCell(link, above);
      route.push(above);
    }
    routes.set(link, route);
    if (!boxes.has(link.to)) boxes.set(link.to, addCell(link, above, link.to));
  }
  return { rows, boxes, routes };
}

/** Puts each cell as near to its parent as it can. Returns the width, which is the longest row's. */
function placeClosely(
  rows: readonly Cell[][],
  { gap, room }: Sizes,
  linksOf: (cell: Cell | undefined) => Link[],
): number {
  const lengthOf = (row: Cell[]): number => row.reduce((sum, cell) => sum + cell.width + gap, 0);
  const width = Math.max(room, ...rows.map(lengthOf));
  for (const row of rows) {
    for (const cell of row) {
      const { parent } = cell;
      cell.x = parent?.x ?? width / 2;
      if (parent?.node === undefined || parent.node === 0) continue;
      const lastSide = Math.max(1, ...linksOf(parent).map(({ index }) => index));
      cell.x += (sideOf(cell) - lastSide / 2) * (Math.max(cell.width, 5 * gap) + gap);
    }
    spreadOut(row, gap, width);
  }
  return width;
}

/** Gives each subtree a strip of its own, so that no node stands over another's child. Returns the width. */
function placeInStrips(rows: readonly Cell[][], { gap, room }: Sizes): number {
  const strips = new Map<Cell, number>();
  const stripOf = (cell: Cell): number => strips.get(cell) ?? 0;
  const widthUnder = (cell: Cell): number =>
    cellsUnder(cell, rows).reduce((sum, child) => sum + stripOf(child), 0);
  for (const cell of rows.flat().reverse()) {
    strips.set(cell, Math.max(cell.width + gap, widthUnder(cell)));
  }

  const width = Math.max(room, ...strips.values());
  for (const cell of rows.flat()) {
    if (cell.parent === undefined) cell.x = width / 2;
    let edge = cell.x - widthUnder(cell) / 2;
    for (const child of cellsUnder(cell, rows)) {
      child.x = edge + stripOf(child) / 2;
      edge += stripOf(child);
    }
  }
  return width;
}

/** The cells that hang from `cell`, from left to right. */
function cellsUnder(cell: Cell, rows: readonly Cell[][]): Cell[] {
  return (rows[cell.row + 1] ?? []).filter(({ parent }) => parent === cell);
}

/** For each box, the links that start at it. */
function byParent(links: readonly Link[]): Link[][] {
  const lists: Link[][] = [];
  for (const link of links) (lists[link.from] ??= []).push(link);
  return lists;
}

/**
 * Links that are never drawn, but give each loose subtree a place. That is where it will be stored or
 * was before, or else beside the node that was running when it was made.
 */
function standIns(round: Round, { nodes, links }: Scene): Link[] {
  const added: Link[] = [];
  const held = new Set(links.map(({ to }) => to));
  let placed = beneath([0], links);
  for (const id of [...nodes].sort((a, b) => Number(held.has(a)) - Number(held.has(b)) || a - b)) {
    if (placed.has(id)) continue;
    const linkTo = (node: number | undefined): Link | undefined =>
      round.links.findLast(({ from, to }) => to === node && placed.has(from));
    const { from, index } = linkTo(id) ?? linkTo(round.nodes[id]?.near) ?? { from: 0, index: id };
    added.push({ from, to: id, index, name: "", since: Infinity });
    placed = beneath([...placed, id], links);
  }
  return added;
}

/** The links that close no loop. Each comes after all the links that lead to its start. */
function downwards(links: readonly Link[]): Link[] {
  const linksFrom = byParent(links);
  const states = new Map<number, "on the path" | "done">();
  const ordered: Link[] = [];
  const visit = (id: number): void => {
    states.set(id, "on the path");
    for (const { to } of linksFrom[id] ?? []) if (!states.has(to)) visit(to);
    ordered.push(...(linksFrom[id] ?? []).filter(({ to }) => states.get(to) === "done"));
    states.set(id, "done");
  };
  visit(0);
  return ordered.reverse();
}

/** The boxes that have more than one parent in the course of a scene. */
function sharedNodes(links: readonly Link[]): Set<number> {
  const parents = new Map(links.map(({ from, to }) => [to, from]));
  return new Set(links.filter(({ from, to }) => parents.get(to) !== from).map(({ to }) => to));
}

/**
 * Sorts a row by its parents and their sides. Two cells may want one place, as a new question and the
 * old link to its leaf do. Then the link passes on the side where the question holds that leaf.
 */
function putInOrder(row: Cell[], sharedBy: (cell: Cell) => Link[]): void {
  const leanOf = (cell: Cell): number =>
    sharedBy(cell).reduce((sum, { index }) => sum + (index === 0 ? 1 : -1), 0);
  const byPlace = (a: Cell, b: Cell): number =>
    (a.parent?.rank ?? 0) - (b.parent?.rank ?? 0) || sideOf(a) - sideOf(b);
  row.sort((a, b) => byPlace(a, b) || leanOf(a) - leanOf(b) || (a.node ?? 0) - (b.node ?? 0));
  for (const [index, cell] of row.entries()) {
    const left = row[index - 1] ?? cell;
    const isTwin = sharedBy(left).some(({ to }) => sharedBy(cell).some((other) => other.to === to));
    cell.rank = isTwin ? left.rank : index;
  }
}

/** The side of its parent on which a cell hangs. */
function sideOf(cell: Cell): number {
  return cell.link?.index ?? 0;
}

/** Moves the cells of a row, keeping their order, until none overlaps another or sticks out. */
function spreadOut(row: readonly Cell[], gap: number, width: number): void {
  const wishes = row.map(({ x }) => x);
  const pushRight = (): void => {
    let edge = 0;
    for (const cell of row) {
      cell.x = Math.max(cell.x, edge + (cell.width + gap) / 2);
      edge = cell.x + (cell.width + gap) / 2;
    }
  };
  const pushLeft = (): void => {
    let edge = width;
    for (const cell of row.toReversed()) {
      cell.x = Math.min(cell.x, edge - (cell.width + gap) / 2);
      edge = cell.x - (cell.width + gap) / 2;
    }
  };
  // Half of each push is taken back, so that a crowd spreads both ways.
  pushRight();
  for (const [index, cell] of row.entries()) cell.x = (cell.x + (wishes[index] ?? 0)) / 2;
  pushLeft();
  pushRight();
  pushLeft();
}
