/** @file Turns the command's arguments, such as a platform's download, into one hand-in a student. */
import fs from "node:fs";
import path from "node:path";
import { explainingFailure } from "../../support/files/failures.js";
import { TreeFileError } from "../../support/files/TreeFileError.js";
import { quoted, shortened } from "../../support/text/plainText.js";
import { fileEntry, folderEntries, isZip, openZip, unpack, type Entry } from "./archives.js";
import { filesUnder, isLitter, SOURCE_FILE } from "./files.js";
import { groupsOf } from "./groups.js";
import { CannotMark, WhichFolder, type Student } from "./Result.js";
import { peopleIn } from "./severalPeople.js";
import { asDownload, isPlatformName, isStudentFolder, latestFiles } from "./uploads.js";
import type { Download, Platform, Roster, Upload } from "./uploads.js";

const OTHER_ARCHIVE = /\.(tar|tgz|gz|bz2|xz|rar|7z)$/i;
const LARGEST_RECEIPT = 1024 * 1024;

/** A folder that holds one student's work, and what had to be left out of it. */
export interface Work {
  readonly folder: string;
  readonly faults: readonly string[];
  /** Why it cannot be marked as it is, if it cannot. */
  readonly objection?: CannotMark;
  /** The bytes that were handed in, before any zip among them was opened. */
  readonly size: number;
}

/** One student's work, not yet unpacked. */
export interface HandIn extends Student {
  readonly platform?: Platform;
  /** Why the argument could not be opened, if it could not. */
  readonly problem?: string;
  /** The folder to mark in its place, if a person has named one in the marks sheet. */
  readonly chosenFolder?: string;
  /** Unpacks it inside `scratch`, if need be. */
  fetch(scratch: string): Promise<Work>;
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
  roster?: Roster,
): Promise<{ handIns: HandIn[]; strays: string[] }> {
  const all: Argument[] = [];
  for (const name of new Set(names)) {
    // "downloads/*" also names what was left beside the work, such as __MACOSX.
    if (names.length === 1 || !isLitter(path.basename(name))) all.push(await open(name, roster));
  }

  const lookalikes = lookalikesAmong(all);
  const handIns: HandIn[] = [];
  const downloads: Download[] = [];
  for (const argument of all) {
    if (argument.download && !lookalikes.has(argument)) downloads.push(argument.download);
    else handIns.push(oneStudent(argument));
  }
  const uploads = downloads.flatMap((download) => download.uploads);
  const groups = groupsOf(uploads, ({ id, name }) => `${id} ${name}`);
  const students = await Promise.all([...groups.values()].map(fromUploads));
  students.sort((a, b) => a.label.localeCompare(b.label));
  return { handIns: [...handIns, ...students], strays: downloads.flatMap(({ strays }) => strays) };
}

/** Looks inside one argument. One that cannot be opened does not stop the others. */
async function open(label: string, roster: Roster | undefined): Promise<Argument> {
  try {
    const entries = await entriesOf(label);
    return { label, entries, download: asDownload(entries, roster) };
  } catch (error) {
    if (!(error instanceof CannotMark || error instanceof TreeFileError)) throw error;
    return { label, entries: [], problem: error.message };
  }
}

