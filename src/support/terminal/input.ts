/** @file Reading one line at a time, from a keyboard or from a pipe. */
import fs from "node:fs";
import { createRequire } from "node:module";
import tty from "node:tty";
import type ReadlineSync from "readline-sync";
import { LineEditor, type Typed } from "./LineEditor.js";
import { stdout, whenReady } from "./output.js";

/** A line this long is taken to have no end, and is not read any further. */
export const ENDLESS_LINE = 1_000_000;

/** Where answers come from. */
export interface Input {
  /** Whether a person is typing, and so already sees each answer on the screen. */
  readonly isKeyboard: boolean;
  /** The most bytes in a typed line, if the terminal silently drops any beyond that. */
  readonly longestLine?: number;
  /** Shows `prompt`, and waits for the next line. */
  read(prompt: string): Typed;
}

/** Chooses how to read: from a pipe, from a plain keyboard, or with line editing. */
export function standardInput(): Input {
  if (!tty.isatty(0)) return new PipeInput(false);
  const canEdit = stdout.isTerminal && process.env.TERM !== "dumb";
  return canEdit ? editingKeyboard() : plainKeyboard();
}

/** Reads the keyboard with line editing, or without it if the editor's thread fails to start. */
function editingKeyboard(): Input {
  const editor = new LineEditor();
  const plain = plainKeyboard();
  return {
    isKeyboard: true,
    read: (prompt) =>
      editor.isReady() ? editor.read(stdout.startPrompt(prompt)) : plain.read(prompt),
  };
}

/** Reads the keyboard without line editing, through readline-sync if it can open the terminal. */
function plainKeyboard(): Input {
  try {
    if (process.platform !== "win32") fs.closeSync(fs.openSync("/dev/tty", "r"));
    return { isKeyboard: true, longestLine: 4096, read: readWithoutEditing };
  } catch {
    return new PipeInput(true);
  }
}

/**
 * Reads a line with readline-sync. It takes the raw input, because the usual result treats "!!" as
 * a history command and hides Ctrl-D.
 */
function readWithoutEditing(prompt: string): Typed {
  stdout.send(stdout.startPrompt(prompt));
  if (stdout.failure !== undefined) return "end";
  // Loaded here and not at the top, because it is large and most terminals never need it.
  const readlineSync = createRequire(import.meta.url)("readline-sync") as typeof ReadlineSync;
  try {
    readlineSync.question("", { history: false, bufferSize: 65536 });
  } catch {
    return "end"; // The terminal has gone away.
  }
  const line = readlineSync.getRawInput();
  return line.endsWith("\0") || line.startsWith("\x1a") ? "end" : { line };
}

/** Reads standard input directly. Using `process.stdin` would stop a pipe from waiting for data. */
class PipeInput implements Input {
  private readonly decoder = new TextDecoder();
  private readonly buffer = Buffer.allocUnsafe(65536);
  private pending = "";
  private hasEnded = false;

  /** `isKeyboard` is true for a terminal that readline-sync cannot open, which is read this way. */
  constructor(readonly isKeyboard: boolean) {}

  /** Returns the next line, even if it has no line end. It stops reading at `ENDLESS_LINE`. */
  read(prompt: string): Typed {
    stdout.send(stdout.startPrompt(prompt));
    if (stdout.failure !== undefined) return "end";
    while (!this.hasEnded && !this.pending.includes("\n") && this.pending.length < ENDLESS_LINE) {
      this.readMore();
    }
    if (this.pending === "") return "end";
    const end = this.pending.indexOf("\n") + 1 || this.pending.length;
    const line = this.pending.slice(0, end);
    this.pending = this.pending.slice(end);
    return { line };
  }

  /** Adds more input to `pending`. The decoder joins a character that is split between reads. */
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
