/** @file `game-tree path`: the answers that make the game guess one thing. */
import type { Encoding } from "../../support/files/Encoding.js";
import { parseArguments } from "../../support/terminal/commandLine.js";
import { stderr, stdout } from "../../support/terminal/output.js";
import { counted } from "../../support/text/plainText.js";
import { nameOf, withQuestionMark } from "../../support/text/names.js";
import { MOST_PATHS, stepsTo } from "../../support/drawing/paths.js";
import { findThing, named, openTree } from "../arguments.js";

export const HELP = `Usage: game-tree path FILE THING

Prints the questions and answers that lead to THING. Case and articles do not matter.

Example: game-tree path zoo.dat "polar bear"`;

/** Prints the path to each leaf that holds the thing, with a blank line between paths. */
export function run(args: string[], encoding?: Encoding): number {
  const { file, thing } = named(parseArguments(args, {}).positionals, "file", "thing");
  const paths = findThing(openTree(file, encoding).tree, file, thing);
  for (const [index, place] of paths.entries()) {
    const lines = stepsTo(place).map(
      ({ question, answer }, i) => `${i + 1}. ${withQuestionMark(question)} ${answer}\n`,
    );
    stdout.say(`${index === 0 ? "" : "\n"}${lines.join("")}=> ${nameOf(place.node.text)}`);
  }
  if (paths.length === MOST_PATHS) stderr.say(`Stopped after ${counted(MOST_PATHS, "path")}.`);
  return 0;
}
