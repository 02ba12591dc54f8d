/** @file Checks, before any work is done, that each output can be written and destroys nothing. */
import fs from "node:fs";
import path from "node:path";
import { decode } from "../../support/files/encodings.js";
import { attempt, explainingFailure, failure } from "../../support/files/failures.js";
import { followLinks } from "../../support/files/locate.js";
import { readBytes } from "../../support/files/read.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { isZip } from "./archives.js";
import { SOURCE_FILE } from "./files.js";
import { isPlatformName } from "./uploads.js";

/** How the file of each option starts, even after a spreadsheet has saved it. */
const KINDS = {
  // One that was filled in as if it were a marks sheet has gained the sheet's columns.
  csv: /^"?submission"?[,;\t]"?score"?[,;\t]"?max_score(?!.*[,;\t]"?comment\b)/,
  details: /^.*: (\?|[\d.]+)\/[\d.]+(, (full marks|points lost|needs a look)| so far, )/,
  json: /^\s*\{[^]*"(score|output_format)"\s*:/,
  upload: /^(.*\bIdentifier\b.*\b[Gg]rade\b|.*\bID\b[^]*\n[ "]*Points Possible)/,
  feedback: /^Feedback for /,
};

/** An option that writes a whole file afresh. The marks sheet is only ever added to. */
export type Kind = keyof typeof KINDS;

/**
 * Throws if an output has no folder to go in, or would replace an input or another output.
 * `newFolder` need not be there yet, because the run will make it.
 */
export function checkOutputs(
  outputs: readonly string[],
  inputs: readonly string[],
  newFolder?: string,
): void {
  const toBeMade = newFolder === undefined ? "" : path.resolve(newFolder) + path.sep;
  const taken = new Set(inputs.filter((input) => fs.existsSync(input)).map(followLinks));
  const seen = new Set<string>();
  for (const output of outputs) {
    const folder = path.dirname(path.resolve(output));
    const hasFolder = fs.existsSync(folder);
    if (!hasFolder && !toBeMade.startsWith(folder + path.sep)) throw failure(output, "ENOENT");
    const target = hasFolder
      ? explainingFailure(output, () => followLinks(output))
      : path.resolve(output);
    const stats = fs.existsSync(target) ? fs.statSync(target) : undefined;
    if (stats?.isDirectory()) throw failure(output, "EISDIR");
    if (seen.has(target)) {
      throw new UsageError(`${output} would be written twice. Give each output its own name.`);
    }
    seen.add(target);
    if (stats && (taken.has(target) || isWorkIn(taken, target))) {
      throw new UsageError(
        `${output} is one of the inputs, and those are never overwritten. Choose another name.`,
      );
    }
  }
}

/** Throws unless `file` is missing, is empty, or holds what the option `kind` writes. */
export function checkKind(file: string, kind: Kind): void {
  if (!fs.existsSync(file) || fs.statSync(file).size === 0 || KINDS[kind].test(textIn(file))) {
    return;
  }
  throw new UsageError(
    `${file} is another kind of file than --${kind} writes, so it is not replaced. Choose another name.`,
  );
}

/** The text of a file, or "" if it is not text or cannot be read. */
export function textIn(file: string): string {
  const text = attempt(() => decode(readBytes(file), "").text);
  return typeof text === "string" ? text : "";
}

/** Whether `file` is work that was handed in under one of the `folders`. An earlier run's marks are not. */
function isWorkIn(folders: ReadonlySet<string>, file: string): boolean {
  const parts = file.split(path.sep);
  if (!parts.some((_part, at) => folders.has(parts.slice(0, at).join(path.sep)))) return false;
  return SOURCE_FILE.test(file) || isZip(file) || parts.some(isPlatformName);
}
