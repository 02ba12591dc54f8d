/** @file The part of the tree that a round touches, and every change that the round makes to it. */
import { counted, shortened } from "../text/plainText.js";
import type { TreeNode } from "../../TreeNode.js";
import { childrenOf, isNode, parentsUnder, type Child } from "./nodes.js";
import type { DrawnNode, Link } from "./Round.js";
import { spyOn } from "./spies.js";

/** A tree with more things than this is folded, except along the path that the round takes. */
const MOST_THINGS_UNFOLDED = 5;

/** In a deep tree, only this many nodes are watched for changes: the latest to have run. */
const MOST_WATCHED = 100;
const LONGEST_CAPTION = 1000;

/** The index of the box that stands for `tree.root`. */
export const ROOT = 0;

/** Finds changes by comparing each unfolded node's children with those that it had. */
export class TreePicture {
  readonly nodes: DrawnNode[] = [];
  readonly links: Link[] = [];
  /** Goes up by one at each change. */
  version = 0;
  /** What each box stands for, and the box of each node. */
  private readonly values: unknown[] = [];
  private readonly ids = new Map<unknown, number>();
  /** The links that each unfolded box has now. */
  private readonly current = new Map<number, Link[]>();
  private watched: number[] = [];

  /** Takes the first look at `tree`. While a file is being read, it has no `root` yet. */
  constructor(private readonly tree: { readonly root?: unknown }) {
    this.add(tree, 0, 0);
    Object.assign(this.nodes[ROOT] as DrawnNode, { kind: "root", text: "tree.root" });
    this.compare(ROOT);
    if (!isNode(tree.root) || thingsUnder(tree.root) > MOST_THINGS_UNFOLDED) return;
    for (const node of parentsUnder(tree.root).keys()) this.unfold(node);
  }

  /** The index of a node's box, or undefined if `value` is not a node in the picture. */
  idOf(value: unknown): number | undefined {
    return this.ids.get(value);
  }

  /** The links that `parent` has now. */
  linksFrom(parent: number): readonly Link[] {
    return this.current.get(parent) ?? [];
  }

  /** Whether `link` leads to this very `value`, which need not be a node. */
  holds(link: Link, value: unknown): boolean {
    return Object.is(this.values[link.to], value);
  }

  /** Shows `node`, its children and the way to it. They were there all along, so this is no change. */
  unfold(node: TreeNode): void {
    if (!this.ids.has(node) && isNode(this.tree.root)) {
      const parents = parentsUnder(this.tree.root);
      const above = [];
      for (let at = parents.get(node); at; at = parents.get(at)) above.unshift(at);
      for (const ancestor of above) if (this.ids.has(ancestor)) this.unfold(ancestor);
    }
    const id = this.idOf(node);
    if (id === undefined) return;
    this.watch(id);
    if (!this.current.has(id)) this.compare(id);
  }

  /** Adds a node whose constructor may still be at work, and returns its index. */
  addNew(node: TreeNode, row: number): number {
    const id = this.add(node, ++this.version, row);
    this.watch(id);
    return id;
  }

  /** Brings the picture up to date, and returns the links that are new since the last look. */
  look(): Link[] {
    return [ROOT, ...this.watched].flatMap((id) => this.compare(id));
  }

  /** The boxes that the tree holds now, and a link that breaks it, if there is one. */
  inspect(): { held: Set<number>; broken?: Link } {
    const held = new Set<number>();
    const path: Link[] = [];
    let broken: Link | undefined;
    const visit = (id: number): void => {
      held.add(id);
      for (const link of this.linksFrom(id)) {
        path.push(link);
        const loopStart = path.findIndex(({ from }) => from === link.to);
        // Of the links in a loop, the one that closed it is the newest.
        if (loopStart >= 0) broken ??= path.slice(loopStart).sort((a, b) => b.since - a.since)[0];
        if (this.nodes[link.to]?.kind === "missing") broken ??= link;
        if (!held.has(link.to)) visit(link.to);
        path.pop();
      }
    };
    visit(ROOT);
    return { held, broken };
  }

  /** Folds a box, so that it says only how much it holds. */
  private fold(id: number): void {
    const [box, node] = [this.nodes[id] as DrawnNode, this.values[id] as TreeNode];
    box.kind = "folded";
    box.text = `… ${counted(thingsUnder(node), "thing")}`;
  }

  /** Has each folded box whose size has changed say so. Call it when the round is over. */
  recount(): void {
    for (const [id, box] of this.nodes.entries()) {
      const before = box.text;
      if (box.kind === "folded") this.fold(id);
      if (box.text !== before) box.text = `${before}, then ${box.text.slice(2)}`;
    }
  }

  /** Makes a box one of those that `look` compares. */
  watch(id: number): void {
    this.watched = [...this.watched.filter((other) => other !== id), id].slice(-MOST_WATCHED);
  }

  /** Makes the links of `from` lead to its present children. Returns those that had to change. */
  private compare(from: number): Link[] {
    const [box, old] = [this.nodes[from] as DrawnNode, this.current.get(from)];
    const children = this.childrenAt(from);
    if (old === undefined && from !== ROOT) {
      box.kind = children.length > 0 ? "question" : "thing";
      box.text = captionOf(this.values[from]);
    }
    const isSame = ({ value }: Child, index: number): boolean =>
      old?.[index] !== undefined && this.holds(old[index], value);
    if (old?.length === children.length && children.every(isSame)) return [];

    // Links that are seen for the first time have been there for as long as their parent has.
    const since = old === undefined ? box.since : ++this.version;
    const links = children.map((child, index) => {
      if (isSame(child, index)) return old?.[index] as Link;
      const to = this.idOf(child.value) ?? this.addFound(child.value, since, box.row + 1);
      return { from, to, answer: shortened(child.answer, 20), index, since };
    });
    for (const link of old ?? []) if (!links.includes(link)) link.until = since;
    const added = links.filter((link) => !old?.includes(link));
    this.links.push(...added);
    this.current.set(from, links);
    return old === undefined ? [] : added;
  }

  /** What the box `id` holds now. A field that has held a child is expected to go on doing so. */
  private childrenAt(id: number): Child[] {
    if (id === ROOT) return "root" in this.tree ? [{ answer: "", value: this.tree.root }] : [];
    const expected = this.linksFrom(id).map(({ answer }) => answer);
    return childrenOf(this.values[id] as TreeNode, expected);
  }

  /** Adds a box for a child that is seen for the first time. A question starts out folded. */
  private addFound(value: unknown, since: number, row: number): number {
    const id = this.add(value, since, row);
    if (isNode(value) && childrenOf(value).length > 0) this.fold(id);
    return id;
  }

  /** Gives `value` a box. This is also where each class of node is first met. */
  private add(value: unknown, since: number, row: number): number {
    const box = { text: captionOf(value), since, row, x: 0, width: 0 };
    if (isNode(value)) {
      spyOn(value);
      this.ids.set(value, this.nodes.length);
      this.nodes.push({ ...box, kind: "thing", className: value.constructor.name });
    } else {
      this.nodes.push({ ...box, kind: "missing" });
    }
    return this.values.push(value) - 1;
  }
}

/** What the box for a node, or for whatever stands in its place, says. */
function captionOf(value: unknown): string {
  const text: unknown = isNode(value) ? value.text : value;
  return shortened(String(text), LONGEST_CAPTION);
}

/** How many leaves there are under `top`. O(n). */
function thingsUnder(top: TreeNode): number {
  const parents = parentsUnder(top);
  return parents.size - new Set(parents.values()).size + 1;
}
