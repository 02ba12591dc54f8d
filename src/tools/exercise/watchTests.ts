/** @file Waits for a run of the tests, and tells a test that loops from one that is kept waiting. */
import { spawnSync, type ChildProcess } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { PROC, textOf } from "../processes.js";

const POLL_MILLISECONDS = 25;

/** Loading the code, or a test that gets little of the processor, may take this many times as long. */
const LONGEST_WAIT = 4;

/** Linux counts a process's time in these parts of a second. */
const TICKS = 100;

/** How a run stopped. One that has "stalled" used too little processor time to be blamed. */
export type Ending = "ended" | "looped" | "stalled";

/**
 * Waits until `child` ends, or until one test has taken too long. The test that is running writes
 * its id and its process's number into `file`. It has `seconds`, of which it must spend half at work.
 */
export async function watchTests(
  child: ChildProcess,
  file: string,
  seconds: number,
): Promise<Ending> {
  const pollsAllowed = Math.ceil((1000 * seconds) / POLL_MILLISECONDS);
  let running = "";
  let usedBefore = 0;
  // Counting polls leaves out any time that this program spends suspended.
  let polls = 0;
  while (child.exitCode === null && child.signalCode === null) {
    await setTimeout(POLL_MILLISECONDS);
    const now = textOf(file);
    polls = now === running ? polls + 1 : 0;
    running = now;
    if (polls > LONGEST_WAIT * pollsAllowed) return "stalled";

    const [, pid] = running.split(" ");
    if (pid === undefined || polls === 0) continue;
    if (polls === 1) usedBefore = secondsUsedBy(pid);
    const isDue = polls % pollsAllowed === 0;
    if (isDue && secondsUsedBy(pid) - usedBefore >= seconds / 2) return "looped";
  }
  return "ended";
}

/** The processor time that a process has had so far. Without /proc this asks `ps`. */
function secondsUsedBy(pid: string): number {
  const stat = textOf(`${PROC}/${pid}/stat`);
  if (stat !== "") {
    const afterName = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return (Number(afterName[11]) + Number(afterName[12])) / TICKS;
  }
  const clock = String(spawnSync("ps", ["-o", "time=", "-p", pid]).stdout); // As in "1:02.50".
  return clock.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
}
