/** @file `game-tree check`: errors and warnings, in the form that editors can jump to. */
import type { Encoding } from "../../support/files/Encoding.js";
import { parseArguments, UsageError } from "../../support/terminal/commandLine.js";
import { stdout } from "../../support/terminal/output.js";
import { TreeFileError } from "../../support/files/TreeFileError.js";
import { counted } from "../../support/text/plainText.js";
import { distinctThings } from "../../support/text/names.js";
import { expanded, openTree, wholeNumber } from "../arguments.js";
import { findWarnings } from "../findWarnings.js";

export const HELP = `Usage: game-tree check FILE... [--min-things N] [--strict]

Reports errors (the file cannot be played) and warnings (it can, but looks wrong).

  --min-things N  fewer than N distinct things is an error
  --strict        warnings fail the check too

Example: game-tree check tree.txt --min-things 16 --strict`;

/** Checks every file, even after one has failed. */
export function run(args: string[], encoding?: Encoding): number {
  const { values, positionals } = parseArguments(args, {
    "min-things": { type: "string" },
    strict: { type: "boolean", default: false },
  });
  const minThings = wholeNumber("--min-things", values["min-things"]) ?? 0;
  if (positionals.length === 0) throw new UsageError("Give at least one FILE.");
  const passed = positionals
    .flatMap(expanded)
    .map((name) => check(name, encoding, minThings, values.strict));
  return passed.every(Boolean) ? 0 : 1;
}

/** Reports on one file. True if it passes. */
function check(
  name: string,
  encoding: Encoding | undefined,
  minThings: number,
  isStrict: boolean,
): boolean {
  let file;
  try {
    file = openTree(name, encoding);
  } catch (error) {
    if (!(error instanceof TreeFileError)) throw error;
    const place = error.line === undefined ? name : `${name}:${error.line}`;
    stdout.say(`${place}: error: ${error.reason}`, "warning");
    return false;
  }
  const warnings = findWarnings(file);
  for (const { line, message } of warnings.findings()) {
    stdout.say(`${name}:${line}: warning: ${message}`);
  }

  const things = distinctThings(file.tree.things(), minThings).size;
  if (things < minThings) {
    const fix = `Add ${minThings - things} more to reach ${minThings}.`;
    stdout.say(
      `${name}:1: error: the tree has only ${counted(things, "thing")}. ${fix}`,
      "warning",
    );
    return false;
  }
  if (warnings.total === 0) stdout.say(`${name}: ok`, "good");
  return warnings.total === 0 || !isStrict;
}
