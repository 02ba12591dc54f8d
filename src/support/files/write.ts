/** @file Replacing a file so that a crash, a full disk or another program cannot spoil it. */
import fs from "node:fs";
import path from "node:path";
import { errorCode, explainingFailure, failure } from "./failures.js";
import { followLinks } from "./locate.js";
import { removeAbandonedSaves, pause, temporaryName } from "./turns.js";
import { TreeFileError } from "./TreeFileError.js";

/** Virus scanners and sync tools hold a file for a moment. This many tries take about a second. */
const MOST_TRIES = 10;

/**
 * Writes a temporary file and renames it into place, so that a crash leaves the old file or the new
 * one and never half of either. It keeps the permissions and any symbolic link. The package
 * write-file-atomic is not used, because on a nearly full disk it can save a cut-off file.
 */
export function writeFile(
  filename: string,
  content: string | Uint8Array,
  newMode: number = 0o666,
): void {
  explainingFailure(filename, () => {
    if (filename.endsWith("/") || filename.endsWith(path.sep)) {
      const reason = "this is a folder's name. Add the name of a file after it.";
      throw new TreeFileError(filename, undefined, reason);
    }
    const target = followLinks(filename);
    const old = fs.statSync(target, { throwIfNoEntry: false });
    if (old?.isFile() === false) {
      const reason = "this is a folder or a device, not a file. Give the name of a file.";
      throw new TreeFileError(filename, undefined, reason);
    }
    // A rename would replace even a read-only file, so first see that it may be written.
    if (old !== undefined) {
      whenFree(filename, ["EBUSY"], () => fs.closeSync(fs.openSync(target, "r+")));
    }

    removeAbandonedSaves(path.dirname(target));
    const temporary = temporaryName(path.dirname(target));
    try {
      fs.writeFileSync(temporary, content, { flag: "wx", flush: true, mode: old?.mode ?? newMode });
      if (old !== undefined) copyOwnership(old, temporary);
      // Windows gives a permission error for a file that another program has open.
      const busyCodes = process.platform === "win32" ? ["EBUSY", "EPERM", "EACCES"] : ["EBUSY"];
      whenFree(filename, busyCodes, () => fs.renameSync(temporary, target));
    } catch (error) {
      if (fs.existsSync(temporary)) fs.unlinkSync(temporary);
      throw error;
    }
  });
}

/** Tries `action` again for a short while, as long as it fails with one of `busyCodes`. */
function whenFree(filename: string, busyCodes: readonly string[], action: () => void): void {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      return action();
    } catch (error) {
      if (!busyCodes.includes(errorCode(error) ?? "")) throw error;
      pause(100);
    }
  }
  throw failure(filename, "EBUSY");
}

/** Gives a new file the mode of an old one and, as far as the system allows, its group and owner. */
function copyOwnership(old: fs.Stats, filename: string): void {
  try {
    fs.chownSync(filename, -1, old.gid);
    fs.chownSync(filename, old.uid, -1);
  } catch {
    // Only an administrator may give a file away. The save matters more than the owner.
  }
  fs.chmodSync(filename, old.mode);
}
