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
  /** How many bytes of a typed line arrive, if the rest may be dropped without a word. */
  readonly longestLine?: number;
  /** Shows `prompt`, and waits for the next line. */
  read(prompt: string): Typed;
}

/** The best way to read that this terminal allows. */
export function standardInput(): Input {
  if (!tty.isatty(0)) return new PipeInput(false);
  const canEdit = stdout.isTerminal && process.env.TERM !== "dumb";
  return canEdit ? editingKeyboard() : plainKeyboard();
}

/** A keyboard with line editing. */
function editingKeyboard(): Input {
  const editor = new LineEditor();
  const plain = plainKeyboard();
  return {
    isKeyboard: true,
    read: (prompt) =>
      editor.isReady() ? editor.read(stdout.startPrompt(prompt), stdout.width) : plain.read(prompt),
  };
}

/** A keyboard where the cursor cannot be moved. readline-sync needs a controlling terminal. */
function plainKeyboard(): Input {
  try {
    if (process.platform !== "win32") fs.closeSync(fs.openSync("/dev/tty", "r"));
    return { isKeyboard: true, longestLine: 4096, read: readWithoutEditing };
  } catch {
    return new PipeInput(true);
  }
}

/** Uses the raw line, as readline-sync's own answer turns "!!" into history and hides Ctrl-D. */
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

/** Descriptor 0, read directly. Touching `process.stdin` would make a pipe non-blocking. */
class PipeInput implements Input {
  private readonly decoder = new TextDecoder();
  private readonly buffer = Buffer.allocUnsafe(65536);
  private pending = "";
  private hasEnded = false;

  /** A terminal that readline-sync cannot open is read like a pipe, but is still a keyboard. */
  constructor(readonly isKeyboard: boolean) {}

  /** A last line without a line end counts. Memory stays bounded even if the line never ends. */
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
