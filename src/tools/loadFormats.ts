/** @file `--load`: lets every subcommand read and write a format that a user has written. */
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { FORMATS } from "../support/formats/builtInFormats.js";
import type { TreeFormat } from "../TreeFormat.js";
import { UsageError } from "../support/terminal/commandLine.js";

const loaded: TreeFormat[] = [];

/** The user's formats, and then the built-in ones. */
export function knownFormats(): TreeFormat[] {
  return [...loaded, ...FORMATS];
}

/** Loads the formats that a module exports. They are tried before the built-in ones. */
export async function loadFormats(filename: string): Promise<void> {
  loaded.push(...(await formatsIn(filename)));
}

/** The formats that a module exports, each as an object or as a class. */
async function formatsIn(filename: string): Promise<TreeFormat[]> {
  if (!fs.existsSync(filename)) throw new UsageError(`--load: there is no file ${filename}.`);
  let exported: unknown[];
  try {
    exported = Object.values((await import(pathToFileURL(path.resolve(filename)).href)) as object);
  } catch (error) {
    const fix = "Give a JavaScript module that runs. For TypeScript, give the file in dist/.";
    throw new UsageError(`--load: ${filename} failed (${String(error)}). ${fix}`);
  }
  const formats = exported
    .map((value) => (isFormatClass(value) ? new value() : value))
    .filter(isFormat);
  if (formats.length > 0) return formats;
  throw new UsageError(`--load: ${filename} exports no format. Put "export" before its class.`);
}

/** Whether `value` has the methods of a format. */
function isFormat(value: unknown): value is TreeFormat {
  return (
    typeof value === "object" &&
    value !== null &&
    ["recognises", "read", "write"].every((method) => method in value)
  );
}

/** Whether `value` is a class that makes formats. */
function isFormatClass(value: unknown): value is new () => TreeFormat {
  return typeof value === "function" && isFormat(value.prototype);
}
