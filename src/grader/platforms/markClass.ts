/** @file Unpacks and marks every hand-in, and shows the progress. */
import { stderr } from "../../terminal/output.js";
import { inParallel } from "../inParallel.js";
import { mark, unmarked, unmarkedFor, type Settings } from "../mark.js";
import { headline, type Result } from "../reports.js";
import { filesUnder } from "../Workspace.js";
import type { HandIn } from "./handIns.js";
import { sourceHashes } from "./identical.js";

/** How a run ended. */
export interface MarkedClass {
  /** One for each hand-in, in the same order. Those that were not finished need a look. */
  readonly results: Result[];
  readonly finished: number;
  /** 0, or the exit status that stands for an interruption. */
  readonly signal: number;
}

/** Only the hand-ins that are being marked are unpacked, so a larger class needs no more disk. */
export async function markClass(
  handIns: readonly HandIn[],
  settings: Settings,
): Promise<MarkedClass> {
  const done = new Map<HandIn, Result>();
  const signal = await inParallel(handIns, async (handIn, scratch) => {
    const result = await markOne(handIn, scratch, settings);
    done.set(handIn, result);
    if (handIns.length > 1) {
      stderr.say(`[${done.size}/${handIns.length}] ${headline(result)}`, "quiet");
    }
  });
  const notYet = unmarked(settings.course, "The grader was interrupted before it had marked this.");
  const results = handIns.map((handIn) => done.get(handIn) ?? { ...handIn, ...notYet });
  return { results, finished: done.size, signal };
}

/** Never throws: whatever goes wrong costs only this student a look. */
async function markOne(handIn: HandIn, scratch: string, settings: Settings): Promise<Result> {
  let files: string[] | undefined;
  let hashes: string[] | undefined;
  try {
    const folder = await handIn.fetch(scratch);
    files = filesUnder(folder);
    hashes = sourceHashes(folder);
    return { ...handIn, hashes, ...(await mark(folder, scratch, settings)) };
  } catch (error) {
    return { ...handIn, hashes, files, ...unmarkedFor(settings.course, error) };
  }
}
