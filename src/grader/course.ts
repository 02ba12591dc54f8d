/** @file Reads a course: one JSON file that says how its programs work and what earns points. */
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { FORMATS } from "../formats/builtInFormats.js";
import { decode } from "../files/encodings.js";
import { SAMPLES } from "../files/locate.js";
import { readBytes } from "../files/read.js";
import type { TreeFormat } from "../TreeFormat.js";
import { UsageError } from "../terminal/commandLine.js";
import { CHECK_NAMES, FILE_CHECKS, type CheckName } from "./checks.js";

const FOLDER = path.join(SAMPLES, "courses");

/** The names of the built-in courses. Each is a file in data/courses/. */
export const COURSE_NAMES = fs.readdirSync(FOLDER).map((file) => path.parse(file).name);

const TEXT = v.string("Give text in quotation marks.");
const FLAG = v.boolean("Give true or false.");
const CHECK = oneOf(CHECK_NAMES);
const WORD = v.pipe(TEXT, v.regex(/^[a-z]+$/, "Give one word, in small letters."));
const FORMAT_NAME = v.pipe(
  oneOf(FORMATS.map(({ name }) => name)),
  v.transform((name) => FORMATS.find((format) => format.name === name) as TreeFormat),
);
const TEMPLATES = fields({ question: template("text", "yes", "no"), thing: template("text") });
const POINTS = v.pipe(v.number("Give a number."), v.minValue(0, "Give 0 or more."));

/** Every field may be left out. docs/grader.md says what each one means. */
const COURSE_FILE = fields(
  v.partial(
    v.object({
      extends: TEXT,
      description: TEXT,
      format: v.lazy((given) => (typeof given === "object" ? TEMPLATES : FORMAT_NAME)),
      indent: v.pipe(TEXT, v.regex(/^[ \t]+$/, 'Give spaces, such as "    ", or "\\t".')),
      fileFrom: oneOf(["command line", "prompt", "source"]),
      usualFile: v.pipe(TEXT, v.regex(/^\w[\w-]*\.\w+$/, 'Give a name such as "tree.txt".')),
      startingTree: v.strictTuple([WORD, WORD, WORD], "Give three words: question, yes, no."),
      thingsAreQuestions: FLAG,
      asksSide: FLAG,
      points: v.record(CHECK, POINTS, 'Give points by check, such as { "quits": 1 }.'),
      headings: v.record(TEXT, v.array(CHECK, "Give a list of checks."), "Give lists by heading."),
      leftToAPerson: v.array(TEXT, 'Give a list, such as ["Style"].'),
    }),
  ).entries,
);

const DEFAULTS = {
  indent: "\t",
  usualFile: "tree.txt",
  fileFrom: "command line",
  asksSide: true,
} as const;

/** What a course file says, once it has been checked. */
type Settings = v.InferOutput<typeof COURSE_FILE>;

/** One line of a rubric. `name` is the check's name, after its heading if it has one. */
export interface Item {
  readonly check: CheckName;
  readonly name: string;
  readonly points: number;
}

/** A course with everything that it inherits. It has a `format` or a `startingTree`, never both. */
export type Course = Settings &
  Required<Pick<Settings, keyof typeof DEFAULTS>> & {
    name: string;
    items: readonly Item[];
    files: readonly string[];
  };

/** The built-in course or course file that `--course` names. Throws a `UsageError` for a mistake. */
export function loadCourse(name: string | undefined): Course {
  if (name === undefined) {
    throw new UsageError(`No --course was given. Choose from: ${COURSE_NAMES.join(", ")}.`);
  }
  const files: string[] = [];
  const settings = { ...DEFAULTS, ...readSettings(name, ".", files) };
  const items = Object.entries(settings.points ?? {}).map(([key, points]) => {
    const check = key as CheckName;
    const heading = Object.entries(settings.headings ?? {}).find(([, all]) => all.includes(check));
    return { check, name: heading ? `${heading[0]}: ${check}` : check, points };
  });
  const counted = items.filter(({ points }) => points > 0);
  const needsFile = counted.find(({ check }) => check in FILE_CHECKS);
  if (counted.length === 0) throw mistake(name, "points", "Give some check more than 0.");
  if (!settings.format && !settings.startingTree) {
    throw mistake(name, "format", 'Give one, or "extends", or a "startingTree".');
  }
  if (needsFile && !settings.format) {
    throw mistake(name, `points.${needsFile.check}`, 'This check needs a "format". Give it 0.');
  }
  return { ...settings, name: path.parse(name).name, items, files };
}

/** A file's settings on top of those it extends. Each file that is read is added to `files`. */
function readSettings(name: string, folder: string, files: string[]): Settings {
  const isBuiltIn = COURSE_NAMES.includes(name);
  const file = isBuiltIn ? path.join(FOLDER, `${name}.json`) : path.resolve(folder, name);
  const child = files.at(-1);
  if (files.includes(file)) throw mistake(file, "extends", "It leads back here. Remove it.");
  if (!fs.existsSync(file)) {
    const fix = `There is no course "${name}". Give a file, or one of: ${COURSE_NAMES.join(", ")}.`;
    throw child === undefined ? new UsageError(fix) : mistake(child, "extends", fix);
  }
  files.push(file);
  const own = parseFile(file);
  if (own.format && own.startingTree) throw mistake(file, "format", 'Drop it or "startingTree".');
  if (own.extends === undefined) return own;
  const parent = readSettings(own.extends, path.dirname(file), files);
  if (own.format) delete parent.startingTree;
  if (own.startingTree) delete parent.format;
  return { ...parent, ...own, points: { ...parent.points, ...own.points } };
}

/** One file, checked against the schema. */
function parseFile(file: string): Settings {
  try {
    return v.parse(COURSE_FILE, JSON.parse(decode(readBytes(file), file).text));
  } catch (error) {
    if (v.isValiError(error)) throw mistake(file, v.getDotPath(error.issues[0]), error.message);
    if (!(error instanceof SyntaxError)) throw error;
    throw new UsageError(`${file} is not JSON. Check its commas and quotes: ${error.message}`);
  }
}

/** The error for a mistake in a course file. It names the field and the fix. */
function mistake(file: string, field: string | null, fix: string): UsageError {
  return new UsageError(`${file}: ${field === null ? "" : `"${field}" is wrong. `}${fix}`);
}

/** A schema for one of a few names, whose message lists them. */
function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, `Choose from: ${names.map((name) => `"${name}"`).join(", ")}.`);
}

/** A schema for an object with no other fields than these, whose message lists them. */
function fields<Entries extends v.ObjectEntries>(
  all: Entries,
): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(all, `The fields here are: ${Object.keys(all).join(", ")}.`);
}

/** A schema for a template that has each of `slots` once, and no other. */
function template(...slots: string[]): v.GenericSchema<string> {
  const wanted = slots.map((slot) => `{${slot}}`);
  const hasSlots = (text: string): boolean =>
    text
      .match(/\{(?!indent)\w+\}/g)
      ?.sort()
      .join() === wanted.toSorted().join();
  return v.pipe(
    TEXT,
    v.check(hasSlots, `Use ${wanted.join(", ")} once each, and {indent} freely.`),
  );
}
