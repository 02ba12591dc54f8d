/** @file One run of a stranger's program: type a line, and hear all that it says in reply. */
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { canSeeWaiting, findReader, isWaiting } from "./waiting.js";

/** Far more than any game prints. Only a loop gets here. */
const MOST_OUTPUT_BYTES = 512 * 1024;

/** No core dumps, and no file larger than about 100 MB. */
const LIMITS = "ulimit -c 0; ulimit -f 200000 2>/dev/null";

/** Python and C hold back their output unless it goes to a terminal. Some of these stop that. */
const VARIABLES = {
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  NO_COLOR: "1",
};
const UNBUFFERED = spawnSync("stdbuf", ["-o0", "true"]).status === 0 ? ["stdbuf", "-o0"] : [];

/** Without /proc, this many milliseconds of silence count as waiting. */
const QUIET = { afterPrompt: 60, afterOtherText: 1200, afterNothing: 4000 };

/** The programs now running, so that an interrupted grader can end them. */
const running = new Set<Program>();

/** How a program stopped. "failed" is any exit status but 0, and "crashed" is a signal. */
export type End =
  "finished" | "failed" | "crashed" | "was not found" | "timed out" | "printed without end";

/** A running program. Its output goes to a file, so all of it can be read the moment it waits. */
export class Program {
  /** How it stopped, or undefined while it runs. */
  end: End | undefined;
  private readonly pid: number | undefined;
  private readonly input: string;
  private keyboard: number | undefined;
  private readonly screen: number;
  private reader: string | undefined;
  private bytesHeard = 0;

  /** Starts `command` in a shell, in the folder `cwd`. Its pipe and output are kept in `scratch`. */
  constructor(command: string, cwd: string, scratch: string) {
    this.input = path.join(scratch, "input");
    if (!fs.existsSync(this.input)) spawnSync("mkfifo", [this.input]);
    fs.rmSync(path.join(scratch, "output"), { force: true });
    this.screen = fs.openSync(path.join(scratch, "output"), "a+");
    this.keyboard = fs.openSync(this.input, "r+");
    const stdin = fs.openSync(this.input, "r");
    const [file, ...args] = [...UNBUFFERED, "sh", "-c", `${LIMITS}\n${withRealPython(command)}`];
    const child = spawn(file, args, {
      cwd,
      stdio: [stdin, this.screen, this.screen],
      detached: true, // A process group of its own, which can be ended as one.
      env: { ...process.env, ...VARIABLES },
    });
    fs.closeSync(stdin);
    this.pid = child.pid;
    child.on("error", () => (this.end ??= "was not found"));
    child.on("exit", (status) => (this.end ??= endFor(status)));
    running.add(this);
  }

  /** Waits until the program wants a line or has ended, and returns what it printed meanwhile. */
  async listen(seconds: number): Promise<string> {
    const start = performance.now();
    let [text, lastHeard] = ["", start];
    for (;;) {
      // Ask first and read afterwards, or its last words could be missed.
      const isDone = this.end !== undefined || this.wantsLine(text, performance.now() - lastHeard);
      const more = this.readOutput();
      text += more;
      if (more !== "") lastHeard = performance.now();
      const waited = performance.now() - start;
      if (this.bytesHeard >= MOST_OUTPUT_BYTES) this.end = "printed without end";
      else if (isDone) return text;
      if (waited > seconds * 1000) this.end ??= "timed out";
      if (this.end === "printed without end") return text;
      // Most replies take less than the shortest sleep.
      await (waited < 0.5 ? setImmediate() : setTimeout(Math.min(waited / 8, 20)));
    }
  }

  /** Types one line. */
  type(line: string): void {
    if (this.keyboard !== undefined) fs.writeSync(this.keyboard, `${line}\n`);
  }

  /** Ends its input, as Ctrl-D does. */
  endInput(): void {
    if (this.keyboard !== undefined) fs.closeSync(this.keyboard);
    this.keyboard = undefined;
  }

  /** Kills it and whatever it started. Every program must be stopped, even one that has ended. */
  stop(): void {
    if (!running.delete(this)) return;
    try {
      if (this.pid !== undefined) process.kill(-this.pid, "SIGKILL");
    } catch {
      // They have all ended by themselves.
    }
    this.endInput();
    fs.closeSync(this.screen);
  }

  /** Exact on Linux. Elsewhere it is a guess, from `text` and the silence that followed it. */
  private wantsLine(text: string, silence: number): boolean {
    if (this.keyboard === undefined) return false;
    if (canSeeWaiting()) {
      // The thread that read the last line nearly always reads the next, and searching is slow.
      if (!this.reader || silence > 20) this.reader = findReader(String(this.pid), this.input);
      return this.reader !== undefined && isWaiting(this.reader, this.input);
    }
    if (text.trim() === "") return silence > QUIET.afterNothing;
    const looksLikePrompt = /(\?\s*|[:>)\]] *)$/.test(text.slice(-80));
    return silence > (looksLikePrompt ? QUIET.afterPrompt : QUIET.afterOtherText);
  }

  /** What has been printed since the last call. */
  private readOutput(): string {
    const size = Math.min(fs.fstatSync(this.screen).size, MOST_OUTPUT_BYTES);
    const bytes = Buffer.alloc(Math.max(size - this.bytesHeard, 0));
    this.bytesHeard += fs.readSync(this.screen, bytes, 0, bytes.length, this.bytesHeard);
    return bytes.toString();
  }
}

/** Stops every program that is still running. */
export function stopAllPrograms(): void {
  for (const program of running) program.stop();
}

/** A shell gives 127 for a missing command, and 128 plus its number for a signal. */
function endFor(status: number | null): End {
  if (status === 0) return "finished";
  if (status === 127) return "was not found";
  return status === null || (status > 128 && status < 160) ? "crashed" : "failed";
}

let realPython: string | undefined;

/** Goes straight to the interpreter. A version manager's "python3" takes longer than a game. */
function withRealPython(command: string): string {
  if (!command.startsWith("python3 ")) return command;
  if (realPython === undefined) {
    const found = spawnSync("python3", ["-c", "import sys; print(sys.executable)"]);
    realPython = /^\/[\w./-]+$/m.exec(String(found.stdout))?.[0] ?? "python3";
  }
  return command.replace("python3", realPython);
}
