/** @file The part of the tree that a round touches, and every change that the round makes to it. */
import { counted, shortened } from "../text/plainText.js";
import type { Child, NodeReader } from "./NodeReader.js";
import { beneath } from "./page/scenes.js";
import type { DrawnNode, Label, Link } from "./Round.js";
import { Survey } from "./Survey.js";
import { shown } from "./words.js";

/** A tree with more things than this is folded, except along the path that the round takes. */
const MOST_THINGS_UNFOLDED = 5;

/** A quick look compares only this many boxes: the latest that the code has touched. */
const MOST_WATCHED = 6;
const LONGEST_CAPTION = 1000;

/** The index of the box that stands for `tree.root`. */
export const ROOT = 0;

/** Whatever holds the root. While a file is being read, it has none yet. */
export interface Tree {
  root?: unknown;
}

/** Something that a look has found: a new link, a link that has gone, or a box's new text. */
export type Change =
  | { readonly kind: "linked" | "cut"; readonly link: Link }
  | { readonly kind: "text"; readonly box: number; readonly before: string };

/** Finds changes by comparing each open box with its node. A box that is not open is folded. */
export class TreePicture {
  readonly nodes: DrawnNode[] = [];
  readonly links: Link[] = [];
  /** Goes up by one at each change. */
  version = 0;
  /** What each box stands for, and the box of each node. */
  private readonly values: unknown[] = [];
  private readonly ids = new Map<unknown, number>();
  /** The links that each open box has now. */
  private readonly open = new Map<number, Link[]>();
  private watched: number[] = [];
  private survey: Survey;
  /** The version at which `survey` was made. Nothing that is folded has changed since. */
  private surveyedAt = 0;
  private readonly firstNodes: readonly object[];
  private readonly isSmall: boolean;

  /** Takes the first look at `tree`. `title` is what to call the place that holds its root. */
  constructor(
    private readonly tree: Tree,
    title: string,
    private readonly reader: NodeReader,
  ) {
    const { root } = tree;
    this.survey = new Survey(reader, root);
    this.firstNodes = [...this.survey.places.keys()];
    this.isSmall = !reader.isNode(root) || this.survey.thingsUnder(root) <= MOST_THINGS_UNFOLDED;
    this.nodes.push({ labels: [{ kind: "root", text: title, since: 0 }] });
    this.values.push(tree);
    this.ids.set(tree, ROOT);
    this.unfold(ROOT);
  }

  /** The index of the box for a node or for the tree, or undefined if it has none. */
  idOf(value: unknown): number | undefined {
    return this.ids.get(value);
  }

  /** What a box stands for, which need not be a node. */
  valueAt(id: number): unknown {
    return this.values[id];
  }

  /** What a box shows now. */
  labelOf(id: number): Label {
    return this.nodes[id]?.labels.at(-1) as Label;
  }

  /** The links that `parent` has now. */
  linksFrom(parent: number): readonly Link[] {
    return this.open.get(parent) ?? [];
  }

  /** The links that all the boxes have now. */
  linksNow(): Link[] {
    return this.links.filter(({ until }) => until === undefined);
  }

  /** The text of each node that the tree has held at any time in the round, folded or not. O(n). */
  textsEverHeld(): Set<string> {
    const drawn = [...beneath([ROOT], this.links)].flatMap((id) => this.nodes[id]?.labels ?? []);
    const first = this.firstNodes.map((node) => this.reader.textOf(node));
    return new Set([...drawn.map(({ text }) => text), ...first]);
  }

  /** Shows `node` and its children, watches it, and returns its box. A new box is drawn at `near`. */
  show(node: object, near?: number): number {
    this.unfoldAbove(node);
    const id = this.idOf(node) ?? this.add(node, ++this.version, near);
    this.unfold(id);
    this.watched = [...this.watched.filter((other) => other !== id), id].slice(-MOST_WATCHED);
    return id;
  }

  /** Brings the watched boxes up to date, or all the open ones, and returns what has changed. */
  look(isThorough: boolean): Change[] {
    const ids = isThorough ? [...this.open.keys()] : [ROOT, ...this.watched];
    return ids.flatMap((id) => this.compare(id));
  }

  /** Starts afresh from the real tree, after code that was not followed may have changed it. O(n). */
  resurvey(): void {
    this.survey = new Survey(this.reader, this.tree.root);
    this.surveyedAt = ++this.version;
    this.look(true);
    for (const value of [...this.values]) if (this.reader.isNode(value)) this.unfoldAbove(value);
    for (const [id, value] of this.values.entries()) {
      if (this.labelOf(id).kind !== "folded") continue;
      this.relabel(id, this.folded(value as object, this.surveyedAt));
    }
  }

  /** Opens the boxes on the way down to `node`, if the tree holds it. */
  private unfoldAbove(node: object): void {
    const above: object[] = [];
    let parent = this.survey.parentOf(node);
    while (parent && !this.open.has(this.idOf(parent) ?? -1)) {
      above.unshift(parent);
      parent = this.survey.parentOf(parent);
    }
    for (const ancestor of above) this.unfold(this.idOf(ancestor));
  }

