/** @file The default wording. COMSC-205 fixes three prompts and leaves the rest to us. */
import { BinaryTree } from "../BinaryTree.js";
import type { Dialogue, Lesson } from "../Dialogue.js";
import { LeafNode } from "../LeafNode.js";
import { inColumns } from "../text/columns.js";
import { counted, withCommas } from "../text/plainText.js";
import { asGuess, withArticle } from "../text/articles.js";
import { distinctThings, nameOf, sortedNames, withQuestionMark } from "../text/names.js";
import {
  answerAt,
  pathTo,
  placeOfGuess,
  placesOf,
  yesOrNo,
  type Place,
  type Step,
} from "../drawing/paths.js";
import { askChoiceOn } from "./choices.js";
import type { Terminal } from "./Terminal.js";

const MOST_LISTED = 200;
const EXAMPLES = 5;
const COMMANDS = "Answer yes or no. You can also type back, open, quit or help.";

/** How many lines the first screen needs besides the list, for the greeting and a question. */
const OTHER_LINES = 8;

/** Lists the things, numbers its questions, and lets a new thing go on either side. */
export class Comsc205Dialogue implements Dialogue {
  /** This round's tree and answers, which explain where a known thing was missed. */
  private tree = new BinaryTree(new LeafNode(""));
  private heard: Step[] = [];

  /** Keeps the terminal for later. Nothing is printed until `greet` is called. */
  constructor(readonly terminal: Terminal) {}

  /** Welcomes the player, and says what they can type. */
  greet(): void {
    this.terminal.say("Welcome to Twenty Questions!", "good");
    this.terminal.say(COMMANDS, "quiet");
  }

  /** Lists the things every round, so that one just learned is seen at once. */
  startRound(tree: BinaryTree): void {
    this.tree = tree;
    this.heard = [];
    const leaves = tree.things();
    const things = distinctThings(leaves, MOST_LISTED);
    if (things.size <= MOST_LISTED) {
      this.terminal.say(`\nThink of something. I know ${counted(things.size, "thing")}:`);
      const list = inColumns(sortedNames(things), this.terminal.width);
      this.terminal.say(`${list.join("\n")}\n`);
      const hasScrolled = list.length + OTHER_LINES > (this.terminal.height ?? Infinity);
      if (hasScrolled) this.terminal.say(`Think of something.\n${COMMANDS}`, "quiet");
    } else {
      this.showExamples(leaves);
    }
  }

  /** Asks a numbered question. A missing "?" is added on screen, but not in the tree. */
  askQuestion(question: string): boolean {
    const answer = this.askNumbered(question);
    this.heard.push({ question, answer: yesOrNo(answer) });
    return answer;
  }

  /** Asks a multiple-choice question, which is numbered and counted like any other. */
  askChoice(question: string, choices: readonly string[]): string {
    const answer = askChoiceOn(this.terminal, `${this.heard.length + 1}. ${question}`, choices);
    this.heard.push({ question, answer });
    return answer;
  }

  /** Asks "Is it ...?". The guess is numbered too, because it counts as one of the questions. */
  guess(thing: string): boolean {
    return this.askNumbered(asGuess("Is it", thing));
  }

  /** Says how many questions the win took, including the guess. */
  celebrate(): void {
    this.terminal.say(`I got it in ${counted(this.heard.length + 1, "question")}!`, "good");
  }

  /** Tells the player that they have won. */
  giveUp(): void {
    this.terminal.say("You win! I give up.", "good");
  }

  /** Asks for the thing, a question and its answer. If the thing is known, it checks first. */
  askLesson(wrongGuess: string): Lesson | undefined {
    const thing = this.terminal.askText("You win! What were you thinking of? ", "thing");
    if (!this.isWanted(thing, wrongGuess)) return undefined;

    const [newThing, oldThing] = [withArticle(thing), withArticle(wrongGuess)];
    this.terminal.say(`Help me tell ${newThing} from ${oldThing}.`);
    const question = this.terminal.askText(
      "Please give me a yes/no question that would have determined your thing.\n> ",
      "question",
    );
    const answer = this.terminal.askYesNo(
      `Is the answer to your question yes or no for ${newThing}? `,
    );
    this.terminal.say(`Thank you! Now I know ${newThing}.`, "good");
    return { thing, question, answer };
  }

  /** Asks whether to play again, after a blank line that sets the rounds apart. */
  playAgain(): boolean {
    return this.terminal.askYesNo("\nPlay again? ");
  }

  /** Asks a yes/no question with its number in front. The numbers start at 1 in each round. */
  private askNumbered(question: string): boolean {
    const number = String(this.heard.length + 1);
    return this.terminal.askYesNo(`${number}. ${withQuestionMark(question)} `);
  }

  /** Shows a few things from all over the tree, for when the full list would be too long. */
  private showExamples(leaves: readonly string[]): void {
    const spacing = Math.ceil(leaves.length / EXAMPLES);
    const names = leaves.filter((_leaf, index) => index % spacing === 0).map(nameOf);
    const count = withCommas(leaves.length);
    this.terminal.say(`\nThink of something. I have ${count} guesses ready, such as:`);
    this.terminal.say(inColumns(names, this.terminal.width).join("\n"));
    this.terminal.say('The "things" command of the game-tree tool lists them all.\n', "quiet");
  }

  /** Whether to learn `thing`. If the tree already has it, this explains and asks the player. */
  private isWanted(thing: string, wrongGuess: string): boolean {
    const known = placesOf(this.tree, thing);
    if (known[0] === undefined) return true;
    const guessed = placeOfGuess(this.tree, this.heard, wrongGuess);
    this.terminal.say(
      guessed === undefined
        ? `I already know ${withArticle(known[0].node.text)}.`
        : this.whereWeParted(pathTo(guessed), known),
    );
    return this.terminal.askYesNo("Add it here anyway? ");
  }

  /**
   * Explains at which question the player's path, `taken`, left the path to the thing. If the thing
   * is in several `known` leaves, this uses the one whose path the player followed longest.
   */
  private whereWeParted(taken: readonly Place[], known: readonly Place[]): string {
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
    const number = this.heard[level]?.question === question ? `question ${level + 1}, ` : "";
    return (
      `I already know ${name}. We parted at ${number}"${withQuestionMark(question)}"\n` +
      `You said ${answerAt(yours)}, and for ${name} I have ${answerAt(mine)}.`
    );
  }
}
