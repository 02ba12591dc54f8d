/** @file Copies a student's folder, and tells which files of a copy a program has written. */
import fs from "node:fs";
import path from "node:path";
import { listQuietly } from "../../../support/files/locate.js";

/** Folders of other people's code. They are copied once, linked to, and never searched. */
const LIBRARIES = new Set(["node_modules", "venv", ".venv"]);

/** Every file of a game starts with this date, so one with any other has been written to. */
const UNTOUCHED = new Date("2020-01-01");

/** A tree file was last read at this date. Most disks note a read only if it is the first since a write. */
const UNREAD = new Date("2019-01-01");

/** Unlike `fs.cp`, it makes the folders writable and passes over .git, pipes and sockets. */
export function copyFolder(from: string, to: string): void {
  const entries = fs.readdirSync(from, { withFileTypes: true });
  fs.mkdirSync(to, { recursive: true });
  for (const entry of entries.filter(({ name }) => name !== ".git")) {
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else if (entry.isDirectory()) copyFolder(source, target);
    else if (entry.isFile()) fs.copyFileSync(source, target);
  }
}

/** Makes `copy` the same as `master`. It copies only what the last game changed, which is much quicker. */
export function restore(master: string, copy: string): void {
  fs.mkdirSync(copy, { recursive: true });
  const entries = fs.readdirSync(master, { withFileTypes: true });
  const kept = new Set<string>();
  for (const old of fs.readdirSync(copy, { withFileTypes: true })) {
    const file = path.join(copy, old.name);
    const original = entries.find(({ name }) => name === old.name);
    const isGood = old.isDirectory() ? original?.isDirectory() : original && isUntouched(file);
    if (isGood) kept.add(old.name);
    else fs.rmSync(file, { recursive: true, force: true });
  }
  for (const entry of entries) {
    const [source, target] = [path.join(master, entry.name), path.join(copy, entry.name)];
    if (entry.isDirectory() && !LIBRARIES.has(entry.name)) restore(source, target);
    else if (kept.has(entry.name)) continue;
    else if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else if (!entry.isFile()) fs.symlinkSync(source, target);
    else {
      fs.copyFileSync(source, target);
      fs.utimesSync(target, UNTOUCHED, UNTOUCHED);
    }
  }
}

/** Whether a game's file is as the grader left it. */
function isUntouched(file: string): boolean {
  return fs.lstatSync(file).mtimeMs === UNTOUCHED.getTime();
}

/** Whether a game's file has been read. On a disk that does not note the time of a read, it is false. */
export function wasRead(file: string): boolean {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  return stats !== undefined && stats.atimeMs !== UNREAD.getTime();
}

/** Writes `file`, unless that would be outside `root`. Its name may come from a student's source. */
export function layOut(root: string, file: string, text: string): boolean {
  let folder = path.dirname(file);
  while (!fs.existsSync(folder)) folder = path.dirname(folder);
  const isInside = `${fs.realpathSync(folder)}/`.startsWith(`${root}/`);
  if (!isInside || !fs.statSync(folder).isDirectory()) return false;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.rmSync(file, { recursive: true, force: true });
  fs.writeFileSync(file, text);
  fs.utimesSync(file, UNREAD, UNTOUCHED);
  return true;
}

/** Each file under `folder` that was written to, with its size. The program may still be running. */
export function writtenUnder(folder: string): { file: string; size: number }[] {
  return listQuietly(folder).flatMap((name) => {
    const file = path.join(folder, name);
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) return writtenUnder(file);
    if (!stats?.isFile() || stats.mtimeMs === UNTOUCHED.getTime()) return [];
    return [{ file, size: stats.size }];
  });
}