  /** Opens a box. Its children have been there since the survey, so this counts as no change. */
  private unfold(id: number | undefined): void {
    if (id === undefined || this.open.has(id)) return;
    const since = Math.max(this.nodes[id]?.labels[0]?.since ?? 0, this.surveyedAt);
    const children = this.childrenAt(id);
    const links: Link[] = [];
    this.open.set(id, links); // First, so that a loop in the tree does not open it again.
    for (const child of children) links.push(this.link(id, child, since));
    if (id !== ROOT) this.relabel(id, this.unfolded(id, since));
  }

  /** Makes an open box like its node again, and returns what that took. */
  private compare(id: number): Change[] {
    const old = this.linksFrom(id);
    const children = this.childrenAt(id);
    const isSame = (link: Link, { name, value }: Child): boolean =>
      link.name === name && Object.is(this.values[link.to], value);
    const kept = old.filter((link) => children.some((child) => isSame(link, child)));
    // A side that was the only one known may turn out to be the second.
    for (const link of kept) link.index = children.find((one) => isSame(link, one))?.index ?? 0;
    const fresh = children.filter((child) => !old.some((link) => isSame(link, child)));
    const before = this.labelOf(id).text;
    const isRenamed = id !== ROOT && before !== this.unfolded(id, 0).text;
    if (kept.length === old.length && fresh.length === 0 && !isRenamed) return [];

    const since = ++this.version;
    const added = fresh.map((child) => this.link(id, child, since));
    const links = [...kept, ...added].sort((a, b) => a.index - b.index);
    this.open.set(id, links);
    if (id !== ROOT) this.relabel(id, this.unfolded(id, since));

    const changes = added.map((link): Change => ({ kind: "linked", link }));
    for (const link of old.filter((one) => !kept.includes(one))) {
      link.until = since;
      if (!added.some(({ name }) => name === link.name)) changes.push({ kind: "cut", link });
    }
    return isRenamed ? [...changes, { kind: "text", box: id, before }] : changes;
  }

  /** What the node of the box `id` holds now. */
  private childrenAt(id: number): Child[] {
    if (id === ROOT) {
      return "root" in this.tree ? [{ name: "", index: 0, value: this.tree.root }] : [];
    }
    return this.reader.childrenOf(this.values[id] as object, (side) => this.isLostWith(id, side));
  }

  /** Whether the box `id` has a link on this `side`, and the tree holds that child in no other way. */
  private isLostWith(id: number, side: string): boolean {
    const link = this.linksFrom(id).find(({ name }) => name === side);
    if (link === undefined) return false;
    const child = this.values[link.to];
    if (!this.reader.isNode(child)) return true;
    const others = this.linksNow().filter((other) => other !== link);
    const rest = [...beneath([ROOT, id], others)].map((box) => this.values[box]);
    const text = this.reader.textOf(child); // A copy of the child will do.
    return !rest.some((node) => this.reader.isNode(node) && this.reader.textOf(node) === text);
  }

  /** Adds a link to `child`, and a box for it if it has none. */
  private link(from: number, { name, index, value }: Child, since: number): Link {
    if (this.reader.isNode(value)) this.unfoldAbove(value);
    const known = this.reader.isNode(value) ? this.idOf(value) : undefined;
    const link = { from, to: known ?? this.add(value, since), name, index, since };
    this.links.push(link);
    return link;
  }

  /** Gives `value` a box, and returns its index. A question starts out folded, unless all is small. */
  private add(value: unknown, since: number, near?: number): number {
    const id = this.values.push(value) - 1;
    if (!this.reader.isNode(value)) {
      this.nodes.push({ labels: [{ kind: "missing", text: shown(value), since }] });
      return id;
    }
    this.ids.set(value, id);
    const className = (value.constructor as { name: string } | undefined)?.name;
    this.nodes.push({ labels: [this.folded(value, since)], className, near });
    const isLeaf = this.reader.childrenOf(value).length === 0;
    const isFew = this.isSmall && this.survey.thingsUnder(value) <= MOST_THINGS_UNFOLDED;
    if (isLeaf || isFew) this.unfold(id);
    return id;
  }

  /** Has a box show `label` from now on, or in place of one that is just as old. */
  private relabel(id: number, label: Label): void {
    const { labels } = this.nodes[id] as DrawnNode;
    const { kind, text, since } = this.labelOf(id);
    if (kind === label.kind && text === label.text) return;
    if (since === label.since) labels.pop();
    labels.push(label);
  }

  /** The label of a folded box, which says only how much it holds. */
  private folded(node: object, since: number): Label {
    return { kind: "folded", text: `… ${counted(this.survey.thingsUnder(node), "thing")}`, since };
  }

  /** The label of an open box. */
  private unfolded(id: number, since: number): Label {
    const text = this.reader.textOf(this.values[id] as object);
    const kind = this.linksFrom(id).length > 0 ? "question" : "thing";
    return {
      kind,
      text: text.length > LONGEST_CAPTION ? shortened(text, LONGEST_CAPTION) : text,
      since,
    };
  }
}
