/** @file `--show-tree`: draws each round's path, and what a lesson did to the tree. */
import type { BinaryTree } from "../BinaryTree.js";
import type { Lesson } from "../Dialogue.js";
import { DialogueDecorator } from "./DialogueDecorator.js";
import { padded, widthOf } from "../text/columns.js";
import { drawText } from "../drawing/drawText.js";
import { boxesOf, routeOf, sketch, type Box } from "../drawing/sketch.js";

/** Wraps any dialogue. It asks nothing, so the order of prompts is the same with it and without. */
export class ShowTreeDialogue extends DialogueDecorator {
  private tree: BinaryTree | undefined;
  private answers: boolean[] = [];
  /** The path as it was at the guess, before any lesson. */
  private path: Box | undefined;
  private lesson: Lesson | undefined;

  /** Starts again from the root. */
  override startRound(tree: BinaryTree): void {
    this.tree = tree;
    this.answers = [];
    this.path = this.lesson = undefined;
    super.startRound(tree);
  }

  /** Notes which way the player went. */
  override askQuestion(question: string): boolean {
    const answer = super.askQuestion(question);
    this.answers.push(answer);
    return answer;
  }

  /** The last moment at which the tree is sure to be unchanged. */
  override guess(thing: string): boolean {
    const answer = super.guess(thing);
    this.path = this.sketchAlong(this.answers);
    return answer;
  }

  /** Notes which side the new thing went on. */
  override askLesson(wrongGuess: string): Lesson | undefined {
    this.lesson = super.askLesson(wrongGuess);
    return this.lesson;
  }

  /** Draws once the round is over, when the tree holds the lesson. */
  override playAgain(): boolean {
    if (this.path !== undefined) {
      this.terminal.say("\nThe path through the tree:", "good");
      this.terminal.say(drawText(this.path, this.terminal.width, "◀ my guess").join("\n"));
      if (this.lesson !== undefined) this.showLesson(this.path, this.lesson);
    }
    return super.playAgain();
  }

  /** The tree with everything folded but one path. */
  private sketchAlong(answers: readonly boolean[]): Box | undefined {
    return this.tree && sketch(this.tree, 0, [routeOf(answers)]);
  }

  /** Shows the leaf under its parent, before and after: side by side if there is room. */
  private showLesson(path: Box, lesson: Lesson): void {
    const parentRoute = routeOf(this.answers.slice(0, -1));
    const draw = (title: string, root: Box | undefined, pointer: string): string[] => {
      const parent = root && boxesOf(root).find((box) => box.route === parentRoute);
      return [title, ...(parent ? drawText(parent, this.terminal.width, pointer) : [])];
    };
    const before = draw("BEFORE", path, "◀ this leaf");
    const after = draw("AFTER", this.sketchAlong([...this.answers, lesson.answer]), "◀ new");

    const column = Math.max(...before.map(widthOf)) + 4;
    const sideBySide = after.map((line, row) => padded(before[row] ?? "", column) + line);
    const fits =
      before.length <= after.length &&
      sideBySide.every((line) => widthOf(line) <= this.terminal.width);
    this.terminal.say("\nThe lesson turned one leaf into a question with two leaves:", "good");
    this.terminal.say((fits ? sideBySide : [...before, "", ...after]).join("\n"));
  }
}
