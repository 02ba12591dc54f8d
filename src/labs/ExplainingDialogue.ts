/** @file Lab 2, explain yourself. Run it: `node dist/labs/ExplainingDialogue.js tree.txt` */
import {
  DialogueDecorator,
  runIfMain,
  UnrestrictedGuessingGame,
  type BinaryTree,
} from "../index.js";

/** Wraps any dialogue and listens in, so it works with every game and every course's wording. */
export class ExplainingDialogue extends DialogueDecorator {
  private reasons: string[] = [];

  /** Starts a round with no reasons yet. */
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

  /** Guesses as before. Then, if there are reasons, says "I guessed that because you said" and each. */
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
