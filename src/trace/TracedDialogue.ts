/** @file Makes each call to the dialogue one step of the round, and gives that step its sentence. */
import type { BinaryTree } from "../BinaryTree.js";
import type { Dialogue, Lesson } from "../Dialogue.js";
import { DialogueDecorator } from "../dialogues/DialogueDecorator.js";
import { yesOrNo } from "../drawing/paths.js";
import { quoted } from "../text/plainText.js";
import type { GameWatcher } from "./GameWatcher.js";

/** Goes round all the other dialogues, so it hears each call just as the game or a node made it. */
export class TracedDialogue extends DialogueDecorator {
  /** `watcher` adds the steps, whenever a round is being recorded. */
  constructor(
    inner: Dialogue,
    private readonly watcher: GameWatcher,
  ) {
    super(inner);
  }

  /** From here on, `back` cannot reach any earlier round. */
  override startRound(tree: BinaryTree): void {
    this.watcher.settle();
    this.step("The dialogue is told that a round begins.", () => super.startRound(tree));
  }

  /** The question and its answer are one step. */
  override askQuestion(question: string): boolean {
    return this.watcher.talk(
      () => super.askQuestion(question),
      (answer) => `The player is asked ${quoted(question)} and answers ${yesOrNo(answer)}.`,
    );
  }

  /** The question and its answer are one step. */
  override askChoice(question: string, choices: readonly string[]): string {
    return this.watcher.talk(
      () => super.askChoice(question, choices),
      (answer) => `The player is asked ${quoted(question)} and answers ${answer}.`,
    );
  }

  /** The guess and its answer are one step. */
  override guess(thing: string): boolean {
    return this.watcher.talk(
      () => super.guess(thing),
      (isRight) => `The guess is ${quoted(thing)}, and it is ${isRight ? "right" : "wrong"}.`,
    );
  }

  /** One step, whatever the wording. */
  override celebrate(): void {
    this.step("The game says that it has won.", () => super.celebrate());
  }

  /** One step, whatever the wording. */
  override giveUp(): void {
    this.step("The game gives up.", () => super.giveUp());
  }

  /** A lesson takes several prompts, but it is one call, so it is one step. */
  override askLesson(wrongGuess: string): Lesson | undefined {
    return this.watcher.talk(() => super.askLesson(wrongGuess), describeLesson);
  }

  /** Once this is answered, `back` cannot reach the round that has just ended. */
  override playAgain(): boolean {
    const answer = super.playAgain();
    this.watcher.settle();
    return answer;
  }

  /** Runs a call that has no result, so its sentence is known beforehand. */
  private step(sentence: string, action: () => void): void {
    this.watcher.talk(action, () => sentence);
  }
}

/** The sentence for a lesson, or for the lack of one. */
function describeLesson(lesson: Lesson | undefined): string {
  if (lesson === undefined) return "The game asks for a lesson, but there is nothing to add.";
  const { thing, question, answer } = lesson;
  return `The player teaches ${quoted(thing)}, for which the answer to ${quoted(question)} is ${yesOrNo(answer)}.`;
}
