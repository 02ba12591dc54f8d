/** @file The keyboard and the screen. Answers may also come from a file or from another program. */
import fs from "node:fs";
import { isatty } from "node:tty";
import { styleText } from "node:util";
import readlineSync from "readline-sync";
import { isTooLong, withoutCodes } from "./lineOfText.js";

/** The numbers by which a program knows its input and its output. `isatty` is false for a pipe. */
const INPUT = 0;
const OUTPUT = 1;

/** Thrown at a prompt when no more answers will come, as after Ctrl-D. */
export class EndOfInput extends Error {}

// If the output is closed, Node would crash. With this listener, `askLine` can stop quietly.
process.stdout.on("error", () => undefined);

/** What a dialogue talks through. The tests use a terminal of their own, with the same methods. */
export type Terminal = PlainTerminal;

/** Shows prompts, and asks again until it has an answer that it can use. */
export class PlainTerminal {
  readonly width: number = 80;

  /** Shows `text` and ends the line. Good news is green, on a screen that has colours. */
  say(text: string, tone?: string): void {
    const isGreen = tone === "good" && isatty(OUTPUT);
    console.log(isGreen ? styleText("green", text) : text);
  }

  /** Asks until the answer is yes (true) or no (false). */
  askYesNo(prompt: string): boolean {
    for (;;) {
      const answer = parseYesNo(this.askLine(prompt));
      if (answer !== undefined) return answer;
      this.say("Please answer yes or no.");
    }
  }

  /** Asks until the answer is not blank. `role` says what is wanted: "thing" or "question". */
  askText(prompt: string, role: string): string {
    for (;;) {
      const text = this.askLine(prompt);
      // On Windows, readline-sync turns a letter with an accent into the character \ufffd.
      if (text.includes("\ufffd")) this.say("A letter got lost. Please type it without accents.");
      else if (text === "") this.say(`That was blank. Please type the ${role}.`);
      else if (isTooLong(text)) this.say("That is too long. Please type less.");
      else return text;
    }
  }

  /** One line, without spaces around it and without the codes that arrow keys send. */
  askLine(prompt: string): string {
    process.stdout.write(prompt);
    if (process.stdout.errored) throw new EndOfInput(); // Nobody is reading the output any more.
    if (isatty(INPUT)) return withoutCodes(typedLine()).trim();

    const line = withoutCodes(pipedLine()).trim();
    this.say(line); // Nobody typed it, so it is not on the screen yet.
    return line;
  }
}

/** True for y or yes, false for n or no, and undefined for anything else. "Yes!" is a yes. */
export function parseYesNo(line: string): boolean | undefined {
  const word = line.toLowerCase().replace(/\s*[.!]$/, "");
  if (word === "y" || word === "yes") return true;
  if (word === "n" || word === "no") return false;
  return undefined;
}

/** Waits for a line from the keyboard. Ctrl-D, or Ctrl-Z on Windows, ends the input. */
function typedLine(): string {
  readlineSync.question("", { history: false });
  const line = readlineSync.getRawInput(); // The usual result would hide Ctrl-D.
  if (line.endsWith("\0") || line.startsWith("\x1a")) endInput();
  return line;
}

/** Reads a line from a pipe or a file, one byte at a time. readline-sync reads only keyboards. */
function pipedLine(): string {
  const bytes: number[] = [];
  const byte = Buffer.alloc(1);
  while (fs.readSync(INPUT, byte) === 1) {
    bytes.push(byte.readUInt8());
    if (byte.toString() === "\n") break;
  }
  if (bytes.length === 0) endInput();
  return Buffer.from(bytes).toString();
}

/** Ends the line of the prompt that got no answer, and stops the game. */
function endInput(): never {
  console.log();
  throw new EndOfInput();
}
