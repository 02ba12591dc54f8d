/** @file Writing to the screen, or to a pipe that may close at any moment. */
import fs from "node:fs";
import tty from "node:tty";
import { styleText } from "node:util";
import type { Tone } from "../dialogues/Terminal.js";
import { errorCode } from "../files/errorCode.js";
import { plainText } from "../text/plainText.js";

const STYLES = { quiet: "dim", good: "green", warning: "yellow", prompt: "bold" } as const;

/** Whether a descriptor is a terminal. Files and pipes are told without loading `node:tty`. */
export function isTerminal(descriptor: number): boolean {
  const isDevice = fs.fstatSync(descriptor).isCharacterDevice() || process.platform === "win32";
  return isDevice && tty.isatty(descriptor);
}

/** Repeats a read or write while a pipe that another program made non-blocking is not ready. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/**
 * One output stream. Writes are finished on return, because a game never yields to the event loop
 * and `console.log` would then never notice a closed pipe. All text is made plain here.
 */
export class Output {
  /** Why writing failed, once it has. Failing is silent, so it cannot interrupt a lesson. */
  failure: string | undefined;

  /** 1 is standard output and 2 is standard error. */
  constructor(private readonly descriptor: 1 | 2) {}

  /** The terminal's width, or 80 for a pipe. */
  get width(): number {
    const stream = this.descriptor === 1 ? "stdout" : "stderr";
    return (isTerminal(this.descriptor) && process[stream].columns) || 80;
  }

  /** Writes `text` and ends the line. */
  say(text: string, tone: Tone = "plain"): void {
    this.send(`${this.styled(text, tone)}\n`);
  }

  /** Writes `text` and leaves the cursor after it. */
  prompt(text: string): void {
    this.send(this.styled(text, "prompt"));
  }

  /** Writes text that is known to be plain, such as a file that was just serialised. */
  send(text: string): void {
    const bytes = Buffer.from(text);
    try {
      for (let sent = 0; sent < bytes.length && this.failure === undefined;) {
        sent += whenReady(() => fs.writeSync(this.descriptor, bytes, sent));
      }
    } catch (error) {
      this.failure = errorCode(error) ?? String(error);
    }
  }

  /** Colour is for terminals, and only where NO_COLOR does not forbid it. */
  private styled(text: string, tone: Tone | "prompt"): string {
    const plain = plainText(text);
    if (tone === "plain" || process.env.NO_COLOR || process.env.TERM === "dumb") return plain;
    if (!isTerminal(this.descriptor)) return plain;
    return styleText(STYLES[tone], plain, { validateStream: false });
  }
}

/** Standard output: the game, or a command's result. */
export const stdout = new Output(1);

/** Standard error: errors and notices, kept out of the way of scripts. */
export const stderr = new Output(2);
