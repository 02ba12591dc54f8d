/** @file Checks, before any work is done, that each output can be written and destroys no input. */
import fs from "node:fs";
import path from "node:path";
import { failure } from "../../support/files/failures.js";
import { isSameFile } from "../../support/files/locate.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { isZip } from "./archives.js";
import { SOURCE_FILE } from "./files.js";
import { isPlatformName } from "./uploads.js";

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
    if (stats && inputs.some((input) => isSameFile(input, output) || isWorkIn(input, target))) {
      throw new UsageError(
        `${output} is one of the inputs, and those are never overwritten. Choose another name.`,
      );
    }
  }
}

/** Whether `file` is work that was handed in under `folder`. An earlier run's marks there are not. */
function isWorkIn(folder: string, file: string): boolean {
  if (!file.startsWith(path.resolve(folder) + path.sep)) return false;
  return SOURCE_FILE.test(file) || isZip(file) || file.split(path.sep).some(isPlatformName);
}
