/** @file The animal game of CSC236, which is also lab 5. Run it: `node dist/labs/BinTree.js` */
import { isMain } from "../support/play/restart.js";
import { exitStatusFor } from "../support/terminal/commandLine.js";
import { PlainTerminal } from "../support/terminal/PlainTerminal.js";
import type { Terminal } from "../support/dialogues/Terminal.js";

const GREETING = `Think of an animal.
I will ask you a series of yes/no questions
 and I will try to guess the animal.
If I can't guess the animal, you can help me learn
how to guess that animal by giving me a new question.
`;

/** A tree that is its own root node. Its fields are public, so other code can change them. */
export class BinTree {
  /** A question has both children, with yes on the left. An animal has neither. */
  constructor(
    public item: string,
    public left: BinTree | null = null,
    public right: BinTree | null = null,
  ) {}
}

/** The tree that every game starts from: a root question over two animals. */
export function startingTree(): BinTree {
  return new BinTree("Are you a mammal?", new BinTree("hamster"), new BinTree("snake"));
}

/**
 * Plays the rest of a round from this node, by recursion. After a wrong guess, the node that held
 * the guess holds the new question, with the new animal on its left and the old one on its right.
 */
export function playRound(tree: BinTree, terminal: Terminal): void {
  if (tree.left !== null && tree.right !== null) {
    playRound(ask(tree.item, terminal) ? tree.left : tree.right, terminal);
  } else if (ask(`Are you a ${tree.item}?`, terminal)) {
    terminal.say("\nGot it!!!\n");
  } else {
    const { animal, question } = askLesson(tree.item, terminal);
    tree.left = new BinTree(animal);
    tree.right = new BinTree(tree.item);
    tree.item = question;
  }
}

/** Greets the player, then plays rounds on one tree for as long as they like. */
export function play(terminal: Terminal): void {
  const tree = startingTree();
  terminal.say(GREETING);
  do {
    terminal.askLine("\nThink of an animal. When you're ready, press return.\n");
    playRound(tree, terminal);
  } while (ask("Shall we play again?", terminal));
}

/** Asks a yes/no question in the handout's words. True is yes. */
function ask(question: string, terminal: Terminal): boolean {
  return terminal.askYesNo(`\n${question} [Please type y or n] => `);
}

/** Gives up, asks for the animal and a question that is true for it, and thanks the player. */
function askLesson(wrongGuess: string, terminal: Terminal): { animal: string; question: string } {
  const animal = terminal.askText("\nI give up. What are you?\n", "thing");
  const question = terminal.askText(
    `\nPlease enter a question that is true for a ${animal}\nand false for a ${wrongGuess}.\n`,
    "question",
  );
  terminal.say("\nThanks for teaching me a new animal!");
  return { animal, question };
}

// Starts the game when this file is run with `node`, but not when a test imports it.
if (isMain(import.meta.url)) {
  try {
    play(new PlainTerminal());
  } catch (error) {
    process.exitCode = exitStatusFor(error, "BinTree");
  }
}
