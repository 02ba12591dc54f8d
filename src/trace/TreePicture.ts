/** @file The part of the tree that a round touches, and every change that the round makes to it. */
import { BinaryTree } from "../BinaryTree.js";
import { pathTo, walkPlaces } from "../drawing/paths.js";
import { boxesOf, captionOf, sketch, type Box } from "../drawing/sketch.js";
import { shortened } from "../text/plainText.js";
import type { TreeNode } from "../TreeNode.js";
import type { DrawnNode, Link } from "./Round.js";
import { spyOnClassOf } from "./spies.js";

/** A tree with more things than this is folded, except along the path that the round takes. */
const MOST_THINGS_UNFOLDED = 5;
const LONGEST_CAPTION = 120;

/** The index of the box that stands for `tree.root`. */
export const ROOT = 0;

/** Finds changes by sketching the tree again and comparing, so it suits any kind of node. */
export class TreePicture {
  readonly nodes: DrawnNode[] = [
    { kind: "root", text: "tree.root", since: 0, row: 0, x: 0, width: 0 },
  ];
  readonly links: Link[] = [];
  /** Goes up by one at each change. */
  version = 0;
  private readonly ids = new Map<TreeNode, number>();
  /** The links that each parent has now. */
  private readonly current = new Map<number, Link[]>();
  private readonly unfolded = new Set<TreeNode>();
  private readonly newNodes = new Set<TreeNode>();
  private readonly levels: number;
  /** Every node, in the order that `walk` met them at the last look. */
  private readonly order: TreeNode[] = [];

  /** Takes the first look at `tree`. */
  constructor(private readonly tree: BinaryTree) {
    this.levels = tree.things().length <= MOST_THINGS_UNFOLDED ? Infinity : 0;
    this.look();
  }

  /** The index of a node's box, or undefined if `value` is not a node in the picture. */
  idOf(value: unknown): number | undefined {
    return this.ids.get(value as TreeNode);
  }

  /** The link by which `parent` now holds `child`, if it does. */
  linkBetween(parent: number, child: number): Link | undefined {
    return this.current.get(parent)?.find((link) => link.to === child);
  }

  /** Shows `node` and its children. They were there all along, so this is not a change. */
  unfold(node: TreeNode): void {
    if (this.unfolded.has(node)) return;
    this.unfolded.add(node);
    if (!this.ids.has(node)) {
      walkPlaces(this.tree, (place) => {
        if (place.node !== node) return;
        for (const { parent } of pathTo(place)) this.unfolded.add(parent?.node ?? node);
      });
    }
    this.redraw();
  }

  /** Adds a node that has just been made, in the same row as the box `near`. Returns its index. */
  addNew(node: TreeNode, near: number): number {
    this.newNodes.add(node);
    this.unfolded.add(node);
    return this.add(node, ++this.version, this.nodes[near]?.row ?? 1);
  }

  /** Brings the picture up to date, and returns the links that are new since the last look. O(n). */
  look(): Link[] {
    return this.hasChanged() ? this.redraw() : [];
  }

  /** Most statements change nothing. A plain walk can tell that far sooner than a sketch can. */
  private hasChanged(): boolean {
    const { order } = this;
    let count = 0;
    let differences = 0;
    const visit = (node: TreeNode): void => {
      if (order[count] !== node) {
        order[count] = node;
        differences++;
      }
      count++;
    };
    for (const top of [this.tree.root, ...this.newNodes]) {
      ifComplete(() => top.walk({ question: visit, leaf: visit }, 0));
    }
    differences += order.splice(count).length;
    return differences > 0;
  }

  /** Sketches the tree and each loose node. Returns the links that have changed. */
  private redraw(): Link[] {
    const boxes: Box[] = [];
    for (const top of [this.tree.root, ...this.newNodes]) {
      if (boxes.some((box) => box.place.node === top)) continue;
      ifComplete(() => boxesOf(sketch(new BinaryTree(top), this.levels, [], this.unfolded), boxes));
    }
    const root = boxes.find((box) => box.place.node === this.tree.root);
    if (root === undefined) return [];

    const added = this.compareLinks(ROOT, [root]);
    for (const box of boxes) {
      const id = this.idOf(box.place.node) as number;
      this.describe(this.nodes[id] as DrawnNode, box);
      if (box.kind === "question") added.push(...this.compareLinks(id, box.children));
    }
    return added;
  }

  /** Sets the kind of a box and what it says. A question changes kind when it is unfolded. */
  private describe(drawn: DrawnNode, box: Box): void {
    if (drawn.kind !== box.kind) {
      drawn.kind = box.kind;
      drawn.text = shortened(captionOf(box), LONGEST_CAPTION);
      drawn.recounts = undefined;
    } else if (box.kind === "folded" && captionOf(box) !== (drawn.recounts?.at(-1) ?? drawn).text) {
      drawn.recounts = [...(drawn.recounts ?? []), { since: ++this.version, text: captionOf(box) }];
    }
  }

  /** Makes the links of `from` lead to `children`. Returns those that had to change. */
  private compareLinks(from: number, children: readonly Box[]): Link[] {
    const old = this.current.get(from);
    const isSame = (box: Box, index: number): boolean =>
      old?.[index] !== undefined && old[index].to === this.idOf(box.place.node);
    if (old?.length === children.length && children.every(isSame)) return [];

    const parent = this.nodes[from] as DrawnNode;
    // Links that are seen for the first time have been there for as long as their parent has.
    const since = old === undefined ? parent.since : ++this.version;
    const links = children.map((box, index) => {
      if (isSame(box, index)) return old?.[index] as Link;
      const to = this.idOf(box.place.node) ?? this.add(box.place.node, since, parent.row + 1);
      return { from, to, answer: shortened(box.answer, 20), index, since };
    });
    for (const link of old ?? []) if (!links.includes(link)) link.until = since;
    const added = links.filter((link) => !old?.includes(link));
    this.links.push(...added);
    this.current.set(from, links);
    return old === undefined ? [] : added;
  }

  /** Gives `node` a box. This is also where each class of node is first met. */
  private add(node: TreeNode, since: number, row: number): number {
    spyOnClassOf(node);
    this.ids.set(node, this.nodes.length);
    const text = shortened(node.text, LONGEST_CAPTION);
    return this.nodes.push({ kind: "thing", text, since, row, x: 0, width: 0 }) - 1;
  }
}

/**
 * Runs `walk` unless a child is missing, as it is while a constructor is still at work. A game that
 * leaves a child missing by mistake should fail in its own code, and not here.
 */
function ifComplete(walk: () => void): void {
  try {
    walk();
  } catch {
    // The picture keeps what it had, until a later look succeeds.
  }
}
