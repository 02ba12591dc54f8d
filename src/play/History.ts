/** @file `back`, for any game: it records what happens, and replays all but the last answer. */
import type { BinaryTree } from "../BinaryTree.js";
import type { Dialogue } from "../Dialogue.js";
import { askChoice } from "../dialogues/choices.js";

/** Past this many steps the record is dropped, so that endless play needs no endless memory. */
const MOST_STEPS = 1_000_000;

const CANNOT_REPEAT = "this game does not play the same way twice";

/** `GuessingGame`, or any class that is made and played like it. */
export type GameClass = new (
  tree: BinaryTree,
  dialogue: Dialogue,
) => {
  /** Returns when the player has had enough. */
  play(): void;
};

/** One prompt, or one call to the dialogue. A call is followed by the prompts that it made. */
interface Step {
  /** What was asked. A replay that asks anything else has gone astray. */
  readonly label: string;
  readonly kind: "call" | "answer" | "fixed answer";
  result?: unknown;
  /** Where the next step is, after any that happened inside this one. */
  end?: number;
}

/** Thrown out through a game that is being left. */
class Leave extends Error {}

/**
 * No game needs an undo of its own. After `back`, a new game is made on the tree as it first was,
 * and is given the recorded answers in silence, so even its score comes out right. The new game is
 * used only if it asks the same things and builds the same tree. If not, the old game goes on.
 */
export class History {
  /** Whether the player has answered anything yet. */
  hasAnswers = false;
  private state: "playing" | "leaving" | "replaying" | "astray" = "playing";
  private steps: Step[] = [];
  private position = 0;
  /** The first step of this round. `back` cannot go past it. */
  private roundStart = 0;
  /** The tree's text at this round's first prompt, which holds what earlier rounds learned. */
  private settled: { position: number; text: string } | undefined;
  private whyNotBack: string | undefined;
  private game: InstanceType<GameClass> | undefined;
  /** The tree and game of a replay. They take over only when it has arrived. */
  private replay: { tree: BinaryTree; game?: InstanceType<GameClass> } | undefined;

  /** `tree` is the one in play. `textOf` must give different texts for different trees. */
  constructor(
    public tree: BinaryTree,
    private readonly textOf: (tree: BinaryTree) => string,
    private readonly say: (text: string) => void,
  ) {}

  /** False from `back` until the earlier prompt is reached again. Nothing may be shown meanwhile. */
  get isPlaying(): boolean {
    return this.state === "playing";
  }

  /** The tree for the game that is being made. */
  get treeToPlay(): BinaryTree {
    return this.replay?.tree ?? this.tree;
  }

  /** Runs `start` to make and play a game, and again after each `back`, on a tree from `reread`. */
  run(start: () => void, reread: () => BinaryTree): void {
    this.tryToPlay(start);
    while (this.state !== "playing") {
      if (this.state === "leaving") {
        this.state = "replaying";
        this.position = 0;
        this.replay = { tree: reread() };
        this.tryToPlay(start);
      } else {
        this.forget(CANNOT_REPEAT);
        this.say(
          `Sorry, I cannot go back: ${CANNOT_REPEAT}. The tree stays as it is. Here is a new round.`,
        );
        this.tryToPlay(() => this.game?.play());
      }
    }
  }

  /** Plays `game`, and keeps hold of it in case its replacement goes astray. */
  play(game: InstanceType<GameClass>): void {
    if (this.replay === undefined) this.game = game;
    else this.replay.game = game;
    game.play();
  }

  /** Marks the end of one round and the start of the next. */
  closeRound(): void {
    if (!this.isPlaying) return;
    if (this.whyNotBack !== undefined || this.steps.length > MOST_STEPS) {
      this.forget(this.whyNotBack ?? "this game has gone on for too long");
    }
    this.roundStart = this.position;
    this.settled = undefined;
  }

