/** @file Finds the tree files in a folder, by what is in them, and shows them as a numbered list. */
import fs from "node:fs";
import path from "node:path";
import type { Terminal } from "../dialogues/Terminal.js";
import { attempt, explainingFailure } from "../files/failures.js";
import { listQuietly, SAMPLES, type Location } from "../files/locate.js";
import { readStart } from "../files/read.js";
import { TreeFileError } from "../files/TreeFileError.js";
import type { TreeFormat } from "../TreeFormat.js";
import { isIndentedBeneath } from "../formats/indentation.js";
import { TreeText } from "../formats/TreeText.js";
import { GameTreeReader } from "../GameTreeReader.js";
import { padded, widthOf } from "../text/columns.js";
import { counted } from "../text/plainText.js";
import { RECOVERY_NAME } from "./RecoveryFile.js";

/** Only the start of a file bigger than this is read, so that the list appears quickly. */
const LARGE_FILE_BYTES = 2 * 1024 * 1024;

/** A first line that has a marker or is a question. */
const TREE_START = /^\s*(?:#?[QC][: ]|.{1,200}\?\s*[\r\n])/i;

/** Shows the current folder's trees, then the samples. Returns them in the order of their numbers. */
export function listTrees(terminal: Terminal, formats: readonly TreeFormat[]): Location[] {
  const listed: Location[] = [];
  for (const isSample of [false, true]) {
    const folder = isSample ? SAMPLES : ".";
    const trees = listQuietly(folder)
      .sort()
      .map((name) => ({ name, about: attempt(() => describe(path.join(folder, name), formats)) }))
      .filter((tree): tree is { name: string; about: string } => typeof tree.about === "string");
    if (trees.length === 0) continue;

    terminal.say(isSample ? "Samples (what you teach is saved to a copy):" : "In this folder:");
    const width = Math.max(...trees.map(({ name }) => widthOf(name)));
    for (const { name, about } of trees) {
      const number = listed.push({ path: path.join(folder, name), isSample });
      terminal.say(`${String(number).padStart(3)}  ${padded(name, width)}  ${about}`);
    }
  }
  return listed;
}

/** Describes a tree file for the list, even a broken one. Returns undefined for other files. */
function describe(filename: string, formats: readonly TreeFormat[]): string | undefined {
  const name = path.basename(filename);
  if (name.startsWith(".") || RECOVERY_NAME.test(name)) return undefined;
  const stats = explainingFailure(filename, () => fs.statSync(filename));
  if (!stats.isFile()) return undefined;
  if (stats.size > LARGE_FILE_BYTES) return describeLarge(filename, formats);

  const reader = attempt(() => new GameTreeReader(filename, formats));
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
function describeLarge(filename: string, formats: readonly TreeFormat[]): string | undefined {
  const start = readStart(filename, 65536);
  const isUtf16 = start.readUInt16LE() === 0xfeff || start.readUInt16BE() === 0xfeff;
  const lineEnd = Math.max(start.lastIndexOf("\n"), start.lastIndexOf("\r"));
  const wholeLines = start.subarray(0, isUtf16 ? lineEnd - (lineEnd % 2) : lineEnd);
  const text = new TreeText(filename, wholeLines);
  if (text.pickFormat(formats).isLastResort && !isIndentedBeneath(text.lines)) return undefined;
  return text.description || "a large tree";
}
