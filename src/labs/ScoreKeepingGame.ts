/** @file Lab 1, keep score. Run it: `node dist/labs/ScoreKeepingGame.js tree.txt` */
import { runIfMain, UnrestrictedGuessingGame, type LeafNode, type TreeNode } from "../index.js";

/** The learning game with a score. It adds a step to two methods and inherits everything else. */
export class ScoreKeepingGame extends UnrestrictedGuessingGame {
  private rounds = 0;
  private losses = 0;

  /** Plays a round as before, then says the score so far, as in "Score: me 2, you 1". */
  override playRound(): void {
    super.playRound();
    this.rounds++;
    this.dialogue.terminal.say(`Score: me ${this.rounds - this.losses}, you ${this.losses}`);
  }

  /** Counts a loss, and still learns from it. */
  protected override onWrongGuess(leaf: LeafNode): TreeNode {
    this.losses++;
    return super.onWrongGuess(leaf);
  }
}

runIfMain(import.meta.url, ScoreKeepingGame);
