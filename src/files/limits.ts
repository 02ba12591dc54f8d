/** @file How big a tree may be, and the words for refusing a bigger one. */

/** Questions on one path. Reading and playing recurse, and Node's stack ends near 3,000 levels. */
export const MAX_DEPTH = 1000;

/** Bytes in a file. */
export const MAX_FILE_BYTES = 128 * 1024 * 1024;

/** Characters of text on a line. Markers and indentation are free, so any tree fits any format. */
const MAX_LINE_LENGTH = 4000;

/** Each limit as a message names it. */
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
