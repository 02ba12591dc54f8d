/** @file Writing to the screen, or to a pipe that may close at any moment. */
import fs from "node:fs";
import tty from "node:tty";
import { styleText } from "node:util";
import type { Tone } from "../dialogues/Terminal.js";
import { errorCode } from "../files/failures.js";
import { pause } from "../files/turns.js";
import { brokenBetweenWords } from "../text/columns.js";
import { plainText } from "../text/plainText.js";
import { measure } from "./measure.js";

const STYLES = { quiet: "dim", good: "green", warning: "yellow", prompt: "bold" } as const;

/** Repeats a read or write while a pipe that another program made non-blocking is not ready. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      pause(2);
    }
  }
}

/**
 * One output stream, which removes control codes from what it shows. Each write finishes before it
 * returns. `console.log` would never notice a closed pipe, because it reports that through Node's
 * event loop, which does not run during a game.
 */
export class Output {
  /** The error code, once a write has failed. Nothing is thrown, as that could lose a lesson. */
  failure: string | undefined;
  /** Whether it goes to a screen, rather than to a file or a pipe. */
  readonly isTerminal: boolean;
  /** Node's stream for a screen. Only this writes characters correctly to a Windows console. */
  private readonly screen: NodeJS.WriteStream | undefined;

  /** 1 is standard output and 2 is standard error. */
  constructor(private readonly descriptor: 1 | 2) {
    this.isTerminal = tty.isatty(descriptor);
    if (!this.isTerminal) return;
    this.screen = descriptor === 1 ? process.stdout : process.stderr;
    this.screen.on("error", (error) => (this.failure = errorCode(error)));
  }

  /** The terminal's width, or 80 for a pipe. */
  get width(): number {
    if (this.screen !== undefined) measure(this.screen);
    return this.screen?.columns || 80;
  }

  /** The terminal's height. A pipe has none. */
  get height(): number | undefined {
    return this.screen?.rows || undefined;
  }

  /** Writes `text` and ends the line. */
  say(text: string, tone: Tone = "plain"): void {
    this.send(`${this.styled(text, tone)}\n`);
  }

  /** Like `say`, but for sentences: on a screen, a long line is broken between words. */
  tell(text: string, tone?: Tone): void {
    this.say(this.fitted(text), tone);
  }

  /** Writes all but the last line of a prompt, and returns the last line ready to be written. */
  startPrompt(prompt: string): string {
    const text = this.fitted(prompt);
    const end = text.lastIndexOf("\n");
    if (end >= 0) this.send(`${this.styled(text.slice(0, end), "prompt")}\n`);
    return this.styled(text.slice(end + 1), "prompt");
  }

  /** Writes `text` exactly as given. The caller must know that it has no harmful control codes. */
  send(text: string | Uint8Array): void {
    if (this.screen !== undefined) return void this.screen.write(text);
    const bytes = Buffer.from(text);
    try {
      for (let sent = 0; sent < bytes.length && this.failure === undefined;) {
        sent += whenReady(() => fs.writeSync(this.descriptor, bytes, sent));
      }
    } catch (error) {
      this.failure = errorCode(error) ?? String(error);
    }
  }

  /** Breaks long lines to fit a screen. A pipe gets them whole, so scripts see the same text. */
  private fitted(text: string): string {
    return this.isTerminal ? brokenBetweenWords(text, this.width) : text;
  }

  /** Removes control codes, then adds colour if this is a terminal and NO_COLOR is not set. */
  private styled(text: string, tone: Tone | "prompt"): string {
    const plain = plainText(text);
    const hasColour = this.isTerminal && !process.env.NO_COLOR && process.env.TERM !== "dumb";
    if (tone === "plain" || plain === "" || !hasColour) return plain;
    return styleText(STYLES[tone], plain, { validateStream: false });
  }
}

/** Standard output: the game, or a command's result. */
export const stdout = new Output(1);

/** Standard error: errors and notices, kept out of the way of scripts. */
export const stderr = new Output(2);
