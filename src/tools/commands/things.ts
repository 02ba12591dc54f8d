/** @file `game-tree things`: lists every thing, even when there are too many for a game to list. */
import type { Encoding } from "../../support/files/Encoding.js";
import { parseArguments } from "../../support/terminal/commandLine.js";
import { stdout } from "../../support/terminal/output.js";
import { distinctThings, sortedNames } from "../../support/text/names.js";
import { named, openTree } from "../arguments.js";

export const HELP = `Usage: game-tree things FILE

Lists every thing in a tree once, sorted, one to a line.

Example: game-tree things zoo.dat | grep bear`;

/** Prints the names just as the game would list them. */
export function run(args: string[], encoding?: Encoding): number {
  const { tree } = openTree(named(parseArguments(args, {}).positionals, "file").file, encoding);
  stdout.say(sortedNames(distinctThings(tree.things())).join("\n"));
  return 0;
}
