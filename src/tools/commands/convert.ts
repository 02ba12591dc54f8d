/** @file `game-tree convert`: writes a tree in another format. */
import fs from "node:fs";
import { BinaryTree } from "../../BinaryTree.js";
import type { Encoding } from "../../support/files/Encoding.js";
import { chooseByName, parseArguments } from "../../support/terminal/commandLine.js";
import { stderr, stdout } from "../../support/terminal/output.js";
import { FORMATS, type KnownFormat } from "../../support/formats/builtInFormats.js";
import { checkLimits, checkReadsBack } from "../../support/formats/readBack.js";
import { encode, forCopy } from "../../support/files/encodings.js";
import { TreeFileError } from "../../support/files/TreeFileError.js";
import { GameTreeWriter } from "../../GameTreeWriter.js";
import { quoted } from "../../support/text/plainText.js";
import { named, openTree } from "../arguments.js";
import { knownFormats } from "../loadFormats.js";

export const HELP = `Usage: game-tree convert IN OUT --to FORMAT [--force]

Writes the tree in IN to OUT, or to standard output if OUT is "-".

  --to FORMAT  ${FORMATS.map((format) => format.name).join(", ")}
  --force      replace OUT if it exists

Example: game-tree convert animal.dat animal.txt --to indented`;

/** Converts a file. Only hash-q keeps the description, which other courses would read as a node. */
export function run(args: string[], encoding?: Encoding): number {
  const { values, positionals } = parseArguments(args, {
    to: { type: "string" },
    force: { type: "boolean" },
  });
  const { in: input, out } = named(positionals, "in", "out");
  const format: KnownFormat = chooseByName("--to format", values.to, knownFormats());
  const file = openTree(input, encoding);
  const tree = format.hasDescriptions ? file.tree : new BinaryTree(file.tree.root);
  // The standard form: UTF-8, tabs and plain markers. Only the line ends stay as they were.
  const style = { ...forCopy(file.style), format, lineEnd: file.style.lineEnd };

  if (out === "-") {
    checkLimits(tree, input, style);
    const text = new GameTreeWriter(input, style).toText(tree);
    const bytes = encode(text, style, input);
    checkReadsBack(text, tree, input, style);
    stdout.send(stdout.isTerminal ? text : bytes);
  } else if (values.force || !fs.existsSync(out)) {
    new GameTreeWriter(out, style).write(tree);
  } else {
    throw new TreeFileError(out, undefined, "this file exists. Add --force to replace it.");
  }
  if (tree.description !== file.tree.description) {
    const description = quoted(file.tree.description);
    stderr.say(
      `The description ${description} was dropped: courses that use ${format.name} have none.`,
    );
  }
  return 0;
}
