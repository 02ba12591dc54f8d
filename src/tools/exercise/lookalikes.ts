/** @file Finds a file that was handed in under another name, or in another place. */
import path from "node:path";

/** Where a student keeps nothing of their own, though the names there are like theirs. */
const NOT_THEIRS = /(^|\/)(dist|test)\/|\.(d|test)\.ts$/;

/**
 * The one of `places` that `file` is named after, or undefined. "QuestionNode (1).ts",
 * "ann_questionnode.ts" and "QuestionNode.ts.txt" are all named after "src/QuestionNode.ts". The
 * longest name wins, so that UnrestrictedGuessingGame.ts is not taken for a GuessingGame.ts.
 */
export function placeNamedBy(file: string, places: readonly string[]): string | undefined {
  if (NOT_THEIRS.test(file)) return undefined;
  const given = path.posix.parse(file.toLowerCase().replace(/(?<=\.(ts|txt|dat))\.txt$/, ""));
  const matches = places.filter((place) => {
    const { name, ext } = path.posix.parse(place.toLowerCase());
    return (
      given.ext === ext && given.name.replace(/[ _-]/g, "").includes(name.replace(/[ _-]/g, ""))
    );
  });
  return matches.sort((a, b) => path.posix.basename(b).length - path.posix.basename(a).length)[0];
}

/**
 * Whether `file` could be the work for `place`, although its name does not say so. Source could if
 * it exports the class that `place` is named after, and data could if it has the same ending.
 */
export function couldBe(place: string, file: string, textOf: (file: string) => string): boolean {
  const { name, ext } = path.posix.parse(place);
  if (NOT_THEIRS.test(file) || !file.toLowerCase().endsWith(ext)) return false;
  if (ext !== ".ts") return !/readme/i.test(path.posix.basename(file));
  const classes: string[] = textOf(file).match(/(?<=^export (abstract )?class )\w+/gm) ?? [];
  return classes.includes(name);
}
