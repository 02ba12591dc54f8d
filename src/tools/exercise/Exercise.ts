/** @file Reads an exercise: a folder with exercise.json, a handout, the solution, tests and data. */
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { filesUnder } from "../classroom/files.js";
import type { RubricLine } from "../classroom/Result.js";
import { checkLineNames, fields, FLAG, mistake, POINTS } from "../classroom/settingsFile.js";
import { LETTERS, readSettings, TEXT } from "../classroom/settingsFile.js";
import type { Encoding } from "../../support/files/Encoding.js";
import { decode } from "../../support/files/encodings.js";
import { listQuietly } from "../../support/files/locate.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { stderr } from "../../support/terminal/output.js";
import { ROOT, type Files } from "./checkout.js";

const SHIPPED = path.join(ROOT, "data", "exercises");

/** The exercises that come with the project. Each is a folder in data/exercises/. */
export const EXERCISE_NAMES = listQuietly(SHIPPED).filter((name) =>
  fs.existsSync(path.join(SHIPPED, name, "exercise.json")),
);

/** The usual place of the tests that students do not get. */
export const HIDDEN_TESTS = "test/hidden/";

/** The sample hand-ins, which students do not get either. */
export const SAMPLES_FILE = "samples.json";

/** The only files of an exercise's folder that are used. Notes and marks may lie beside them. */
const USED = /^(README\.md|samples\.json|(src|test|data|starter|key)\/.*|[^/]+\.dat)$/;

/**
 * What editors and people call a spare copy of a file or a folder, which may hold the answers:
 * "Game.ts~", "Game.ts.2", "Game.old.ts", "hidden.bak", "hidden copy", "Game (1).ts", "#Game.ts#".
 */
