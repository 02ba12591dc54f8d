/** @file Arguments that several subcommands take. */
import fs from "node:fs";
import path from "node:path";
import type { BinaryTree } from "../BinaryTree.js";
import { placesOf, type Place } from "../support/drawing/paths.js";
import type { Encoding } from "../support/files/Encoding.js";
import { listQuietly, locate, suppliedNotice } from "../support/files/locate.js";
import { readBytes } from "../support/files/read.js";
import { TreeFileError } from "../support/files/TreeFileError.js";
import type { FileStyle } from "../TreeFormat.js";
import { GameTreeReader } from "../GameTreeReader.js";
import { UsageError } from "../support/terminal/commandLine.js";
import { stderr } from "../support/terminal/output.js";
import { quoted } from "../support/text/plainText.js";
import { knownFormats } from "./loadFormats.js";

/** A tree that a subcommand was given, and the file that it came from. */
export interface TreeFile {
  readonly filename: string;
  readonly bytes: Buffer;
  readonly tree: BinaryTree;
  readonly style: FileStyle;
}

/** Pairs each `given` argument with one of `names`. Throws if there are too many or too few. */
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

/** Lists the files that match `pattern`, where `*` is any text. Windows shells do not do this. */
export function expanded(pattern: string): string[] {
  if (!pattern.includes("*") || fs.existsSync(pattern)) return [pattern];
  const parts = path
    .basename(pattern)
    .split("*")
    .map((part) => part.replace(/\W/g, "\\$&"));
  const wanted = new RegExp(`^${parts.join(".*")}$`, process.platform === "win32" ? "i" : "");
  const found = expanded(path.dirname(pattern)).flatMap((folder) =>
    listQuietly(folder)
      .filter((name) => wanted.test(name) && !name.startsWith("."))
      .map((name) => path.join(folder, name)),
  );
  return found.length > 0 ? found.sort() : [pattern];
}

/** Opens one tree file as the games do, so a bare name may be a supplied tree. */
export function openTree(pattern: string, encoding: Encoding | undefined): TreeFile {
  const [name = pattern, ...others] = expanded(pattern);
  if (others.length > 0) {
    throw new UsageError(`${quoted(pattern)} matches several files. Name one.`);
  }
  const location = locate(name);
  if (location.isSupplied) stderr.say(suppliedNotice(location), "quiet");
  const bytes = readBytes(location.path);
  const reader = new GameTreeReader(location.path, knownFormats(), bytes, encoding);
  return { filename: location.path, bytes, tree: reader.getTree(), style: reader.getStyle() };
}

/** The leaves of a thing that the user named. Throws if the tree does not know it. */
export function findThing(tree: BinaryTree, filename: string, thing: string): Place[] {
  const places = placesOf(tree, thing);
  if (places.length > 0) return places;
  const reason = `${quoted(thing)} is not in this tree. The "things" command lists what is.`;
  throw new TreeFileError(filename, undefined, reason);
}
