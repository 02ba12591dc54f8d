#!/usr/bin/env node
/** @file The game with a fixed set of things. Run it: `node dist/GuessingGame.js tree.txt` */
import type { BinaryTree } from "./BinaryTree.js";
import { runIfMain } from "./play/runIfMain.js";
import type { Dialogue } from "./Dialogue.js";
import type { LeafNode } from "./LeafNode.js";
import type { TreeNode, WrongGuessHook } from "./TreeNode.js";

/** Plays rounds on a tree. To make a new game, extend it and override `onWrongGuess`. */
export class GuessingGame {
  /** The game is handed its tree and its dialogue, so a test can play it without a keyboard. */
  constructor(
    readonly tree: BinaryTree,
    protected readonly dialogue: Dialogue,
  ) {}

  /** Greets the player, then plays one round or more, until they have had enough. */
  play(): void {
    this.dialogue.greet();
    do {
      this.playRound();
    } while (this.dialogue.playAgain());
  }

  /**
   * Starts a round and follows one path from the root to a leaf: O(height) questions.
   * Whatever the root returns becomes the root, so a tree of one leaf is no special case.
   */
  playRound(): void {
    this.dialogue.startRound(this.tree);
    // The nodes do not know the game, so they get a function that calls back to it.
    const hook: WrongGuessHook = (leaf) => this.onWrongGuess(leaf);
    this.tree.root = this.tree.root.ask(this.dialogue, hook);
  }

  /** The one hook: returns what replaces a wrong guess. This game gives up and keeps the leaf. */
  protected onWrongGuess(leaf: LeafNode): TreeNode {
    this.dialogue.giveUp();
    return leaf;
  }
}

runIfMain(import.meta.url, GuessingGame);
