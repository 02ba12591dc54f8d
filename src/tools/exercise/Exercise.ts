/** @file Reads an exercise: a folder with exercise.json, a handout, the solution, tests and data. */
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { filesUnder } from "../classroom/files.js";
import type { RubricLine } from "../classroom/Result.js";
import { checkLineNames, fields, FLAG, mistake, POINTS } from "../classroom/settingsFile.js";
import { readSettings, TEXT } from "../classroom/settingsFile.js";
import { listQuietly } from "../../support/files/locate.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { ROOT, type Files } from "./checkout.js";

const SHIPPED = path.join(ROOT, "data", "exercises");

/** The exercises that come with the project. Each is a folder in data/exercises/. */
export const EXERCISE_NAMES = listQuietly(SHIPPED).filter((name) =>
  fs.existsSync(path.join(SHIPPED, name, "exercise.json")),
);

/** The only files of an exercise's folder that are used. Notes and marks may lie beside them. */
const USED = /^(README\.md|(src|test|data|starter|key)\/.*|[^/]+\.dat)$/;

const NAMES = v.array(TEXT, 'Give a list, such as ["LeafNode.ask"].');
const PROGRAM = v.pipe(TEXT, v.regex(/^\w+\.ts$/, 'Give the name of a file, such as "Game.ts".'));
const LINE = fields({ points: POINTS, byHand: v.optional(FLAG), for: v.optional(TEXT) });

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
  borrows: v.optional(v.record(TEXT, TEXT, 'Write it as { "data/a.txt": "../other/a.txt" }.')),
});

/** One exercise, checked and with all its own files. */
export interface Exercise {
  readonly name: string;
  /** The path of its exercise.json, and what that says. */
  readonly file: string;
  readonly settings: v.InferOutput<typeof EXERCISE_FILE>;
  /** `for` says what earns full marks. */
  readonly rubric: readonly (RubricLine & { readonly for?: string })[];
  /** The files in its folder, and those that it borrows, without exercise.json. */
  readonly files: Files;
  /** Where all of those are on disk. */
  readonly inputs: readonly string[];
}

/** The shipped exercise or the folder that `name` stands for. Throws a `UsageError` for a mistake. */
export function loadExercise(name: string): Exercise {
  const file = descriptionOf(name);
  const folder = path.dirname(file);
  const settings = readSettings(file, EXERCISE_FILE);
  const rubric = Object.entries(settings.rubric).map(([line, given]) => {
    const { points, byHand, for: what } = typeof given === "number" ? { points: given } : given;
    return { name: line, points, isByHand: byHand, for: what };
  });
  checkLineNames(file, "rubric", Object.keys(settings.rubric));
  if (!rubric.some(({ points }) => points > 0)) {
    throw mistake(file, "rubric", "Give some line more than 0.");
  }

  const own = filesUnder(folder).filter((one) => USED.test(one));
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
  const files: Files = new Map([...sources].map(([place, source]) => [place, contentOf(source)]));
  const inputs = [file, ...sources.values()];
  return { name: path.basename(path.resolve(folder)), file, settings, rubric, files, inputs };
}

/** The exercise as a folder that borrows nothing, and so can lie anywhere. */
export function ownFolder({ settings, files }: Exercise): Files {
  const json = JSON.stringify({ ...settings, borrows: undefined }, null, 2);
  return new Map([["exercise.json", `${json}\n`], ...files]);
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
function contentOf(file: string): string | Buffer {
  const bytes = fs.readFileSync(file);
  return /\.(ts|md)$/.test(file) ? new TextDecoder().decode(bytes).replaceAll("\r\n", "\n") : bytes;
}
