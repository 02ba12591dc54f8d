/** @file Checks, before any work is done, that the files to be written will cost nothing. */
import fs from "node:fs";
import path from "node:path";
import { failure } from "../../files/failures.js";
import { isSameFile } from "../../files/locate.js";
import { UsageError } from "../../terminal/commandLine.js";
import { isZip } from "./archives.js";
import { SOURCE_FILE } from "../sources.js";

/** Throws if an output has no folder to go in, or would replace an input or another output. */
export function checkOutputs(outputs: readonly string[], inputs: readonly string[]): void {
  const seen = new Set<string>();
  for (const output of outputs) {
    const target = path.resolve(output);
    const stats = fs.existsSync(target) ? fs.statSync(target) : undefined;
    if (!fs.existsSync(path.dirname(target))) throw failure(output, "ENOENT");
    if (stats?.isDirectory()) throw failure(output, "EISDIR");
    if (seen.has(target)) {
      throw new UsageError(`${output} would be written twice. Give each output its own name.`);
    }
    seen.add(target);
    if (stats === undefined) continue;
    // An earlier run's marks may lie in a folder that is being graded, but handed-in work is safe.
    const isWork =
      SOURCE_FILE.test(target) || isZip(target) || /_\d+_(\d+|assignsubmission)_/.test(target);
    const isInside = (input: string): boolean => target.startsWith(path.resolve(input) + path.sep);
    if (inputs.some((input) => isSameFile(input, output) || (isWork && isInside(input)))) {
      throw new UsageError(
        `${output} is one of the inputs, and those are never overwritten. Choose another name.`,
      );
    }
  }
}
