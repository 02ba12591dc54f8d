/** @file Finds the root in a program such as BinTree, which keeps it in a variable of its own. */
import type { NodeReader } from "./NodeReader.js";
import { Survey } from "./Survey.js";

/** The root is the node that the outermost function keeps, or hands to another. */
export class VariableRoot {
  declare root?: object;
  /** How deep in the stack the function was that had the root. */
  private depth = Infinity;

  /** There is no root until one is noticed. */
  constructor(private readonly reader: NodeReader) {}

  /** Hears that a function `depth` calls deep has `node` in a variable, or hands it on. */
  notice(node: object, depth: number, isHandedOn: boolean): void {
    if (depth > this.depth) return;
    // A leaf is most likely a part of a tree that is still being built.
    const isLeaf = this.reader.childrenOf(node).length === 0;
    if (isLeaf && !(isHandedOn && depth === 0)) return;
    if (!new Survey(this.reader, this.root).has(node)) this.root = node;
    if (node === this.root) this.depth = depth;
  }
}
