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
  /** What a wait with a time limit turns into, once its process has been stopped and continued. */
  readonly restart: string;
}

/** For x64, and for arm64. */
const KERNELS: readonly Calls[] = [
  {
    read: ["0", "19"],
    epoll: ["232", "281"],
    select: ["7", "23", "270", "271"],
    sleep: ["35", "230"],
    futex: "202",
    restart: "219",
  },
  {
    read: ["63", "65"],
    epoll: ["22"],
    select: ["72", "73"],
    sleep: ["101", "115"],
    futex: "98",
    restart: "128",
  },
];

/** An idle Node 22 or later sets a timer of 8 seconds to tidy its memory. A shorter one is the game's. */
const LONG_TIMER = 4000;

/** `cat` reaches its `read` long before this many looks, which take a second or two in all. */
const MOST_LOOKS_AT_CAT = 50_000;

const CALLS = callsHere();

/** False on macOS, which has no /proc, and in containers that hide parts of it. */
export const CAN_SEE_WAITING = CALLS !== undefined;

/** "listening" means that one thread is ready for a line, while others still have work to do. */
export type Activity = "working" | "listening" | "waiting";

/** Watches one program, which was started as the process `pid` on the terminal named `terminal`. */
export class Watcher {
  /** The thread that read the last line. It nearly always reads the next, and searching is slow. */
  private reader = "";
  private progressBeforeLine: string | undefined;

  /** The processes that `pid` starts are watched too, since a shell may stand in between. */
  constructor(
    private readonly pid: number,
    private readonly terminal: string,
  ) {}

  /** Call this before typing. A line takes a moment to arrive, and until then the reader sleeps on. */
  expectLine(): void {
    this.progressBeforeLine = progressOf(this.reader);
  }

  /** What the program is doing, after `silence` milliseconds in which it has printed nothing. */
  activity(silence: number): Activity {
    const sleeps = sleepsOf(this.reader);
    const isLineOnItsWay = sleeps && progressOf(this.reader) === this.progressBeforeLine;
    if (isLineOnItsWay && silence < LONG_TIMER) return "working";
    if (this.reader === "" || (silence >= 5 && !this.isReading(this.reader))) {
      const found = threadsUnder(String(this.pid)).find((thread) => this.isReading(thread));
      if (found === undefined) return "working";
      if (found !== this.reader) [this.reader, this.progressBeforeLine] = [found, undefined];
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

/**
 * A figure that changes when a thread takes a line: the bytes that it has read. A kernel that does
 * not count those gives only its sleeps, which also change when the thread is stopped and continued.
 */
function progressOf(thread: string): string | undefined {
  return /rchar: (\d+)/.exec(textOf(`${thread}/io`))?.[1] ?? sleepsOf(thread);
}

/**
 * How often a thread has gone to sleep, or undefined if it is awake or gone. One that has been
 * stopped counts as awake: it still shows its `read`, even when a line is there for it.
 */
function sleepsOf(thread: string): string | undefined {
  return /State:\s[SZ][^]*\svoluntary_ctxt_switches:\s(\d+)/.exec(textOf(`${thread}/status`))?.[1];
}

/** Whether a thread may soon wake by itself. Java's own helpers always will, but they have names. */
function hasTimer(thread: string, reader: string): boolean {
  const [call = "", first, , , limit = ""] = callOf(thread);
  if (CALLS?.select.includes(call)) return first !== "0x1"; // One file must be the keyboard.
  if (CALLS?.epoll.includes(call)) return thread === reader && Number(limit) < LONG_TIMER;
  if (call !== CALLS?.futex && call !== CALLS?.restart) return CALLS?.sleep.includes(call) === true;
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
  let calls;
  let looks = 0;
  while (!calls && fs.existsSync(`${thread}/children`) && looks < MOST_LOOKS_AT_CAT) {
    const [call = "", descriptor] = callOf(thread);
    if (call === "") break;
    calls = KERNELS.find(({ read }) => read.includes(call) && descriptor === "0x0");
    // A clock would also count the time for which `cat`, or the grader, was stopped.
    if (!/State:\sT/.test(textOf(`${thread}/status`))) looks++;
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
