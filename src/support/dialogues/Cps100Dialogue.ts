/** @file The wording of the CPS 100E example run, word for word. */
import type { Dialogue, Lesson } from "../../Dialogue.js";
import { asGuess, withA } from "../text/articles.js";
import type { Terminal } from "./Terminal.js";

/** Has no greeting and no list. It says "a elephant", since output is compared with the handout. */
export class Cps100Dialogue implements Dialogue {
  /** Keeps the terminal for later. Nothing is printed until the first question. */
  constructor(readonly terminal: Terminal) {}

  /** Prints nothing, because the example run has no greeting. */
  greet(): void {}

  /** Prints nothing, because the example run goes straight to the first question. */
  startRound(): void {}

  /** Asks the question as it is written. It adds no "?", because the example run has none. */
  askQuestion(question: string): boolean {
    return this.ask(question);
  }

  /** Asks "Is it a ..." in the same way as any other question. */
  guess(thing: string): boolean {
    return this.ask(asGuess("Is it", thing, withA));
  }

  /** Announces the win exactly as the handout does. */
  celebrate(): void {
    this.terminal.say("I win!!!");
  }

  /** The example run never gives up without learning, so this borrows words from `askLesson`. */
  giveUp(): void {
    this.terminal.say("I give up");
  }

  /** Asks for the thing and a question. The answer for the new thing must be yes. */
  askLesson(wrongGuess: string): Lesson {
    const thing = this.terminal.askText("I give up: what were you thinking of? ", "thing");
    const question = this.terminal.askText(
      "please type a question\n" +
        `that has a yes answer for ${withA(thing)}\n` +
        `and a no answer for ${withA(wrongGuess)}: `,
      "question",
    );
    return { thing, question, answer: true };
  }

  /** Asks whether to play again. The handout has "[y/n]" here, but "yes" and "no" work too. */
  playAgain(): boolean {
    return this.terminal.askYesNo("\nplay again? [y/n] ");
  }

  /** Asks a question or a guess, with "[yes/no]" after it. */
  private ask(question: string): boolean {
    return this.terminal.askYesNo(`${question} [yes/no] `);
  }
}
