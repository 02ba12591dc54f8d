/** @file The wording of the CPS 100E sample run, word for word. */
import type { Dialogue, Lesson } from "../Dialogue.js";
import { asGuess, withA } from "../text/articles.js";
import type { Terminal } from "./Terminal.js";

/** Terse: no greeting and no list. It keeps "a elephant", since output is compared with the handout. */
export class Cps100Dialogue implements Dialogue {
  /** Says nothing until the first question. */
  constructor(readonly terminal: Terminal) {}

  /** The sample run has no greeting. */
  greet(): void {}

  /** A round starts with its first question. */
  startRound(): void {}

  /** Adds no "?", as the sample run has none. */
  askQuestion(question: string): boolean {
    return this.ask(question);
  }

  /** A guess looks like any other question. */
  guess(thing: string): boolean {
    return this.ask(asGuess("Is it", thing, withA));
  }

  /** Three exclamation marks, as printed. */
  celebrate(): void {
    this.terminal.say("I win!!!");
  }

  /** The sample run always learns, so this is the first half of its prompt. */
  giveUp(): void {
    this.terminal.say("I give up");
  }

  /** The player must word the question so that the new thing is on its yes side. */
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

  /** Says "[y/n]" where questions say "[yes/no]". Both spellings work at both. */
  playAgain(): boolean {
    return this.terminal.askYesNo("\nplay again? [y/n] ");
  }

  /** The shape that questions and guesses share. */
  private ask(question: string): boolean {
    return this.terminal.askYesNo(`${question} [yes/no] `);
  }
}
