/** @file The wording of the CSC236 example run, word for word. */
import type { Dialogue, Lesson } from "../../Dialogue.js";
import { asGuess, withA } from "../text/articles.js";
import { withQuestionMark } from "../text/names.js";
import type { Terminal } from "./Terminal.js";

/** Asks "Are you a ...?". It says "a eagle", since output is compared with the handout. */
export class Csc236Dialogue implements Dialogue {
  /** Keeps the terminal for later. Nothing is printed until `greet` is called. */
  constructor(readonly terminal: Terminal) {}

  /** Explains the game. Where the handout has "animal.If", this puts back the lost line break. */
  greet(): void {
    this.terminal.say(
      "Think of an animal.\n" +
        "I will ask you a series of yes/no questions\n" +
        " and I will try to guess the animal.\n" +
        "If I can't guess the animal, you can help me learn\n" +
        "how to guess that animal by giving me a new question.\n",
    );
  }

  /** Waits for Enter, and ignores anything typed. This is the only dialogue that pauses. */
  startRound(): void {
    this.terminal.askLine("\nThink of an animal. When you're ready, press return.\n");
  }

  /** Asks the question. A missing "?" is added on screen, but not in the tree. */
  askQuestion(question: string): boolean {
    return this.ask(question);
  }

  /** Asks "Are you a ...?" in the same way as any other question. */
  guess(thing: string): boolean {
    return this.ask(asGuess("Are you", thing, withA));
  }

  /** Announces the win exactly as the handout does. */
  celebrate(): void {
    this.terminal.say("\nGot it!!!\n");
  }

  /** The example run never gives up without learning, so this borrows words from `askLesson`. */
  giveUp(): void {
    this.terminal.say("\nI give up.");
  }

  /** Asks for the animal and a question. The answer for the new animal must be yes. */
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

  /** Asks whether to play again, in the same way as any other question. */
  playAgain(): boolean {
    return this.ask("Shall we play again?");
  }

  /** Asks a yes/no question, with "[Please type y or n]" after it. */
  private ask(question: string): boolean {
    return this.terminal.askYesNo(`\n${withQuestionMark(question)} [Please type y or n] => `);
  }
}
