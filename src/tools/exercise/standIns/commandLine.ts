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
    super(filename);
    this.line = line;
    if (line !== undefined) this.message += `:${line}`;
    if (reason !== "") this.message += `: ${reason}`;
  }
}

/** Why the system refused a file, in its own short words, such as "ENOSPC: no space left on device". */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.split(",")[0] ?? message;
}

/** True if `node` was asked to run this very file, and false if the file was only imported. */
export function isMain(moduleUrl: string): boolean {
  const script = process.argv[1];
  if (script === undefined) return false;
  // `resolve` finds the file as Node did, even through a link or without its ".js".
  const require = createRequire(moduleUrl);
  return require.resolve(script) === fileURLToPath(moduleUrl);
}

/** Says why `program` stopped. Returns 0 if nothing went wrong, and 1 otherwise. */
export function exitStatusFor(error: unknown, program: string): number {
  if (error instanceof EndOfInput) return 0;
  const isUnwritten = error instanceof Error && error.message.startsWith("TODO");
  if (isUnwritten || error instanceof TreeFileError) console.error(error.message);
  else console.error(`${program} crashed. The first "at" line below shows where.\n`, error);
  return 1;
}
