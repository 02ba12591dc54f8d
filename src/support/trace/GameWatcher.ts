/** @file Follows one game: where its rounds start and end, and which of them the page shows. */
import type { Dialogue } from "../../Dialogue.js";
import { around } from "../around.js";
import type { NodeReader } from "./NodeReader.js";
import { Recorder } from "./Recorder.js";
import type { Remark, Round } from "./Round.js";
import { listenTo, type Ear } from "./talk.js";
import type { Tree } from "./TreePicture.js";
import { VariableRoot } from "./VariableRoot.js";
import { hushed, listen, type Call } from "./watch/calls.js";

/** The page keeps the latest rounds, up to this many. */
const MOST_ROUNDS = 20;

/** Between two answers, this many things that the game says are kept. A loop may print a whole tree. */
const MOST_SAID = 100;
const MORE = "… and more, which is left out";

/** The methods of `Dialogue`, and the one that a dialogue may add. */
const METHODS = [
  "greet",
  "startRound",
  "askQuestion",
  "askChoice",
  "guess",
  "celebrate",
  "giveUp",
  "askLesson",
  "playAgain",
];

/** What a game takes over from the games before it. */
export interface Past {
  readonly rounds: readonly Round[];
  /** After `back`, a new game replays every round. This many of them are in `rounds` already. */
  readonly replayed: number;
}

/** Gives each round a recorder. It needs no method of the game to have a certain name. */
export class GameWatcher implements Ear {
  /** The rounds that are over, which `back` cannot reach. */
  private finished: readonly Round[];
  private roundsEnded = 0;
  /** Undefined while a round is replayed, and after one that went wrong: the page ends with that. */
  private recorder: Recorder | undefined;
  /** What has happened in this round so far. `said` counts from the last answer. */
  private heard = { hasStarted: false, answers: 0, said: 0 };

  /** Nothing is recorded until `start`. */
  constructor(
    private readonly tree: Tree,
    private readonly reader: NodeReader,
    private readonly past: Past = { rounds: [], replayed: 0 },
  ) {
    this.finished = past.rounds;
  }

  /** How many steps the round that is being played has so far. */
  get stepCount(): number {
    return this.recorder?.stepCount ?? 0;
  }

  /** Takes down what passes through `terminal`. */
  hearTerminal(terminal: object): void {
    listenTo(terminal, this);
  }

  /** Also ends a round when the player wants another, or when the game announces a second. */
  hearDialogue(dialogue: Dialogue): void {
    this.hearTerminal(dialogue.terminal);
    for (const name of METHODS) around(dialogue, name, hushed);
    around(dialogue, "startRound", (call) => {
      if (this.heard.hasStarted) this.nextRound();
      this.heard.hasStarted = true;
      return call();
    });
    around(dialogue, "playAgain", (call) => {
      const hasPlayed = this.heard.hasStarted || this.heard.answers > 0;
      const answer = call();
      if (answer && hasPlayed) this.nextRound();
      return answer;
    });
  }

  /** Records from now on. A game that was left, and is now played again, starts a new round. */
  start(): void {
    if (this.recorder?.ending !== undefined) this.nextRound();
    this.recorder ??= this.newRecorder();
    listen(this.recorder);
  }

  /** Records what `action` does, and nothing after it. */
  record<Result>(action: () => Result): Result {
    this.start();
    try {
      return action();
    } finally {
      listen(undefined);
    }
  }

  /** What a game that replays this one takes over. */
  pastForReplay(): Past {
    return { rounds: this.finished, replayed: this.roundsEnded };
  }

  /** The rounds so far. The last may be half-way, unless the player left it at its first prompt. */
  rounds(isOver: boolean = false): readonly Round[] {
    const { recorder, finished } = this;
    const isEmpty = recorder?.ending === "departed" && this.heard.answers === 0;
    if (!recorder?.stepCount || isEmpty) return finished;
    const number = (finished.at(-1)?.number ?? 0) + 1;
    const round = { title: `Round ${number}`, number, ...recorder.snapshot(isOver) };
    return [...finished, round].slice(-MOST_ROUNDS);
  }

  /** In a game that has no `Dialogue`, this may be the start of a new round. */
  talked(call: Call, remark: Remark): void {
    const { tree } = this;
    if (tree instanceof VariableRoot && tree.startsAgain(call, remark.isPrompt)) this.nextRound();
    if (remark.isPrompt || ++this.heard.said < MOST_SAID) this.recorder?.talked(call, remark);
    else if (this.heard.said === MOST_SAID) this.recorder?.talked(call, { ...remark, text: MORE });
  }

  /** Passes the news on to the round's recorder. */
  answered(): void {
    this.heard.answers++;
    this.heard.said = 0;
    this.recorder?.answered();
  }

  /** Passes the news on to the round's recorder. */
  departed(call: Call, error: unknown): void {
    this.recorder?.departed(call, error);
  }

  /** Keeps the round that is being recorded, and starts another. */
  private nextRound(): void {
    this.finished = this.rounds(this.recorder?.ending !== "departed");
    this.roundsEnded++;
    this.heard = { hasStarted: false, answers: 0, said: 0 };
    this.recorder = this.newRecorder();
    listen(this.recorder);
  }

  /** A recorder for the round that is about to start, if the page needs that round. */
  private newRecorder(): Recorder | undefined {
    if (this.roundsEnded < this.past.replayed || this.finished.at(-1)?.isBroken) return undefined;
    return new Recorder(this.tree, this.reader);
  }
}
