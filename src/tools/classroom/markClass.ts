/** @file Unpacks and marks hand-ins side by side, and leaves nothing behind, even after Ctrl-C. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { errorCode } from "../../support/files/failures.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { stderr } from "../../support/terminal/output.js";
import { shortened } from "../../support/text/plainText.js";
import {
  deepFolderIn,
  hasRoom,
  inScratchFolder,
  Interrupted,
  noRoom,
  removeQuietly,
} from "../scratch.js";
import { filesUnder } from "./files.js";
import type { HandIn, Work } from "./handIns.js";
import { sourceHashes } from "./identical.js";
import {
  CannotMark,
  statusOf,
  unmarked,
  WhichFolder,
  type Mark,
  type Marker,
  type Result,
} from "./Result.js";
import { versionOf } from "./versions.js";

const DISK_FULL =
  "The disk filled up while this was marked alone, so the program may have filled it.";

/** With less than this free, a full disk is not blamed on a student's program. */
const MEGABYTES_NEEDED = 200;

/** Errors that say that this machine has run out of something. No student is to blame for those. */
const SHORTAGES = ["EDQUOT", "EMFILE", "ENFILE", "ENOMEM", "EAGAIN"];

const HOW_TO_CHOOSE =
  'To choose what is marked, type its folder in the column "folder" of the --marks sheet.';

/** How a run ended. */
export interface MarkedClass {
  /** One for each hand-in, in the same order. Those that were not finished need a look. */
  readonly results: Result[];
  readonly finished: number;
  /** 0, or the exit status that stands for an interruption. */
  readonly signal: number;
}

/**
 * Marks one hand-in on each core at a time. Only those are unpacked, so a large class needs no more
 * disk. `outputs` are the run's own files, which are nobody's work. If this machine
 * cannot mark, as when its temporary folder is full, this throws, so that no earlier mark is replaced.
 */
export async function markClass(
  handIns: readonly HandIn[],
  marker: Marker,
  outputs: ReadonlySet<string>,
): Promise<MarkedClass> {
  const done = new Map<HandIn, Result>();
  let signal = 0;
  try {
    await inScratchFolder((root) => markAll(handIns, marker, outputs, root, done));
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    signal = error.status;
  } finally {
    showProgress("");
  }

  const notYet = unmarked(marker.rubric, "The grader was interrupted before it had marked this.");
  const results = handIns
    .map((handIn) => done.get(handIn) ?? { ...handIn, marks: notYet })
    .map((result) => ({ ...result, marks: withLinesByHand(result.marks, marker) }));
  return { results, finished: done.size, signal };
}

/** Puts each hand-in's result into `done` as soon as it is known. All the work is done under `root`. */
async function markAll(
  handIns: readonly HandIn[],
  marker: Marker,
  outputs: ReadonlySet<string>,
  root: string,
  done: Map<HandIn, Result>,
): Promise<void> {
  const worker = async (jobs: Iterable<[number, HandIn]>): Promise<void> => {
    for (const [index, handIn] of jobs) {
      const own = path.join(root, String(index));
      done.set(handIn, await markOne(handIn, own, marker, outputs));
      removeQuietly(own);
      showProgress(`Marked ${done.size} of ${handIns.length}`);
    }
  };
  const hasFilledDisk = (): boolean =>
    [...done.values()].some(({ marks }) => marks.some(({ why }) => why === DISK_FULL));

  // A program that deletes its classmates' folders takes this file with them.
  const witness = path.join(root, "witness");
  fs.writeFileSync(witness, "");
  const queue = handIns.entries(); // The workers share one iterator, so each hand-in is taken once.
  const workers = Array.from({ length: os.availableParallelism() }, () => worker(queue));
  // All must have stopped before the folder goes, even if one has failed.
  await Promise.allSettled(workers);
  await Promise.all(workers);
  if (fs.existsSync(witness) && !hasFilledDisk()) return;

  // One program may have spoilt those beside it, so doubtful work is marked again alone.
  for (const [handIn, result] of done) if (statusOf(result) !== "full marks") done.delete(handIn);
  await worker([...handIns.entries()].filter(([, handIn]) => !done.has(handIn)));
  if (hasFilledDisk() && !hasRoom(root, MEGABYTES_NEEDED)) throw noRoom();
}

