/**
 * @file The field "starter" of a starter's package.json. It tells the tests how to start each program,
 * and tells the marker a supplied file that a student has edited from one that they have left alone.
 */
import { createHash } from "node:crypto";
import * as v from "valibot";
import type { Files } from "./checkout.js";
import { isHidden, type Exercise } from "./Exercise.js";

/** The source and trees of the starters whose package.json has no record: 46c7699's and 812a3d2's. */
const RELEASED = new Set(
  `0a4a95f4d5 210d110170 210e0c65e9 2441f34017 27c02e1f4c 3c4283576b 46df7a5000 5034a69470
  622aa8325a 693f9ef0d3 6bd10f99e7 6d0eaf3ca6 7d3ee2c28c 80eb899626 8417191832 89f1ea0fd5
  8e1a1dc69d 9a48636d26 9f42b582ce a088f23637 a34f050cb6 b05205081f b29ec473f9 b57d8a866c
  bfb3670b47 d3250a5392 ea26dd3272 f07241a912 f3f761ffde f608302539 f6399d2582 fbd8f0ae31`.split(
    /\s+/,
  ),
);

/** The part of a starter's package.json that says what it was given. */
const MANIFEST = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ starter: v.object({ supplied: v.record(v.string(), v.string()) }) }),
);

/** What shows that a program's file means to ask for something. */
const ASKS = /runIfMain|Terminal|readline|stdin/;

/** A short hash of each file that a starter came with, by its path. */
export type Supplied = Readonly<Partial<Record<string, string>>>;

/** Whether a starter's file at `place` is code, a test or a tree, and not one of its settings. */
export function isContent(place: string): boolean {
  return /^(src|test|data)\/|^[^/]+\.(dat|txt)$/.test(place);
}

/** The record for a starter with these `files`. `mains` are its programs' source files, by script. */
export function recordFor(
  { settings }: Exercise,
  mains: ReadonlyMap<string, string>,
  files: Files,
): object {
  const programs: Record<string, object> = {};
  for (const [script, main] of mains) {
    programs[script] = {
      file: main.replace(/^src(.*)ts$/, "dist$1js"),
      args: settings.startWith ? [settings.startWith] : [],
      asks: ASKS.test(String(files.get(main))),
    };
  }
  const supplied: Record<string, string> = {};
  for (const [place, text] of files) {
    if (isContent(place) && !isHidden(place)) supplied[place] = hashOf(String(text));
  }
  return { programs, supplied };
}

/** The hashes in the text of a package.json. There are none if it has no record, or is damaged. */
export function suppliedIn(manifest: string): Supplied {
  const parsed = v.safeParse(MANIFEST, manifest);
  return parsed.success ? parsed.output.starter.supplied : {};
}

/** Whether `text` is known to be just what the student was given at `place`. */
export function isAsSupplied(text: string, place: string, record: Supplied): boolean {
  const hash = hashOf(text);
  return hash === record[place] || RELEASED.has(hash);
}

/** The same for two texts that differ only in their line ends, or in the white space round them. */
function hashOf(text: string): string {
  const plain = text.replace(/\r\n?/g, "\n").trim();
  return createHash("sha1").update(plain).digest("hex").slice(0, 10);
}
