/** @file What every program needs: starting, and saying why it stopped early. */
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { EndOfInput } from "./PlainTerminal.js";

/** A file that cannot be used. The message names the file, the cause and the fix. */
export class TreeFileError extends Error {
  readonly line: number | undefined;

  /** Makes the message `filename:line: reason`, from whichever of these it is given. */
  constructor(
    readonly filename: string,
    line?: number,
    readonly reason: string = "",
  ) {
    super(`${filename}${line === undefined ? "" : `:${line}`}${reason && `: ${reason}`}`);
    this.line = line;
  }
}

/** True if `node` was asked to run this very file, and false if the file was only imported. */
export function isMain(moduleUrl: string): boolean {
  const script = process.argv[1];
  return !!script && createRequire(moduleUrl).resolve(script) === fileURLToPath(moduleUrl);
}

/** Says why `program` stopped. Returns 0 if nothing went wrong, and 1 otherwise. */
export function exitStatusFor(error: unknown, program: string): number {
  const isUnwritten = error instanceof Error && error.message.startsWith("TODO");
  if (error instanceof EndOfInput) console.log();
  else if (isUnwritten || error instanceof TreeFileError) console.error(error.message);
  else console.error(`${program} crashed. The first "at" line below shows where.\n`, error);
  return error instanceof EndOfInput ? 0 : 1;
}
