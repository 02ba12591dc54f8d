/** @file Lab 4, forget a thing. Run it: `node dist/labs/ForgettingGame.js tree.txt` */
import { QuestionNode, runIfMain, UnrestrictedGuessingGame, type TreeNode } from "../index.js";

/** A name in small letters and without its article, so that "The Ox" and "ox" both give "ox". */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/^(a|an|the) +/, "");
}

/** The learning game, which after each round offers to forget something. */
export class ForgettingGame extends UnrestrictedGuessingGame {
  /** Plays a round as before, then asks. A blank answer forgets nothing. */
  override playRound(): void {
    super.playRound();
    const thing = this.dialogue.terminal.askLine("Name a thing to forget, or press Enter: ");
    if (thing === "") return;
    this.dialogue.terminal.say(
      this.forget(thing) ? "Forgotten." : "I cannot: I do not know it, or it is all I know.",
    );
  }

  /**
   * Removes `thing` from the tree, and returns true. If the tree does not have it, or has nothing
   * else, this changes nothing and returns false.
   */
  forget(thing: string): boolean {
    const countBefore = this.tree.things().length;
    const rest = this.without(this.tree.root, thing);
    if (rest === undefined) return false; // A tree is never empty.
    this.tree.root = rest;
    return this.tree.things().length < countBefore;
  }

  /**
   * Removes every leaf that is `thing` from this subtree. Returns the node that should now stand in
   * place of `node`, or undefined if nothing is left. It visits each node once.
   */
  private without(node: TreeNode, thing: string): TreeNode | undefined {
    if (!(node instanceof QuestionNode)) {
      return keyOf(node.text) === keyOf(thing) ? undefined : node;
    }

    const yes = this.without(node.yes, thing);
    const no = this.without(node.no, thing);
    if (yes === undefined) return no;
    if (no === undefined) return yes;
    node.yes = yes;
    node.no = no;
    return node;
  }
}

runIfMain(import.meta.url, ForgettingGame);
