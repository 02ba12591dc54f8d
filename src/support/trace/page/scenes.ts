/** @file Which boxes and links there are at a step, and for how many steps they keep their places. */
import type { Frame, Label, Link, Round, Step } from "../Round.js";

/** All that is drawn in a run of steps that share one layout. */
export interface Scene {
  readonly nodes: ReadonlySet<number>;
  readonly links: readonly Link[];
}

/** The frames at `step`, with the newest first. */
export function stackAt(round: Round, step: Step): Frame[] {
  const stack: Frame[] = [];
  for (let frame = round.frames[step.frame]; frame; frame = round.frames[frame.caller ?? -1]) {
    stack.push(frame);
  }
  return stack;
}

/** What a box shows at `version`. A box that is not there yet takes the room of its first label. */
export function labelAt(round: Round, id: number, version: number): Label {
  const labels = round.nodes[id]?.labels ?? [];
  return (labels.findLast(({ since }) => since <= version) ?? labels[0]) as Label;
}

/** The links that are there at any version from `first` to `last`. */
export function linksAt(round: Round, first: number, last: number = first): Link[] {
  return round.links.filter(({ since, until = Infinity }) => since <= last && first < until);
}

/** The boxes `tops`, and all that `links` lead to from them. */
export function beneath(tops: Iterable<number>, links: readonly Link[]): Set<number> {
  const children: number[][] = [];
  for (const { from, to } of links) (children[from] ??= []).push(to);
  const reached = new Set(tops);
  // A loop over a set also visits what is added to the set on the way.
  for (const id of reached) for (const child of children[id] ?? []) reached.add(child);
  return reached;
}

/**
 * The boxes that are drawn at a step. A node that has been let go of for good is drawn once more, as
 * loose. After that it would only be in the way, unless it is in use or a mistake has cut it off.
 */
export function nodesAt(round: Round, index: number): Set<number> {
  const step = round.steps[index] as Step;
  const before = round.steps[index - 1]?.version ?? step.version;
  const lastLinks = new Map<number, Link>();
  for (const link of round.links) {
    const { until = Infinity } = link;
    const other = lastLinks.get(link.to);
    if (other === undefined || until > (other.until ?? Infinity)) lastLinks.set(link.to, link);
  }
  const isKept = (id: number): boolean => {
    const link = lastLinks.get(id);
    if (link?.until === undefined) return link === undefined || link.since > step.version;
    const successor = successorOf(round, link);
    return (
      link.until > before || (!!successor && labelAt(round, successor.to, 0).kind === "missing")
    );
  };
  const inUse = [step.node, ...stackAt(round, step).map(({ node }) => node)];
  const tops = [...round.nodes.keys()].filter(
    (id) => labelAt(round, id, 0).since <= step.version && isKept(id),
  );
  return beneath(
    [...tops, ...inUse.filter((id) => id !== undefined)],
    linksAt(round, step.version),
  );
}

/**
 * The scene that a step is in. While the tree only grows, as in a lesson or a reading, there is room
 * for all that will come, and nothing moves. A step that takes a node from its place stands alone.
 */
export function sceneAt(round: Round, index: number): Scene {
  const moves = round.links.filter(
    (link) => link.until !== undefined && !isPushedDown(round, link),
  );
  const versionAt = (at: number): number => round.steps[at]?.version ?? -1;
  const standsAlone = (at: number): boolean =>
    round.steps[at] === undefined ||
    moves.some(({ until = 0 }) => versionAt(at - 1) < until && until <= versionAt(at));

  let [first, last] = [index, index];
  while (!standsAlone(index) && !standsAlone(first - 1)) first--;
  while (!standsAlone(index) && !standsAlone(last + 1)) last++;
  const links = linksAt(round, versionAt(first), versionAt(last));
  const used = round.steps
    .slice(first, last + 1)
    .flatMap((step) => [step.node, round.frames[step.frame]?.node]);
  const tops = [
    ...nodesAt(round, first),
    ...nodesAt(round, last),
    ...used.filter((id) => id !== undefined),
  ];
  const nodes = beneath(tops, links);
  return { nodes, links: links.filter(({ from }) => nodes.has(from)) };
}

/** The link that took the place of one that has ended. */
function successorOf(round: Round, link: Link): Link | undefined {
  return round.links.find(
    ({ from, name, since }) => from === link.from && name === link.name && since === link.until,
  );
}

/** Whether a link ended because a new question came between its two nodes. */
function isPushedDown(round: Round, link: Link): boolean {
  const between = successorOf(round, link)?.to;
  return linksAt(round, link.until ?? 0).some(({ from, to }) => from === between && to === link.to);
}