/** What an argument holds. A part of a download, as `downloads/*` gives, keeps its own name in front. */
async function entriesOf(argument: string): Promise<readonly Entry[]> {
  const base = path.basename(path.resolve(argument));
  if (explainingFailure(argument, () => fs.statSync(argument)).isDirectory()) {
    const entries = explainingFailure(argument, () => folderEntries(argument));
    if (!isStudentFolder(base)) return entries;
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
  const disputed = [...groupsOf(claims, ({ id }) => id).values()].filter(
    (group) => new Set(group.map(({ owner }) => owner)).size > 1,
  );
  return new Set(disputed.flat().map(({ argument }) => argument));
}

/** One student's own folder, zip or file. A folder is used as it is, unless its code is in a zip. */
function oneStudent({ label, entries, problem }: Argument): HandIn {
  if (problem !== undefined) {
    return { label, problem, fetch: (scratch) => Promise.resolve(noWork(problem, scratch, 0)) };
  }
  const hasZip = entries.some(({ name }) => isZip(name));
  const hasSource = entries.some(({ name }) => SOURCE_FILE.test(name));
  const isReady = fs.statSync(label).isDirectory() && (hasSource || !hasZip);
  const fetch = async (scratch: string): Promise<Work> => {
    const work = isReady ? readyWork(label, [], sizeOf(entries)) : await unpacked(entries, scratch);
    const people = peopleIn(work.folder);
    if (people.length === 0 || work.objection) return work;
    const objection = new WhichFolder(
      `This looks like the work of several people (${shortened(people.join(", "), 80)}), so it has no mark. ` +
        'If it is, unpack it and name each student\'s part, as in "students/*".',
    );
    return { ...work, objection };
  };
  return { label, fetch };
}

/** All that one student uploaded. On Blackboard, only the receipt says who that is. */
async function fromUploads(uploads: readonly Upload[]): Promise<HandIn> {
  const first = uploads[0] as Upload;
  const receipt = uploads.find(({ entry }) => entry.name === "" && entry.size < LARGEST_RECEIPT);
  const text = await receipt?.entry.read().then(String, () => "");
  const [, name = first.name, id = first.id] = /^\W*Name: (.*) \((.+)\)/.exec(text ?? "") ?? [];
  return {
    label: id === "" ? name : `${name} (${id})`.trim(),
    name,
    id,
    platform: first.platform,
    isLate: uploads.some(({ isLate }) => isLate) || first.isLate,
    fetch: (scratch) => unpackedUploads(uploads, scratch),
  };
}

/** Unpacks what counts of one student's `uploads`. Nobody but a person chooses between two versions. */
async function unpackedUploads(uploads: readonly Upload[], scratch: string): Promise<Work> {
  const { entries, rivals } = latestFiles(uploads);
  const work = await unpacked(entries, scratch);
  if (rivals.length === 0 || work.objection) return work;
  const objection = new WhichFolder(
    `It has ${rivals.map(quoted).join(" and ")}, which may be versions of one file. If you unpacked ` +
      'one download over another, use the newer one alone. The folder "." marks it as it is.',
  );
  return { ...work, objection };
}

/** Unpacks `entries` inside `scratch`. */
async function unpacked(entries: readonly Entry[], scratch: string): Promise<Work> {
  const folder = path.join(scratch, "unpacked");
  try {
    return readyWork(folder, await unpack(entries, folder), sizeOf(entries));
  } catch (error) {
    if (!(error instanceof CannotMark)) throw error;
    return noWork(error.message, scratch, sizeOf(entries));
  }
}

/** The work in `folder`. With no source code there, the reason may be an archive that stayed shut. */
function readyWork(folder: string, broken: readonly string[], size: number): Work {
  const files = filesUnder(folder);
  const shut = files
    .filter((file) => OTHER_ARCHIVE.test(file))
    .map((file) => `${quoted(file)} is not a zip. Unpack it yourself.`);
  const work = { folder: unwrapped(folder), faults: [...broken, ...shut], size };
  if (files.some((file) => SOURCE_FILE.test(file))) return work;
  if (broken[0] !== undefined) return { ...work, objection: new CannotMark(broken[0]) };
  return shut[0] === undefined ? work : { ...work, objection: new WhichFolder(shut[0]) };
}

/** An empty folder in place of work that could not be opened, for that `reason`. */
function noWork(reason: string, scratch: string, size: number): Work {
  const folder = fs.mkdtempSync(path.join(scratch, "empty-"));
  return { folder, faults: [reason], objection: new CannotMark(reason), size };
}

/** The bytes of all the `entries` together. */
function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((sum, { size }) => sum + size, 0);
}

/** Goes down through the folders that hold nothing but one other folder. */
function unwrapped(folder: string): string {
  const [only, ...others] = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name === "node_modules" || !isLitter(name));
  if (!only?.isDirectory() || others.length > 0) return folder;
  const inner = path.join(folder, only.name);
  // A folder with __init__.py is a Python package, whose name its imports need.
  return fs.existsSync(path.join(inner, "__init__.py")) ? folder : unwrapped(inner);
}
