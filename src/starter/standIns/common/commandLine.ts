/** @file What every program needs: starting, opening a file, and saying why it stopped early. */
import fs from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { EndOfInput } from "./PlainTerminal.js";

/** Reading and playing are recursive, and a few thousand calls would overflow the stack. */
export const MAX_DEPTH = 1000;

/** A file that cannot be used. The message names the file, the cause and the fix. */
export class TreeFileError extends Error {}

/** All the text of a file. */
export function readText(filename: string): string {
  let text;
  try {
    text = fs.readFileSync(filename, "utf8");
  } catch {
    throw new TreeFileError(`${filename}: I cannot open this file. Check its name and its folder.`);
  }
  if (!/[\0\ufffd]/.test(text)) return text; // Other encodings leave these two characters behind.
  throw new TreeFileError(`${filename}: this is not UTF-8 text. Save it again as UTF-8.`);
}

/** True if `node` was asked to run this very file, and false if the file was only imported. */
export function isMain(moduleUrl: string): boolean {
  const script = process.argv[1];
  if (script === undefined) return false;
  return createRequire(moduleUrl).resolve(script) === fileURLToPath(moduleUrl);
}

/** Says why `program` stopped. Returns 0 if nothing went wrong, and 1 otherwise. */
export function exitStatusFor(error: unknown, program: string): number {
  if (error instanceof EndOfInput) {
    console.log();
    return 0;
  }
  const isUnwritten = error instanceof Error && error.message.startsWith("TODO");
  if (isUnwritten || error instanceof TreeFileError) console.error(error.message);
  else console.error(`${program} crashed. The first "at" line below shows where.\n`, error);
  return 1;
}
