/** @file Records how a format turns the lines of a file into a tree. */
import path from "node:path";
import { shortened } from "../text/plainText.js";
import type { TreeFormat } from "../../TreeFormat.js";
import { removeProbes } from "./probes.js";
import { MOST_LINES, Recorder } from "./Recorder.js";
import type { Round } from "./Round.js";
import { around, observedBy, spyOn } from "./spies.js";
import { Steps } from "./Steps.js";

const LONGEST_LINE = 1000;

/** What the tracer needs of a `Lines`, whether that is the project's class or a starter's. */
export interface FileLines {
  readonly number: number;
  readonly source: string;
  readonly filename: string;
}

/**
 * Runs `open`, which has one of `formats` read a file, and hands that reading to `keep`. If the file
 * is refused, even once the format has finished with it, the last step says why.
 */
export function recordReading<Result>(
  formats: readonly TreeFormat[],
  open: () => Result,
  keep: (reading: Round) => void,
): Result {
  const tree: { root?: unknown } = {};
  const steps = new Steps(tree);
  let lines: FileLines | undefined;
  const undos = formats.map((format) => {
    // A built-in format is listed as an object that only calls the real one.
    spyOn((format as { original?: object }).original ?? {});
    spyOn(format);
    return around(format, "read", (call, [given]) => {
      if (lines !== undefined) return call();
      lines = given as FileLines;
      return (tree.root = observedBy(new Recorder(steps, lastTaken(lines)), call));
    });
  });
  try {
    return open();
  } catch (error) {
    if (!steps.isBroken && lines !== undefined) steps.addCrash(error, steps.list.at(-1));
    throw error;
  } finally {
    for (const undo of undos) undo();
    removeProbes();
    if (lines !== undefined && steps.list.length > 0) {
      // The last step of a whole reading shows the root in its place.
      if (steps.list.at(-1)?.kind === "return") steps.picture.look();
      Object.assign(steps.list.at(-1) ?? {}, { version: steps.picture.version });
      const start = lines.source.trimEnd().split("\n", MOST_LINES + 1);
      const file = start.map((line) => shortened(line, LONGEST_LINE));
      const title = `Reading ${path.basename(lines.filename)}`;
      keep({ title, number: 0, file, ...steps.finish() });
    }
  }
}

/** Follows the number of the line taken last. Unlike `lines.number`, it is 0 until one is taken. */
function lastTaken(lines: FileLines): { number: number } {
  const last = { number: 0 };
  const undo = around(lines, "take", (take) => {
    undo();
    Object.defineProperty(last, "number", { get: () => lines.number });
    return take();
  });
  return last;
}
