/** @file Lab 2, explain yourself. Run it: `node dist/labs/ExplainingDialogue.js tree.txt` */
import {
  DialogueDecorator,
  runIfMain,
  UnrestrictedGuessingGame,
  type BinaryTree,
} from "../index.js";

/** Wraps another dialogue and listens to the answers, so it works with any game and wording. */
export class ExplainingDialogue extends DialogueDecorator {
  private reasons: string[] = [];

  /** Starts a round as before, and forgets the reasons of the last one. */
  override startRound(tree: BinaryTree): void {
    this.reasons = [];
    super.startRound(tree);
  }

  /** Asks as before, and remembers the answer with its question, as in "no to: Does it fly?". */
  override askQuestion(question: string): boolean {
    const answer = super.askQuestion(question);
    this.reasons.push(`${answer ? "yes" : "no"} to: ${question}`);
    return answer;
  }

  /**
   * Guesses as before. Then it says "I guessed that because you said", and each reason on a line
   * of its own. If there are no reasons, it adds nothing.
   */
  override guess(thing: string): boolean {
    const isRight = super.guess(thing);
    if (this.reasons.length > 0) this.terminal.say("I guessed that because you said");
    for (const reason of this.reasons) this.terminal.say(`  ${reason}`);
    return isRight;
  }
}

runIfMain(import.meta.url, UnrestrictedGuessingGame, {
  dialogue: (inner) => new ExplainingDialogue(inner),
});
