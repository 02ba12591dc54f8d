/** @file One run of a stranger's program on a terminal: type a line, and hear all that it says. */
import fs from "node:fs";
import { setImmediate, setTimeout } from "node:timers/promises";
import { JAVA_NOTICE, type Variables } from "../../environment.js";
import { kill, megabytesHeld } from "../../processes.js";
import { asStudent } from "../../studentUser.js";
import { startShell, type Terminal } from "./terminal.js";
import { CAN_SEE_WAITING, Watcher } from "./waiting.js";

/** Far more than any game needs. Only a loop gets here. */
const MOST_OUTPUT_BYTES = 512 * 1024;

/** With the grader's own memory, this fits into the 768 MB that Gradescope gives a submission. */
const MOST_MEGABYTES = 512;

/**
 * Runs a command with no core dumps and no huge file, and prints its exit status. The shell then
 * stays, stopped, because a terminal that closes can lose its last lines.
 */
const SHELL = `ulimit -c 0; ulimit -f 120000; (eval "$1"); printf '[[exit %d]]' $?; kill -STOP $$`;
const EXIT = /\[\[exit (\d+)\]\]/;

/** Line editors ask the terminal where its cursor is, and wait to be told. Any place will do. */
const CURSOR = { request: "\x1b[6n", report: "\x1b[1;1R" };

/** Where /proc cannot tell, this many milliseconds of silence count as waiting. */
const QUIET = { afterPrompt: 60, afterOtherText: 1200, afterNothing: 4000 };

/** How a program stopped. "failed" is any exit status but 0, and "crashed" is a signal. */
export type End = "finished" | "failed" | "crashed" | "was not found" | Runaway;

/** The ways in which a program can pass a limit, and be cut off. */
export const RUNAWAYS = [
  "timed out",
  "printed without end",
  "took more than 512 MB of memory",
  "wrote more than 50 MB to disk",
] as const;
type Runaway = (typeof RUNAWAYS)[number];

/** What all the runs of one submission share. */
export interface Surroundings {
  /** The last characters of texts that turned out to be prompts. These need only a short pause. */
  readonly promptEndings: Set<string>;
  isDiskOverused(): boolean;
  /** Told of all the time spent waiting for the program. */
  countTime(milliseconds: number): void;
}

/** A running program. */
export class Program {
  /** How it stopped, or undefined while it runs. */
  end: End | undefined;
  private readonly terminal: Terminal;
  private readonly watcher: Watcher;
  private isOpen = true;
  private typed = "";
  private unheard = Buffer.alloc(0);
  private bytesHeard = 0;

  /** Starts `command` in a shell, in the folder `cwd`, with no variables but these. */
  constructor(
    command: string,
    cwd: string,
    variables: Variables,
    private readonly surroundings: Surroundings,
  ) {
    this.terminal = startShell(["-c", SHELL, "sh", command], cwd, variables);
    this.terminal.onData((bytes) => this.keep(Buffer.from(bytes)));
    this.terminal.on("close", () => (this.isOpen = false));
    this.terminal.onExit(() => (this.end ??= "crashed"));
    this.watcher = new Watcher(this.terminal.pid, this.terminal.ptsName);
  }

  /** Types one line. */
  type(line: string): void {
    this.typed = line;
    this.send(`${line}\r`);
  }

