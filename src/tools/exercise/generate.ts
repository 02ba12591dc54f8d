/** @file Works out every file of a starter project, from an exercise and the current source. */
import path from "node:path";
import ts from "typescript";
import { mistake } from "../classroom/settingsFile.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { blanked, withHeader } from "./blank.js";
import type { Files } from "./checkout.js";
import { isHidden, ownFolder, SAMPLES_FILE, type Exercise } from "./Exercise.js";
import { forStudents, handoutFor, refuseNotes } from "./handout.js";
import { Linker } from "./link.js";
import { projectFiles } from "./project.js";
import {
  declarationsAmong,
  declarationsIn,
  findDeclaration,
  parse,
  SourceError,
  type Declaration,
} from "./source.js";
import { toolFiles } from "./tools.js";

/** What students get, the same with the hidden tests, or the complete answer. */
export type Version = "starter" | "marking" | "key";

/** The contents of one version of an exercise's project. Throws a `UsageError` for a mistake. */
export function generate(exercise: Exercise, version: Version): Files {
  const { files, programs } = linked(exercise, version);
  const tasks = declared(exercise, "leftToStudent", files);
  const helpers = declared(exercise, "leftOut", files);
  const bodiless = tasks.find(({ body, node }) => !body || ts.isConstructorDeclaration(node));
  if (bodiless) {
    const fix = `"${bodiless.name}" has no body that can be removed. Name a method or a function.`;
    throw mistake(exercise.file, "leftToStudent", fix);
  }

  const changed = version === "key" ? [] : filesToChange(exercise, [...tasks, ...helpers]);
  for (const file of changed) {
    const isInFile = (one: Declaration): boolean => one.file === file;
    const solution = String(files.get(file));
    const starter = blanked(solution, tasks.filter(isInFile), helpers.filter(isInFile));
    files.set(file, withHeader(starter, exercise.name));
  }
  nameSuppliedTrees(exercise, files);
  const { startWith = "" } = exercise.settings;
  if (startWith !== "" && !files.has(startWith)) {
    throw mistake(exercise.file, "startWith", `The exercise has no ${startWith}. Add that file.`);
  }
  files.set("README.md", handoutFor(exercise, tasks));
  if (version === "starter") refuseNotes(exercise, files);
  // Marking has no use for the tracer.
  if (version !== "marking") {
    for (const [file, code] of toolFiles(tasks.map(({ name }) => name))) files.set(file, code);
  }
  return new Map([...files, ...projectFiles(exercise, programs, files)]);
}

/** An exercise's folder with a copy of each source file that students see, for its author to edit. */
export function workingCopy(exercise: Exercise): Files {
  const copy = ownFolder(exercise);
  for (const [file, content] of linked(exercise, "starter").files) {
    if (copy.has(`starter/${file}`)) copy.set(`starter/${file}`, content);
  }
  for (const [file, content] of linked(exercise, "key").files) {
    if (copy.has(file) || /^src\/\w+\.ts$/.test(file)) copy.set(file, content);
  }
  return copy.set("README.md", forStudents(String(copy.get("README.md"))));
}

/** Fills in the stand-in writer's list of the trees that it must not replace. */
function nameSuppliedTrees(exercise: Exercise, files: Files): void {
  const writer = "src/support/GameTreeWriter.ts";
  if (!files.has(writer)) return;
  const trees = [...exercise.files.keys()]
    .map((file) => file.replace(/^starter\//, ""))
    .filter((file) => /\.(txt|dat)$/.test(file) && !/^(key|test)\//.test(file));
  const list = [...new Set(trees)].map((file) => JSON.stringify(file)).join(", ");
  const text = String(files.get(writer));
  files.set(
    writer,
    text.replace(/(?<=SUPPLIED_TREES: string\[\] = \[)/, () => list),
  );
}

/** The source files that a student is expected to change. */
function filesToChange({ files }: Exercise, cuts: readonly Declaration[]): Set<string> {
  const changed = new Set(cuts.map(({ file }) => file));
  for (const file of files.keys()) {
    const isReplacement = /^starter\/src\/(?!support\/).*\.ts$/.test(file);
    if (isReplacement) changed.add(path.posix.relative("starter", file));
  }
  return changed;
}

/** The exercise's files and all the code that they import, and where each program is among them. */
function linked(
  exercise: Exercise,
  version: Version,
): { files: Files; programs: Map<string, string> } {
  const files: Files = new Map();
  for (const [file, content] of exercise.files) {
    const isKept = file === SAMPLES_FILE || (version === "starter" && isHidden(file));
    if (!/^(starter|key)\//.test(file) && !isKept) files.set(file, content);
  }
  // The files in one of these two folders are added to that version alone.
  const only = version === "key" ? "key/" : "starter/";
  for (const [file, content] of exercise.files) {
    const place = file.slice(only.length);
    const isKept = version === "starter" && isHidden(place);
    if (file.startsWith(only) && !isKept) files.set(place, content);
  }

  const { leftToStudent = [], programs } = exercise.settings;
  const code = [...files].filter(([file]) => /^(src|test)\/.*\.ts$/.test(file));
  const linker = new Linker(new Map(code.map(([file, text]) => [file, String(text)])), (text) =>
    declarationsIn(parse("", text)).some(({ name }) => leftToStudent.includes(name)),
  );
  const places = new Map<string, string>();
  for (const [script, name] of Object.entries(programs)) {
    places.set(
      script,
      blaming(exercise, `programs.${script}`, () => linker.need(name, "src")),
    );
  }
  linker.need("RubricReporter.ts", "test");
  return {
    files: new Map([...files, ...blaming(exercise, "", () => linker.link())]),
    programs: places,
  };
}

/** What a list in exercise.json names, found in the source among `files`. */
function declared(
  exercise: Exercise,
  field: "leftToStudent" | "leftOut",
  files: Files,
): Declaration[] {
  const all = declarationsAmong(files);
  const names = [...new Set(exercise.settings[field])];
  return blaming(exercise, field, () => names.map((name) => findDeclaration(name, all)));
}

/** Runs `action`. If the source lacks something, the error names the `field` that asked for it. */
function blaming<Result>({ file, name }: Exercise, field: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    throw field ? mistake(file, field, error.message) : new UsageError(`${name}: ${error.message}`);
  }
}
