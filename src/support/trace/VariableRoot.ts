/** @file Follows a program such as BinTree, which keeps its root in a variable and has no `Dialogue`. */
import type { NodeReader } from "./NodeReader.js";
import { Survey } from "./Survey.js";
import { stackOf, type Call } from "./watch/calls.js";

/** The root is the node that the outermost function keeps, or hands to another. */
export class VariableRoot {
  declare root?: object;
  /** For each call, the node that it last put in a variable. */
  readonly kept = new WeakMap<Call, object>();
  /** Every node that has been the root. A program may still hold an earlier one. */
  private readonly roots = new Set<unknown>();
  /** How deep in the stack the function was that had the root. */
  private depth = Infinity;
  /** The places in the code that have asked at the root in this round, and those that asked last. */
  private askedAtRoot: string[] = [];
  private askedLast: string[] = [];
  /** The place that has just said something, and the call whose node it was at. */
  private said: { place: string; owner: Call | undefined } | undefined;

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
    this.roots.add(this.root);
  }

  /**
   * Hears `call` talk. True if that starts a new round: the code is back at the root, at a line that
   * has asked there before. Asking twice in a row, as after a bad answer, does not count.
   */
  startsAgain(call: Call, isPrompt: boolean): boolean {
    const stack = stackOf(call);
    const owner = stack.findLast((one) => this.nodeIn(one));
    const calls = stack.slice(owner?.depth);
    const place = calls.map(({ code, line }) => code + String(line)).join();
    const isAtRoot = !owner || !this.root || this.roots.has(this.nodeIn(owner));
    const isAgain = isAtRoot && this.askedAtRoot.includes(place) && !this.askedLast.includes(place);
    if (isAgain) this.askedAtRoot = [];
    if (isPrompt) {
      // What is said just before a prompt may be the first half of it.
      this.askedLast = this.said && this.said.owner === owner ? [this.said.place, place] : [place];
      if (isAtRoot) this.askedAtRoot.push(...this.askedLast);
    }
    this.said = isPrompt ? undefined : { place, owner };
    return isAgain;
  }

  /** The node that `call` has moved to, or else the one that it was given. */
  private nodeIn(call: Call): object | undefined {
    return this.kept.get(call) ?? call.values.find((value) => this.reader.isNode(value));
  }
}