  /** Returns what the program prints until it ends or, if it `takesLines`, until it wants one. */
  async listen(seconds: number, takesLines: boolean = true): Promise<string> {
    let [waited, silence, sinceWeighed, text] = [0, 0, 0, ""];
    for (;;) {
      const start = performance.now();
      // Most replies take less than the shortest sleep.
      await (waited < 0.5 ? setImmediate() : setTimeout(Math.min(waited / 8, 20)));
      // Ask first and read afterwards, or its last words could be missed.
      const wantsLine = takesLines && this.wantsLine(text, silence);
      const before = text;
      if (wantsLine) this.drain();
      text = this.readOutput();
      // A silence that has just been broken was none.
      const isWaiting = wantsLine && (CAN_SEE_WAITING || text === before);
      if (this.end !== undefined) break;
      if (isWaiting && !text.includes(CURSOR.request)) break;
      if (isWaiting) {
        this.reportCursor();
        silence = 0;
      }

      // A much longer step means that the grader was suspended, which is not the program's time.
      const step = Math.min(performance.now() - start, 250);
      this.surroundings.countTime(step);
      waited += step;
      silence = text === before ? silence + step : 0;
      sinceWeighed += step;
      if (waited > seconds * 1000) this.end = "timed out";
      if (sinceWeighed < 100) continue;
      sinceWeighed = 0;
      if (megabytesHeld(this.terminal.pid) > MOST_MEGABYTES) this.end = RUNAWAYS[2];
      if (this.surroundings.isDiskOverused()) this.end = RUNAWAYS[3];
    }
    this.unheard = Buffer.alloc(0);
    return text;
  }

  /** Kills it and its group. Every program must be stopped, even one that has ended. */
  stop(): void {
    kill(-this.terminal.pid);
  }

  /** Answers the first request for the cursor's position, and drops it from what was printed. */
  private reportCursor(): void {
    const start = this.unheard.indexOf(CURSOR.request);
    const rest = this.unheard.subarray(start + CURSOR.request.length);
    this.unheard = Buffer.concat([this.unheard.subarray(0, start), rest]);
    this.send(CURSOR.report);
  }

  /** Sends keys. The watcher must look as the same user every time, or it would see other figures. */
  private send(keys: string): void {
    asStudent(() => this.watcher.expectLine());
    this.terminal.write(keys);
  }

  /** Exact on Linux, unless a thread never rests. Otherwise a guess, from the silence after `text`. */
  private wantsLine(text: string, silence: number): boolean {
    const activity = CAN_SEE_WAITING ? asStudent(() => this.watcher.activity(silence)) : "unknown";
    if (activity === "waiting" || activity === "working") return activity === "waiting";
    const { promptEndings } = this.surroundings;
    const ending = text.slice(-12);
    let quiet = QUIET.afterNothing;
    if (activity === "unknown" && text.trim() !== "") {
      quiet = /([?)\]]\s*|[:>] *)$/.test(ending) ? QUIET.afterPrompt : QUIET.afterOtherText;
    }
    if (silence <= (promptEndings.has(ending) ? QUIET.afterPrompt : quiet)) return false;
    if (ending.trim() !== "") promptEndings.add(ending);
    return true;
  }

  /** The library would deliver these bytes too, but later than the news that the program waits. */
  private drain(): void {
    const bytes = Buffer.allocUnsafe(4000);
    try {
      for (let count = 1; count > 0 && this.isOpen && this.end === undefined;) {
        count = fs.readSync(this.terminal.fd, bytes);
        this.keep(bytes.subarray(0, count));
      }
    } catch {
      // There is nothing more for now.
    }
  }

  /** All that it has printed since the last line was typed, without that line's echo. */
  private readOutput(): string {
    const printed = this.unheard.toString().replaceAll("\r\n", "\n").replace(JAVA_NOTICE, "");
    const [text = "", status] = printed.split(EXIT);
    if (status !== undefined) this.end ??= endFor(Number(status));
    const echo = /^(.*)\r*\n/.exec(text);
    return echo?.[1] === this.typed ? text.slice(echo[0].length) : text;
  }

  /** Adds to what has not been heard yet. */
  private keep(bytes: Buffer): void {
    this.bytesHeard += bytes.length;
    if (this.bytesHeard > MOST_OUTPUT_BYTES) this.end ??= "printed without end";
    else this.unheard = Buffer.concat([this.unheard, bytes]);
  }
}

/** A shell gives 127 for a missing command, and 128 plus its number for a signal. */
function endFor(status: number): End {
  if (status === 0) return "finished";
  if (status === 127) return "was not found";
  return status > 128 && status < 160 ? "crashed" : "failed";
}
