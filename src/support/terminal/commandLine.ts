/** @file What all the programs share: parsing arguments, and turning errors into exit statuses. */
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { inspect, parseArgs, type ParseArgsConfig } from "node:util";
import type { Encoding } from "../files/Encoding.js";
import { ENCODING_NAMES } from "../files/encodings.js";
import { errorCode } from "../files/failures.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { stderr } from "./output.js";
import { EndOfInput } from "./PlainTerminal.js";
import { withSourceLines } from "./sourceLines.js";

const require = createRequire(import.meta.url);

/** The program was called wrongly. The message says how; the exit status will be 2. */
export class UsageError extends Error {}

/** The options of a command, as `parseArgs` describes them. */
type Options = NonNullable<ParseArgsConfig["options"]>;

/** Calls Node's `parseArgs`, and turns its long errors into a short `UsageError`. */
export function parseArguments<Known extends Options>(
  args: string[],
  options: Known,
): ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    if (!(error instanceof Error) || !errorCode(error)?.startsWith("ERR_PARSE_ARGS")) throw error;
    throw new UsageError(`${error.message.split(/\.\s/)[0] ?? ""}.`);
  }
}

/** Returns the choice that has this `name`, or throws a `UsageError` that lists them all. */
export function chooseByName<Choice extends { readonly name: string }>(
  what: string,
  name: string | undefined,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => candidate.name === name);
  if (choice !== undefined) return choice;
  const cause = name === undefined ? `No ${what} was given` : `There is no ${what} "${name}"`;
  throw new UsageError(`${cause}. Choose from: ${choices.map((c) => c.name).join(", ")}.`);
}

/** What `--encoding NAME` means. Any name that a browser knows will do, such as latin1 or cp1252. */
export function encodingNamed(name: string | undefined): Encoding | undefined {
  if (name === undefined) return undefined;
  let standard = name;
  try {
    standard = new TextDecoder(name).encoding.replace("gbk", "gb18030");
  } catch {
    // The error below lists the names.
  }
  const choices = ENCODING_NAMES.map((one) => ({ name: one }));
  const known = choices.find((one) => one.name === standard);
  return (known ?? chooseByName("--encoding", name, choices)).name;
}

/** The version in package.json. */
export function version(): string {
  return (require("../../../package.json") as { version: string }).version;
}

/** Reports an error and returns its exit status. Only a bug in the program gets a stack trace. */
export function exitStatusFor(error: unknown, program: string): number {
  if (error instanceof UsageError) {
    stderr.say(`${error.message}\nFor usage: ${program} --help`);
    return 2;
  }
  if (error instanceof TreeFileError) {
    stderr.say(error.message);
    return 1;
  }
  if (error instanceof EndOfInput) return error.status;
  stderr.say(withSourceLines(inspect(error)));
  return 1;
}

/** Whether Node was started on this module: directly, through a bin link, or without its ".js". */
export function isMain(moduleUrl: string): boolean {
  const script = process.argv[1];
  if (
    script === undefined ||
    process.execArgv.some((flag) => /^(-e|-p|--eval|--print)/.test(flag))
  ) {
    return false;
  }
  try {
    return realpathSync(require.resolve(script)) === realpathSync(new URL(moduleUrl));
  } catch {
    return false;
  }
}
