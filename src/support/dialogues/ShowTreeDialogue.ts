/** @file `--show-tree`: draws each round's path, and what a lesson did to the tree. */
import type { BinaryTree } from "../../BinaryTree.js";
import type { Lesson } from "../../Dialogue.js";
import { drawText } from "../drawing/drawText.js";
import { placeOfGuess, placesOf, yesOrNo, type Place, type Step } from "../drawing/paths.js";
import { boxesOf, routeOf, sketch, type Box } from "../drawing/sketch.js";
import { padded, widthOf } from "../text/columns.js";
import { DialogueDecorator } from "./DialogueDecorator.js";

/** Adds pictures to any dialogue. It asks nothing itself, so the prompts stay the same. */
export class ShowTreeDialogue extends DialogueDecorator {
  private tree: BinaryTree | undefined;
  private heard: Step[] = [];
  /** The leaf that was guessed, and a picture of the way to it, from before any lesson. */
  private guessed: { place: Place; picture: Box } | undefined;
  private lesson: Lesson | undefined;

  /** Forgets the last round's answers, guess and lesson. */
  override startRound(tree: BinaryTree): void {
    this.tree = this.viewOf(tree);
    this.heard = [];
    this.guessed = undefined;
    this.lesson = undefined;
    super.startRound(tree);
  }

  /** Notes which way the player went. */
  override askQuestion(question: string): boolean {
    const answer = super.askQuestion(question);
    this.heard.push({ question, answer: yesOrNo(answer) });
    return answer;
  }

  /** Notes which way the player went. */
  override askChoice(question: string, choices: readonly string[]): string {
    const answer = super.askChoice(question, choices);
    this.heard.push({ question, answer });
    return answer;
  }

  /** Makes the guess, then sketches the path to it now, before a lesson can change the tree. */
  override guess(thing: string): boolean {
    const answer = super.guess(thing);
    if (this.tree === undefined) return answer;
    const place = placeOfGuess(this.tree, this.heard, thing);
    this.guessed = place && { place, picture: sketch(this.tree, 0, [routeOf(place)]) };
    return answer;
  }

  /** Notes the new thing, so that it can be found in the tree afterwards. */
  override askLesson(wrongGuess: string): Lesson | undefined {
    this.lesson = super.askLesson(wrongGuess);
    return this.lesson;
  }

  /** Draws the round before asking to play again, because by now the tree holds the lesson. */
  override playAgain(): boolean {
    if (this.tree === undefined || this.guessed === undefined) {
      this.terminal.say("\nI cannot tell which path that round took.", "quiet");
    } else {
      const { place, picture } = this.guessed;
      this.terminal.say("\nThe path through the tree:", "good");
      this.terminal.say(drawText(picture, this.terminal.width, "◀ my guess").join("\n"));
      if (this.lesson !== undefined) this.showLesson(this.tree, place, picture, this.lesson);
    }
    return super.playAgain();
  }

  /** What to draw for `tree`. */
  protected viewOf(tree: BinaryTree): BinaryTree {
    return tree;
  }

  /** Shows the leaf under its parent, before and after: side by side if there is room. */
  private showLesson(tree: BinaryTree, guessed: Place, picture: Box, lesson: Lesson): void {
    const learned = placesOf(tree, lesson.thing).find(
      (place) => place.node !== guessed.node && routeOf(place).startsWith(routeOf(guessed)),
    );
    if (learned === undefined) {
      this.terminal.say("\nThe lesson is not where that guess was. The path is now:", "good");
      const now = sketch(tree, 0, [routeOf(guessed)]);
      return this.terminal.say(drawText(now, this.terminal.width).join("\n"));
    }
    const parentRoute = routeOf(guessed.parent ?? guessed);
    const draw = (title: string, root: Box, pointer: string): string[] => {
      const parent = boxesOf(root).find((box) => box.route === parentRoute) ?? root;
      return [title, ...drawText(parent, this.terminal.width, pointer)];
    };
    const before = draw("BEFORE", picture, "◀ this leaf");
    const after = draw("AFTER", sketch(tree, 0, [routeOf(learned)]), "◀ new");

    const column = Math.max(...before.map(widthOf)) + 4;
    const sideBySide = after.map((line, row) => padded(before[row] ?? "", column) + line);
    const fits =
      before.length <= after.length &&
      sideBySide.every((line) => widthOf(line) <= this.terminal.width);
    const isUsual = learned.depth === guessed.depth + 1 && learned.parent?.children === 2;
    const change = isUsual
      ? "turned one leaf into a question with two leaves"
      : "replaced one leaf";
    this.terminal.say(`\nThe lesson ${change}:`, "good");
    this.terminal.say((fits ? sideBySide : [...before, "", ...after]).join("\n"));
  }
}
