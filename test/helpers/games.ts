/** Ways to try one part of a game by itself, so that a mistake fails only the test about it. */
import { BinaryTree } from "../../src/BinaryTree.js";
import { GuessingGame } from "../../src/GuessingGame.js";
import { LeafNode } from "../../src/LeafNode.js";
import { attempt } from "./attempt.js";
import { treeOf } from "./trees.js";

/**
 * Makes a game on a tree of this `shape`, and calls one of its methods with `args`.
 * `Wording` is the class of its dialogue.
 */
export function callOnGame(Game, Wording, shape, typed, method, ...args) {
  const tree = treeOf(shape);
  const call = `${Game.name}.${method}(${args.map((one) => one.text ?? `"${one}"`).join(", ")})`;
  return attempt({ tree, call, typed }, (terminal) => {
    return new Game(tree, new Wording(terminal))[method](...args);
  });
}

/**
 * A leaf that does not run `LeafNode.ask`. It shows "[cat is asked]" on the screen, and returns
 * itself, unless `reply` says what to do with the hook instead.
 */
export function fakeLeaf(text, reply) {
  const leaf = new LeafNode(text);
  leaf.ask = (dialogue, hook) => {
    dialogue.terminal.say(`[${text} is asked]`);
    return reply ? reply(leaf, hook) : leaf;
  };
  return leaf;
}

/** Which fake leaf was asked in `run`. If none was, this gives the `usual` one for what was typed. */
export function childAsked(run, usual) {
  return /\[(\w+) is asked\]/.exec(run.screen)?.[1] ?? usual;
}

/** Calls a method of a game whose tree is just `root`. `fakes` replace its other methods. */
export function callWithFakes(Wording, root, call, typed, fakes = {}) {
  const tree = Object.assign(new BinaryTree(root), { things: () => [root.text] });
  return attempt({ tree, call: `GuessingGame.${call}`, typed }, (terminal) => {
    const game = Object.assign(new GuessingGame(tree, new Wording(terminal)), fakes);
    return game[call.slice(0, call.indexOf("("))]();
  });
}

/** A `playRound` that only shows that it was called. */
export const FAKE_ROUND = {
  playRound() {
    this.dialogue.terminal.say("[a round is played]");
  },
};
