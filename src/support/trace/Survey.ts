/** @file The shape of a whole tree at one moment, for the parts of it that a picture folds away. */
import type { NodeReader } from "./NodeReader.js";

/** Where a node stands, and how many leaves are under it. */
interface Place {
  readonly node: object;
  readonly parent?: object;
  things: number;
}

/** Knows each node's parent and size. It visits a node once, even in a tree that has a loop. */
export class Survey {
  readonly places = new Map<object, Place>();

  /** Looks at everything under `root`, if that is a node. O(n). */
  constructor(
    private readonly reader: NodeReader,
    root: unknown,
  ) {
    if (reader.isNode(root)) this.add(root);
  }

  /** Whether `node` has been met. */
  has(node: object): boolean {
    return this.places.has(node);
  }

  /** The node that held `node`, if any did. */
  parentOf(node: object): object | undefined {
    return this.places.get(node)?.parent;
  }

  /** How many leaves are under `node`, which need not be in the tree. */
  thingsUnder(node: object): number {
    if (!this.has(node)) this.add(node);
    return this.places.get(node)?.things ?? 0;
  }

  /** Visits the nodes under `top` that have not been met. It uses a queue, as a tree may be deep. */
  private add(top: object): void {
    const start: Place = { node: top, things: 0 };
    const queue = [start];
    this.places.set(top, start);
    // This loop also reaches whatever is pushed on to the queue while it runs.
    for (const place of queue) {
      const children = this.reader.childrenOf(place.node);
      if (children.length === 0) place.things = 1;
      for (const { value } of children) {
        if (!this.reader.isNode(value)) continue;
        const known = this.places.get(value);
        place.things += known?.things ?? 0;
        if (known !== undefined) continue;
        const child = { node: value, parent: place.node, things: 0 };
        this.places.set(value, child);
        queue.push(child);
      }
    }
    for (const { parent, things } of queue.reverse()) {
      const above = parent && this.places.get(parent);
      if (above) above.things += things;
    }
  }
}
