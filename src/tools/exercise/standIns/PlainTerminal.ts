/** @file The keyboard and the screen. Answers may also come from a file or from another program. */
import fs from "node:fs";
import { isatty } from "node:tty";
import { stripVTControlCharacters, styleText } from "node:util";
import readlineSync from "readline-sync";

/** Thrown at a prompt when no more answers will come, as after Ctrl-D. */
export class EndOfInput extends Error {}

process.stdout.on("error", () => undefined); // `askLine` deals with it.

/** What a dialogue talks through. The tests use a terminal of their own, with the same methods. */
export type Terminal = PlainTerminal;

/** Shows prompts, and asks again until it has an answer that it can use. */
export class PlainTerminal {
  readonly width: number = 80;

  /** Shows `text` and ends the line. Good news is green, on a screen that has colours. */
  say(text: string, tone?: string): void {
    console.log(tone === "good" && isatty(1) ? styleText("green", text) : text);
  }

  /** True for y or yes, and false for n or no, in capitals or not. */
  askYesNo(prompt: string): boolean {
    for (;;) {
      const answer = this.askLine(prompt).toLowerCase();
      if (answer === "y" || answer === "yes") return true;
      if (answer === "n" || answer === "no") return false;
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
      else return text;
    }
  }

  /** One line, without spaces around it and without the codes that arrow keys send. */
  askLine(prompt: string): string {
    process.stdout.write(prompt);
    if (process.stdout.errored) throw new EndOfInput(); // Nobody is reading the output any more.
    const line = stripVTControlCharacters(isatty(0) ? typedLine() : pipedLine()).trim();
    if (!isatty(0)) this.say(line); // Nobody typed it, so it is not on the screen yet.
    return line;
  }
}

/** Waits for a line from the keyboard. Ctrl-D, or Ctrl-Z on Windows, ends the input. */
function typedLine(): string {
  readlineSync.question("", { history: false });
  const line = readlineSync.getRawInput();
  if (line.endsWith("\0") || line.startsWith("\x1a")) throw new EndOfInput();
  return line;
}

/** Reads a line from a pipe or a file, one byte at a time. readline-sync reads only keyboards. */
function pipedLine(): string {
  const bytes: number[] = [];
  const byte = Buffer.alloc(1);
  while (byte.toString() !== "\n" && fs.readSync(0, byte) === 1) bytes.push(byte.readUInt8());
  if (bytes.length === 0) throw new EndOfInput();
  return Buffer.from(bytes).toString();
}
