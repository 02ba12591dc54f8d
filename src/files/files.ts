/** @file Reading and writing whole files safely, with every failure put into plain words. */
import fs from "node:fs";
import path from "node:path";
import { decode } from "./decode.js";
import { errorCode } from "./errorCode.js";
import { LIMITS, MAX_FILE_BYTES } from "./limits.js";
import { TreeFileError } from "./TreeFileError.js";

/** The cause and the fix for each failure that people really meet. */
const REASONS: Record<string, string | undefined> = {
  ENOENT: "there is no such file or folder. Check the name, and which folder you are in.",
  ENOTDIR: "part of this path is a file, not a folder. Check the name.",
  EISDIR: "this is a folder, not a file. Name a file inside it.",
  EACCES:
    "permission denied, for the file or its folder. Change that, or use a folder of your own.",
  EPERM: "permission denied, for the file or its folder. Change that, or use a folder of your own.",
  EROFS: "the disk is read-only. Use a folder on another disk.",
  ENOSPC: "the disk is full. Free some space, or use a folder on another disk.",
  EDQUOT: "your disk quota is used up. Free some space, or use a folder on another disk.",
  EFBIG: "the system does not allow a file this large here. Use another disk.",
  ENAMETOOLONG: "the name is too long. Use a shorter one.",
  ELOOP: "its symbolic links go round in a circle. Mend the link, or use another name.",
};

/** The text of a file, in whichever encoding it has. Throws a `TreeFileError`. */
export function readText(filename: string): string {
  const bytes = explainingFailure(filename, () => readStart(filename, MAX_FILE_BYTES + 1));
  if (bytes.length > MAX_FILE_BYTES) {
    throw new TreeFileError(filename, 1, `this file is past ${LIMITS.file}. Use a smaller tree.`);
  }
  return decode(bytes, filename);
}

/** The first `limit` bytes of a file. A pipe or a device has no size, and may never end. */
export function readStart(filename: string, limit: number): Buffer {
  const descriptor = fs.openSync(filename, "r");
  try {
    const { size } = fs.fstatSync(descriptor);
    const buffer = Buffer.allocUnsafe(size > 0 ? Math.min(size, limit) : limit);
    let length = 0;
    let count;
    do {
      count = fs.readSync(descriptor, buffer, length, buffer.length - length, null);
      length += count;
    } while (count > 0 && length < buffer.length);
    return buffer.subarray(0, length);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * Writes a temporary file and renames it into place, so that a crash leaves the old file or the
 * new one and never half of either. Keeps the mode and any symbolic link. (write-file-atomic
 * ignores a short write, so on a nearly full disk it puts a cut-off file in place of a good one.)
 */
export function writeText(filename: string, text: string, newFileMode: number = 0o666): void {
  explainingFailure(filename, () => {
    const target = followLinks(filename);
    const old = fs.statSync(target, { throwIfNoEntry: false });
    if (old?.isFile() === false) {
      const reason = "this is a folder or a device, not a file. Give the name of a file.";
      throw new TreeFileError(filename, undefined, reason);
    }
    // A rename would replace even a read-only file, so first see that it may be written.
    if (old !== undefined) fs.closeSync(fs.openSync(target, "r+"));

    const temporary = path.join(path.dirname(target), `.saving-${uniqueTag()}`);
    try {
      fs.writeFileSync(temporary, text, {
        flag: "wx",
        flush: true,
        mode: old?.mode ?? newFileMode,
      });
      if (old !== undefined) copyOwnership(old, temporary);
      fs.renameSync(temporary, target);
    } catch (error) {
      if (fs.existsSync(temporary)) fs.unlinkSync(temporary);
      throw error;
    }
  });
}

/** The process id and a random part: no other run has it, even on a machine sharing the folder. */
export function uniqueTag(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2, 10)}`;
}

/** The absolute path that writing to `filename` would reach, whether or not a file is there yet. */
function followLinks(filename: string): string {
  try {
    return fs.realpathSync.native(filename);
  } catch (error) {
    if (errorCode(error) !== "ENOENT" || filename.endsWith(path.sep)) throw error;
    const folder = fs.realpathSync.native(path.dirname(filename));
    const isLink = fs.lstatSync(filename, { throwIfNoEntry: false })?.isSymbolicLink();
    if (isLink === true) return followLinks(path.resolve(folder, fs.readlinkSync(filename)));
    return path.join(folder, path.basename(filename));
  }
}

/** Whether two names lead to one file. False if either leads nowhere. */
export function isSameFile(a: string, b: string): boolean {
  try {
    return followLinks(a) === followLinks(b);
  } catch {
    return false;
  }
}

/** Runs `action`, turning an error from the operating system into a `TreeFileError`. */
export function explainingFailure<Result>(filename: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    const reason = REASONS[code] ?? `the system refused it (${code}). Try another file.`;
    throw new TreeFileError(filename, undefined, reason);
  }
}

/** Gives a new file the mode of an old one and, as far as the system allows, its group and owner. */
function copyOwnership(old: { mode: number; uid: number; gid: number }, filename: string): void {
  try {
    fs.chownSync(filename, -1, old.gid);
    fs.chownSync(filename, old.uid, -1);
  } catch {
    // Only an administrator may give a file away. The save matters more than the owner.
  }
  fs.chmodSync(filename, old.mode);
}
