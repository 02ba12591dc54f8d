/** @file Everything a game says and asks, kept apart from its rules. */
import type { BinaryTree } from "./BinaryTree.js";
import type { Terminal } from "./support/dialogues/Terminal.js";

/** What a player teaches after a wrong guess. */
export interface Lesson {
  /** What the player was thinking of. */
  readonly thing: string;
  /** A yes/no question that has one answer for `thing` and the other for the wrong guess. */
  readonly question: string;
  /** The answer to `question` for `thing`: true is yes. */
  readonly answer: boolean;
}

/** The conversation with the player. Each course has its own wording, and any game can use it. */
export interface Dialogue {
  /** The screen and keyboard. A game that has something extra to say uses this directly. */
  readonly terminal: Terminal;
  /** Called once, before the first round. */
  greet(): void;
  /** Invites the player to think of something. Called before every round. */
  startRound(tree: BinaryTree): void;
  /** Asks a question from the tree. True is yes. */
  askQuestion(question: string): boolean;
  /** Guesses a thing from the tree. True if the guess is right. */
  guess(thing: string): boolean;
  /** Ends a round that the computer won. */
  celebrate(): void;
  /** Ends a lost round without learning from it. */
  giveUp(): void;
  /** Asks the player to teach their thing. Undefined if there is nothing to add after all. */
  askLesson(wrongGuess: string): Lesson | undefined;
  /** True if the player wants another round. */
  playAgain(): boolean;
}
