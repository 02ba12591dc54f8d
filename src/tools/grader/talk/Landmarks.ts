/** @file Tells a screen that asks a word of the tree from one that only mentions it. */
import { CLUES } from "./clues.js";
import type { Conversation } from "./Conversation.js";
import type { Briefing, Round } from "./Game.js";
import { isMainMenu } from "./prompts.js";
import { mentions } from "./words.js";

/** What one game has shown so far of how its program asks. Each test is of the present screen. */
export class Landmarks {
  /** The words with which a round may begin. A lesson at the root adds one. */
  private readonly roots = new Set<string | undefined>();
  /** The manners in which it has asked a question or a guess. */
  private readonly manners = new Set<string>();

  /** It types nothing. `rounds` is the player's own list, which grows as the game goes on. */
  constructor(
    private readonly talk: Conversation,
    private readonly rounds: readonly Round[],
    private readonly briefing: Briefing,
  ) {}

  /** Notes the word with which the next round should begin. */
  expectRoot(word: string | undefined): void {
    this.roots.add(word);
  }

  /** Whether a round should begin with `word`, or should have earlier. */
  isRoot(word: string): boolean {
    return this.roots.has(word);
  }

  /** Notes that the present screen is how this program asks. */
  noteManner(): void {
    this.manners.add(this.talk.screen.manner);
  }

  /** As in "Is it hixtrop?" after "Is it gulvat?", but not "I knew it was gulvat! Again?" */
  asksAsBefore(): boolean {
    return this.manners.has(this.talk.screen.manner);
  }

  /** Whether a round is beginning. A faulty program may begin one anywhere in the tree. */
  isAtStart(): boolean {
    const { talk } = this;
    const { word } = talk.screen;
    if (talk.hasEnded() || word === undefined || this.isDisplay()) return false;
    if (this.asksRootQuestion(word) || this.asksAsBefore()) return true;
    return this.rounds.length === 0 && this.mayBeFirstWord(word);
  }

  /** As in a whole tree over "Have you thought of one?", once a trial has shown what that is. */
  private isDisplay(): boolean {
    const { display } = this.briefing.habits;
    return display !== undefined && this.talk.screen.ending === display;
  }

  /** As in "Does it blorvik?", where that is the tree's first question. */
  private asksRootQuestion(word: string): boolean {
    return this.isRoot(word) && this.isQuestion(word) && mentions(this.talk.request.text, word);
  }

  /** Before the first round no manner is known, so the root counts wherever it stands. */
  private mayBeFirstWord(word: string): boolean {
    const { text } = this.talk.request;
    if (mentions(text, word)) return this.isRoot(word) || text.includes("?");
    // A tree of one thing is listed in the same way as it is guessed.
    return this.isRoot(word) && (this.isQuestion(word) || !this.isGate());
  }

  /** As in "Ready?", a main menu, or any request that has been seen outside a round. */
  private isGate(): boolean {
    const { request, prompt } = this.talk;
    const isKnown = this.briefing.habits.smallTalk.has(request.frame);
    return isKnown || CLUES.gate.test(request.text) || isMainMenu(prompt);
  }

  /** Whether `word` is a question's, and no thing. */
  private isQuestion(word: string): boolean {
    return this.briefing.vocabulary.questions.includes(word);
  }
}
