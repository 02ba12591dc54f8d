/** @file The real terminal: prompts, answers and asking again, with no game behind it. */
import type { Terminal, Tone } from "../dialogues/Terminal.js";
import { isTooLong, LIMITS } from "../files/limits.js";
import { plainText } from "../text/plainText.js";
import { ENDLESS_LINE, standardInput } from "./input.js";
import { stdout } from "./output.js";

/** Thrown at a prompt when nobody is left to answer: Ctrl-D, or a pipe closed at either end. */
export class EndOfInput extends Error {}

/** Thrown at a prompt when the player presses Ctrl-C. */
export class Interrupted extends EndOfInput {}

/** Thrown at a prompt when the input is not lines of text at all. */
export class EndlessLine extends EndOfInput {}

/** True for yes, false for no, and undefined for anything else. "Not sure" is not a no. */
export function parseYesNo(line: string, acceptsCasual: boolean): boolean | undefined {
  const word = line.toLowerCase().replace(/\s*[.!]$/, "");
  if (["y", "yes"].includes(word) || (acceptsCasual && ["yeah", "yep", "yup"].includes(word))) {
    return true;
  }
  if (["n", "no"].includes(word) || (acceptsCasual && ["nope", "nah"].includes(word))) return false;
  return undefined;
}

/** Returns the command on `line` in lower case, such as "quit", or undefined if there is none. */
export function commandIn(line: string): string | undefined {
  return /^(back|help|open|quit)\.?$/i.exec(line)?.[1]?.toLowerCase();
}

/** Behaves alike for a person and for a script. Piped answers are echoed, to make a transcript. */
export class PlainTerminal implements Terminal {
  private readonly input = standardInput();

  /** Whether a person is typing. A script is spared extra prompts, which it could not expect. */
  get isKeyboard(): boolean {
    return this.input.isKeyboard;
  }

  /** The width of standard output. */
  get width(): number {
    return stdout.width;
  }

  /** Writes `text` to standard output, and ends the line. */
  say(text: string, tone?: Tone): void {
    stdout.tell(text, tone);
  }

  /** Asks until it gets yes or no. Other answers go to `other`, which returns a hint or throws. */
  askYesNo(
    prompt: string,
    other: (line: string) => string = () => "Please answer yes or no.",
  ): boolean {
    for (;;) {
      const line = this.askLine(prompt);
      const answer = parseYesNo(line, this.isKeyboard);
      if (answer !== undefined) return answer;
      this.say(other(line), "warning");
    }
  }

  /** Asks until the answer is not blank. `objection` can refuse an answer by returning a reason. */
  askText(prompt: string, role: string, objection?: (text: string) => string | undefined): string {
    for (;;) {
      const text = this.askLine(prompt);
      const reason = text === "" ? `That was blank. Please type the ${role}.` : objection?.(text);
      if (reason === undefined) return text;
      this.say(reason, "warning");
    }
  }

  /** Reads a line, trims it and removes control codes. Asks again if the line is too long. */
  askLine(prompt: string): string {
    for (;;) {
      const raw = this.read(prompt);
      const line = plainText(raw).trim();
      const isCut = Buffer.byteLength(raw) === this.input.longestLine;
      const fits = !isTooLong(line) && !isCut;
      if (!this.isKeyboard || !stdout.isTerminal) stdout.say(fits ? line : "");
      if (fits) return line;
      const limit = isTooLong(line) ? LIMITS.line : "what this terminal can take on one line";
      this.say(`That is past ${limit}. Please type less.`, "warning");
    }
  }

  /** Reads one raw line. Throws `EndOfInput` when input ends, so that no caller loops for ever. */
  private read(prompt: string): string {
    const typed = this.input.read(prompt);
    if (typeof typed !== "string" && typed.line.length < ENDLESS_LINE) return typed.line;
    this.say("");
    if (typed === "end") throw new EndOfInput();
    if (typed === "interrupt") throw new Interrupted();
    throw new EndlessLine(`The input is past ${LIMITS.line}. Give one short answer on each line.`);
  }
}
