/** @file Turns the command's arguments, such as a Canvas or Moodle download, into one hand-in a student. */
import fs from "node:fs";
import path from "node:path";
import { explainingFailure } from "../../files/failures.js";
import { TreeFileError } from "../../files/TreeFileError.js";
import { CannotFollow } from "../findings.js";
import type { Student } from "../reports.js";
import { SOURCE_FILE } from "../sources.js";
import { fileEntry, folderEntries, isZip, openZip, unpack, type Entry } from "./archives.js";

/** `lastfirst[_LATE]_USERID_FILEID_name`. Typed text and links have no file ID. */
const CANVAS =
  /^(?<name>[^/]*?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?<fileId>\d+)_|(?=(?:text|link)\.html$))(?<file>.+)$/s;

/** `Full Name_ID_assignsubmission_file`, as a folder or at the start of a file's name. */
const MOODLE = /^(?<name>[^/]*)_(?<id>\d+)_assignsubmission_[a-z]+_?\/?(?<file>.+)$/s;

/** One student's work, not yet unpacked. */
export interface HandIn extends Student {
  readonly isLate?: boolean;
  /** Returns a folder that holds the work, made inside `scratch` if need be. */
  fetch(scratch: string): Promise<string>;
}

/** A file of a download, with what its name says. `fileId` grows with each upload to Canvas. */
interface Upload {
  readonly entry: Entry;
  readonly name: string;
  readonly id: string;
  readonly isLate: boolean;
  readonly fileId: number | undefined;
}

/** The hand-ins, and the names of any files in a download that belong to no student. */
export async function findHandIns(
  names: readonly string[],
): Promise<{ handIns: HandIn[]; strays: string[] }> {
  const handIns: HandIn[] = [];
  const strays: string[] = [];
  const uploads = new Map<string, Upload[]>();
  for (const label of names) {
    try {
      const entries = await entriesOf(label);
      const download = asDownload(entries);
      if (download === undefined) handIns.push(oneStudent(label, entries));
      for (const entry of download ?? []) {
        const upload = parse(entry);
        if (upload === undefined) strays.push(entry.name);
        else uploads.set(upload.id, [...(uploads.get(upload.id) ?? []), upload]);
      }
    } catch (error) {
      if (!(error instanceof CannotFollow || error instanceof TreeFileError)) throw error;
      handIns.push({ label, fetch: () => Promise.reject(new CannotFollow(error.message)) });
    }
  }
  const students = [...uploads.values()]
    .map(fromUploads)
    .sort((a, b) => a.label.localeCompare(b.label));
  return { handIns: [...handIns, ...students], strays };
}

/** What an argument holds. A part of a download, as `downloads/*` gives, keeps its own name in front. */
async function entriesOf(argument: string): Promise<readonly Entry[]> {
  const base = path.basename(path.resolve(argument));
  if (explainingFailure(argument, () => fs.statSync(argument)).isDirectory()) {
    const entries = explainingFailure(argument, () => folderEntries(argument));
    if (!MOODLE.test(`${base}/file`)) return entries;
    return entries.map((entry) => ({ ...entry, name: `${base}/${entry.name}` }));
  }
  const file = fileEntry(argument, base);
  if (!isZip(argument)) return [file];
  if (parse(file) && !(await holdsDownload(argument))) return [file];
  const zip = await openZip(argument, base);
  // A download stays open until the end. One student's zip is opened again when its turn comes.
  if (asDownload(zip.entries)) return zip.entries;
  zip.close();
  return [file];
}

/** Whether a zip with a name like "lab_6_2024_all.zip" is a whole class and not one student's file. */
async function holdsDownload(file: string): Promise<boolean> {
  const zip = await openZip(file, file).catch(() => undefined);
  zip?.close();
  return zip !== undefined && asDownload(zip.entries) !== undefined;
}

/** The entries without any folder around them, if they are a download. Otherwise undefined. */
function asDownload(entries: readonly Entry[]): readonly Entry[] | undefined {
  const others = entries.filter((entry) => parse(entry) === undefined);
  const ids = new Set(entries.map((entry) => parse(entry)?.id).filter(Boolean));
  const wrapper = /^[^/]+\//.exec(entries[0]?.name ?? "")?.[0];
  if (wrapper !== undefined && entries.every(({ name }) => name.startsWith(wrapper))) {
    const inside = asDownload(
      entries.map((entry) => ({ ...entry, name: entry.name.slice(wrapper.length) })),
    );
    if (inside) return inside;
  }
  // A student may have a file called "run_1_2_out.txt", but then has source code beside it.
  const hasOwnSource = others.some(({ name }) => SOURCE_FILE.test(name));
  const hasWork = entries.some(
    (entry) => parse(entry) && (SOURCE_FILE.test(entry.name) || isZip(entry.name)),
  );
  return ids.size > 0 && (!hasOwnSource || (hasWork && ids.size > 1)) ? entries : undefined;
}

/** What a file's name says, or undefined if neither platform named it. */
function parse(entry: Entry): Upload | undefined {
  const parts = (MOODLE.exec(entry.name) ?? CANVAS.exec(entry.name))?.groups;
  if (parts === undefined) return undefined;
  const { name = "", id = "", file = "", late, fileId } = parts;
  return {
    entry: { ...entry, name: file },
    name,
    id,
    isLate: late !== undefined,
    fileId: fileId === undefined ? undefined : Number(fileId),
  };
}

/** One student's own folder, zip or file. A folder is used as it is, unless its code is in a zip. */
function oneStudent(label: string, entries: readonly Entry[]): HandIn {
  const isZipped =
    entries.some(({ name }) => isZip(name)) && !entries.some(({ name }) => SOURCE_FILE.test(name));
  if (fs.statSync(label).isDirectory() && !isZipped) {
    return { label, fetch: () => Promise.resolve(label) };
  }
  return { label, fetch: (scratch) => unpacked(entries, scratch) };
}

/** All that one student uploaded. */
function fromUploads(uploads: readonly Upload[]): HandIn {
  const { name, id } = uploads[0] as Upload;
  return {
    label: `${name} (${id})`.trim(),
    name,
    id,
    isLate: uploads.some(({ isLate }) => isLate),
    fetch: (scratch) => unpacked(withOriginalNames(uploads), scratch),
  };
}

/** Canvas renames a second Game.java to Game-1.java, which Java refuses. The newest gets the name back. */
function withOriginalNames(uploads: readonly Upload[]): Entry[] {
  const byName = new Map<string, Entry>();
  for (const { entry, fileId } of uploads.toSorted((a, b) => (a.fileId ?? 0) - (b.fileId ?? 0))) {
    const name = fileId === undefined ? entry.name : entry.name.replace(/-\d{1,2}(\.\w+)$/, "$1");
    // An older file that had the same name keeps the one that Canvas gave it.
    const older = byName.get(name);
    if (older && older.name !== name) byName.set(older.name, older);
    byName.set(name, entry);
  }
  return [...byName].map(([name, entry]) => ({ ...entry, name }));
}

/** Unpacks `entries`, and returns the folder inside any that merely wrap it. */
async function unpacked(entries: readonly Entry[], scratch: string): Promise<string> {
  let folder = path.join(scratch, "unpacked");
  await unpack(entries, folder);
  for (;;) {
    const [only, ...others] = fs.readdirSync(folder, { withFileTypes: true });
    // A lone folder with __init__.py is a Python package, whose name its imports need.
    if (
      !only?.isDirectory() ||
      others.length > 0 ||
      fs.existsSync(path.join(folder, only.name, "__init__.py"))
    ) {
      return folder;
    }
    folder = path.join(folder, only.name);
  }
}
