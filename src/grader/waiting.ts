/** @file Asks Linux whether a program is blocked, waiting for a line. No timing is involved. */
import { spawn } from "node:child_process";
import fs from "node:fs";
import { listQuietly } from "../files/locate.js";

/** Where Linux describes its processes. Naming an empty folder tries the grader as on macOS. */
const PROC = process.env.GAME_TREE_PROC ?? "/proc";

/** The numbers of the system calls that read, and of those in which Node waits for events. */
const CALLS_BY_PROCESSOR: Partial<Record<string, { read: string[]; poll: string[] }>> = {
  x64: { read: ["0", "19"], poll: ["232", "281"] },
  arm64: { read: ["63", "65"], poll: ["22"] },
};
const CALLS = CALLS_BY_PROCESSOR[process.arch];

let canSee: boolean | undefined;

/** Whether the functions below work here. macOS has no /proc, and a container may hide parts of it. */
export function canSeeWaiting(): boolean {
  if (canSee === undefined) {
    const child = spawn("sleep", ["9"], { stdio: "ignore" }).on("error", () => undefined);
    const task = `${PROC}/${String(child.pid)}/task/${String(child.pid)}`;
    canSee = !!CALLS && textOf(`${task}/syscall`) !== "" && fs.existsSync(`${task}/children`);
    child.kill();
  }
  return canSee;
}

/** The thread of the process `pid`, or of one that it started, that is reading the pipe named `input`. */
export function findReader(pid: string, input: string): string | undefined {
  const tasks = listQuietly(`${PROC}/${pid}/task`).map((id) => `${PROC}/${pid}/task/${id}`);
  const reader = tasks.find((task) => isBlocked(task, input));
  if (reader !== undefined) return reader;
  const children = tasks.flatMap((task) => textOf(`${task}/children`).match(/\d+/g) ?? []);
  return children.map((child) => findReader(child, input)).find((task) => task !== undefined);
}

/** A thread that has been woken, but has not run yet, still shows its old call. So it must be asleep too. */
export function isWaiting(task: string, input: string): boolean {
  return textOf(`${task}/stat`).includes(") S ") && isBlocked(task, input);
}

/** A thread's `syscall` file holds the number of the call that it is in, and then the arguments. */
function isBlocked(task: string, input: string): boolean {
  const [call = "", descriptor, , , timeout = ""] = textOf(`${task}/syscall`).split(" ");
  if (CALLS?.read.includes(call)) return targetOf(`${task}/fd/${Number(descriptor)}`) === input;
  // An idle Node 22 or later wakes after 8 seconds to tidy its memory, so it does not wait for ever.
  const isLong = timeout.endsWith("ffffffff") || Number(timeout) > 2000;
  const pollsForEver = CALLS?.poll.includes(call) === true && isLong;
  return pollsForEver && /tfd:\s+0 /.test(textOf(`${task}/fdinfo/${Number(descriptor)}`));
}

/** The text of a file, or "" if its process has just ended. */
function textOf(file: string): string {
  try {
    return fs.readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

/** Where a link leads, or "" if its process has just ended. */
function targetOf(link: string): string {
  try {
    return fs.readlinkSync(link);
  } catch {
    return "";
  }
}
