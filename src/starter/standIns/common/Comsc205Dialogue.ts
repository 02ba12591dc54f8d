/** @file The words that the game says. The three prompts of a lesson come from COMSC-205. */
import type { BinaryTree } from "../../../BinaryTree.js";
import type { Dialogue, Lesson } from "../../../Dialogue.js";
import type { Terminal } from "../../../dialogues/Terminal.js";

/** Lists the things before each round, and lets a new thing go on either side of its question. */
export class Comsc205Dialogue implements Dialogue {
  private things: string[] = [];

  /** Says nothing until it is asked to greet. */
  constructor(readonly terminal: Terminal) {}

  /** Says what the game is. */
  greet(): void {
    this.terminal.say("Welcome to Twenty Questions!");
  }

  /** Lists the things every round, so that the player sees one that was just learned. */
  startRound(tree: BinaryTree): void {
    this.things = tree.things();
    this.terminal.say(`\nThink of something. I know: ${this.things.join(", ")}.`);
  }

  /** Asks the question just as the tree has it. */
  askQuestion(question: string): boolean {
    return this.terminal.askYesNo(`${question} `);
  }

  /** Asks, for example, "Is it an owl?" */
  guess(thing: string): boolean {
    return this.terminal.askYesNo(`Is it ${withArticle(thing)}? `);
  }

  /** Ends a round that the computer won. */
  celebrate(): void {
    this.terminal.say("I got it!");
  }

  /** Ends a round that the player won. */
  giveUp(): void {
    this.terminal.say("You win! I give up.");
  }

  /** Asks for a thing, a question and its answer. The player may skip a thing that is known. */
  askLesson(wrongGuess: string): Lesson | undefined {
    const thing = this.terminal.askText("You win! What were you thinking of? ", "thing");
    const isKnown = this.things.includes(thing);
    if (isKnown && !this.terminal.askYesNo("I know that one. Add it here too? ")) return undefined;

    this.terminal.say(`Help me tell ${withArticle(thing)} from ${withArticle(wrongGuess)}.`);
    const request = "Please give me a yes/no question that would have determined your thing.\n> ";
    const question = this.terminal.askText(request, "question");
    const answer = this.terminal.askYesNo("Is the answer to your question yes or no? ");
    return { thing, question, answer };
  }

  /** Leaves a blank line first, to close the round. */
  playAgain(): boolean {
    return this.terminal.askYesNo("\nPlay again? ");
  }
}

/** "a cat" or "an owl". A name with a capital, or with its own article, is left as it is. */
function withArticle(thing: string): string {
  if (/^([A-Z]|(a|an|the|some) )/.test(thing)) return thing;
  return /^[aeiou]/.test(thing) ? `an ${thing}` : `a ${thing}`;
}
