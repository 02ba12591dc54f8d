/** @file Finds students whose own source files are the same. It is no plagiarism detector. */
import { createHash } from "node:crypto";
import { sourceFilesIn } from "./files.js";
import { groupsOf } from "./groups.js";

/** In a smaller class, a file that most students have may well be a copy and not the starter. */
const SMALLEST_CLASS = 8;

/** A short hash of each source file under `folder`, whatever its name and its line ends. */
export function sourceHashes(folder: string): string[] {
  const hashes = sourceFilesIn(folder)
    .filter(({ file, text }) => !/(^|\/)dist\//.test(file) && text.trim() !== "")
    .map(({ text }) =>
      createHash("sha1").update(text.replaceAll("\r", "").trim()).digest("base64"),
    );
  return [...new Set(hashes)].sort();
}

/** The groups of labels with equal hashes. A file that most of the class has is taken to be handed out. */
export function identicalGroups(hashesByLabel: ReadonlyMap<string, readonly string[]>): string[][] {
  const counts = new Map<string, number>();
  for (const hash of [...hashesByLabel.values()].flat()) {
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
  }
  const isOwn = (hash: string): boolean =>
    hashesByLabel.size < SMALLEST_CLASS || (counts.get(hash) ?? 0) <= hashesByLabel.size / 2;

  const groups = groupsOf(
    hashesByLabel,
    ([, hashes]) => hashes.filter(isOwn).join() || hashes.join(),
  );
  groups.delete("");
  return [...groups.values()]
    .filter((group) => group.length > 1)
    .map((group) => group.map(([label]) => label).sort());
}
