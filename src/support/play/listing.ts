/** @file Finds the tree files in a folder, by what is in them, and shows them as a numbered list. */
import fs from "node:fs";
import path from "node:path";
import type { Terminal } from "../dialogues/Terminal.js";
import { attempt, explainingFailure } from "../files/failures.js";
import { listQuietly, SUPPLIED_FOLDER, type Location } from "../files/locate.js";
import { readBytes, readStart } from "../files/read.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { isIndentedBeneath } from "../formats/indentation.js";
import { pickFormat } from "../formats/recognise.js";
import { linesIn, takeDescription } from "../formats/wholeFile.js";
import { GameTreeReader } from "../../GameTreeReader.js";
import { padded, widthOf } from "../text/columns.js";
import { counted } from "../text/plainText.js";
import type { ReadOptions } from "./OpenFile.js";
import { parseRecoveryName } from "./recoveryNames.js";

/** Only the start of a file bigger than this is read, so that the list appears quickly. */
const LARGE_FILE_BYTES = 2 * 1024 * 1024;

/** A first line that has a marker or is a question. */
const TREE_START = /^\s*(?:#?[QC][: ]|.{1,200}\?\s*[\r\n])/i;

/** A tree file in the list, and a few words about it. */
export interface ListedTree extends Location {
  readonly about: string;
}

/** The current folder's trees and then the supplied trees, in the order of their numbers. */
export function findTrees(options: ReadOptions): ListedTree[] {
  const trees: ListedTree[] = [];
  for (const folder of [".", SUPPLIED_FOLDER]) {
    for (const name of listQuietly(folder).sort()) {
      const file = path.join(folder, name);
      const about = attempt(() => describe(file, options));
      if (typeof about === "string") trees.push({ path: file, isSupplied: folder !== ".", about });
    }
  }
  return trees;
}

/** Shows `trees` with their numbers, under a heading for each folder. */
export function showTrees(trees: readonly ListedTree[], terminal: Terminal): void {
  for (const isSupplied of [false, true]) {
    const group = trees.filter((tree) => tree.isSupplied === isSupplied);
    if (group.length === 0) continue;
    terminal.say(
      isSupplied ? "Supplied trees (what you teach is saved to a copy):" : "In this folder:",
    );
    const width = Math.max(...group.map((tree) => widthOf(path.basename(tree.path))));
    for (const tree of group) {
      const number = String(trees.indexOf(tree) + 1).padStart(3);
      terminal.say(`${number}  ${padded(path.basename(tree.path), width)}  ${tree.about}`);
    }
  }
}

/** Describes a tree file for the list, even a broken one. Returns undefined for other files. */
function describe(filename: string, options: ReadOptions): string | undefined {
  const name = path.basename(filename);
  if (name.startsWith(".") || parseRecoveryName(name)) return undefined;
  const stats = explainingFailure(filename, () => fs.statSync(filename));
  if (!stats.isFile()) return undefined;
  if (stats.size > LARGE_FILE_BYTES) return describeLarge(filename, options);

  // The reader is given no name, so that a file which nobody has chosen causes no notice.
  const { formats, encoding } = options;
  const reader = attempt(() => new GameTreeReader("", formats, readBytes(filename), encoding));
  if (reader instanceof TreeFileError) {
    const startsLikeTree = (): boolean => TREE_START.test(readStart(filename, 1000).toString());
    const isMeantAsTree = /\.dat$/i.test(name) || (/\.txt$/i.test(name) && startsLikeTree());
    return isMeantAsTree ? "(has a fault: choose it to see where)" : undefined;
  }
  const tree = reader.getTree();
  const count = tree.things().length;
  // Any file of one line is a tree of one thing. Only its name can say whether that was meant.
  if (count === 1 && tree.description === "" && !/\.(txt|dat)$/i.test(name)) return undefined;
  return tree.description || counted(count, "thing");
}

/** Describes a large file from its start. It is a tree if it has markers or indented answers. */
function describeLarge(filename: string, options: ReadOptions): string | undefined {
  const start = readStart(filename, 65536);
  const isUtf16 = start.readUInt16LE() === 0xfeff || start.readUInt16BE() === 0xfeff;
  const lineEnd = Math.max(start.lastIndexOf("\n"), start.lastIndexOf("\r"));
  const wholeLines = start.subarray(0, isUtf16 ? lineEnd - (lineEnd % 2) : lineEnd);
  const lines = linesIn(wholeLines, "", options.encoding);
  const description = takeDescription(lines);
  const format = pickFormat(options.formats, lines, description);
  if (format.isLastResort && !isIndentedBeneath(lines)) return undefined;
  return description || "a large tree";
}
