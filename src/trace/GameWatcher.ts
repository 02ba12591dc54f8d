/** @file Follows one game: where its rounds start and end, and what is said in them. */
import type { BinaryTree } from "../BinaryTree.js";
import type { Dialogue } from "../Dialogue.js";
import { askChoice } from "../dialogues/choices.js";
import type { Terminal } from "../dialogues/Terminal.js";
import { yesOrNo } from "../drawing/paths.js";
import { quoted, shortened } from "../text/plainText.js";
import { Recorder } from "./Recorder.js";
import type { NumberedRound, Remark } from "./Round.js";
import { isObserved, observedBy, spyOnClassOf } from "./spies.js";

/** The page keeps the latest rounds, up to this many. */
const MOST_ROUNDS = 20;
const LONGEST_REMARK = 400;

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
    if (playRound !== undefined)
      game.playRound = (...args) => this.record(() => playRound(...args));
  }

  /** A terminal that does what `inner` does, and notes each remark and answer. */
  terminal(inner: Terminal): Terminal {
    const ask = <Answer extends string | boolean>(prompt: string, action: () => Answer): Answer =>
      this.talk(
        () => {
          const remark = this.note(prompt, true);
          const answer = action();
          remark.answer = shortened(inWords(answer), LONGEST_REMARK);
          return answer;
        },
        (answer) => `The player answers ${quoted(inWords(answer))}.`,
      );
    const askInnerChoice = inner.askChoice?.bind(inner);
    return {
      get width() {
        return inner.width;
      },
      get height() {
        return inner.height;
      },
      say: (text, tone) => {
        const say = (): void => {
          if (text.trim() !== "") this.note(text, false);
          inner.say(text, tone);
        };
        this.talk(say, () => `The game says ${quoted(text.trim())}`);
      },
      askYesNo: (prompt) => ask(prompt, () => inner.askYesNo(prompt)),
      askText: (prompt, role) => ask(prompt, () => inner.askText(prompt, role)),
      askLine: (prompt) => ask(prompt, () => inner.askLine(prompt)),
      askChoice:
        askInnerChoice && ((text, choices) => ask(text, () => askInnerChoice(text, choices))),
    };
  }

  /** A dialogue that does what `inner` does, and makes each call one step of the round. */
  dialogue(inner: Dialogue): Dialogue {
    const answered = (question: string) => (answer: string | boolean) =>
      `The player is asked ${quoted(question)} and answers ${inWords(answer)}.`;
    const dialogue = {
      terminal: inner.terminal,
      greet: () =>
        this.talk(
          () => inner.greet(),
          () => "The game greets the player.",
        ),
      startRound: (tree: BinaryTree) => {
        this.settle();
        this.talk(
          () => inner.startRound(tree),
          () => "The dialogue is told that a round begins.",
        );
      },
      askQuestion: (text: string) => this.talk(() => inner.askQuestion(text), answered(text)),
      askChoice: (text: string, choices: readonly string[]) =>
        this.talk(() => askChoice(inner, text, choices), answered(text)),
      guess: (thing: string) =>
        this.talk(
          () => inner.guess(thing),
          (isRight) => `The guess is ${quoted(thing)}, and it is ${isRight ? "right" : "wrong"}.`,
        ),
      celebrate: () =>
        this.talk(
          () => inner.celebrate(),
          () => "The game says that it has won.",
        ),
      giveUp: () =>
        this.talk(
          () => inner.giveUp(),
          () => "The game gives up.",
        ),
      askLesson: (wrongGuess: string) =>
        this.talk(
          () => inner.askLesson(wrongGuess),
          (lesson) =>
            lesson === undefined
              ? "The player is asked for a lesson, but there is nothing to add."
              : `The player teaches ${quoted(lesson.thing)}, for which the answer to ` +
                `${quoted(lesson.question)} is ${yesOrNo(lesson.answer)}.`,
        ),
      playAgain: () => {
        const answer = this.talk(() => inner.playAgain(), answered("Play again?"));
        this.settle();
        return answer;
      },
    };
    return dialogue;
  }

  /** Plays a round and keeps it, even if it is cut short, unless it ended at its first prompt. */
  private record(playRound: () => unknown): unknown {
    if (this.recorder !== undefined) return playRound();
    if (this.played < this.settled.played) {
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

  /** Notes that the rounds so far are over for good. `History` decides this at the same moments. */
  private settle(): void {
    const { rounds, played } = this;
    if (played > this.settled.played) this.settled = { rounds, played };
  }

  /** Runs `action`. It is a step if the round's own code called it, and not another such action. */
  private talk<Result>(action: () => Result, describe: (result: Result) => string): Result {
    return this.recorder && isObserved() ? this.recorder.talk(action, describe) : action();
  }

  /** Adds to the dialogue of the round that is being recorded, if there is one. */
  private note(text: string, isPrompt: boolean): Remark {
    const remark = { text: shortened(text.trim(), LONGEST_REMARK), isPrompt };
    this.recorder?.dialogue.push(remark);
    return remark;
  }
}

/** An answer as the player would say it. */
function inWords(answer: string | boolean): string {
  return typeof answer === "string" ? answer : yesOrNo(answer);
}
