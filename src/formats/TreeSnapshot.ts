/** @file Tells whether a tree has changed, whoever changed it and however. */
import type { BinaryTree } from "../BinaryTree.js";

/** A tree's texts and depths in pre-order, which together fix its shape. It copies no strings. */
export class TreeSnapshot {
  private readonly texts: string[] = [];
  private readonly depths: number[] = [];

  /** Remembers `tree` as it is now. O(n). */
  constructor(tree: BinaryTree) {
    const remember = (node: { text: string }, depth: number): void => {
      this.texts.push(node.text);
      this.depths.push(depth);
    };
    tree.walk({ question: remember, leaf: remember });
  }

  /** Whether `tree` has the remembered texts in the remembered places. O(n). */
  matches(tree: BinaryTree): boolean {
    let index = 0;
    let isSame = true;
    const compare = (node: { text: string }, depth: number): void => {
      isSame &&= node.text === this.texts[index] && depth === this.depths[index];
      index++;
    };
    tree.walk({ question: compare, leaf: compare });
    return index === this.texts.length && isSame;
  }
}
