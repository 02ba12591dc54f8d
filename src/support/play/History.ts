/** @file `back`, for any game: it records the answers, and replays all but the last. */
import type { BinaryTree } from "../../BinaryTree.js";

/** Past this many steps the record is dropped, so that endless play needs no endless memory. */
const MOST_STEPS = 1_000_000;

const CANNOT_REPEAT = "this game does not play the same way twice";

/** A game that is ready to be played, and the tree that it was made on. */
interface Run {
  readonly tree: BinaryTree;
  readonly game: { play(): void };
}

/** An answer to one prompt, or the result of some slow work. */
interface Step {
  /** What was asked. A replay that asks anything else has failed. */
  readonly label: string;
  readonly canTakeBack: boolean;
  readonly result: unknown;
}

/** What the tree was like at one step, so that a replay's tree can be compared with it. */
interface Checkpoint {
  readonly position: number;
  readonly fingerprint: string;
}

/** Thrown out through a game that is being left. */
class Leave extends Error {}

/**
 * No game needs an undo of its own. After `back`, a new game is made on the tree as it first was,
 * and is given the recorded answers in silence, so even its score comes out right. The new game is
 * used only if it asks the same things and builds the same tree. If not, the old game goes on.
 *
 * | State     | What is going on                             | Method that ends it | Next state |
 * | --------- | -------------------------------------------- | ------------------- | ---------- |
 * | playing   | The player answers, and that is recorded     | `goBack`            | leaving    |
 * | leaving   | A `Leave` is on its way out of the old game  | `startReplay`       | replaying  |
 * | replaying | A new game is given the recorded answers     | `finishReplay`      | playing    |
 * |           |                                              | `failReplay`        | failed     |
 * | failed    | A `Leave` is on its way out of the new game  | `resumeOldGame`     | playing    |
 */
export class History {
  /** Whether the player has answered anything yet. */
  hasAnswers = false;
  private state: "playing" | "leaving" | "replaying" | "failed" = "playing";
  private steps: Step[] = [];
  private position = 0;
  /** The first step of this round. `back` cannot go past it. */
  private roundStart = 0;
  /** The tree at this round's first prompt, with all that earlier rounds learned. */
  private checkpoint: Checkpoint | undefined;
  private whyNotBack: string | undefined;
  /** The game that the player is really playing, and the replay that may take its place. */
  private current: Run | undefined;
  private replay: Run | undefined;

  /** `tree` is the one in play. `fingerprintOf` must give different texts for different trees. */
  constructor(
    public tree: BinaryTree,
    private readonly fingerprintOf: (tree: BinaryTree) => string,
    private readonly say: (text: string) => void,
  ) {}

  /** False from `back` until the earlier prompt is reached again. Nothing may be shown meanwhile. */
  get isPlaying(): boolean {
    return this.state === "playing";
  }

  /** False while a replay is in the rounds before the one that `back` was typed in. */
  get isInLastRound(): boolean {
    return this.isPlaying || this.position >= this.roundStart;
  }

  /** Makes a game and plays it to its end. After each `back` it makes another, on a fresh tree. */
  play(makeGame: (tree: BinaryTree) => Run["game"], freshTree: () => BinaryTree): void {
    this.current = { tree: this.tree, game: makeGame(this.tree) };
    this.tryToPlay(() => this.current?.game.play());
    while (!this.isPlaying) {
      // A replay that ends or crashes before it reaches the player has failed too.
      if (this.state === "leaving") this.startReplay(makeGame, freshTree());
      else this.resumeOldGame();
    }
  }

  /** Marks the end of one round and the start of the next. */
  closeRound(): void {
    if (!this.isPlaying) return;
    if (this.whyNotBack !== undefined || this.steps.length > MOST_STEPS) {
      this.forget(this.whyNotBack ?? "this game has gone on for too long");
    }
    this.roundStart = this.position;
    this.checkpoint = undefined;
  }

