/** @file Finds the file that a player means by a name. It may be one of the supplied trees. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { errorCode } from "./failures.js";

/** The folder of supplied trees, which is shipped beside dist/. */
export const SUPPLIED_FOLDER = path.join(import.meta.dirname, "..", "..", "..", "data");

/** A file to read. A supplied tree is never written to. */
export interface Location {
  readonly path: string;
  readonly isSupplied: boolean;
}

/** Returns the location of the supplied tree that has this name. */
export function suppliedTree(name: string): Location {
  return { path: path.join(SUPPLIED_FOLDER, name), isSupplied: true };
}

/**
 * Finds the file that a name means. The name may leave off ".dat" or ".txt". A bare name that is
 * not in the current folder is looked up among the supplied trees.
 */
export function locate(name: string): Location {
  const names = name === "" ? [] : [name, `${name}.dat`, `${name}.txt`];
  const here = names.map((candidate) => ({ path: candidate, isSupplied: false }));
  const supplied = name === path.basename(name) ? names.map(suppliedTree) : [];
  // The name as it was given comes first, here and then among the supplied trees.
  const candidates = [here[0], supplied[0], ...here, ...supplied];
  return (
    candidates.find((found) => found && fs.existsSync(found.path)) ?? {
      path: name,
      isSupplied: false,
    }
  );
}

/** Returns the message that tells a player that a supplied tree was opened, not a file of their own. */
export function suppliedNotice(location: Location): string {
  return `There is no ${path.basename(location.path)} here, so this is the supplied tree from data/.`;
}

/** Reads a typed file name as a shell would: it removes quotes, and "~/" is the home folder. */
export function typedName(line: string): string {
  const name = line.replace(/^(["'])(.+)\1$/, "$2");
  if (name !== "~" && !name.startsWith("~/")) return name;
  return path.join(os.homedir(), name.slice(2));
}

/** The names in a folder, or none if it cannot be listed. */
export function listQuietly(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** The absolute path that writing to `filename` would reach, whether or not a file is there yet. */
export function followLinks(filename: string): string {
  try {
    // The native call fails on some of Windows' virtual drives.
    return process.platform === "win32"
      ? fs.realpathSync(filename)
      : fs.realpathSync.native(filename);
  } catch (error) {
    if (errorCode(error) !== "ENOENT" || path.dirname(filename) === filename) throw error;
    fs.statSync(path.dirname(filename)); // Throws if the folder is missing too.
    const folder = followLinks(path.dirname(filename));
    const isLink = fs.lstatSync(filename, { throwIfNoEntry: false })?.isSymbolicLink();
    if (isLink === true) return followLinks(path.resolve(folder, fs.readlinkSync(filename)));
    return path.join(folder, path.basename(filename));
  }
}

/** Whether two names lead to one file. On Windows, letter case makes no difference. */
export function isSameFile(a: string, b: string): boolean {
  try {
    return path.relative(followLinks(a), followLinks(b)) === "";
  } catch {
    return false;
  }
}
