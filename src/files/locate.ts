/** @file From the name a player gives to the file that is meant, which may be a sample. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** The folder of sample trees, which is shipped beside dist/. */
export const SAMPLES = path.join(import.meta.dirname, "..", "..", "data");

/** A file to read. A sample is never written to. */
export interface Location {
  readonly path: string;
  readonly isSample: boolean;
}

/** The sample of this name. */
export function sample(name: string): Location {
  return { path: path.join(SAMPLES, name), isSample: true };
}

/** A bare name that is not in the current folder is looked up among the samples. */
export function locate(name: string): Location {
  const isBare = name === path.basename(name) && name !== "";
  if (isBare && !fs.existsSync(name) && fs.existsSync(sample(name).path)) return sample(name);
  return { path: name, isSample: false };
}

/** What to tell someone whose bare name turned out to be a sample. */
export function sampleNotice(name: string): string {
  return `There is no ${name} here, so this is the sample from data/.`;
}

/** A name typed at a prompt, read as a shell would: quotes come off, and "~/" is the home folder. */
export function typedName(line: string): string {
  const name = line.replace(/^(["'])(.+)\1$/, "$2");
  if (name !== "~" && !name.startsWith("~/")) return name;
  return path.join(os.homedir(), name.slice(2));
}

/** The names in a folder, or none if it cannot be listed. */
export function listQuietly(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}
