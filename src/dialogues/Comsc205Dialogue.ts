/** @file The default wording. COMSC-205 fixes three prompts and leaves the rest to us. */
import { BinaryTree } from "../BinaryTree.js";
import type { Dialogue, Lesson } from "../Dialogue.js";
import { LeafNode } from "../LeafNode.js";
import { inColumns } from "../text/columns.js";
import { counted, withCommas } from "../text/plainText.js";
import { asGuess, withArticle } from "../text/articles.js";
import { distinctThings, nameOf, sortedNames, withQuestionMark } from "../text/names.js";
import { pathsTo, yesOrNo, type Path } from "../drawing/paths.js";
import type { Terminal } from "./Terminal.js";

const MOST_LISTED = 200;
const EXAMPLES = 5;

/** Lists the things, numbers its questions, and lets a new thing go on either side. */
export class Comsc205Dialogue implements Dialogue {
  /** This round's tree and answers, which explain where a known thing was missed. */
  private tree = new BinaryTree(new LeafNode(""));
  private answers: boolean[] = [];

  /** Says nothing until it is asked to greet. */
  constructor(readonly terminal: Terminal) {}

  /** Two lines: what the game is, and what can be typed. */
  greet(): void {
    this.terminal.say("Welcome to Twenty Questions!", "good");
    this.terminal.say("Answer yes or no. You can also type back, open, quit or help.", "quiet");
  }

  /** Lists the things every round, so that one just learned is seen at once. */
  startRound(tree: BinaryTree): void {
    this.tree = tree;
    this.answers = [];
    const leaves = tree.things();
    const things = distinctThings(leaves, MOST_LISTED);
    if (things.size <= MOST_LISTED) {
      this.terminal.say(`\nThink of something. I know ${counted(things.size, "thing")}:`);
      this.terminal.say(`${inColumns(sortedNames(things), this.terminal.width).join("\n")}\n`);
    } else {
      this.showExamples(leaves);
    }
  }

  /** The "?" is added on screen only. The tree keeps the text as it was written. */
  askQuestion(question: string): boolean {
    const answer = this.askNumbered(question);
    this.answers.push(answer);
    return answer;
  }

  /** The guess is numbered too: it is one of the twenty. */
  guess(thing: string): boolean {
    return this.askNumbered(asGuess("Is it", thing));
  }

  /** Counts the guess as a question. */
  celebrate(): void {
    this.terminal.say(`I got it in ${counted(this.answers.length + 1, "question")}!`, "good");
  }

  /** Concedes gracefully. */
  giveUp(): void {
    this.terminal.say("You win! I give up.", "good");
  }

  /** Asks for the thing, the question and its answer. Only a thing already known adds a prompt. */
  askLesson(wrongGuess: string): Lesson | undefined {
    const thing = this.terminal.askText("You win! What were you thinking of? ", "thing");
    if (!this.isWanted(thing)) return undefined;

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

  /** A blank line first, to close the round. */
  playAgain(): boolean {
    return this.terminal.askYesNo("\nPlay again? ");
  }

  /** Numbers from 1 in each round. */
  private askNumbered(question: string): boolean {
    const number = String(this.answers.length + 1);
    return this.terminal.askYesNo(`${number}. ${withQuestionMark(question)} `);
  }

  /** A few things from all over the tree, in place of a list that would scroll away. */
  private showExamples(leaves: readonly string[]): void {
    const spacing = Math.ceil(leaves.length / EXAMPLES);
    const names = leaves.filter((_leaf, index) => index % spacing === 0).map(nameOf);
    const count = withCommas(leaves.length);
    this.terminal.say(`\nThink of something. I have ${count} guesses ready, such as:`);
    this.terminal.say(inColumns(names, this.terminal.width).join("\n"));
    this.terminal.say('To see them all, run "npx game-tree things" on this file.\n', "quiet");
  }

  /** True for a new thing. For a known one, says where the answers left its path, and asks. */
  private isWanted(thing: string): boolean {
    const [nearest] = pathsTo(this.tree, thing).sort((a, b) => this.agreed(b) - this.agreed(a));
    if (nearest === undefined) return true;

    const name = withArticle(nearest.leaf);
    const agreed = this.agreed(nearest);
    const fork = nearest.steps[agreed];
    this.terminal.say(
      fork === undefined
        ? `I already know ${name}: that was my guess.`
        : `I already know ${name}. We parted at question ${agreed + 1}, ` +
            `"${withQuestionMark(fork.question)}"\n` +
            `You said ${yesOrNo(!fork.answer)}, and for ${name} I have ${yesOrNo(fork.answer)}.`,
    );
    return this.terminal.askYesNo("Add it here anyway? ");
  }

  /** How many of this round's answers follow `path` before one leaves it. */
  private agreed(path: Path): number {
    const fork = path.steps.findIndex((step, index) => step.answer !== this.answers[index]);
    return fork < 0 ? path.steps.length : fork;
  }
}
