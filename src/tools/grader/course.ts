/** @file Reads a course: one JSON file that says how its programs work and what earns points. */
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import type { RubricLine } from "../classroom/Result.js";
import { checkLineNames, fields, FLAG, mistake, oneOf } from "../classroom/settingsFile.js";
import { LETTERS, POINTS, readSettings, TEXT } from "../classroom/settingsFile.js";
import { FORMATS } from "../../support/formats/builtInFormats.js";
import { SUPPLIED_FOLDER } from "../../support/files/locate.js";
import type { TreeFormat } from "../../TreeFormat.js";
import type { Encoding } from "../../support/files/Encoding.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { STARTING_TREE } from "./startingTree.js";

const FOLDER = path.join(SUPPLIED_FOLDER, "courses");

/** The built-in courses that have changed since version 1 of the course file, as they were then. */
const VERSION_1 = path.join(FOLDER, "version1");

/** The names of the built-in courses. Each is a file in data/courses/. */
export const COURSE_NAMES = fs
  .readdirSync(FOLDER)
  .filter((file) => file.endsWith(".json"))
  .map((file) => path.parse(file).name);

/** The checks that make sense only in a course with tree files. */
const FILE_CHECKS = [
  "reads the file it is given",
  "reads a last line that has no newline",
  "reads CRLF line ends",
  "saves a file that reads back right",
  "comes with a tree of 16 things",
] as const;

/** All that a course can give points for. */
export const CHECK_NAMES = [
  "lists the things",
  "starts from the handout's tree",
  "reaches every leaf, with yes on the left",
  "asks whether the guess was right",
  "plays again",
  "quits",
  "adds the new thing",
  "learns on the yes side",
  "learns on the no side",
  "learns at the root",
  "learns a second time",
  "keeps the old thing",
  "keeps the rest of the tree",
  ...FILE_CHECKS,
] as const;

export type CheckName = (typeof CHECK_NAMES)[number];

const CHECK = oneOf(CHECK_NAMES);
const FORMAT_NAME = v.pipe(
  oneOf(FORMATS.map(({ name }) => name)),
  v.transform((name) => FORMATS.find((format) => format.name === name) as TreeFormat),
);
const TEMPLATES = fields({
  question: template("text", "yes", "no"),
  thing: template("text"),
  file: v.optional(template("tree")),
});
const HOW_TO_LIMIT = 'Give a percentage, such as "85%", or "look".';
const LIMIT = v.pipe(
  v.string(HOW_TO_LIMIT),
  v.regex(/^(look|(100|\d\d?(\.\d+)?)%)$/, HOW_TO_LIMIT),
);
const SHARED_LINE = fields({
  points: POINTS,
  ifFails: v.record(CHECK, LIMIT, 'Give limits by check, such as { "quits": "85%" }.'),
});
const LINES = v.array(TEXT);
const LINES_WITH_POINTS = v.record(TEXT, POINTS, 'Give a list, or points such as { "Style": 5 }.');

