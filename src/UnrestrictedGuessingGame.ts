#!/usr/bin/env node
/** @file The game that learns. Run it: `node dist/UnrestrictedGuessingGame.js tree.txt` */
import { runIfMain } from "./support/play/runIfMain.js";
import { GuessingGame } from "./GuessingGame.js";
import { LeafNode } from "./LeafNode.js";
import { QuestionNode } from "./QuestionNode.js";
import type { TreeNode } from "./TreeNode.js";

/** Plays like `GuessingGame`, but learns from a wrong guess. Everything else is inherited. */
export class UnrestrictedGuessingGame extends GuessingGame {
  /**
   * Asks the player for a lesson, and returns a new question to replace the leaf. The new thing goes
   * on the side that the player named, and the old leaf on the other. With no lesson, the leaf stays.
   */
  protected override onWrongGuess(leaf: LeafNode): TreeNode {
    const lesson = this.dialogue.askLesson(leaf.text);
    if (lesson === undefined) return leaf;

    const newLeaf = new LeafNode(lesson.thing);
    return lesson.answer
      ? new QuestionNode(lesson.question, newLeaf, leaf)
      : new QuestionNode(lesson.question, leaf, newLeaf);
  }
}

// Starts the game when this file is run with `node`, but not when another file imports it.
runIfMain(import.meta.url, UnrestrictedGuessingGame);
