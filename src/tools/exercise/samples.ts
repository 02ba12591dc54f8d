/** @file Reads an exercise's sample hand-ins: small changes to the key, and what they should earn. */
import * as v from "valibot";
import { fields, mistake, parseSettings, TEXT } from "../classroom/settingsFile.js";
import type { Files } from "./checkout.js";
import { SAMPLES_FILE, type Exercise } from "./Exercise.js";
import { generate } from "./generate.js";
import { declarationsAmong, findDeclaration, SourceError } from "./source.js";

const LINES = v.union([TEXT, v.array(TEXT)], "Give text, or a list of lines.");
const CHANGE = fields({ in: TEXT, replace: v.optional(TEXT), with: LINES });
const RANGE = 'Give a share such as "85%", a range such as "50% to 65%", or "look".';
const MARK = v.pipe(v.string(RANGE), v.regex(/^(look|[\d.]+%( to [\d.]+%)?)$/, RANGE));

/** docs/instructors/exercises.md says what each field means. */
const SAMPLES = v.record(
  TEXT,
  fields({
    changes: v.array(
      CHANGE,
      'Give a list, such as [{ "in": "LeafNode.ask", "with": "return this;" }].',
    ),
    marks: v.optional(v.record(TEXT, MARK, 'Write it as { "A line": "85%" }.')),
    fails: v.optional(TEXT),
  }),
  'Give each sample under its name, as in { "forgets the base case": { ... } }.',
);

/** One piece of work that a student might hand in. */
export interface Sample {
  readonly name: string;
  /** The whole solved project, with the changes made. */
  readonly files: Files;
  /** What a person would give, by line, as samples.json has it. Any other line earns everything. */
  readonly marks: Readonly<Partial<Record<string, string>>>;
  /** The start of the name of the first test that the student should see fail. */
  readonly fails?: string;
}

/** The samples of `exercise`, if it has any. Throws a `UsageError` for a mistake in one. */
export function samplesOf(exercise: Exercise): Sample[] {
  const text = exercise.files.get(SAMPLES_FILE);
  if (text === undefined) return [];
  const file = exercise.file.replace(/exercise\.json$/, SAMPLES_FILE);
  const key = generate(exercise, "key");
  const lines = exercise.rubric.filter(({ isByHand }) => !isByHand).map(({ name }) => name);
  const given = parseSettings(String(text), file, SAMPLES);
  return Object.entries(given).map(([name, { changes, marks = {}, fails }]) => {
    const unknown = Object.keys(marks).find((line) => !lines.includes(line));
    if (unknown !== undefined) {
      throw mistake(file, `${name}.marks.${unknown}`, `Choose from: ${lines.join(", ")}.`);
    }
    const files = new Map(key);
    try {
      for (const change of changes) apply(change, files);
    } catch (error) {
      throw error instanceof SourceError ? mistake(file, `${name}.changes`, error.message) : error;
    }
    return { name, files, marks, fails };
  });
}

/** Makes one change to `files`. Throws a `SourceError` if what it replaces is not there. */
function apply(change: v.InferOutput<typeof CHANGE>, files: Files): void {
  const { file, start, end } = spanOf(change.in, files);
  const text = String(files.get(file) ?? "");
  const old = text.slice(start, end);
  if (change.replace !== undefined && !old.includes(change.replace)) {
    throw new SourceError(`The key has no "${change.replace}" in ${change.in}. Copy it exactly.`);
  }
  const changed = old.replace(change.replace ?? old, () => [change.with].flat().join("\n"));
  files.set(file, text.slice(0, start) + changed + text.slice(end));
}

/** Where `name` is: the inside of a method's or a function's braces, or else a whole file. */
function spanOf(name: string, files: Files): { file: string; start: number; end: number } {
  const isFile = name.includes("/") || /\.(txt|dat)$/.test(name);
  if (isFile) return { file: name, start: 0, end: Infinity };
  const { file, body } = findDeclaration(name, declarationsAmong(files));
  if (!body) throw new SourceError(`"${name}" has no body. Name a method, a function or a file.`);
  const braces = body.getText().startsWith("{") ? 1 : 0;
  return { file, start: body.getStart() + braces, end: body.end - braces };
}
