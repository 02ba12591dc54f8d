/** @file A temporary folder for running other people's code, which goes away even after Ctrl-C. */
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { errorCode, explainingFailure } from "../support/files/failures.js";
import { TreeFileError } from "../support/files/TreeFileError.js";
import { stderr } from "../support/terminal/output.js";
import { handOver } from "./studentUser.js";

/** A program that climbs this many folders, as `rm -rf ../../../*` does, is still in its own. */
const FOLDERS_ABOVE = 8;

const MEGABYTE = 1024 * 1024;

/** Thrown after a signal such as Ctrl-C. Only `process.exit` ends the programs that still run. */
export class Interrupted extends Error {
  /** `status` is the exit status that stands for the signal. */
  constructor(readonly status: number) {
    super("Interrupted");
  }
}

/**
 * Runs `action` with an empty folder, and removes that afterwards. A signal makes this throw
 * `Interrupted` at once. Programs are then still at work in the folder, so it stays until the exit.
 */
export async function inScratchFolder<Result>(
  action: (folder: string) => Promise<Result>,
): Promise<Result> {
  const prefix = path.join(os.tmpdir(), "game-tree-");
  const root = explainingFailure(os.tmpdir(), () => fs.realpathSync(fs.mkdtempSync(prefix)));
  const cleanUp = (): void => removeQuietly(root);
  process.on("exit", cleanUp);
  const listening = new AbortController();
  const interruptions = (["SIGINT", "SIGTERM", "SIGHUP"] as const).map(async (name) => {
    await once(process, name, { signal: listening.signal });
    throw new Interrupted(128 + os.constants.signals[name]);
  });
  const work = async (): Promise<Result> => {
    handOver(root);
    return action(deepFolderIn(root));
  };

  let isInterrupted = false;
  try {
    return await Promise.race([...interruptions, work()]);
  } catch (error) {
    isInterrupted = error instanceof Interrupted;
    const isFull = errorCode(error) === "ENOSPC" || !hasRoom(root, 1);
    throw isFull && !isInterrupted ? noRoom() : error;
  } finally {
    listening.abort();
    if (!isInterrupted) {
      process.off("exit", cleanUp);
      cleanUp();
    }
  }
}

/** Makes a folder well beneath `top`, with nothing beside it on the way down. */
export function deepFolderIn(top: string): string {
  const folder = path.join(top, "_/".repeat(FOLDERS_ABOVE), "_");
  fs.mkdirSync(folder, { recursive: true });
  return folder;
}

/** Whether the disk that holds `folder` has this many megabytes free. One that is gone is not full. */
export function hasRoom(folder: string, megabytes: number): boolean {
  if (!fs.existsSync(folder)) return true;
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize >= megabytes * MEGABYTE;
}

/** The error for a temporary folder that is too full to mark in. */
export function noRoom(): TreeFileError {
  const reason = "the temporary folder is full, so nothing was marked. Make room, or set TMPDIR.";
  return new TreeFileError(os.tmpdir(), undefined, reason);
}

/** A program may leave something that cannot be removed. That must not cost anyone's marks. */
export function removeQuietly(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    stderr.say(`Note: ${folder} could not be removed.`);
  }
}
