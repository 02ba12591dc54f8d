/** @file Finds the formats of a submission's own tree files, for when its course's format fails. */
import fs from "node:fs";
import path from "node:path";
import { filesUnder } from "../classroom/files.js";
import { attempt } from "../../support/files/failures.js";
import { GameTreeReader } from "../../GameTreeReader.js";
import { COURSE_NAMES, type Course } from "./course.js";
import { DATA_FILE } from "./programs/sources.js";
import { fileText } from "./treeText.js";
import { MADE_UP } from "./trees.js";

const MOST_BYTES = 256 * 1024;

/** A course with another format, and a note that says where that came from. */
export interface Variant {
  readonly course: Course;
  readonly note: string;
}

/** The course in each other format that a file in `folder` has. An instructor's own course file means what it says. */
export function variantsOf(course: Course, folder: string): Variant[] {
  const variants = new Map<string, Variant>();
  const mayVary = course.format !== undefined && COURSE_NAMES.includes(course.name);
  for (const file of mayVary ? filesUnder(folder) : []) {
    const whole = path.join(folder, file);
    if (!DATA_FILE.test(file) || fs.statSync(whole).size > MOST_BYTES) continue;
    const reader = attempt(() => new GameTreeReader(whole));
    if (reader instanceof Error) continue;
    const things = reader.getTree().things();
    const { format, indent = course.indent } = reader.getStyle();
    const thingsAreQuestions = things.every((thing) => thing.endsWith("?"));
    const variant = { ...course, format, indent, thingsAreQuestions };
    const text = fileText(MADE_UP, variant);
    if (things.length < 2 || text === fileText(MADE_UP, course)) continue;
    const note = `It could not be played in the course's format, so its trees were written like its own ${file} (${format.name}).`;
    variants.set(text, { course: variant, note });
  }
  return [...variants.values()];
}