  /** Leaves the game, to replay it up to this round's last answer. Or returns why it cannot. */
  goBack(): string {
    if (this.whyNotBack !== undefined) return `Sorry, I cannot go back: ${this.whyNotBack}.`;
    const last = this.steps.findLastIndex(({ canTakeBack }) => canTakeBack);
    if (last < this.roundStart) return "There is nothing to take back in this round.";
    this.steps.length = last + 1;
    if (last < (this.checkpoint?.position ?? 0)) this.checkpoint = undefined;
    this.state = "leaving";
    throw new Leave();
  }

  /** The player's answer to a prompt, which `ask` gets. In a replay, the answer they gave before. */
  prompt<Answer>(label: string, canTakeBack: boolean, ask: () => Answer): Answer {
    // Before the first answer there is nothing to protect, and a large tree should start quickly.
    if (this.isPlaying && this.hasAnswers && this.checkpoint === undefined) {
      this.checkpoint = { position: this.position, fingerprint: this.fingerprintOf(this.tree) };
    } else if (this.replay !== undefined && this.position === this.checkpoint?.position) {
      const isSameTree = this.fingerprintOf(this.replay.tree) === this.checkpoint.fingerprint;
      if (!isSameTree) this.failReplay();
    }
    const answer = this.step(label, canTakeBack, ask);
    this.hasAnswers = true;
    return answer;
  }

  /** What `work` returns. A replay skips the work of earlier rounds, and that makes `back` quick. */
  remember<Result>(work: () => Result): Result {
    const isRedone = !this.isPlaying && this.isInLastRound;
    const result = this.step("work", false, work);
    return isRedone ? work() : result;
  }

  /** Does `action` and records its result or, in a replay, gives the result that was recorded. */
  private step<Result>(label: string, canTakeBack: boolean, action: () => Result): Result {
    if (this.state === "replaying") {
      const old = this.steps[this.position];
      if (old?.label !== label) this.failReplay();
      else if (this.position === this.steps.length - 1) this.finishReplay();
      else return this.steps[this.position++]?.result as Result;
    }
    // This is thrown at every step, so a game that catches it once is still left.
    if (!this.isPlaying) throw new Leave();
    const result = action();
    this.position = this.steps.push({ label, canTakeBack, result });
    return result;
  }

  /** Makes a new game on `tree`, and plays it from its start. */
  private startReplay(makeGame: (tree: BinaryTree) => Run["game"], tree: BinaryTree): void {
    this.state = "replaying";
    this.position = 0;
    this.tryToPlay(() => {
      this.replay = { tree, game: makeGame(tree) };
      this.replay.game.play();
    });
  }

  /** The replay has reached the answer that was taken back, so its game becomes the real one. */
  private finishReplay(): void {
    const thingsBefore = this.tree.things().length;
    this.current = this.replay;
    this.tree = this.replay?.tree ?? this.tree;
    this.replay = undefined;
    this.steps.pop();
    this.state = "playing";
    if (this.tree.things().length < thingsBefore) this.say("That lesson is undone.");
  }

  /** The new game has done something that the old one did not. Its next step will leave it. */
  private failReplay(): void {
    this.state = "failed";
  }

  /** Drops a replay that failed, and starts a new round of the game that the player had. */
  private resumeOldGame(): void {
    this.replay = undefined;
    this.state = "playing";
    this.forget(CANNOT_REPEAT);
    this.say(
      `Sorry, I cannot go back: ${CANNOT_REPEAT}. The tree stays as it is. Here is a new round.`,
    );
    this.tryToPlay(() => this.current?.game.play());
  }

  /** Drops the record. From now on `back` gives `reason` instead. */
  private forget(reason: string): void {
    this.whyNotBack = reason;
    this.steps = [];
    this.position = 0;
  }

  /** Whatever ends a game that is being left or replayed, even an error, is dealt with by `play`. */
  private tryToPlay(play: () => void): void {
    try {
      play();
    } catch (error) {
      if (this.isPlaying) throw error;
    }
  }
}
