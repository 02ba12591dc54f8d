/** @file What a line may hold, whether it is typed or is read from a file. */

/** Matches what a key such as an arrow sends: an invisible character, "[", and a short code. */
const KEY_CODE = /(?!\t)\p{Control}\[[\d;]*[A-Za-z~]/gu;

/** Matches one invisible character that steers a screen. A tab does not count. */
const CONTROL_CODE = /(?!\t)[\p{Control}\u2028-\u202e\u2066-\u2069\ufeff]/gu;

/** `line` with only the characters that a person meant to type. */
export function withoutCodes(line: string): string {
  return line.replace(KEY_CODE, "").replace(CONTROL_CODE, "");
}

/** Whether `text` is longer than any question or thing should be. */
export function isTooLong(text: string): boolean {
  return text.length > 4000;
}
