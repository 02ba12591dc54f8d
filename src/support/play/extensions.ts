/** @file What a program hands to `runIfMain`. */
import type { BinaryTree } from "../../BinaryTree.js";
import type { Dialogue } from "../../Dialogue.js";
import type { TreeFormat } from "../../TreeFormat.js";

/** `GuessingGame`, or any class that is made and played like it. */
export type GameClass = new (
  tree: BinaryTree,
  dialogue: Dialogue,
) => {
  /** Returns when the player has had enough. */
  play(): void;
};

/** What a program may bring besides its game. */
export interface Extensions {
  /** Given the dialogue that `--course` chose, returns the one to use: a wrapper or another. */
  readonly dialogue?: (inner: Dialogue) => Dialogue;
  /** More file formats, tried before the built-in ones. */
  readonly formats?: readonly TreeFormat[];
}