  /** Leaves the game, to replay it up to this round's last answer. Or returns why it cannot. */
  goBack(): string {
    if (this.whyNotBack !== undefined) return `Sorry, I cannot go back: ${this.whyNotBack}.`;
    const last = this.steps.findLastIndex(
      ({ kind, end }) => kind === "answer" && end !== undefined,
    );
    if (last < this.roundStart) return "There is nothing to take back in this round.";
    this.steps.length = last + 1;
    if (last < (this.settled?.position ?? 0)) this.settled = undefined;
    this.state = "leaving";
    throw new Leave();
  }

  /** The player's answer to a prompt, which `ask` gets. In a replay, the answer they gave before. */
  prompt<Answer>(label: string, canTakeBack: boolean, ask: () => Answer): Answer {
    // Before the first answer there is nothing to protect, and a large tree should start quickly.
    if (this.isPlaying && this.hasAnswers && this.settled === undefined) {
      this.settled = { position: this.position, text: this.textOf(this.tree) };
    } else if (this.replay !== undefined && this.position === this.settled?.position) {
      if (this.textOf(this.replay.tree) !== this.settled.text) this.state = "astray";
    }
    const answer = this.step(label, canTakeBack ? "answer" : "fixed answer", ask);
    this.hasAnswers = true;
    return answer;
  }

  /** What `action` returns. A replay skips it in earlier rounds, and that makes `back` quick. */
  call<Result>(label: string, action: () => Result): Result {
    return this.step(label, "call", action);
  }

  /** Records each call to a course's `wording`. It remembers nothing from one round to the next. */
  recording(wording: Dialogue): Dialogue {
    const recorded = {
      terminal: wording.terminal,
      greet: () => this.call("greet", () => wording.greet()),
      startRound: (tree: BinaryTree) => this.call("start", () => wording.startRound(tree)),
      askQuestion: (text: string) => this.call(`ask ${text}`, () => wording.askQuestion(text)),
      askChoice: (text: string, choices: readonly string[]) =>
        this.call(`choose ${text}`, () => askChoice(wording, text, choices)),
      guess: (thing: string) => this.call(`guess ${thing}`, () => wording.guess(thing)),
      celebrate: () => this.call("celebrate", () => wording.celebrate()),
      giveUp: () => this.call("give up", () => wording.giveUp()),
      askLesson: (thing: string) => this.call(`learn ${thing}`, () => wording.askLesson(thing)),
      playAgain: () => this.call("again", () => wording.playAgain()),
    };
    return recorded;
  }

  /** Does `action` and records its result or, in a replay, gives the result that was recorded. */
  private step<Result>(label: string, kind: Step["kind"], action: () => Result): Result {
    const index = this.position++;
    if (this.state === "replaying") {
      const old = this.steps[index];
      if (old?.label !== label || old.kind !== kind) this.state = "astray";
      else if (index === this.steps.length - 1) this.arrive();
      else if (old.end !== undefined && (kind !== "call" || index < this.roundStart)) {
        this.position = old.end;
        return old.result as Result;
      }
    }
    // This is thrown at every step, so a game that catches it once is still left.
    if (this.state === "leaving" || this.state === "astray") throw new Leave();
    const step: Step = { label, kind };
    this.steps[index] = step;
    step.result = action();
    step.end = this.position;
    return step.result as Result;
  }

  /** The replay has reached the answer that was taken back, so its game becomes the real one. */
  private arrive(): void {
    const { tree = this.tree, game } = this.replay ?? {};
    const hasUnlearned = tree.things().length < this.tree.things().length;
    this.tree = tree;
    this.game = game;
    this.replay = undefined;
    this.state = "playing";
    if (hasUnlearned) this.say("That lesson is undone.");
  }

  /** Drops the record and any replay. From now on `back` gives `reason` instead. */
  private forget(reason: string): void {
    this.whyNotBack = reason;
    this.steps = [];
    this.position = 0;
    this.replay = undefined;
    this.state = "playing";
  }

  /** Whatever ends a game that is being left or replayed, even an error, is dealt with by `run`. */
  private tryToPlay(play: () => void): void {
    try {
      play();
    } catch (error) {
      if (this.isPlaying) throw error;
    }
  }
}
