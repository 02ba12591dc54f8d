/** @file Follows each round, and makes a lesson fit the file that it will be saved in. */
import type { BinaryTree } from "../../BinaryTree.js";
import type { Dialogue, Lesson } from "../../Dialogue.js";
import { DialogueDecorator } from "../dialogues/DialogueDecorator.js";
import { LIMITS, MAX_DEPTH, MAX_FILE_BYTES } from "../files/limits.js";
import { likeOtherLeaves } from "../text/articles.js";
import type { History } from "./History.js";
import type { OpenFile } from "./OpenFile.js";
import type { ReturnCheck } from "./ReturnCheck.js";

/** More than any format spends on the markers and line ends of two nodes. */
const MARKER_BYTES = 16;

/** Wraps all the other dialogues, so that it sees every call that the game makes. */
export class LessonGuard extends DialogueDecorator {
  /** True from a round's first answer until its guess is answered. No lesson is added meanwhile. */
  isDescending = false;
  private depth = 0;

  /** `history` and `check` are told where each round starts and ends. */
  constructor(
    inner: Dialogue,
    private readonly tree: BinaryTree,
    private readonly file: OpenFile,
    private readonly history: History,
    private readonly check: ReturnCheck,
  ) {
    super(inner);
  }

  /** Resets the depth, and tells `history` that a new round has begun. */
  override startRound(tree: BinaryTree): void {
    this.depth = 0;
    this.isDescending = false;
    this.history.closeRound();
    this.check.startRound(this.history.isInLastRound);
    super.startRound(tree);
  }

  /** Asks the question, and counts one more level of depth. */
  override askQuestion(question: string): boolean {
    return this.descend(super.askQuestion(question));
  }

  /** Asks the question, and counts one more level of depth. */
  override askChoice(question: string, choices: readonly string[]): string {
    return this.descend(super.askChoice(question, choices));
  }

  /** Makes the guess. That ends the descent, because the game may now change the tree. */
  override guess(thing: string): boolean {
    const answer = super.guess(thing);
    this.isDescending = false;
    return answer;
  }

  /**
   * Asks for a lesson, and words the new thing like the other leaves. It declines one that could not
   * be saved. Depth is checked first, so the player does not type in vain.
   */
  override askLesson(wrongGuess: string): Lesson | undefined {
    if (this.depth >= MAX_DEPTH) return this.decline(`it would pass ${LIMITS.depth}`);
    const lesson = super.askLesson(wrongGuess);
    if (lesson === undefined) return undefined;
    const size = this.history.remember(() => Buffer.byteLength(this.file.textOf(this.tree)));
    const growth =
      Buffer.byteLength(lesson.thing + lesson.question) +
      2 * this.depth * (this.file.style.indent?.length ?? 1);
    if (size + growth + MARKER_BYTES > MAX_FILE_BYTES) {
      return this.decline(`it would pass ${LIMITS.file}`);
    }
    const reason = this.file.whyNotKeep(lesson.thing + lesson.question);
    if (reason !== undefined) return this.decline(reason);
    const thing = this.history.remember(() => likeOtherLeaves(lesson.thing, this.tree.things()));
    const fitted = thing === lesson.thing ? lesson : { ...lesson, thing };
    this.check.taught = { lesson: fitted, wrongGuess };
    return fitted;
  }

  /** Asks whether to play again. After the answer, `back` can no longer undo this round. */
  override playAgain(): boolean {
    this.isDescending = false;
    this.check.verify();
    const answer = super.playAgain();
    this.history.closeRound();
    return answer;
  }

  /** Counts an answered question, and passes its answer on. */
  private descend<Answer>(answer: Answer): Answer {
    this.depth++;
    this.isDescending = true;
    return answer;
  }

  /** Says why there will be no lesson. */
  private decline(reason: string): undefined {
    this.terminal.say(`Sorry, I cannot learn this: ${reason}.`, "warning");
    return undefined;
  }
}
