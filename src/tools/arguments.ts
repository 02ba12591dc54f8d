/** @file Arguments that several subcommands take. */
import type { BinaryTree } from "../BinaryTree.js";
import { UsageError } from "../terminal/commandLine.js";
import { locate, sampleNotice } from "../files/locate.js";
import { OpenFile } from "../play/OpenFile.js";
import { stderr } from "../terminal/output.js";
import { FORMATS } from "../formats/formats.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { quoted } from "../text/plainText.js";
import { pathsTo, type Path } from "../drawing/paths.js";

/** The arguments that are not options, by name. Throws unless there is exactly one of each. */
export function named<Name extends string>(
  given: string[],
  ...names: Name[]
): Record<Name, string> {
  if (given.length !== names.length) {
    const hint = given.length > names.length ? " Quote anything that has spaces." : "";
    throw new UsageError(`Give ${names.map((name) => name.toUpperCase()).join(" and ")}.${hint}`);
  }
  return Object.fromEntries(names.map((name, i) => [name, given[i]])) as Record<Name, string>;
}

/** The value of a numeric option, or undefined if it was not given. */
export function wholeNumber(option: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value)) return Number(value);
  throw new UsageError(`${option} takes a whole number, not ${quoted(value)}.`);
}

/** Opens a tree file as the games do, so a bare name may be a sample. */
export function openTree(name: string): OpenFile {
  const location = locate(name);
  if (location.isSample) stderr.say(sampleNotice(name), "quiet");
  return new OpenFile(location, FORMATS);
}

/** The paths to a thing that the user named. Throws if the tree does not know it. */
export function findThing(tree: BinaryTree, filename: string, thing: string): Path[] {
  const paths = pathsTo(tree, thing);
  if (paths.length > 0) return paths;
  const reason = `${quoted(thing)} is not in this tree. "game-tree things" lists what is.`;
  throw new TreeFileError(filename, undefined, reason);
}
