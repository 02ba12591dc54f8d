/** @file Explains why the game missed a thing that it already knows. */
import type { BinaryTree } from "../../BinaryTree.js";
import { answerAt, pathTo, placeOfGuess, placesOf } from "../drawing/paths.js";
import type { Place, Step } from "../drawing/paths.js";
import { withArticle } from "../text/articles.js";
import { withQuestionMark } from "../text/names.js";
import { remembered, type Terminal } from "./Terminal.js";

/** A round's tree, and its questions so far with their answers. */
export interface Round {
  readonly tree?: BinaryTree;
  readonly heard: Step[];
}

/** Whether to learn `thing`. If the tree already has it, this explains and asks the player. O(n). */
export function isWanted(
  terminal: Terminal,
  thing: string,
  wrongGuess: string,
  { tree, heard }: Round,
): boolean {
  if (tree === undefined) return true;
  const explanation = remembered(terminal, () => {
    const known = placesOf(tree, thing);
    if (known[0] === undefined) return undefined;
    const guessed = placeOfGuess(tree, heard, wrongGuess);
    if (guessed === undefined) return `I already know ${withArticle(known[0].node.text)}.`;
    return whereWeParted(pathTo(guessed), known, heard);
  });
  if (explanation === undefined) return true;
  terminal.say(explanation);
  return terminal.askYesNo("Add it here anyway? ");
}

/**
 * Says at which question the path that was `taken` left the path to the thing. If the thing is in
 * several `known` leaves, this uses the one whose path the player followed longest.
 */
function whereWeParted(taken: Place[], known: Place[], heard: readonly Step[]): string {
  const forks = known.map((leaf) => {
    const path = pathTo(leaf);
    const level = path.findIndex(({ index }, at) => index !== taken[at]?.index);
    return { name: withArticle(leaf.node.text), path, level: level < 0 ? path.length : level };
  });
  const { name, path, level } = forks.reduce((a, b) => (b.level > a.level ? b : a));
  const [mine, yours] = [path[level], taken[level]];
  if (mine?.parent === undefined || yours === undefined) {
    return `I already know ${name}: that was my guess.`;
  }
  const question = mine.parent.node.text;
  // A node that asks in its own way has no number on the screen.
  const number = heard[level]?.question === question ? `question ${level + 1}, ` : "";
  return (
    `I already know ${name}. We parted at ${number}"${withQuestionMark(question)}"\n` +
    `You said ${answerAt(yours)}, and for ${name} I have ${answerAt(mine)}.`
  );
}
