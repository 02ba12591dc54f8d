/** @file The wording of the CSC236 sample run, word for word. */
import type { Dialogue, Lesson } from "../Dialogue.js";
import { asGuess, withA } from "../text/articles.js";
import { withQuestionMark } from "../text/names.js";
import type { Terminal } from "./Terminal.js";

/** The player is the animal. It keeps "a eagle", since output is compared with the handout. */
export class Csc236Dialogue implements Dialogue {
  /** Says nothing until it is asked to greet. */
  constructor(readonly terminal: Terminal) {}

  /** The handout prints "animal.If", which is a lost line break. */
  greet(): void {
    this.terminal.say(
      "Think of an animal.\n" +
        "I will ask you a series of yes/no questions\n" +
        " and I will try to guess the animal.\n" +
        "If I can't guess the animal, you can help me learn\n" +
        "how to guess that animal by giving me a new question.\n",
    );
  }

  /** Waits for a line, whatever is on it. This is the only dialogue that pauses. */
  startRound(): void {
    this.terminal.askLine("\nThink of an animal. When you're ready, press return.\n");
  }

  /** A missing "?" is added on screen only. */
  askQuestion(question: string): boolean {
    return this.ask(question);
  }

  /** A guess looks like any other question. */
  guess(thing: string): boolean {
    return this.ask(asGuess("Are you", thing, withA));
  }

  /** Three exclamation marks, as printed. */
  celebrate(): void {
    this.terminal.say("\nGot it!!!\n");
  }

  /** The sample run always learns, so this is the first half of its prompt. */
  giveUp(): void {
    this.terminal.say("\nI give up.");
  }

  /** The player must word the question so that the new animal is on its yes side. */
  askLesson(wrongGuess: string): Lesson {
    const thing = this.terminal.askText("\nI give up. What are you?\n", "thing");
    const question = this.terminal.askText(
      `\nPlease enter a question that is true for ${withA(thing)}\n` +
        `and false for ${withA(wrongGuess)}.\n`,
      "question",
    );
    this.terminal.say("\nThanks for teaching me a new animal!");
    return { thing, question, answer: true };
  }

  /** Asked like any other question. */
  playAgain(): boolean {
    return this.ask("Shall we play again?");
  }

  /** The shape of every yes/no prompt in this dialogue. */
  private ask(question: string): boolean {
    return this.terminal.askYesNo(`\n${withQuestionMark(question)} [Please type y or n] => `);
  }
}
