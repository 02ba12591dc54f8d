/** @file Finds a program's processes, to weigh them and to end them. Without /proc it asks `ps`. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { listQuietly } from "../support/files/locate.js";

/** Where Linux describes its processes. Naming an empty folder tries the grader as on macOS. */
export const PROC = process.env.GAME_TREE_PROC ?? "/proc";

const HAS_PROC = fs.existsSync(`${PROC}/self`);

/** The text of a file about a process, or "" if that has not yet written it, or has just ended. */
export function textOf(file: string): string {
  try {
    return fs.readFileSync(file, "utf8");
  } catch {
    return "";
  }
}

/** The folder of each thread in a process's `tasks` folder. */
export function threadsIn(tasks: string): string[] {
  return listQuietly(tasks).map((id) => `${tasks}/${id}`);
}

/** The threads of the process `pid`, and of all that it started. */
export function threadsUnder(pid: string): string[] {
  const threads = threadsIn(`${PROC}/${pid}/task`);
  const children = threads.flatMap((thread) => textOf(`${thread}/children`).match(/\d+/g) ?? []);
  return [...threads, ...children.flatMap(threadsUnder)];
}

/** The megabytes of memory held by the largest process among `pid` and those that it started. */
export function megabytesHeld(pid: number): number {
  const kilobytes = HAS_PROC
    ? threadsUnder(String(pid)).map((one) => /VmRSS:\s*(\d+)/.exec(textOf(`${one}/status`))?.[1])
    : psRows("ax", "rss").map(([, group, size]) => (group === String(pid) ? size : "0"));
  return Math.max(0, ...kilobytes.map((size) => Number(size ?? 0))) / 1024;
}

/** Ends each process whose environment holds `tag`. That finds even one that has left its parent. */
export function killTagged(tag: string): void {
  const environments = HAS_PROC
    ? listQuietly(PROC).map((pid) => [pid, textOf(`${PROC}/${pid}/environ`)])
    : psRows("axeww", "command");
  for (const [pid, ...words] of environments) {
    if (words.some((word) => word.includes(tag))) kill(Number(pid));
  }
}

/** Ends a process, or a whole group if `pid` is negative. */
export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}

/** For each process: its number, its group's number, and then the words of `column`. */
function psRows(options: string, column: string): string[][] {
  const args = [options, "-o", "pid=", "-o", "pgid=", "-o", `${column}=`];
  const lines = String(spawnSync("ps", args, { maxBuffer: Infinity }).stdout).split("\n");
  return lines.map((line) => line.trim().split(/\s+/));
}
