/** @file Lets programs that save in one folder take turns, and clears up after one that was killed. */
import fs from "node:fs";
import path from "node:path";
import { errorCode, explainingFailure } from "./failures.js";
import { followLinks, listQuietly } from "./locate.js";
import { TreeFileError } from "./TreeFileError.js";

/**
 * No save takes this many milliseconds. An older temporary file counts as abandoned even if its
 * process id is in use, because the system may have given that id to another program.
 */
const LONGEST_SAVE = 60_000;
const MOST_TRIES = 100;

/** Returns the process id plus random letters, to be unique even if machines share a folder. */
export function uniqueTag(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2, 10)}`;
}

/** Makes a hidden file name in `folder`. Such a file tells other programs that we are saving. */
export function temporaryName(folder: string): string {
  return path.join(folder, `.saving-${uniqueTag()}`);
}

/** Removes the hidden files that killed saves have left in `folder`. */
export function removeAbandonedSaves(folder: string): void {
  for (const { name } of otherSaves(folder).filter(({ isLive }) => !isLive)) {
    try {
      fs.unlinkSync(name);
    } catch {
      // The file has just been removed, or it belongs to another user. Either way, ignore it.
    }
  }
}

/** The hidden files of other programs' saves in `folder`, and whether each save is still going on. */
function otherSaves(folder: string): { name: string; isLive: boolean }[] {
  const found = [];
  for (const entry of listQuietly(folder)) {
    const id = /^\.saving-(\d+)-[a-z\d]+$/.exec(entry)?.[1];
    if (id === undefined || Number(id) === process.pid) continue;
    const name = path.join(folder, entry);
    const age = Date.now() - (fs.lstatSync(name, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    found.push({ name, isLive: isRunning(Number(id)) && age < LONGEST_SAVE });
  }
  return found;
}

/**
 * Runs `action` while no other game is saving in the folder of `filename`. Each game creates its
 * own `.saving-` file before it looks for others, so two can never both believe they are alone.
 */
export function takingTurns<Result>(filename: string, action: () => Result): Result {
  const folder = explainingFailure(filename, () => path.dirname(followLinks(filename)));
  const sign = temporaryName(folder);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    explainingFailure(filename, () => fs.writeFileSync(sign, "", { flag: "wx" }));
    try {
      if (!otherSaves(folder).some(({ isLive }) => isLive)) return action();
    } finally {
      fs.rmSync(sign, { force: true });
    }
    pause(100 * Math.random()); // A random wait, so that two games do not collide again.
  }
  const reason = "another game is still saving in this folder. Try again in a moment.";
  throw new TreeFileError(filename, undefined, reason);
}

/** Whether another running process has this id. Signal 0 only checks, and kills nothing. */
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
