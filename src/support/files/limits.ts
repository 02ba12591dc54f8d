/** @file How big a tree may be, and the words for refusing a bigger one. */
import { TreeFileError } from "./TreeFileError.js";

/** The most questions on one path. The code recurses, and Node's stack ends near 3,000 levels. */
export const MAX_DEPTH = 1000;

/** The most bytes that a file may have. */
export const MAX_FILE_BYTES = 128 * 1024 * 1024;

/** The most characters on a line, apart from markers and indentation, which vary by format. */
const MAX_LINE_LENGTH = 4000;

/** The words that error messages use for each limit. */
export const LIMITS = {
  depth: "the limit of 1,000 questions deep",
  file: "the limit of 128 MB a file",
  line: "the limit of 4,000 characters a line",
};

/** Whether `text` is past the line limit. An emoji is one character, although its `length` is 2. */
export function isTooLong(text: string): boolean {
  if (text.length <= MAX_LINE_LENGTH) return false;
  return text.length > 2 * MAX_LINE_LENGTH || Array.from(text).length > MAX_LINE_LENGTH;
}

/** Throws if a file of `size` bytes may not be written. */
export function checkSize(size: number, filename: string): void {
  if (size <= MAX_FILE_BYTES) return;
  const fix = "Use a smaller tree, or a format whose lines do not grow with the depth.";
  throw new TreeFileError(filename, undefined, `it would be past ${LIMITS.file}. ${fix}`);
}
