/**
 * @file In JavaScript, a method that forgets `return` puts `undefined` into the tree, and the crash
 * comes a round later. This finds the method, and puts back what the tree has lost.
 */
import { inspect } from "node:util";
import type { BinaryTree } from "../../BinaryTree.js";
import type { Lesson } from "../../Dialogue.js";
import { LeafNode } from "../../LeafNode.js";
import { QuestionNode } from "../../QuestionNode.js";
import type { TreeNode } from "../../TreeNode.js";
import { around } from "../around.js";
import { isTreeNode, slotsOf, type Slot } from "../drawing/fields.js";
import { shortened } from "../text/plainText.js";

/** A method has returned something that is no node, and the tree holds that now. */
export class WrongReturn extends Error {}

/** A call that has returned no node. If it was a node's `ask`, `slot` is where that node was. */
interface Slip {
  readonly method: string;
  readonly result: unknown;
  readonly slot?: Slot;
}

/**
 * Watches the hook, and the `ask` of the nodes on a round's path, which costs O(height). A game may
 * have its own use for their results, so it complains only if the tree is really broken.
 */
export class ReturnCheck {
  /** The lesson of this round, and the guess that it corrects. */
  taught: { readonly lesson: Lesson; readonly wrongGuess: string } | undefined;
  /** The innermost call is first, so it is the one where the trouble began. */
  private slips: Slip[] = [];
  private unwatchRoot: (() => void) | undefined;

  /** Nothing is watched until the game has been made. */
  constructor(private readonly tree: BinaryTree) {}

  /** Watches the `onWrongGuess` of `game`, if it has one, and the round that it will play first. */
  watch(game: object): void {
    this.startRound(true);
    around(game, "onWrongGuess", (hook) => {
      const result = hook();
      if (!isTreeNode(result)) this.slips.push({ method: nameOf(game, "onWrongGuess"), result });
      return result;
    });
  }

  /** Forgets the last round. A round that `back` only replays need not be watched again. */
  startRound(isWatched: boolean): void {
    this.verify();
    this.taught = undefined;
    this.unwatchRoot?.();
    const slot = { field: "root", holder: this.tree, key: "root", value: this.tree.root };
    this.unwatchRoot = isWatched ? this.watchNode(slot) : undefined;
  }

  /** Throws a `WrongReturn` if a method has returned no node, and the tree cannot be walked since. */
  verify(): void {
    const [first] = this.slips;
    if (first === undefined) return;
    try {
      this.tree.walk({});
      this.slips = [];
    } catch {
      const { method, result } = first;
      const what =
        result === undefined ? "nothing" : `${shortened(inspect(result), 60)}, which is no node`;
      throw new WrongReturn(
        `${method} returned ${what}, and that was stored in the tree.\n` +
          'It must return the node that belongs there. Is a "return" missing?',
      );
    }
  }

  /** Call this when the game is over. It is like `verify`, but first makes the tree whole again. */
  finish(): void {
    try {
      this.verify();
    } finally {
      for (const { slot } of this.slips) if (slot) this.putBack(slot);
    }
  }

  /** Watches the `ask` of the node in `slot`, and of its children while that runs. Returns the undo. */
  private watchNode(slot: Slot): () => void {
    const node = slot.value;
    if (!isTreeNode(node)) return () => undefined;
    return around(node, "ask", (ask) => {
      const undos = slotsOf(node).map((child) => this.watchNode(child));
      try {
        const result = ask();
        if (!isTreeNode(result)) this.slips.push({ method: nameOfAsk(node), result, slot });
        return result;
      } finally {
        for (const undo of undos.reverse()) undo();
      }
    });
  }

  /** If `slot` has lost its node, gives it back. A leaf comes back with the lesson that it led to. */
  private putBack({ holder, key, value }: Slot): void {
    const map = holder instanceof Map ? (holder as Map<unknown, unknown>) : undefined;
    if (isTreeNode(map ? map.get(key) : Reflect.get(holder, key as string))) return;
    let node = value as TreeNode;
    if (this.taught?.wrongGuess === node.text) {
      const { thing, question, answer } = this.taught.lesson;
      const newLeaf = new LeafNode(thing);
      node = new QuestionNode(question, answer ? newLeaf : node, answer ? node : newLeaf);
    }
    if (map) map.set(key, node);
    else Reflect.set(holder, key as string, node);
  }
}

/** What to blame for the result of a node's `ask`. Our own leaf only hands on what its hook returns. */
function nameOfAsk(node: TreeNode): string {
  const name = nameOf(node, "ask");
  return name === "LeafNode.ask" ? "The hook that was passed to ask" : name;
}

/** A method's name, after that of the class that declares it, such as "LeafNode.ask". */
function nameOf(object: object, method: string): string {
  let owner = Object.getPrototypeOf(object) as object | null;
  while (owner !== null && !Object.hasOwn(owner, method)) {
    owner = Object.getPrototypeOf(owner) as object | null;
  }
  return `${(owner ?? object).constructor.name}.${method}`;
}
