/** @file Reading one line at a time, from a keyboard or from a pipe. */
import fs from "node:fs";
import { createRequire } from "node:module";
import type * as ReadlineSync from "readline-sync";
import { isTerminal, whenReady } from "./output.js";

const require = createRequire(import.meta.url);

/** A line this long is taken to have no end, and is not read any further. */
export const ENDLESS_LINE = 1_000_000;

/** Where answers come from. */
export interface Input {
  /** Whether a person is typing, and so already sees each answer on the screen. */
  readonly isKeyboard: boolean;
  /** The next line, with its line end if it has one, or undefined at the end of input. */
  readLine(): string | undefined;
}

/** readline-sync ignores a pipe, and needs a controlling terminal, so it gets only a real keyboard. */
export function standardInput(): Input {
  if (!isTerminal(0)) return new PipeInput(false);
  try {
    if (process.platform !== "win32") fs.closeSync(fs.openSync("/dev/tty", "r"));
    return new KeyboardInput();
  } catch {
    return new PipeInput(true);
  }
}

/** A terminal. No signal handler is ever registered: during a read it would disable Ctrl-C. */
class KeyboardInput implements Input {
  readonly isKeyboard = true;

  /** Uses the raw line, as readline-sync's own answer turns "!!" into history and hides Ctrl-D. */
  readLine(): string | undefined {
    const readline = require("readline-sync") as typeof ReadlineSync;
    try {
      readline.question("", { history: false, bufferSize: 65536 });
    } catch {
      return undefined; // The terminal has gone away.
    }
    const raw = readline.getRawInput();
    return raw.endsWith("\0") || raw.startsWith("\x1a") ? undefined : raw;
  }
}

/** Descriptor 0, read directly. Touching `process.stdin` would make a pipe non-blocking. */
class PipeInput implements Input {
  private readonly decoder = new TextDecoder();
  private readonly buffer = Buffer.allocUnsafe(65536);
  private pending = "";
  private hasEnded = false;

  /** A terminal that readline-sync cannot open is read like a pipe, but is still a keyboard. */
  constructor(readonly isKeyboard: boolean) {}

  /** A last line without a line end counts. Memory stays bounded even if the line never ends. */
  readLine(): string | undefined {
    while (!this.hasEnded && !this.pending.includes("\n") && this.pending.length < ENDLESS_LINE) {
      this.readMore();
    }
    if (this.pending === "") return undefined;
    const end = this.pending.indexOf("\n") + 1 || this.pending.length;
    const line = this.pending.slice(0, end);
    this.pending = this.pending.slice(end);
    return line;
  }

  /** The decoder streams, so a character may be split between two reads. */
  private readMore(): void {
    let count = 0;
    try {
      count = whenReady(() => fs.readSync(0, this.buffer));
    } catch {
      // Input that cannot be read has ended, as far as a game is concerned.
    }
    this.hasEnded = count === 0;
    this.pending += this.decoder.decode(this.buffer.subarray(0, count), { stream: count > 0 });
  }
}
