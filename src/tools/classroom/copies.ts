/**
 * @file Canvas calls a file that is handed in again Game-1.java, which Java refuses. This gives such
 * files their names back, and never lets one take the place of another.
 */
import type { Entry } from "./archives.js";
import { SOURCE_FILE } from "./files.js";
import { groupsOf } from "./groups.js";

/** Canvas counts to 7 and then uses a UUID, so "animals-20.txt" is a student's own name. */
const SUFFIX = String.raw`-(?:[1-7]|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})`;

/** A suffix stands before all the extensions, of which there may be none. */
const BEFORE_EXTENSIONS = String.raw`(?=(?:\.\d?[a-zA-Z][\w+]*)*$)`;

const LAST_SUFFIX = new RegExp(SUFFIX + BEFORE_EXTENSIONS);
const ALL_SUFFIXES = new RegExp(`(?:${SUFFIX})+${BEFORE_EXTENSIONS}`);

/** One student's files, and any source files among them that could be two versions of one. */
export interface Restored {
  readonly entries: readonly Entry[];
  readonly rivals: readonly string[];
}

/** All of one student's `files`, given oldest first, under the names that the student gave them. */
export function restored(files: readonly Entry[]): Restored {
  const entries: Entry[] = [];
  const rivals: string[] = [];
  for (const [bare, group] of groupsOf(files, ({ name }) => name.replace(ALL_SUFFIXES, ""))) {
    const names = group.length === 1 ? [bare] : apart(group.map(({ name }) => name));
    entries.push(...group.map((entry, at) => ({ ...entry, name: names[at] ?? entry.name })));
    if (group.length > 1 && SOURCE_FILE.test(bare)) rivals.push(...names);
  }
  return { entries, rivals };
}

/**
 * Different names for files that would share one without their suffixes. "tree-1.txt" and
 * "tree-2-1.txt" were "tree.txt" and "tree-2.txt". Those two stay as they are.
 */
function apart(names: readonly string[]): string[] {
  const shorter = names.map((name) => name.replace(LAST_SUFFIX, ""));
  const isEachACopy = names.every((name) => LAST_SUFFIX.test(name));
  if (isEachACopy && new Set(shorter).size === names.length) return shorter;
  return names.map((name, at) => (names.includes(name, at + 1) ? `older-${at + 1}-${name}` : name));
}
