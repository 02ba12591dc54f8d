/** @file Reads an instructor's JSON file. A mistake in it names the field and the fix. */
import * as v from "valibot";
import type { Encoding } from "../../support/files/Encoding.js";
import { decode } from "../../support/files/encodings.js";
import { readBytes } from "../../support/files/read.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { headingKey } from "./CsvFile.js";

export const TEXT = v.string("Give text in quotation marks.");
export const FLAG = v.boolean("Give true or false.");
export const POINTS = v.pipe(v.number("Give a number."), v.minValue(0, "Give 0 or more."));

/** A rubric's letters, such as `{ "A": "100%", "B": "85%" }`, as shares from 0 to 1. */
export const LETTERS = v.record(
  v.pipe(v.string(), v.regex(/^[A-Z][+-]?$/, 'Name a letter with a capital, as in "B" or "B+".')),
  v.pipe(
    v.string('Give a percentage, such as "85%".'),
    v.regex(/^(100|\d\d?(\.\d+)?)%$/, 'Give a percentage, such as "85%".'),
    v.transform((percentage) => parseFloat(percentage) / 100),
  ),
  'Give each letter its percentage, as in { "A": "100%", "B": "85%" }.',
);

/** The contents of `file`, checked against `schema`. Throws a `UsageError` for a mistake. */
export function readSettings<Schema extends v.GenericSchema>(
  file: string,
  schema: Schema,
  encoding?: Encoding,
): v.InferOutput<Schema> {
  return parseSettings(decode(readBytes(file), file, encoding).text, file, schema);
}

/** Like `readSettings`, for the `text` of a file that has been read already. */
export function parseSettings<Schema extends v.GenericSchema>(
  text: string,
  file: string,
  schema: Schema,
): v.InferOutput<Schema> {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) {
      throw new UsageError(`${file} is not JSON. Check its commas and quotes: ${error.message}`);
    }
    if (!v.isValiError(error)) throw error;
    const [issue] = error.issues;
    const field = v.getDotPath(issue);
    if (issue.input !== undefined) throw mistake(file, field, issue.message);
    throw new UsageError(`${file}: "${field ?? ""}" is missing. Add it. ${issue.message}`);
  }
}

/** The error for a mistake in a field. */
export function mistake(file: string, field: string | null, fix: string): UsageError {
  return new UsageError(`${file}: ${field === null ? "" : `"${field}" is wrong. `}${fix}`);
}

/** A schema for one of a few names, whose message lists them. */
export function oneOf<const Name extends string>(names: readonly Name[]): v.GenericSchema<Name> {
  return v.picklist(names, `Choose from: ${names.map((name) => `"${name}"`).join(", ")}.`);
}

/** A schema for an object with no other fields than these, whose message lists them. */
export function fields<Entries extends v.ObjectEntries>(
  all: Entries,
): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(all, `The fields here are: ${Object.keys(all).join(", ")}.`);
}

/** Throws if two lines of a rubric could not be told apart as columns of the marks sheet. */
export function checkLineNames(file: string, field: string, names: readonly string[]): void {
  const taken = new Set(["", "name", "id", "comment"]);
  for (const name of names) {
    const key = headingKey(name);
    if (taken.has(key)) {
      throw mistake(
        file,
        `${field}.${name}`,
        "The marks sheet has such a column. Rename the line.",
      );
    }
    taken.add(key);
  }
}
