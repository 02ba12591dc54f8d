/** @file Takes a student's own source and data out of whatever they handed in. */
import fs from "node:fs";
import path from "node:path";
import { filesUnder } from "../classroom/files.js";
import { CannotMark } from "../classroom/Result.js";
import type { Files } from "./checkout.js";

/** A student's own data: anything in data/, or a tree file beside the README. */
const DATA = /^data\/|^[^/]+\.(txt|dat)$/;

/** The clean starter with a student's files in it, and what the student should be told of that. */
export interface Merged {
  readonly files: Files;
  readonly notes: string[];
}

/**
 * Puts the work in `folder` into a copy of `starter`, whose tests, support files and settings stay.
 * `tasks` are the files that the student had to change. The work may lie in a subfolder, or be a
 * few loose files.
 */
export function mergedInto(starter: Files, tasks: readonly string[], folder: string): Merged {
  const all = filesUnder(folder);
  const sourceFolder = sourceFolderIn(folder, all, tasks);
  const root =
    path.posix.basename(sourceFolder) === "src" ? path.posix.dirname(sourceFolder) : sourceFolder;
  const files = new Map(starter);
  const [taken, edited] = [new Set<string>(), new Set<string>()];
  for (const file of all) {
    const name = path.posix.relative(root, file);
    const place = name.startsWith("../")
      ? undefined
      : placeOf(name, root === sourceFolder, starter);
    if (place === undefined) continue;
    const bytes = fs.readFileSync(path.join(folder, file));
    const given = starter.get(place);
    const isTheirs =
      given === undefined ? /^src\/.*\.ts$/.test(place) : /^src\/(?!support\/)/.test(place);
    if (isTheirs || tasks.includes(place) || DATA.test(place)) {
      files.set(place, place.endsWith(".ts") ? textOf(bytes) : bytes);
      taken.add(place);
    } else if (
      given &&
      /^(src|test)\//.test(place) &&
      textOf(bytes) !== textOf(Buffer.from(given))
    ) {
      edited.add(place);
    }
  }
  const notes = [
    ...[...edited].map((file) => `${file} was edited. The original was used for marking.`),
    ...tasks.filter((file) => !taken.has(file)).map((file) => `${file} was not handed in.`),
  ];
  return { files, notes };
}

/** The folder that holds the files of `tasks`. Throws if there is none, or several that differ. */
function sourceFolderIn(folder: string, all: readonly string[], tasks: readonly string[]): string {
  const names = tasks.map((file) => path.basename(file).toLowerCase());
  const copies = all.filter((file) => names.includes(path.basename(file).toLowerCase()));
  const versions = new Map<string, string>();
  for (const place of new Set(copies.map((file) => path.posix.dirname(file)))) {
    const here = copies.filter((file) => path.posix.dirname(file) === place);
    const text = here.map((file) => textOf(fs.readFileSync(path.join(folder, file)))).join("\0");
    if (!versions.has(text) || place.endsWith("src")) versions.set(text, place);
  }
  const [only, ...others] = versions.values();
  if (only === undefined) {
    throw new CannotMark(
      `It has none of the files that this exercise asks for: ${tasks.join(", ")}.`,
    );
  }
  if (others.length === 0) return only;
  const places = [only, ...others].join(" and ");
  throw new CannotMark(
    `It has different versions of the work, in ${places}. Grade the right folder by itself.`,
  );
}

/** Where a file belongs in the starter. If the work `isLoose`, only the file's name can tell. */
function placeOf(name: string, isLoose: boolean, starter: Files): string {
  const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
  const places = [...starter.keys()];
  const known =
    places.find((place) => isSame(place, name)) ??
    places.find((place) => !name.includes("/") && isSame(path.posix.basename(place), name));
  // In a whole project, a stray copy at the top must not replace the one in its proper place.
  if (known !== undefined && (isLoose || isSame(known, name))) return known;
  const isSource = isLoose && name.endsWith(".ts") && !/\.(test|config)\.ts$|^test\//.test(name);
  return isSource ? `src/${name}` : name;
}

/** Source code as the compiler would read it, whichever editor saved it. */
function textOf(bytes: Buffer): string {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes).replaceAll("\r\n", "\n");
}
