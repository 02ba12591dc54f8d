/** @file The game with a fixed set of things. */
import type { BinaryTree } from "./BinaryTree.js";
import { runIfMain } from "./support/runIfMain.js";
import type { Dialogue } from "./Dialogue.js";

/** Plays rounds on a tree. */
export class GuessingGame {
  /** The game is handed its tree and its dialogue, so a test can play it without a keyboard. */
  constructor(
    /** Everything the computer knows. */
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

  /** Follows one path from the root to a leaf, which takes O(height) questions. */
  playRound(): void {
    this.dialogue.startRound(this.tree);
    this.tree.root.ask(this.dialogue);
  }
}

// Starts the game when this file is run with `node`, but not when another file imports it.
runIfMain(import.meta.url, GuessingGame);
