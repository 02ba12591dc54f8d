/** @file Asks Linux whether a program can do nothing more until it gets a line. No timing is involved. */
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { PROC, textOf, threadsIn, threadsUnder } from "../../processes.js";

/** A kernel's numbers for the system calls in which a thread may be blocked. */
interface Calls {
  readonly read: readonly string[];
  /** Node waits for events in these. */
  readonly epoll: readonly string[];
  /** Line editors wait in these, which show only how many files they watch. */
  readonly select: readonly string[];
  readonly sleep: readonly string[];
  /** The wait for another thread. With a time limit, it is how Java sleeps. */
  readonly futex: string;
}

/** For x64, and for arm64. */
const KERNELS: readonly Calls[] = [
  {
    read: ["0", "19"],
    epoll: ["232", "281"],
    select: ["7", "23", "270", "271"],
    sleep: ["35", "230"],
    futex: "202",
  },
  { read: ["63", "65"], epoll: ["22"], select: ["72", "73"], sleep: ["101", "115"], futex: "98" },
];

/** An idle Node 22 or later sets a timer of 8 seconds to tidy its memory. A shorter one is the game's. */
const LONG_TIMER = 4000;

const CALLS = callsHere();

/** False on macOS, which has no /proc, and in containers that hide parts of it. */
export const CAN_SEE_WAITING = CALLS !== undefined;

/** "listening" means that one thread is ready for a line, while others still have work to do. */
export type Activity = "working" | "listening" | "waiting";

/** Watches one program, which was started as the process `pid` on the terminal named `terminal`. */
export class Watcher {
  /** The thread that read the last line. It nearly always reads the next, and searching is slow. */
  private reader = "";
  private sleepsBeforeLine: string | undefined;

  /** The processes that `pid` starts are watched too, since a shell may stand in between. */
  constructor(
    private readonly pid: number,
    private readonly terminal: string,
  ) {}

  /** Call this before typing. A line takes a moment to arrive, and until then the reader sleeps on. */
  expectLine(): void {
    this.sleepsBeforeLine = sleepsOf(this.reader);
  }

  /** What the program is doing, after `silence` milliseconds in which it has printed nothing. */
  activity(silence: number): Activity {
    const sleeps = sleepsOf(this.reader);
    if (sleeps && sleeps === this.sleepsBeforeLine && silence < LONG_TIMER) return "working";
    if (this.reader === "" || (silence >= 5 && !this.isReading(this.reader))) {
      const found = threadsUnder(String(this.pid)).find((thread) => this.isReading(thread));
      if (found === undefined) return "working";
      if (found !== this.reader) [this.reader, this.sleepsBeforeLine] = [found, undefined];
    }
    if (sleeps === undefined) return "working";
    const threads = threadsIn(path.dirname(this.reader));
    const before = threads.map(sleepsOf);
    if (!this.isReading(this.reader)) return "working";
    if (threads.some((thread) => hasTimer(thread, this.reader))) return "listening";
    // One thread can wake another between two looks, so nothing may have stirred since the first.
    const isStill = threads.every((thread, i) => before[i] && before[i] === sleepsOf(thread));
    return isStill ? "waiting" : "listening";
  }

  /** Whether `thread` is blocked until something is typed. */
  private isReading(thread: string): boolean {
    const [call = "", first] = callOf(thread);
    // A `select` of no files is how an older Python sleeps.
    if (CALLS?.select.includes(call)) return first !== "0x0";
    let files: readonly string[] = CALLS?.read.includes(call) ? [String(Number(first))] : [];
    if (CALLS?.epoll.includes(call)) {
      files = textOf(`${thread}/fdinfo/${Number(first)}`).match(/(?<=tfd: +)\d+/g) ?? [];
    }
    return files.some((fd) => [this.terminal, "/dev/tty"].includes(targetOf(`${thread}/fd/${fd}`)));
  }
}

/** How often a thread has gone to sleep, or undefined if it is awake or gone. */
function sleepsOf(thread: string): string | undefined {
  return /State:\s[STZ][^]*\svoluntary_ctxt_switches:\s(\d+)/.exec(textOf(`${thread}/status`))?.[1];
}

/** Whether a thread may soon wake by itself. Java's own helpers always will, but they have names. */
function hasTimer(thread: string, reader: string): boolean {
  const [call = "", first, , , limit = ""] = callOf(thread);
  if (CALLS?.select.includes(call)) return first !== "0x1"; // One file must be the keyboard.
  if (CALLS?.epoll.includes(call)) return thread === reader && Number(limit) < LONG_TIMER;
  if (call !== CALLS?.futex) return CALLS?.sleep.includes(call) === true;
  return Number(limit) !== 0 && /^(java|python|Thread-)/.test(textOf(`${thread}/comm`));
}

/** The number of the system call that a thread is in, and then its arguments. */
function callOf(thread: string): string[] {
  return textOf(`${thread}/syscall`).split(" ");
}

/** Sees which call a waiting `cat` is in. Under emulation, `process.arch` is not the kernel's. */
function callsHere(): Calls | undefined {
  const cat = spawn("cat").on("error", () => undefined);
  const thread = `${PROC}/${String(cat.pid)}/task/${String(cat.pid)}`;
  const deadline = performance.now() + 2000;
  let calls;
  while (!calls && fs.existsSync(`${thread}/children`) && performance.now() < deadline) {
    const [call = "", descriptor] = callOf(thread);
    if (call === "") break;
    calls = KERNELS.find(({ read }) => read.includes(call) && descriptor === "0x0");
  }
  cat.kill();
  return calls;
}

/** Where a link leads, or "" if its process has just ended. */
function targetOf(link: string): string {
  try {
    return fs.readlinkSync(link);
  } catch {
    return "";
  }
}
