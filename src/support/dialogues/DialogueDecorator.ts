/** @file A dialogue that wraps another, for adding one behaviour to any wording. */
import type { BinaryTree } from "../../BinaryTree.js";
import type { Dialogue, Lesson } from "../../Dialogue.js";
import { askChoice } from "./choices.js";
import type { Terminal } from "./Terminal.js";

/** Passes every call to the dialogue that it wraps. A subclass overrides only what it changes. */
export class DialogueDecorator implements Dialogue {
  readonly terminal: Terminal;

  /** Shares the terminal of the dialogue it wraps. */
  constructor(private readonly inner: Dialogue) {
    this.terminal = inner.terminal;
  }

  /** Override to add to the greeting. */
  greet(): void {
    this.inner.greet();
  }

  /** Override to forget whatever belongs to the last round. */
  startRound(tree: BinaryTree): void {
    this.inner.startRound(tree);
  }

  /** Override to see each yes/no question and its answer. */
  askQuestion(question: string): boolean {
    return this.inner.askQuestion(question);
  }

  /** Override to see each multiple-choice question and its answer. */
  askChoice(question: string, choices: readonly string[]): string {
    return askChoice(this.inner, question, choices);
  }

  /** Override to see the guess, and whether it was right. */
  guess(thing: string): boolean {
    return this.inner.guess(thing);
  }

  /** Override to act on a win. */
  celebrate(): void {
    this.inner.celebrate();
  }

  /** Override to act on a loss in a game that does not learn. */
  giveUp(): void {
    this.inner.giveUp();
  }

  /** Override to see, change or decline a lesson. */
  askLesson(wrongGuess: string): Lesson | undefined {
    return this.inner.askLesson(wrongGuess);
  }

  /** Override to act between rounds. By now the tree holds what was learned. */
  playAgain(): boolean {
    return this.inner.playAgain();
  }
}
