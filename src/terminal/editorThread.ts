/** @file The thread behind `LineEditor`. For each prompt it runs readline, and replies once. */
import readline from "node:readline";
import { PassThrough } from "node:stream";
import tty from "node:tty";
import { workerData } from "node:worker_threads";
import { pause } from "../files/turns.js";
import type { EditorLink, Typed } from "./LineEditor.js";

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
 * Lets the player edit one line, and replies with it. Afterwards it puts the terminal back to
 * normal, so that Ctrl-C can stop a program that is busy.
 */
function edit(keyboard: tty.ReadStream, screen: tty.WriteStream, prompt: string): void {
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
    keyboard.off("data", receive).off("close", end).pause();
    if (!keyboard.destroyed) keyboard.setRawMode(false);
    reply(result);
  };
  const end = (): void => finish("end");
  // Send one key at a time. Given several, readline adds them at the end and not at the cursor.
  const receive = (text: string): void => {
    // A Ctrl-D that was typed before the prompt appeared arrives as a zero.
    waiting = waiting.concat(Array.from(text.replaceAll("\r\n", "\r").replaceAll("\0", "\x04")));
    let used = 0;
    while (isOpen && used < waiting.length) keys.emit("data", waiting[used++]);
    waiting = waiting.slice(used);
  };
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
  port.on("message", ({ prompt, width }: { prompt: string; width: number }) => {
    screen.columns = width;
    edit(keyboard, screen, prompt);
  });
  reply(true);
} catch {
  reply(false);
}
