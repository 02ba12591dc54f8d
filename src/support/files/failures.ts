/** @file Puts the operating system's errors into plain words. */
import { TreeFileError } from "./TreeFileError.js";

const DENIED =
  "permission denied, for the file or its folder. Change that, or use a folder of your own.";

/** The cause and the fix for each failure that people really meet. */
const REASONS: Record<string, string | undefined> = {
  ENOENT: "there is no such file or folder. Check the name, and which folder you are in.",
  ERR_INVALID_ARG_TYPE: "no file was named. Give the name of a tree file.",
  ENOTDIR: "part of this path is a file, not a folder. Check the name.",
  EISDIR: "this is a folder, not a file. Name a file inside it.",
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: "another program has this file open. Close it there, and try again.",
  EROFS: "the disk is read-only. Use a folder on another disk.",
  ENOSPC: "the disk is full. Free some space, or use a folder on another disk.",
  EDQUOT: "your disk quota is used up. Free some space, or use a folder on another disk.",
  EFBIG: "the system does not allow a file this large here. Use another disk.",
  ENAMETOOLONG: "the name is too long. Use a shorter one.",
  ELOOP: "its symbolic links go round in a circle. Mend the link, or use another name.",
};

/** The code of an error from the operating system, such as "ENOENT". */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Makes a `TreeFileError` that explains an error `code` from the operating system. */
export function failure(filename: string, code: string): TreeFileError {
  const reason = REASONS[code] ?? `the system refused it (${code}). Try another file.`;
  return new TreeFileError(filename, undefined, reason);
}

/** Runs `action`, turning an error from the operating system into a `TreeFileError`. */
export function explainingFailure<Result>(filename: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const code = errorCode(error);
    throw code === undefined ? error : failure(filename, code);
  }
}

/** Runs `action`, and returns its result or the `TreeFileError` it threw. Other errors escape. */
export function attempt<Result>(action: () => Result): Result | TreeFileError {
  try {
    return action();
  } catch (error) {
    if (error instanceof TreeFileError) return error;
    throw error;
  }
}
