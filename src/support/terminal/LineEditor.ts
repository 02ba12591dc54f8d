/** @file Reads a line with the arrow keys, Home, End and pasting all working. */
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from "node:worker_threads";

/** How long to wait for the editor's thread before doing without it, in milliseconds. */
const LONGEST_START = 10_000;

/** What the player did at a prompt. */
export type Typed = { readonly line: string } | "end" | "interrupt";

/** What the two threads share. The editor's thread sets `done[0]` to 1 after each reply. */
export interface EditorLink {
  readonly port: MessagePort;
  readonly done: Int32Array;
}

/**
 * Node's readline can edit a line, but it gives the answer later, through a callback. The game's
 * recursion needs the answer at once. So readline runs in a second thread while this one waits.
 */
export class LineEditor {
  private readonly link: EditorLink;
  private hasStarted: boolean | undefined;

  /** Starts the thread, which gets ready while the tree is being read. */
  constructor() {
    const { port1, port2 } = new MessageChannel();
    const done = new Int32Array(new SharedArrayBuffer(4));
    this.link = { port: port1, done };
    const workerData: EditorLink = { port: port2, done };
    const script = new URL("./editorThread.js", import.meta.url);
    const worker = new Worker(script, { workerData, transferList: [port2], execArgv: [] });
    worker.on("error", () => undefined).unref(); // A failure shows as `isReady` being false.
  }

  /** Whether the thread has managed to open the terminal. The first call waits to find out. */
  isReady(): boolean {
    this.hasStarted ??= this.reply(LONGEST_START) === true;
    return this.hasStarted;
  }

  /** Shows `prompt`, which is one line, and waits for Enter, Ctrl-D or Ctrl-C. */
  read(prompt: string): Typed {
    Atomics.store(this.link.done, 0, 0);
    this.link.port.postMessage(prompt);
    return this.reply(Infinity) as Typed;
  }

  /** Sleeps until the other thread has sent something, and returns it. */
  private reply(milliseconds: number): unknown {
    Atomics.wait(this.link.done, 0, 0, milliseconds);
    return receiveMessageOnPort(this.link.port)?.message;
  }
}
