/** @file The default wording. COMSC-205 fixes three prompts and leaves the rest to us. */
import type { BinaryTree } from "../../BinaryTree.js";
import type { Dialogue, Lesson } from "../../Dialogue.js";
import { asGuess, withArticle } from "../text/articles.js";
import { withQuestionMark } from "../text/names.js";
import { counted } from "../text/plainText.js";
import { askChoiceOn } from "./choices.js";
import { isWanted, type Round } from "./knownThing.js";
import { listThings, sayHowToAnswer } from "./listThings.js";
import type { Terminal } from "./Terminal.js";

/** Lists the things, numbers its questions, and lets a new thing go on either side. */
export class Comsc205Dialogue implements Dialogue {
  private round: Round = { heard: [] };

  /** Keeps the terminal for later. Nothing is printed until `greet` is called. */
  constructor(readonly terminal: Terminal) {}

  /** Welcomes the player, and says what they can type. */
  greet(): void {
    this.terminal.say("Welcome to Twenty Questions!", "good");
    sayHowToAnswer(this.terminal);
  }

  /** Lists the things every round, so that one just learned is seen at once. */
  startRound(tree: BinaryTree): void {
    this.round = { tree, heard: [] };
    listThings(this.terminal, "Think of something.", tree);
  }

  /** Asks a numbered question. A missing "?" is added on screen, but not in the tree. */
  askQuestion(question: string): boolean {
    const isYes = this.terminal.askYesNo(`${this.numbered(question)} `);
    this.round.heard.push({ question, answer: isYes ? "yes" : "no" });
    return isYes;
  }

  /** Asks a multiple-choice question, which is numbered and counted like any other. */
  askChoice(question: string, choices: readonly string[]): string {
    const answer = askChoiceOn(this.terminal, this.numbered(question), choices);
    this.round.heard.push({ question, answer });
    return answer;
  }

  /** Asks "Is it ...?". The guess is numbered too, because it counts as one of the questions. */
  guess(thing: string): boolean {
    return this.terminal.askYesNo(`${this.numbered(asGuess("Is it", thing))} `);
  }

  /** Says how many questions the win took, including the guess. */
  celebrate(): void {
    this.terminal.say(`I got it in ${counted(this.round.heard.length + 1, "question")}!`, "good");
  }

  /** Tells the player that they have won. */
  giveUp(): void {
    this.terminal.say("You win! I give up.", "good");
  }

  /** Asks for the thing, a question and its answer. If the thing is known, it checks first. */
  askLesson(wrongGuess: string): Lesson | undefined {
    const thing = this.terminal.askText("You win! What were you thinking of? ", "thing");
    if (!isWanted(this.terminal, thing, wrongGuess, this.round)) return undefined;

    const name = withArticle(thing);
    this.terminal.say(`Help me tell ${name} from ${withArticle(wrongGuess)}.`);
    const request = "Please give me a yes/no question that would have determined your thing.\n> ";
    const question = this.terminal.askText(request, "question");
    const answer = this.terminal.askYesNo(`Is the answer to your question yes or no for ${name}? `);
    this.terminal.say(`Thank you! Now I know ${name}.`, "good");
    return { thing, question, answer };
  }

  /** Asks whether to play again, after a blank line that sets the rounds apart. */
  playAgain(): boolean {
    return this.terminal.askYesNo("\nPlay again? ");
  }

  /** A question with its number in front. The numbers start at 1 in each round. */
  private numbered(question: string): string {
    return `${this.round.heard.length + 1}. ${withQuestionMark(question)}`;
  }
}
