/** @file Turns the command's arguments, such as a Canvas or Moodle download, into one hand-in a student. */
import fs from "node:fs";
import path from "node:path";
import { explainingFailure } from "../../files/failures.js";
import { TreeFileError } from "../../files/TreeFileError.js";
import { CannotFollow } from "../findings.js";
import type { Student } from "../reports.js";
import { SOURCE_FILE } from "../sources.js";
import { NOT_OWN_WORK } from "../Workspace.js";
import { fileEntry, folderEntries, isZip, openZip, unpack, type Entry } from "./archives.js";
import {
  asDownload,
  isMoodleFolder,
  isPlatformName,
  withOriginalNames,
  type Download,
  type Upload,
} from "./uploads.js";

/** One student's work, not yet unpacked. */
export interface HandIn extends Student {
  /** Why the argument could not be opened, if it could not. */
  readonly problem?: string;
  /** Returns a folder that holds the work, made inside `scratch` if need be. */
  fetch(scratch: string): Promise<string>;
}

/** One of the command's arguments, and what it holds. */
interface Argument {
  readonly label: string;
  readonly entries: readonly Entry[];
  readonly download?: Download;
  readonly problem?: string;
}

/** The hand-ins, and the names of any files in a download that belong to no student. */
export async function findHandIns(
  names: readonly string[],
): Promise<{ handIns: HandIn[]; strays: string[] }> {
  const all: Argument[] = [];
  for (const name of names) {
    // "downloads/*" also names what was left beside the work, such as __MACOSX.
    const isLitter = names.length > 1 && NOT_OWN_WORK.test(path.basename(name));
    if (!isLitter) all.push(await open(name));
  }

  const lookalikes = lookalikesAmong(all);
  const handIns: HandIn[] = [];
  const downloads: Download[] = [];
  for (const argument of all) {
    if (argument.download && !lookalikes.has(argument)) downloads.push(argument.download);
    else handIns.push(oneStudent(argument));
  }
  const uploads = downloads.flatMap((download) => download.uploads);
  const students = groupsOf(uploads, ({ id }) => id).map(fromUploads);
  students.sort((a, b) => a.label.localeCompare(b.label));
  return { handIns: [...handIns, ...students], strays: downloads.flatMap(({ strays }) => strays) };
}

/** Looks inside one argument. One that cannot be opened does not stop the others. */
async function open(label: string): Promise<Argument> {
  try {
    const entries = await entriesOf(label);
    return { label, entries, download: asDownload(entries) };
  } catch (error) {
    if (!(error instanceof CannotFollow || error instanceof TreeFileError)) throw error;
    return { label, entries: [], problem: error.message };
  }
}

/** What an argument holds. A part of a download, as `downloads/*` gives, keeps its own name in front. */
async function entriesOf(argument: string): Promise<readonly Entry[]> {
  const base = path.basename(path.resolve(argument));
  if (explainingFailure(argument, () => fs.statSync(argument)).isDirectory()) {
    const entries = explainingFailure(argument, () => folderEntries(argument));
    if (!isMoodleFolder(base)) return entries;
    return entries.map((entry) => ({ ...entry, name: `${base}/${entry.name}` }));
  }
  const file = fileEntry(argument, base);
  if (!isZip(argument)) return [file];
  if (isPlatformName(base) && !(await holdsClass(argument))) return [file];
  const zip = await openZip(argument, base);
  // A download stays open until the end. One student's zip is opened again when its turn comes.
  if (asDownload(zip.entries)) return zip.entries;
  zip.close();
  return [file];
}

/** Whether a zip with a name like "lab_6_2024_all.zip" is a whole class and not one student's file. */
async function holdsClass(file: string): Promise<boolean> {
  const zip = await openZip(file, file).catch(() => undefined);
  zip?.close();
  const uploads = asDownload(zip?.entries ?? [])?.uploads ?? [];
  return new Set(uploads.map(({ id }) => id)).size > 1;
}

/**
 * The arguments that only look as if Canvas had named them. "ann_6_2024_lab.zip" and
 * "bob_6_2024_lab.zip" are not both the work of student 6, and nor are two folders that each hold
 * "lab_6_2024_game.py". Taking them for one student would give one of them the other's marks.
 */
function lookalikesAmong(all: readonly Argument[]): Set<Argument> {
  const claims = all.flatMap((argument) => {
    const [first, ...others] = argument.download?.uploads ?? [];
    if (first === undefined || others.some(({ id }) => id !== first.id)) return [];
    const owner = isPlatformName(path.basename(argument.label)) ? first.name : argument.label;
    return [{ argument, id: first.id, owner }];
  });
  const disputed = groupsOf(claims, ({ id }) => id).filter(
    (group) => new Set(group.map(({ owner }) => owner)).size > 1,
  );
  return new Set(disputed.flat().map(({ argument }) => argument));
}

/** Puts the items that have the same key together. */
function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups.values()];
}

/** One student's own folder, zip or file. A folder is used as it is, unless its code is in a zip. */
function oneStudent({ label, entries, problem }: Argument): HandIn {
  if (problem !== undefined) {
    return { label, problem, fetch: () => Promise.reject(new CannotFollow(problem)) };
  }
  const hasZip = entries.some(({ name }) => isZip(name));
  const hasSource = entries.some(({ name }) => SOURCE_FILE.test(name));
  if (fs.statSync(label).isDirectory() && (hasSource || !hasZip)) {
    return { label, fetch: () => Promise.resolve(label) };
  }
  return { label, fetch: (scratch) => unpacked(entries, scratch) };
}

/** All that one student uploaded. */
function fromUploads(uploads: readonly Upload[]): HandIn {
  const { name, id, isLate } = uploads[0] as Upload;
  return {
    label: `${name} (${id})`.trim(),
    name,
    id,
    isLate: uploads.some((upload) => upload.isLate) || isLate,
    fetch: (scratch) => unpacked(withOriginalNames(uploads), scratch),
  };
}

/** Unpacks `entries`, and returns the folder that holds them. */
async function unpacked(entries: readonly Entry[], scratch: string): Promise<string> {
  const folder = path.join(scratch, "unpacked");
  await unpack(entries, folder);
  return unwrapped(folder);
}

/** Goes down through the folders that hold nothing but one other folder. */
function unwrapped(folder: string): string {
  const [only, ...others] = fs.readdirSync(folder, { withFileTypes: true });
  if (!only?.isDirectory() || others.length > 0) return folder;
  const inner = path.join(folder, only.name);
  // A folder with __init__.py is a Python package, whose name its imports need.
  return fs.existsSync(path.join(inner, "__init__.py")) ? folder : unwrapped(inner);
}