/** Throws only if the machine runs short. Even a bug in the grader costs only this student a look. */
async function markOne(
  handIn: HandIn,
  own: string,
  marker: Marker,
  outputs: ReadonlySet<string>,
): Promise<Result> {
  let details: string[] = [];
  let hashes: string[] | undefined;
  let version = "unreadable";
  let folderVersion: string | undefined;
  try {
    const scratch = deepFolderIn(own);
    const work = await handIn.fetch(scratch);
    version = versionOf(work, outputs);
    const folder = folderToMark(work, handIn.chosenFolder);
    if (handIn.chosenFolder) folderVersion = versionOf({ folder, faults: [], size: 0 }, outputs);
    details = [`Handed in: ${shortened(filesUnder(folder).join(", "), 200) || "no files"}`];
    hashes = sourceHashes(folder);
    const marking = await marker.mark(folder, scratch);
    if (!hasRoom(scratch, 1)) throw new CannotMark(DISK_FULL);
    const aboutFiles = handIn.chosenFolder
      ? [`The folder that was marked is ${path.basename(handIn.chosenFolder)}.`]
      : work.faults.map((fault) => `Left out: ${fault}`);
    return {
      ...handIn,
      hashes,
      version,
      folderVersion,
      ...marking,
      notes: [...aboutFiles, ...(marking.notes ?? [])],
    };
  } catch (error) {
    const marks = unmarked(marker.rubric, hasRoom(own, 1) ? reasonFor(error) : DISK_FULL);
    return {
      ...handIn,
      hashes,
      version,
      folderVersion,
      details,
      marks,
      needsFolder: error instanceof WhichFolder,
    };
  }
}

/** The work's own folder, or the one that was `chosen`. That lies inside the work, or else on the disk. */
function folderToMark(work: Work, chosen: string | undefined): string {
  if (chosen === undefined) {
    if (work.objection) throw work.objection;
    return work.folder;
  }
  const places = [path.resolve(work.folder, chosen), path.resolve(chosen)];
  // A plain name must not find a folder of the instructor's, such as this project's own src.
  if (!/^\.{0,2}\//.test(chosen)) places.pop();
  const folder = places.find((place) => fs.existsSync(place) && fs.statSync(place).isDirectory());
  if (folder !== undefined) return folder;
  throw new CannotMark(
    `It has no folder "${chosen}". Correct that in the sheet. Start with ./ or / for one on your disk.`,
  );
}

/** What to tell the instructor about an error that kept some work from being marked. A shortage is thrown. */
function reasonFor(error: unknown): string {
  if (error instanceof WhichFolder) return `${error.message} ${HOW_TO_CHOOSE}`;
  if (error instanceof CannotMark) return error.message;
  const code = errorCode(error);
  if (code === undefined) return `The grader itself failed: ${String(error)}`;
  if (code === "ENOSPC") return DISK_FULL;
  if (SHORTAGES.includes(code)) {
    const cause = `This machine ran out of memory, processes, open files or quota (${code})`;
    throw new UsageError(`${cause}, so nothing was marked. Free some, and run the command again.`);
  }
  return `Its files could not be copied or read (${code}). Check their permissions.`;
}

/** A mark for every line of the rubric, in its order. */
function withLinesByHand(marks: readonly Mark[], { rubric }: Marker): Mark[] {
  return rubric.map((line) => {
    const outcome = line.points > 0 ? "waits for a person" : "passed";
    return marks.find(({ name }) => name === line.name) ?? { ...line, outcome, score: 0, why: "" };
  });
}

/** Each message replaces the last one. A log gets none. */
function showProgress(text: string): void {
  if (stderr.isTerminal) stderr.send(`\r${text.padEnd(24)}\r`);
}