const BACKUP =
  /(~|#|\.ts\.[^/]+)(\/|$)|(\.(bak|backup|orig|old|save|sw[op]|tmp)|[ -]copy( \d+)?| ?\(\d+\))([./]|$)/i;

/** A name such as "deep-copy.test.ts" says what is tested. No program gives a backup such a name. */
const TEST_OF_COPYING = /(?<=\w)-copy\.test\.ts$/i;

/** The files of tests that are run, and the names that people might take for one. */
const RUN = /^(key\/|starter\/)?test\/.*\.test\.ts$/;
const LIKE_A_TEST = /\.(tests?|spec)\b[^/]*\.[cm]?[jt]sx?$|\.(tests?|spec)\.[cm]?[jt]sx?$/i;

const NAMES = v.array(TEXT, 'Give a list, such as ["LeafNode.ask"].');
const PROGRAM = v.pipe(TEXT, v.regex(/^\w+\.ts$/, 'Give the name of a file, such as "Game.ts".'));
const PERCENT = 'Give a share from "0%" to "100%".';
const LIMITS = v.record(
  TEXT,
  v.pipe(v.string(PERCENT), v.regex(/^(100|\d\d?(\.\d+)?)%$/, PERCENT)),
  'Write it as { "the start of a test\'s name": "65%" }.',
);
const LINE = fields({
  points: POINTS,
  byHand: v.optional(FLAG),
  for: v.optional(TEXT),
  ifFails: v.optional(LIMITS),
});

/** docs/instructors/exercises.md says what each field means. */
const EXERCISE_FILE = fields({
  programs: v.objectWithRest({ start: PROGRAM }, PROGRAM, 'Write it as { "start": "Game.ts" }.'),
  startWith: v.optional(v.pipe(TEXT, v.regex(/^[\w./-]*$/, "Give a file's name, without spaces."))),
  leftToStudent: v.optional(NAMES),
  leftOut: v.optional(NAMES),
  rubric: v.record(
    TEXT,
    v.lazy((line) => (typeof line === "object" ? LINE : POINTS)),
    'Give points by line, such as { "Counts wins": 4 }.',
  ),
  letters: v.optional(LETTERS),
  borrows: v.optional(v.record(TEXT, TEXT, 'Write it as { "data/a.txt": "../other/a.txt" }.')),
});

/** One line of an exercise's rubric. */
export interface Line extends RubricLine {
  /** What earns full marks. */
  readonly for?: string;
  /** The most that the line earns if a test fails, in per cent, by the start of the test's name. */
  readonly limits: ReadonlyMap<string, number>;
}

/** One exercise, checked and with all its own files. */
export interface Exercise {
  readonly name: string;
  /** The path of its exercise.json, and what that says. */
  readonly file: string;
  readonly settings: v.InferOutput<typeof EXERCISE_FILE>;
  readonly rubric: readonly Line[];
  /** The files in its folder, and those that it borrows, without exercise.json. */
  readonly files: Files;
  /** Where all of those are on disk. */
  readonly inputs: readonly string[];
}

/** The shipped exercise or the folder that `name` stands for. Throws a `UsageError` for a mistake. */
export function loadExercise(name: string, encoding?: Encoding): Exercise {
  const file = descriptionOf(name);
  const folder = path.dirname(file);
  const settings = readSettings(file, EXERCISE_FILE, encoding);
  const rubric = Object.entries(settings.rubric).map(([name, given]) =>
    lineOf(name, typeof given === "number" ? { points: given } : given),
  );
  checkLineNames(file, "rubric", Object.keys(settings.rubric));
  if (!rubric.some(({ points }) => points > 0)) {
    throw mistake(file, "rubric", "Give some line more than 0.");
  }

  const own = filesUnder(folder).filter((one) => USED.test(one) && !isBackup(one));
  warnOfUnusedTests(folder, own);
  const sources = new Map(own.map((one) => [one, path.join(folder, one)]));
  for (const [place, from] of Object.entries(settings.borrows ?? {})) {
    const source = path.resolve(folder, from);
    if (!USED.test(place) || place.includes("..")) {
      throw mistake(
        file,
        `borrows.${place}`,
        "Give a place in src/, test/, data/, starter/ or key/.",
      );
    }
    if (!fs.statSync(source, { throwIfNoEntry: false })?.isFile()) {
      throw mistake(file, `borrows.${place}`, `There is no file ${source}. Correct its path.`);
    }
    sources.set(place, source);
  }
  if (!sources.has("README.md")) throw new UsageError(`${folder} has no handout. Add README.md.`);
  const files: Files = new Map(
    [...sources].map(([place, source]) => [place, contentOf(source, encoding)]),
  );
  const inputs = [file, ...sources.values()];
  return { name: path.basename(path.resolve(folder)), file, settings, rubric, files, inputs };
}

/**
 * Whether students do not get this file. A secret is not left to the spelling of one folder: it is
 * enough that the path has "hidden" somewhere beneath test/, in capitals or not.
 */
export function isHidden(file: string): boolean {
  return /^(sample-\d+\/)?test\/.*hidden/i.test(file);
}

/** Whether some tests count that students cannot run. */
export function hasHiddenTests({ files }: Exercise): boolean {
  return [...files.keys()].some(isHidden);
}

/** The exercise as a folder that borrows nothing, and so can lie anywhere. */
export function ownFolder({ settings, files }: Exercise): Files {
  const letters = settings.letters && percentagesOf(settings.letters);
  const json = JSON.stringify({ ...settings, letters, borrows: undefined }, null, 2);
  return new Map([["exercise.json", `${json}\n`], ...files]);
}

/** The letters' shares as exercise.json gives them: 0.85 as "85%". */
function percentagesOf(letters: Readonly<Record<string, number>>): Record<string, string> {
  const percentage = (share: number): string => `${Number((100 * share).toFixed(6))}%`;
  return Object.fromEntries(
    Object.entries(letters).map(([one, share]) => [one, percentage(share)]),
  );
}

/** Whether `file` is a spare copy, or lies in one. */
function isBackup(file: string): boolean {
  return BACKUP.test(file.replace(TEST_OF_COPYING, ""));
}

/** Names each file that looks like tests and is not run. Only the `used` files of `folder` can be. */
function warnOfUnusedTests(folder: string, used: readonly string[]): void {
  const top = listQuietly(folder);
  const beneath = top
    .filter((name) => /^(test|spec|src|hidden|key|starter)/i.test(name))
    .filter((name) => fs.lstatSync(path.join(folder, name)).isDirectory())
    .flatMap((name) => pathsIn(folder, name));
  for (const file of [...top, ...beneath].filter((one) => LIKE_A_TEST.test(one))) {
    if (RUN.test(file) && used.includes(file)) continue;
    const fix = isBackup(file)
      ? "Its name is that of a backup. If it is none, rename it."
      : "A file of tests lies in test/, ends in .test.ts, and is no link.";
    stderr.tell(`Warning: ${path.join(folder, file)} is not run. ${fix}`, "warning");
  }
}

/** Everything beneath the folder `name`, links too, apart from packages and hidden files. */
function pathsIn(folder: string, name: string): string[] {
  return fs
    .readdirSync(path.join(folder, name), { recursive: true, encoding: "utf8" })
    .map((one) => `${name}/${one.replaceAll(path.sep, "/")}`)
    .filter((one) => !/\/(\.|node_modules\/)/.test(one));
}

/** A line of the rubric, from what exercise.json says of it. */
function lineOf(name: string, given: v.InferOutput<typeof LINE>): Line {
  const limits = new Map<string, number>();
  for (const [test, share] of Object.entries(given.ifFails ?? {})) {
    limits.set(test, parseFloat(share));
  }
  return { name, points: given.points, isByHand: given.byHand, for: given.for, limits };
}

/** The path of exercise.json. A folder of the instructor's own comes before one of ours. */
function descriptionOf(name: string): string {
  const own = name.endsWith("exercise.json") ? name : path.join(name, "exercise.json");
  if (fs.existsSync(own)) return own;
  if (EXERCISE_NAMES.includes(name)) return path.join(SHIPPED, name, "exercise.json");
  throw new UsageError(
    `There is no exercise "${name}". Give a folder that has an exercise.json, or one of: ${EXERCISE_NAMES.join(", ")}.`,
  );
}

/** Code and prose as text with plain line ends, whatever saved them. Data stays as it is. */
function contentOf(file: string, encoding: Encoding | undefined): string | Buffer {
  const bytes = fs.readFileSync(file);
  if (!/\.(ts|md|json)$/.test(file)) return bytes;
  return decode(bytes, file, encoding).text.replace(/\r\n?/g, "\n");
}
