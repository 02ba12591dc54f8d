/** @file Reads the names that course platforms give to the files in a download. */
import { isZip, type Entry } from "./archives.js";
import { restored, type Restored } from "./copies.js";
import { SOURCE_FILE } from "./files.js";

/** The platforms whose downloads can be read. Only Canvas's and Moodle's IDs are in an export. */
export type Platform = "Canvas" | "anonymous Canvas" | "Moodle" | "Blackboard" | "Brightspace";

/** How each platform names a file. `fileId` grows with each upload, and `time` marks one attempt. */
const LAYOUTS: readonly (readonly [Platform, RegExp])[] = [
  // "Full Name_ID_assignsubmission_file", as a folder or at the start of a file's name. The
  // students who are in no team have a folder with no ID, "Default group_assignsubmission_file".
  ["Moodle", /^(?<name>[^/]*?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?\/?(?<file>.+)$/s],
  // "TITLE_USERNAME_attempt_TIME_name". Each attempt has a receipt, which has no name of its own.
  ["Blackboard", /^(?<id>[^/]+)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/s],
  // "ID-ASSIGNMENT - First Last - Aug 28, 2019 919 PM", as a folder or before " - name". A
  // British site writes "ID-ASSIGNMENT - N0123456 - First Last- 28 August, 2019 919 PM". The time
  // may have a colon.
  [
    "Brightspace",
    /^(?<id>\d+)-\d+ - (?:\w*\d\w* - )?(?<name>[^/]+?) ?- (?<time>(?:\w+\.? \d\d?|\d\d? \w+\.?),? \d{4} \d\d?:?\d\d(?:\s?[AP]M)?)(?:\/| - )(?<file>.+)$/s,
  ],
  ["anonymous Canvas", /^(?<late>LATE_)?anon_(?<id>\w{5})_(?<fileId>\d+)_(?<file>.+)$/s],
  // A group called "red 1" gives "red_1_USERID_FILEID_name". Its number is shorter than an ID.
  [
    "Canvas",
    /^(?<name>[^/]*?\D_\d\d?)(?<late>_LATE|_late)?_(?<id>\d{3,})_(?<fileId>\d{3,})_(?<file>.+)$/s,
  ],
  // "lastfirst[_LATE]_USERID_FILEID_name". Typed text and links have no file ID.
  [
    "Canvas",
    /^(?<name>[^/]*?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?<fileId>\d+)_|(?=(?:text|link)\.html$))(?<file>.+)$/s,
  ],
];

/** A file of a download, with what its name says. */
export interface Upload {
  readonly platform: Platform;
  /** The file, without the platform's prefix to its name. A receipt is called "". */
  readonly entry: Entry;
  readonly name: string;
  readonly id: string;
  /** Only Canvas's names say. */
  readonly isLate: boolean | undefined;
  readonly fileId: number | undefined;
  /** When its attempt was made, or 0. */
  readonly time: number;
}

/** The files of a download. `strays` are the names of those that belong to no student. */
export interface Download {
  readonly uploads: readonly Upload[];
  readonly strays: readonly string[];
}

/** Whether the gradebook has a student with this ID and name. It settles a name with two readings. */
export type Roster = (id: string, name: string) => boolean;

/** Whether `name` is what a platform calls one student's folder. */
export function isStudentFolder(name: string): boolean {
  return readingsOf(`${name}/file`).some(({ parts }) => parts.file === "file");
}

/** Whether a file or folder has a name such as a platform gives. */
export function isPlatformName(name: string): boolean {
  return readingsOf(name).length > 0 || isStudentFolder(name);
}

/** `entries` as a download, without any folder around it. Undefined if they are not one. */
export function asDownload(entries: readonly Entry[], roster?: Roster): Download | undefined {
  const wrapper = /^[^/]+\//.exec(entries[0]?.name ?? "")?.[0];
  if (wrapper !== undefined && entries.every(({ name }) => name.startsWith(wrapper))) {
    const inside = entries.map((entry) => ({ ...entry, name: entry.name.slice(wrapper.length) }));
    const download = asDownload(inside, roster);
    if (download) return download;
  }
  const uploads: Upload[] = [];
  const strays: string[] = [];
  for (const entry of entries) {
    const upload = asUpload(entry, roster);
    if (upload) uploads.push(upload);
    else if (entry.name !== "index.html") strays.push(entry.name); // That is Brightspace's own.
  }
  // A student may have a file called "run_1_2_out.txt", but then has source code beside it.
  const hasOwnSource = strays.some((name) => SOURCE_FILE.test(name));
  const hasWork = uploads.some(({ entry }) => SOURCE_FILE.test(entry.name) || isZip(entry.name));
  const students = new Set(uploads.map(({ id }) => id)).size;
  const isDownload = hasOwnSource ? hasWork && students > 1 : students > 0;
  return isDownload ? { uploads, strays } : undefined;
}

/**
 * The files of one student that count. A Blackboard attempt replaces the earlier ones, and on
 * Brightspace the later file of a name wins. Canvas sends only the latest submission, so all its
 * files count.
 */
export function latestFiles(uploads: readonly Upload[]): Restored {
  const latest = Math.max(...uploads.map(({ time }) => time));
  const files = uploads
    .filter(
      ({ platform, time, entry }) =>
        entry.name !== "" && (platform !== "Blackboard" || time === latest),
    )
    .sort((a, b) => a.time - b.time || (a.fileId ?? 0) - (b.fileId ?? 0));
  const byName = new Map(files.map(({ entry, fileId = "" }) => [`${fileId} ${entry.name}`, entry]));
  const entries = [...byName.values()];
  const isCanvas = files.some(({ fileId }) => fileId !== undefined);
  return isCanvas ? restored(entries) : { entries, rivals: [] };
}

/** What a file's name says, or undefined if no platform named it. */
function asUpload(entry: Entry, roster: Roster | undefined): Upload | undefined {
  const readings = readingsOf(entry.name);
  const alike = readings.filter(({ platform }) => platform === readings[0]?.platform);
  const reading = alike.find(({ parts }) => roster?.(parts.id ?? "", parts.name ?? "")) ?? alike[0];
  if (reading === undefined) return undefined;
  const { platform } = reading;
  const { name = "", id = "", file = "", late, fileId, time } = reading.parts;
  return {
    platform,
    entry: { ...entry, name: file },
    name,
    id,
    isLate: platform.endsWith("Canvas") ? late !== undefined : undefined,
    fileId: fileId === undefined ? undefined : Number(fileId),
    time: time === undefined ? 0 : timeOf(time),
  };
}

/** The parts of `name` in each layout that it fits, likeliest first. */
function readingsOf(
  name: string,
): { platform: Platform; parts: Partial<Record<string, string>> }[] {
  return LAYOUTS.flatMap(([platform, pattern]) => {
    const parts = pattern.exec(name)?.groups;
    return parts ? [{ platform, parts }] : [];
  });
}

/** A number that grows with "2026-03-02-09-00-00", "Mar 2, 2026 9:19 PM" or "2 March, 2026 2119". */
function timeOf(time: string): number {
  if (/^\d{4}-/.test(time)) return Number(time.replaceAll("-", ""));
  return Date.parse(`${time.replace(/:?(\d\d)\s?([AP]M|)$/, ":$1 $2")} UTC`) || 0;
}
