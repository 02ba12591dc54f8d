/** @file Finds a submission's own tree files, and their formats, for when its course's format fails. */
import fs from "node:fs";
import path from "node:path";
import { filesUnder } from "../classroom/files.js";
import { attempt } from "../../support/files/failures.js";
import { GameTreeReader } from "../../GameTreeReader.js";
import type { TreeFormat } from "../../TreeFormat.js";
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

/** One of a submission's own tree files. */
export interface OwnTree {
  readonly file: string;
  readonly things: readonly string[];
  readonly format: TreeFormat;
  /** The file's own indentation, if its format has any. */
  readonly indent: string | undefined;
}

/** Each file in `folder` that holds a tree in a format that we know. */
export function treesIn(folder: string): OwnTree[] {
  return filesUnder(folder).flatMap((file) => {
    const whole = path.join(folder, file);
    if (!DATA_FILE.test(file) || fs.statSync(whole).size > MOST_BYTES) return [];
    const reader = attempt(() => new GameTreeReader(whole));
    if (reader instanceof Error) return [];
    const { format, indent } = reader.getStyle();
    return { file, things: reader.getTree().things(), format, indent };
  });
}

/** The course in each other format that a file in `folder` has. An instructor's own course file means what it says. */
export function variantsOf(course: Course, folder: string): Variant[] {
  const variants = new Map<string, Variant>();
  const mayVary = course.format !== undefined && COURSE_NAMES.includes(course.name);
  for (const { file, things, format, indent = course.indent } of mayVary ? treesIn(folder) : []) {
    const thingsAreQuestions = things.every((thing) => thing.endsWith("?"));
    const variant = { ...course, format, indent, thingsAreQuestions };
    const text = fileText(MADE_UP, variant);
    if (things.length < 2 || text === fileText(MADE_UP, course)) continue;
    const note = `It could not be played in the course's format, so its trees were written like its own ${file} (${format.name}).`;
    variants.set(text, { course: variant, note });
  }
  return [...variants.values()];
}
