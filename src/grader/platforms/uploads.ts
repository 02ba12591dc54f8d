/** @file Reads the names that Canvas and Moodle give to the files in a download. */
import { SOURCE_FILE } from "../sources.js";
import { isZip, type Entry } from "./archives.js";

/** `lastfirst[_LATE]_USERID_FILEID_name`. Typed text and links have no file ID. */
const CANVAS =
  /^(?<name>[^/]*?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?<fileId>\d+)_|(?=(?:text|link)\.html$))(?<file>.+)$/s;

/** `Full Name_ID_assignsubmission_file`, as a folder or at the start of a file's name. */
const MOODLE = /^(?<name>[^/]*)_(?<id>\d+)_assignsubmission_[a-z]+_?\/?(?<file>.+)$/s;

/** A file of a download, with what its name says. */
export interface Upload {
  /** The file, without the platform's prefix to its name. */
  readonly entry: Entry;
  readonly name: string;
  readonly id: string;
  /** Undefined for Moodle, whose names do not say. */
  readonly isLate: boolean | undefined;
  /** It grows with each upload to Canvas. */
  readonly fileId: number | undefined;
}

/** The files of a download. `strays` are the names of those that belong to no student. */
export interface Download {
  readonly uploads: readonly Upload[];
  readonly strays: readonly string[];
}

/** Whether `name` is what Moodle calls one student's folder. */
export function isMoodleFolder(name: string): boolean {
  return MOODLE.test(`${name}/file`);
}

/** Whether a file or folder has a name such as Canvas or Moodle gives. */
export function isPlatformName(name: string): boolean {
  return CANVAS.test(name) || isMoodleFolder(name);
}

/** `entries` as a download, without any folder around it. Undefined if they are not one. */
export function asDownload(entries: readonly Entry[]): Download | undefined {
  const wrapper = /^[^/]+\//.exec(entries[0]?.name ?? "")?.[0];
  if (wrapper !== undefined && entries.every(({ name }) => name.startsWith(wrapper))) {
    const inside = entries.map((entry) => ({ ...entry, name: entry.name.slice(wrapper.length) }));
    const download = asDownload(inside);
    if (download) return download;
  }
  const uploads: Upload[] = [];
  const strays: string[] = [];
  for (const entry of entries) {
    const upload = asUpload(entry);
    if (upload) uploads.push(upload);
    else strays.push(entry.name);
  }
  // A student may have a file called "run_1_2_out.txt", but then has source code beside it.
  const hasOwnSource = strays.some((name) => SOURCE_FILE.test(name));
  const hasWork = uploads.some(({ entry }) => SOURCE_FILE.test(entry.name) || isZip(entry.name));
  const students = new Set(uploads.map(({ id }) => id)).size;
  const isDownload = hasOwnSource ? hasWork && students > 1 : students > 0;
  return isDownload ? { uploads, strays } : undefined;
}

/** Canvas renames a second Game.java to Game-1.java, which Java refuses. The newest gets the name back. */
export function withOriginalNames(uploads: readonly Upload[]): Entry[] {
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

/** What a file's name says, or undefined if neither platform named it. */
function asUpload(entry: Entry): Upload | undefined {
  const moodle = MOODLE.exec(entry.name);
  const parts = (moodle ?? CANVAS.exec(entry.name))?.groups;
  if (parts === undefined) return undefined;
  const { name = "", id = "", file = "", late, fileId } = parts;
  return {
    entry: { ...entry, name: file },
    name,
    id,
    isLate: moodle ? undefined : late !== undefined,
    fileId: fileId === undefined ? undefined : Number(fileId),
  };
}
