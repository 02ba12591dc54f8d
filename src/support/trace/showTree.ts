/** @file `--show-tree` for a starter. */
import type { BinaryTree } from "../../BinaryTree.js";
import { ShowTreeDialogue } from "../dialogues/ShowTreeDialogue.js";
import { drawText } from "../drawing/drawText.js";
import { sketch } from "../drawing/sketch.js";
import { stdout } from "../terminal/output.js";
import { NodeReader } from "./NodeReader.js";
import { safeView } from "./safeView.js";
import type { Tree } from "./TreePicture.js";

/** Draws each round as the full game does, from the nodes' fields. */
export class ShowAnyTreeDialogue extends ShowTreeDialogue {
  /** Marks a child that is missing or that leads back up. */
  protected override viewOf(tree: BinaryTree): BinaryTree {
    return safeView(tree, new NodeReader());
  }
}

/** For a game with no `Dialogue`. Returns a function that draws `tree` if it has changed since last time. */
export function changeDrawer(tree: Tree, reader: NodeReader): () => void {
  let before: string | undefined;
  return () => {
    if (tree.root === undefined) return;
    const now = drawText(sketch(safeView(tree, reader), Infinity), stdout.width).join("\n");
    if (before === undefined) stdout.say(`\nThe tree:\n${now}`);
    if (before !== undefined && now !== before) {
      stdout.say(`\nThe tree has changed.\nBEFORE\n${before}\n\nAFTER\n${now}`);
    }
    before = now;
  };
}
