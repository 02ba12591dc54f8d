/** @file Follows each round for the session, and declines a lesson that would pass a limit. */
import type { Dialogue, Lesson } from "../Dialogue.js";
import { DialogueDecorator } from "../dialogues/DialogueDecorator.js";
import { LIMITS, MAX_DEPTH, MAX_FILE_BYTES } from "../files/limits.js";
import type { BinaryTree } from "../BinaryTree.js";
import type { OpenFile } from "./OpenFile.js";

/** More than any format spends on the markers and line ends of two nodes. */
const MARKER_BYTES = 16;

/** Watches each round's depth, and tells the session when a round starts. */
export class RoundWatcher extends DialogueDecorator {
  /** True on the way down to the guess, when only nodes act and so the tree cannot change. */
  isDescending = false;
  /** Whether this round has ended in a lesson. */
  hasLearned = false;
  private depth = 0;

  /** `onRound` is called as each round starts, before anything is asked. */
  constructor(
    inner: Dialogue,
    private readonly file: OpenFile,
    private readonly onRound: () => void,
  ) {
    super(inner);
  }

  /** Back at the root. */
  override startRound(tree: BinaryTree): void {
    this.depth = 0;
    this.hasLearned = false;
    this.onRound();
    super.startRound(tree);
  }

  /** One level further down. */
  override askQuestion(question: string): boolean {
    this.depth++;
    const answer = super.askQuestion(question);
    this.isDescending = true;
    return answer;
  }

  /** Once the guess is answered, the game may change the tree. */
  override guess(thing: string): boolean {
    const answer = super.guess(thing);
    this.isDescending = false;
    return answer;
  }

  /** Depth is known beforehand, so the player is spared typing. Size is known only afterwards. */
  override askLesson(wrongGuess: string): Lesson | undefined {
    if (this.depth >= MAX_DEPTH) return this.decline(LIMITS.depth);
    const size = this.file.size();
    const lesson = super.askLesson(wrongGuess);
    if (lesson === undefined) return undefined;
    const growth = Buffer.byteLength(lesson.thing + lesson.question) + 2 * this.depth;
    this.hasLearned = size + growth + MARKER_BYTES <= MAX_FILE_BYTES;
    return this.hasLearned ? lesson : this.decline(LIMITS.file);
  }

  /** Says why there will be no lesson. */
  private decline(limit: string): undefined {
    this.terminal.say(`Sorry, I cannot learn this: it would pass ${limit}.`, "warning");
    return undefined;
  }
}
