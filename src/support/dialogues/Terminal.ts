/** @file What a dialogue needs from the screen and the keyboard. */

/** The kind of message that a line is. A terminal may give each kind its own colour. */
export type Tone = "plain" | "quiet" | "good" | "warning";

/**
 * Says things and gets answers. A dialogue supplies only the words: checking an answer, asking
 * again and commands such as `back` all happen behind this interface.
 */
export interface Terminal {
  /** How many characters fit on a line. */
  readonly width: number;
  /** How many lines fit on the screen, if there is a screen. */
  readonly height?: number;
  /** Shows `text` and ends the line. */
  say(text: string, tone?: Tone): void;
  /** Shows `prompt` exactly as given, and asks until the answer is yes (true) or no (false). */
  askYesNo(prompt: string): boolean;
  /** Asks for a thing or a question, and asks again if it is blank or could not be saved. */
  askText(prompt: string, role: "thing" | "question"): string;
  /** Asks for any line, even a blank one, and returns it trimmed. */
  askLine(prompt: string): string;
  /** Asks until the answer is one of `choices`. Nodes call the `askChoice` function instead. */
  askChoice?(prompt: string, choices: readonly string[]): string;
  /** The commands that a player can type here, such as "back or quit". @internal */
  readonly commands?: string;
  /** Returns what `work` returns, or what it returned before if `back` is replaying. @internal */
  remember?<Result>(work: () => Result): Result;
}

/** Does slow `work` that asks nothing and changes nothing, so that `back` need not do it again. */
export function remembered<Result>(terminal: Terminal, work: () => Result): Result {
  return terminal.remember === undefined ? work() : terminal.remember(work);
}
