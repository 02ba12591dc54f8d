/** @file Follows one game: where its rounds start and end, and which of them still count. */
import type { BinaryTree } from "../BinaryTree.js";
import type { Dialogue } from "../Dialogue.js";
import type { Terminal } from "../dialogues/Terminal.js";
import { Recorder } from "./Recorder.js";
import type { NumberedRound, Remark } from "./Round.js";
import { isObserved, observedBy, spyOnClassOf } from "./spies.js";
import { TracedDialogue } from "./TracedDialogue.js";
import { TracedTerminal } from "./TracedTerminal.js";

/** The page keeps the latest rounds, up to this many. */
const MOST_ROUNDS = 20;

/**
 * After `back`, a new game replays every round in silence, and it gets a new watcher. That watcher
 * takes over the rounds that can no longer be taken back, and records only the last one again.
 */
export class GameWatcher {
  /** The latest rounds. The list is replaced when it changes, so it is easy to tell that it has. */
  rounds: readonly NumberedRound[];
  /** The rounds that `back` cannot reach any more, and how many of them this game has played. */
  private settled: { rounds: readonly NumberedRound[]; played: number };
  /** How many calls of `playRound` have ended. */
  private played = 0;
  private recorder: Recorder | undefined;

  /** `beforePrompt` is called whenever this game waits for the player, which a replay never does. */
  constructor(
    private readonly tree: BinaryTree,
    previous: GameWatcher | undefined,
    isReplay: boolean,
    readonly beforePrompt: () => void,
  ) {
    if (isReplay && previous !== undefined) this.settled = previous.settled;
    else this.settled = { rounds: previous?.rounds ?? [], played: 0 };
    this.rounds = this.settled.rounds;
  }

  /** Records each call of `game.playRound` from now on. */
  follow(game: { playRound?: (...args: unknown[]) => unknown }): void {
    spyOnClassOf(game);
    const playRound = game.playRound?.bind(game);
    if (playRound !== undefined) {
      game.playRound = (...args) => this.record(() => playRound(...args));
    }
  }

  /** The terminal to give the game in place of `inner`. */
  terminal(inner: Terminal): Terminal {
    return new TracedTerminal(inner, this);
  }

  /** The dialogue to give the game in place of `inner`. */
  dialogue(inner: Dialogue): Dialogue {
    return new TracedDialogue(inner, this);
  }

  /** Notes that the rounds so far are over for good. `History` decides this at the same moments. */
  settle(): void {
    const { rounds, played } = this;
    if (played > this.settled.played) this.settled = { rounds, played };
  }

  /** Runs `action`. It is a step if the round's own code called it, and not another such action. */
  talk<Result>(action: () => Result, describe: (result: Result) => string): Result {
    return this.recorder && isObserved() ? this.recorder.talk(action, describe) : action();
  }

  /** Adds to the dialogue of the round that is being recorded, if there is one. */
  note(remark: Remark): void {
    this.recorder?.dialogue.push(remark);
  }

  /** Plays a round and keeps it, even if it is cut short, unless it ended at its first prompt. */
  private record(playRound: () => unknown): unknown {
    if (this.recorder !== undefined) return playRound(); // A round within a round is part of it.
    if (this.played < this.settled.played) {
      // This is a replay of a round that has been recorded already.
      const result = playRound();
      this.played++;
      return result;
    }

    const recorder = new Recorder(this.tree);
    this.recorder = recorder;
    try {
      return observedBy(recorder, playRound);
    } finally {
      this.recorder = undefined;
      this.played++;
      const round = recorder.finish();
      const firstPrompt = round.dialogue.find((remark) => remark.isPrompt);
      if (firstPrompt === undefined || firstPrompt.answer !== undefined) {
        const number = (this.rounds.at(-1)?.number ?? 0) + 1;
        this.rounds = [...this.rounds, { number, ...round }].slice(-MOST_ROUNDS);
      }
    }
  }
}