/** Every field may be left out. docs/instructors/grader.md says what each one means. */
const COURSE_FILE = fields(
  v.partial(
    v.object({
      version: v.literal(2, "Give the number 2. A higher version needs a later release."),
      extends: TEXT,
      description: TEXT,
      format: v.lazy((given) => (typeof given === "object" ? TEMPLATES : FORMAT_NAME)),
      indent: v.pipe(TEXT, v.regex(/^[ \t]+$/, 'Give spaces, such as "    ", or "\\t".')),
      fileFrom: oneOf(["command line", "prompt", "source"]),
      usualFile: v.pipe(TEXT, v.regex(/^\w[\w -]*\.\w+$/, 'Give a name such as "tree.txt".')),
      startingTree: STARTING_TREE,
      thingsAreQuestions: FLAG,
      asksSide: FLAG,
      newThingIs: oneOf(["yes", "no"]),
      savesInPlace: FLAG,
      points: v.record(CHECK, POINTS, 'Give points by check, such as { "quits": 1 }.'),
      headings: v.record(TEXT, v.array(CHECK, "Give a list of checks."), "Give lists by heading."),
      lines: v.record(TEXT, SHARED_LINE, "Give each line under its name."),
      letters: LETTERS,
      leftToAPerson: v.lazy((given) => (Array.isArray(given) ? LINES : LINES_WITH_POINTS)),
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

/** One check to run. `name` is the check's name, after its heading or its line if it has one. */
export interface Item {
  readonly check: CheckName;
  readonly name: string;
  readonly points: number;
  /** The line of the rubric that it shares with other checks. Without one, it is a line itself. */
  readonly line?: string;
  /** The most that `line` earns if it fails, such as "85%", or "look" if a person must say. */
  readonly ifFails?: string;
}

/** A course with everything that it inherits. It has a `format` or a `startingTree`, never both. */
export type Course = Settings &
  Required<Pick<Settings, keyof typeof DEFAULTS>> & {
    name: string;
    items: readonly Item[];
    /** The shared lines, the checks that stand alone, and the lines that a person marks for points. */
    rubric: readonly RubricLine[];
    files: readonly string[];
  };

/** The built-in course or course file that `--course` names. Throws a `UsageError` for a mistake. */
export function loadCourse(name: string | undefined, encoding?: Encoding): Course {
  if (name === undefined) {
    throw new UsageError(
      `Give --exercise or --course. The courses are: ${COURSE_NAMES.join(", ")}.`,
    );
  }
  const files: string[] = [];
  const settings = { ...DEFAULTS, ...inherited(name, fileOf(name, "."), files, encoding) };
  const alone = itemsByPoints(settings);
  const items = [...itemsInLines(name, settings), ...alone];
  const counted = items.filter(({ points }) => points > 0);
  const fileChecks: CheckName[] = [...FILE_CHECKS];
  if (typeof settings.startingTree !== "string") fileChecks.push("learns at the root");
  const needsFile = counted.find(({ check }) => fileChecks.includes(check));
  if (counted.length === 0) throw mistake(name, "points", "Give some check more than 0.");
  if (!settings.format && !settings.startingTree) {
    throw mistake(name, "format", 'Give one, or "extends", or a "startingTree".');
  }
  if (needsFile && !settings.format) {
    throw mistake(name, `points.${needsFile.check}`, 'This check needs a "format". Give it 0.');
  }
  const byHand = Object.entries(
    Array.isArray(settings.leftToAPerson) ? {} : (settings.leftToAPerson ?? {}),
  );
  const rubric = [
    ...Object.entries(settings.lines ?? {}).map(([line, { points }]) => ({ name: line, points })),
    ...alone,
    ...byHand.map(([line, points]) => ({ name: line, points, isByHand: true })),
  ];
  checkLineNames(
    name,
    "leftToAPerson",
    rubric.map((line) => line.name),
  );
  return { ...settings, name: path.parse(name).name, items, rubric, files };
}

/** The checks in `points`. Each gives all its points or none. */
function itemsByPoints({ points = {}, headings = {}, lines = {} }: Settings): Item[] {
  return Object.entries(points).flatMap(([key, worth]) => {
    const check = key as CheckName;
    if (Object.values(lines).some(({ ifFails }) => check in ifFails)) return [];
    const heading = Object.entries(headings).find(([, all]) => all.includes(check));
    return { check, name: heading ? `${heading[0]}: ${check}` : check, points: worth };
  });
}

/** The checks in `lines`, less those that `points` turns off. Throws for a mistake in `course`. */
function itemsInLines(course: string, { lines = {}, points = {} }: Settings): Item[] {
  return Object.entries(lines).flatMap(([line, { points: worth, ifFails }]) => {
    const checks = (Object.keys(ifFails) as CheckName[]).filter((check) => points[check] !== 0);
    const twice = checks.find((check) => check in points);
    if (twice !== undefined) {
      const fix = `This check is a part of "${line}". Give it 0, or change that line in "lines".`;
      throw mistake(course, `points.${twice}`, fix);
    }
    if (checks.length === 0 && worth > 0) {
      throw mistake(
        course,
        `lines.${line}`,
        "It has no check that is on. Give it one, or 0 points.",
      );
    }
    // An equal share of the points serves only to compare one main program with another.
    const share = worth / checks.length;
    return checks.map((check) => {
      return { check, name: `${line}: ${check}`, points: share, line, ifFails: ifFails[check] };
    });
  });
}

/** The file of a built-in course, or else `name` as a path from `folder`. */
function fileOf(name: string, folder: string): string {
  const isBuiltIn = COURSE_NAMES.includes(name);
  return isBuiltIn ? path.join(FOLDER, `${name}.json`) : path.resolve(folder, name);
}

/** The file that `child` extends. One of version 1 gets a built-in course as it was, so its marks stay. */
function parentOf(child: string, name: string, version: number | undefined): string {
  const asItWas = path.join(VERSION_1, `${name}.json`);
  const isKept = version === undefined && COURSE_NAMES.includes(name) && fs.existsSync(asItWas);
  return isKept ? asItWas : fileOf(name, path.dirname(child));
}

/** A file's settings on top of those it extends. Each file that is read is added to `files`. */
function inherited(name: string, file: string, files: string[], encoding?: Encoding): Settings {
  const child = files.at(-1);
  if (files.includes(file)) throw mistake(file, "extends", "It leads back here. Remove it.");
  if (!fs.existsSync(file)) {
    const fix = `There is no course "${name}". Give a file, or one of: ${COURSE_NAMES.join(", ")}.`;
    throw child === undefined ? new UsageError(fix) : mistake(child, "extends", fix);
  }
  files.push(file);
  const own = readSettings(file, COURSE_FILE, encoding);
  if (own.format && own.startingTree) throw mistake(file, "format", 'Drop it or "startingTree".');
  if (own.newThingIs && own.asksSide) throw mistake(file, "newThingIs", 'Drop it or "asksSide".');
  if (own.newThingIs) own.asksSide = false;
  if (own.extends === undefined) return own;
  const parent = inherited(own.extends, parentOf(file, own.extends, own.version), files, encoding);
  if (own.format) delete parent.startingTree;
  if (own.startingTree) delete parent.format;
  if (own.asksSide) delete parent.newThingIs;
  const points = { ...parent.points, ...own.points };
  return { ...parent, ...own, points, lines: { ...parent.lines, ...own.lines } };
}

/** The course as one file that extends no other. JSON leaves out the fields that are undefined. */
export function courseAsJson(course: Course): string {
  const format = course.format && "name" in course.format ? course.format.name : course.format;
  const derived = { extends: undefined, name: undefined, items: undefined, files: undefined };
  const percentages = Object.entries(course.letters ?? {}).map(([letter, share]) => {
    return [letter, `${Number((100 * share).toFixed(6))}%`] as const;
  });
  const letters = course.letters && Object.fromEntries(percentages);
  return JSON.stringify({ ...course, ...derived, rubric: undefined, format, letters }, null, 2);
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
    v.check(
      hasSlots,
      `Use ${wanted.join(", ")} once${slots.length > 1 ? " each" : ""}, and {indent} freely.`,
    ),
  );
}
