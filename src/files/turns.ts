/** @file Lets programs that save in one folder take turns, and clears up after one that was killed. */
import fs from "node:fs";
import path from "node:path";
import { errorCode, explainingFailure } from "./failures.js";
import { followLinks, listQuietly } from "./locate.js";
import { TreeFileError } from "./TreeFileError.js";

/** No save takes this many milliseconds, so an older file's process id has been used again. */
const LONGEST_SAVE = 60_000;
const MOST_TRIES = 100;

/** The process id and a random part: no other run has it, even on a machine sharing the folder. */
export function uniqueTag(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2, 10)}`;
}

/** A new hidden name in `folder`. While a file has it, other programs know that this one is saving. */
export function temporaryName(folder: string): string {
  return path.join(folder, `.saving-${uniqueTag()}`);
}

/** Counts the saves that other programs have under way in `folder`, and removes abandoned ones. */
export function otherSaves(folder: string): number {
  let count = 0;
  for (const name of listQuietly(folder)) {
    const id = Number(/^\.saving-(\d+)-[a-z\d]+$/.exec(name)?.[1] ?? process.pid);
    if (id === process.pid) continue;
    try {
      const age = Date.now() - fs.lstatSync(path.join(folder, name)).mtimeMs;
      if (isRunning(id) && age < LONGEST_SAVE) count++;
      else fs.unlinkSync(path.join(folder, name));
    } catch {
      // It has just gone, or it is another user's and is in nobody's way.
    }
  }
  return count;
}

/**
 * Runs `action` while no other game is saving beside `filename`. Each game puts up its own sign
 * before it looks for others, so two can never both believe that they are alone.
 */
export function takingTurns<Result>(filename: string, action: () => Result): Result {
  const folder = explainingFailure(filename, () => path.dirname(followLinks(filename)));
  const sign = temporaryName(folder);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    explainingFailure(filename, () => fs.writeFileSync(sign, "", { flag: "wx" }));
    try {
      if (otherSaves(folder) === 0) return action();
    } finally {
      fs.rmSync(sign, { force: true });
    }
    pause(100 * Math.random()); // At random, so that two games do not meet again.
  }
  const reason = "another game is still saving in this folder. Try again in a moment.";
  throw new TreeFileError(filename, undefined, reason);
}

/** Whether another process has this id. Signal 0 only asks; it sends nothing. */
export function isRunning(id: number): boolean {
  try {
    return id !== process.pid && process.kill(id, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Stops the whole program for a moment. */
export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
