#!/usr/bin/env node
/** @file The game with a fixed set of things. Run it: `node dist/GuessingGame.js tree.txt` */
import type { BinaryTree } from "./BinaryTree.js";
import { runIfMain } from "./support/play/runIfMain.js";
import type { Dialogue } from "./Dialogue.js";
import type { LeafNode } from "./LeafNode.js";
import type { TreeNode, WrongGuessHook } from "./TreeNode.js";

/** Plays rounds on a tree. To make a new game, extend it and override `onWrongGuess`. */
export class GuessingGame {
  /** The game is handed its tree and its dialogue, so a test can play it without a keyboard. */
  constructor(
    /** Everything the computer knows. A game that learns changes it. */
    readonly tree: BinaryTree,
    /** How the game talks to the player. */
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
   * Follows one path from the root to a leaf, which takes O(height) questions. Whatever the root
   * returns becomes the root, so even a tree of one leaf can learn.
   */
  playRound(): void {
    this.dialogue.startRound(this.tree);
    // The nodes have no reference to the game, so we pass them a function that calls our method.
    const hook: WrongGuessHook = (leaf) => this.onWrongGuess(leaf);
    this.tree.root = this.tree.root.ask(this.dialogue, hook);
  }

  /** Returns the node that replaces a wrongly guessed leaf. This game gives up and keeps the leaf. */
  protected onWrongGuess(leaf: LeafNode): TreeNode {
    this.dialogue.giveUp();
    return leaf;
  }
}

// Starts the game when this file is run with `node`, but not when another file imports it.
runIfMain(import.meta.url, GuessingGame);
