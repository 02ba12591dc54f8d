/** @file Follows one game: where its rounds start and end, and which of them still count. */
import type { BinaryTree } from "../../BinaryTree.js";
import type { Dialogue } from "../../Dialogue.js";
import { Recorder } from "./Recorder.js";
import type { Round } from "./Round.js";
import { around, departures, observedBy, spyOn } from "./spies.js";
import { Steps } from "./Steps.js";
import { listenTo } from "./talk.js";

/** The page keeps the latest rounds, up to this many. */
const MOST_ROUNDS = 20;

/**
 * After `back`, a new game replays every round in silence, and it gets a new watcher. That watcher
 * takes over the rounds that can no longer be taken back, and records only the last one again.
 */
export class GameWatcher {
  /** The latest rounds. The list is replaced when it changes, so it is easy to tell that it has. */
  rounds: readonly Round[];
  /** The rounds that `back` cannot reach any more, and how many of them this game has played. */
  private settled: { rounds: readonly Round[]; played: number };
  /** How many calls of `playRound` have ended. */
  private played = 0;
  private steps: Steps | undefined;

  /** `beforePrompt` is called whenever this game waits for the player, which a replay never does. */
  constructor(
    previous: GameWatcher | undefined,
    isReplay: boolean,
    readonly beforePrompt: () => void,
  ) {
    if (isReplay && previous !== undefined) this.settled = previous.settled;
    else this.settled = { rounds: previous?.rounds ?? [], played: 0 };
    this.rounds = this.settled.rounds;
  }

  /** Records each round of `game` from now on, and a crash between rounds. */
  follow(game: object): void {
    const { tree, dialogue } = game as { tree: BinaryTree; dialogue: Dialogue };
    spyOn(game);
    listenTo(dialogue, (remark) => this.steps?.dialogue.push(remark));
    // `back` cannot reach past either of these calls. `History` decides that at the same moments.
    around(dialogue, "startRound", (call) => {
      this.settle();
      return call();
    });
    around(dialogue, "playAgain", (call) => {
      const answer = call();
      this.settle();
      return answer;
    });
    around(game, "playRound", (call) => this.record(tree, call));
    around(game, "play", (call) => {
      try {
        return call();
      } catch (error) {
        if (!departures.has(error)) this.addCrash(tree, error);
        throw error;
      }
    });
  }

  /** Notes that the rounds so far are over for good. */
  private settle(): void {
    const { rounds, played } = this;
    if (played > this.settled.played) this.settled = { rounds, played };
  }

  /** Plays a round and keeps it, even if it is cut short, unless it ended at its first prompt. */
  private record(tree: BinaryTree, playRound: () => unknown): unknown {
    if (this.steps !== undefined) return playRound(); // A round within a round is part of it.
    // A replay has been recorded already, and the page ends with a round that went wrong.
    if (this.played < this.settled.played || this.rounds.at(-1)?.isBroken) {
      const result = playRound();
      this.played++;
      return result;
    }

    const steps = new Steps(tree);
    this.steps = steps;
    try {
      return observedBy(new Recorder(steps), playRound);
    } finally {
      this.steps = undefined;
      this.played++;
      const firstPrompt = steps.dialogue.find((remark) => remark.isPrompt);
      if (firstPrompt === undefined || firstPrompt.answer !== undefined) this.keep(steps);
    }
  }

  /** Adds a round of one step, unless the page has its ending already. */
  private addCrash(tree: BinaryTree, error: unknown): void {
    if (this.rounds.at(-1)?.isBroken) return;
    const steps = new Steps(tree);
    steps.addCrash(error, undefined);
    this.keep(steps, "Outside a round");
  }

  /** Adds a round to those that the page shows. */
  private keep(steps: Steps, title?: string): void {
    const number = (this.rounds.at(-1)?.number ?? 0) + (title ? 0 : 1);
    const round = { title: title ?? `Round ${number}`, number, ...steps.finish() };
    this.rounds = [...this.rounds, round].slice(-MOST_ROUNDS);
  }
}
