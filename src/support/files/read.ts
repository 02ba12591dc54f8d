/** @file Reading a file's bytes, within the size limit. */
import fs from "node:fs";
import { explainingFailure } from "./failures.js";
import { LIMITS, MAX_FILE_BYTES } from "./limits.js";
import { TreeFileError } from "./TreeFileError.js";

/** Reads a whole file. Throws a `TreeFileError` if it cannot be read or is too large. */
export function readBytes(filename: string): Buffer {
  const bytes = readStart(filename, MAX_FILE_BYTES + 1);
  if (bytes.length <= MAX_FILE_BYTES) return bytes;
  throw new TreeFileError(filename, 1, `this file is past ${LIMITS.file}. Use a smaller tree.`);
}

/** Reads at most `limit` bytes. This is safe even for a pipe or a device that never ends. */
export function readStart(filename: string, limit: number): Buffer {
  return explainingFailure(filename, () => {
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
  });
}
