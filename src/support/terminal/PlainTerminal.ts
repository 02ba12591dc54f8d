/** @file The real terminal: prompts, answers and asking again, with no game behind it. */
import type { Terminal, Tone } from "../dialogues/Terminal.js";
import { isTooLong, LIMITS } from "../files/limits.js";
import { plainText } from "../text/plainText.js";
import { ENDLESS_LINE, standardInput } from "./input.js";
import { stderr, stdout } from "./output.js";

/** Thrown at a prompt when nobody is left to answer: Ctrl-D, or a pipe closed at either end. */
export class EndOfInput extends Error {
  /** The exit status of a program that ends in this way. */
  readonly status: number = 0;
}

/** Thrown at a prompt when the player presses Ctrl-C. */
class Interrupted extends EndOfInput {
  override readonly status = 130;
}

/** Thrown at a prompt when the input is not lines of text at all. */
class EndlessLine extends EndOfInput {
  override readonly status = 1;
}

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

/**
 * The real keyboard and screen. It also reads answers from a pipe, and echoes them to make a
 * transcript. When input ends, a prompt throws. If nothing catches that, the program stops quietly.
 */
export class PlainTerminal implements Terminal {
  private readonly input = standardInput();

  /** Whether a person is typing. A script is spared extra prompts, which it could not expect. @internal */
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

  /** Asks until the answer is yes (true) or no (false). */
  askYesNo(prompt: string): boolean {
    return this.askYesNoOr(prompt, () => "Please answer yes or no.");
  }

  /** Asks for a thing or a question until the answer is not blank. */
  askText(prompt: string, role: "thing" | "question"): string {
    return this.askTextUnless(prompt, role, () => undefined);
  }

  /** Like `askYesNo`. Any other answer goes to `other`, which returns a hint or throws. @internal */
  askYesNoOr(prompt: string, other: (line: string) => string): boolean {
    for (;;) {
      const line = this.askLine(prompt);
      const answer = parseYesNo(line, this.isKeyboard);
      if (answer !== undefined) return answer;
      this.say(other(line), "warning");
    }
  }

  /** Like `askText`, but `objection` can refuse an answer by returning a reason. @internal */
  askTextUnless(
    prompt: string,
    role: string,
    objection: (text: string) => string | undefined,
  ): string {
    for (;;) {
      const text = this.askLine(prompt);
      const reason = text === "" ? `That was blank. Please type the ${role}.` : objection(text);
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
    process.off("uncaughtExceptionMonitor", endQuietly).on("uncaughtExceptionMonitor", endQuietly);
    if (typed === "end") throw new EndOfInput();
    if (typed === "interrupt") throw new Interrupted();
    stderr.say(`The input is past ${LIMITS.line}. Give one short answer on each line.`);
    throw new EndlessLine();
  }
}

/** A plain `main` catches nothing. When its input ends, it should stop without a stack trace. */
function endQuietly(error: Error): void {
  if (error instanceof EndOfInput) process.exit(error.status);
}
