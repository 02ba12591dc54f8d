/** @file The thread behind `LineEditor`. For each prompt it runs readline, and replies once. */
import readline from "node:readline";
import { PassThrough } from "node:stream";
import tty from "node:tty";
import { workerData } from "node:worker_threads";
import { pause } from "../files/turns.js";
import { characters } from "../text/columns.js";
import type { EditorLink, Typed } from "./LineEditor.js";
import { measure } from "./measure.js";

const { port, done } = workerData as EditorLink;

/** Keys that have arrived but are not yet used. A paste may hold the answers to later prompts. */
let waiting: string[] = [];

/** Wakes the main thread with a reply. */
function reply(message: Typed | boolean): void {
  port.postMessage(message);
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
}

/**
 * Readline moves and deletes by code points, and one character, such as a joined emoji, may have
 * several. So this presses `key` once more for each of the others.
 */
function coverCharacter(editor: readline.Interface, { name = "", ctrl, meta }: readline.Key): void {
  const { line, cursor } = editor;
  let character;
  if (["backspace", "left"].includes(name)) character = characters(line.slice(0, cursor)).at(-1);
  if (["delete", "right"].includes(name)) character = characters(line.slice(cursor))[0];
  if (character === undefined || ctrl || meta) return;
  for (let more = Array.from(character).length - 1; more > 0; more--) editor.write(null, { name });
}

/**
 * Lets the player edit one line, and replies with it. Afterwards it puts the terminal back to
 * normal, so that Ctrl-C can stop a program that is busy.
 */
function edit(keyboard: tty.ReadStream, screen: tty.WriteStream, prompt: string): void {
  measure(screen);
  const keys = new PassThrough();
  const editor = readline.createInterface({
    input: keys,
    output: screen,
    terminal: true,
    historySize: 0,
  });
  let isOpen = true;

  const finish = (result: Typed): void => {
    if (!isOpen) return;
    isOpen = false;
    editor.close();
    screen.off("resize", rewrap);
    keyboard.off("data", receive).off("close", end).pause();
    if (!keyboard.destroyed) keyboard.setRawMode(false);
    reply(result);
  };
  const end = (): void => finish("end");
  // The terminal has wrapped the line anew. To redraw it, readline must know how far up it starts.
  const rewrap = (): void => void Object.assign(editor, { prevRows: editor.getCursorPos().rows });
  // Send one key at a time. Given several, readline adds them at the end and not at the cursor.
  const receive = (text: string): void => {
    measure(screen);
    // A Ctrl-D that was typed before the prompt appeared arrives as a zero.
    waiting = waiting.concat(Array.from(text.replaceAll("\r\n", "\r").replaceAll("\0", "\x04")));
    let used = 0;
    while (isOpen && used < waiting.length) keys.emit("data", waiting[used++]);
    waiting = waiting.slice(used);
  };
  screen.prependListener("resize", rewrap);
  keys.prependListener("keypress", (_text, key: readline.Key) => coverCharacter(editor, key));
  editor.on("line", (line) => finish({ line }));
  editor.on("close", end);
  editor.on("SIGINT", () => finish("interrupt"));
  editor.on("SIGTSTP", () => {
    if (process.platform === "win32") return end();
    keyboard.setRawMode(false);
    process.kill(0, "SIGTSTP"); // This is Ctrl-Z.
    pause(100); // The signal may take a moment. What follows runs when the game is brought back.
    keyboard.setRawMode(true);
    editor.prompt(true);
  });

  if (keyboard.destroyed) return end();
  keyboard.setRawMode(true).on("data", receive).on("close", end).resume();
  editor.setPrompt(prompt);
  editor.prompt();
  receive("");
}

try {
  const keyboard = new tty.ReadStream(0).setEncoding("utf8");
  const screen = new tty.WriteStream(1);
  // A terminal that has gone away closes the keyboard, and that ends the input.
  keyboard.on("error", () => keyboard.destroy());
  screen.on("error", () => keyboard.destroy());
  port.on("message", (prompt: string) => edit(keyboard, screen, prompt));
  reply(true);
} catch {
  reply(false);
}
