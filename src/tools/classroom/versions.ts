/** @file Tells one version of a student's work from the next. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { filesUnder } from "./files.js";
import type { Work } from "./handIns.js";

/** What appears when somebody only builds or runs the work. */
const BUILT = /(^|\/)(dist\/|a\.out$|package-lock\.json$)|\.(class|o|pyc)$/;

/** A file past this size is told by its size alone. */
const MOST_BYTES_READ = 64 * 2 ** 20;

/**
 * A short code for the names and contents of the files of `work`, however they were zipped. It
 * leaves out the `outputs`, the full paths of the files of this run, which may lie among them.
 */
export function versionOf({ folder, faults, size }: Work, outputs: ReadonlySet<string>): string {
  const hash = createHash("sha1");
  if (faults.length > 0) hash.update(`${size}\0`); // Nothing else is known of what stayed packed.
  for (const name of filesUnder(folder)) {
    const file = path.resolve(folder, name);
    if (BUILT.test(name) || outputs.has(file)) continue;
    const bytes = fs.statSync(file).size;
    hash.update(`${name.normalize()}\0${bytes}\0`);
    if (bytes <= MOST_BYTES_READ) hash.update(fs.readFileSync(file));
  }
  return hash.digest("hex").slice(0, 10);
}
