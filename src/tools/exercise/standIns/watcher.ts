/** @file The two places where --trace and --show-tree look in. Your own solution needs neither. */
import type { BinaryTree } from "../../../BinaryTree.js";
import type { Dialogue } from "../../../Dialogue.js";
import type { Lines } from "../../../support/formats/Lines.js";
import type { TreeFormat } from "../../../TreeFormat.js";

/** These methods only pass on what they are given. `npm start` replaces them with ones that watch. */
export const watcher = {
  /** Calls `read`, in which `format` makes a tree of `lines`, and returns that tree. */
  read(read: () => BinaryTree, format: TreeFormat, lines: Lines): BinaryTree {
    return read();
  },

  /** Returns the dialogue that a game on `tree` should talk through. */
  game(dialogue: Dialogue, tree: BinaryTree): Dialogue {
    return dialogue;
  },
};
