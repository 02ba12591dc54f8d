/** @file Takes down the dialogue for the page, in the words that the player saw. */
import { remembered, type Terminal, type Tone } from "../dialogues/Terminal.js";
import { yesOrNo } from "../drawing/paths.js";
import { quoted, shortened } from "../text/plainText.js";
import type { GameWatcher } from "./GameWatcher.js";
import type { Remark } from "./Round.js";

const LONGEST_REMARK = 400;

/**
 * Passes every call on to another terminal. That one deals with `back`, `help` and answers that make
 * no sense, so only the answers that count are heard here.
 */
export class TracedTerminal implements Terminal {
  readonly askChoice: Terminal["askChoice"];

  /** It offers `askChoice` only if `inner` does. */
  constructor(
    private readonly inner: Terminal,
    private readonly watcher: GameWatcher,
  ) {
    const askChoice = inner.askChoice?.bind(inner);
    if (askChoice === undefined) return;
    this.askChoice = (prompt, choices) => this.ask(prompt, () => askChoice(prompt, choices));
  }

  /** The width of the other terminal. */
  get width(): number {
    return this.inner.width;
  }

  /** The height of the other terminal. */
  get height(): number | undefined {
    return this.inner.height;
  }

  /** The commands of the other terminal. */
  get commands(): string | undefined {
    return this.inner.commands;
  }

  /** Leaves it to the other terminal. */
  remember<Result>(work: () => Result): Result {
    return remembered(this.inner, work);
  }

  /** Blank lines are left out of the page, which has little room. */
  say(text: string, tone?: Tone): void {
    const say = (): void => {
      if (text.trim() !== "") this.watcher.note({ text: tidied(text), isPrompt: false });
      this.inner.say(text, tone);
    };
    this.watcher.talk(say, () => `The game says ${quoted(text.trim())}`);
  }

  /** The answer is noted as "yes" or "no", however it was typed. */
  askYesNo(prompt: string): boolean {
    return this.ask(prompt, () => this.inner.askYesNo(prompt));
  }

  /** Only the text that was accepted is noted. */
  askText(prompt: string, role: "thing" | "question"): string {
    return this.ask(prompt, () => this.inner.askText(prompt, role));
  }

  /** Even a blank answer is noted. */
  askLine(prompt: string): string {
    return this.ask(prompt, () => this.inner.askLine(prompt));
  }

  /** Notes the prompt before it is answered, because the player may leave instead. */
  private ask<Answer extends string | boolean>(prompt: string, askPlayer: () => Answer): Answer {
    const remark: Remark = { text: tidied(prompt), isPrompt: true };
    const ask = (): Answer => {
      this.watcher.note(remark);
      const answer = askPlayer();
      remark.answer = typeof answer === "string" ? tidied(answer) : yesOrNo(answer);
      return answer;
    };
    return this.watcher.talk(ask, () => `The player answers ${quoted(remark.answer ?? "")}.`);
  }
}

/** `text` as the page will hold it. A long one, such as a list of every thing, is cut short. */
function tidied(text: string): string {
  return shortened(text.trim(), LONGEST_REMARK);
}
