/** @file Works out every file of a starter project from the current source. */
import path from "node:path";
import { blanked } from "./blank.js";
import type { Exercise } from "./exercises.js";
import { handoutFor } from "./handout.js";
import { modulesFor, type Module } from "./modules.js";
import { projectFiles } from "./project.js";
import { declarationsIn, findDeclaration, parseText, readFromRoot, SourceError } from "./source.js";

/**
 * The contents of a starter, by path. If it `isSolved`, nothing is taken out of the code.
 * Throws a `SourceError` if the exercise names a method or a file that is not there.
 */
export function generate(exercise: Exercise, isSolved: boolean = false): Map<string, string> {
  const files = codeFor(exercise);
  const sources = [...files].filter(([file]) => file.startsWith("src/"));
  const declarations = sources.flatMap(([file, text]) => declarationsIn(parseText(file, text)));
  const targets = [...new Set(exercise.leftToStudent)].map((name) =>
    findDeclaration(name, declarations),
  );
  for (const [file, text] of sources) {
    const inFile = targets.filter((target) => target.file === file);
    if (inFile.length > 0 && !isSolved) files.set(file, blanked(text, inFile, exercise.name));
  }

  const settings = projectFiles(exercise, [...files.values()].join("\n"));
  for (const [file, original] of Object.entries(exercise.data)) {
    files.set(file, readFromRoot(original));
  }
  files.set("README.md", handoutFor(exercise, targets));
  return new Map([...files, ...settings]);
}

/** The exercise's source files and tests, complete, by their paths in the starter. */
function codeFor(exercise: Exercise): Map<string, string> {
  const modules = modulesFor(
    [...Object.values(exercise.programs), exercise.tests],
    exercise.standIns,
  );
  const places = new Map(modules.map((module) => [module.file, placeOf(module, exercise)]));
  const files = new Map<string, string>();
  for (const module of modules) {
    const place = places.get(module.file) ?? module.file;
    if (files.has(place)) {
      const fix =
        "Rename one, or make the stand-in export everything that is used from the real file.";
      throw new SourceError(`${module.file} and another file would both become ${place}. ${fix}`);
    }
    const text = module.top + importLines(module, places) + module.rest;
    // A comment that says how to run a file in this checkout would be wrong in the starter.
    files.set(place, text.replace(/ Run it: `[^`]*`/, ""));
  }
  return files;
}

/** What a student reads or changes goes in src/, and the rest in src/support/. Tests stay put. */
function placeOf({ file, top, rest }: Module, exercise: Exercise): string {
  if (!file.startsWith("src/")) return file;
  const base = path.basename(file);
  const isCore = file === `src/${base}`;
  const isProgram = Object.values(exercise.programs).includes(file);
  const declarations = declarationsIn(parseText(file, top + rest));
  const hasTask = declarations.some(({ name }) => exercise.leftToStudent.includes(name));
  return isCore || isProgram || hasTask ? `src/${base}` : `src/support/${base}`;
}

/** A module's import statements, for the `places` that the files have in the starter. */
function importLines({ file, imports }: Module, places: ReadonlyMap<string, string>): string {
  const folder = path.posix.dirname(places.get(file) ?? file);
  let lines = "";
  for (const from of new Set(imports.map((one) => one.from))) {
    const wanted = imports.filter((one) => one.from === from);
    const isAllTypes = wanted.every(({ isType }) => isType);
    const names = wanted.map(({ name, isType }) => (isType && !isAllTypes ? `type ${name}` : name));
    const target = path.posix.relative(folder, places.get(from) ?? from).replace(/\.ts$/, ".js");
    const specifier = target.startsWith(".") ? target : `./${target}`;
    lines += `import ${isAllTypes ? "type " : ""}{ ${names.join(", ")} } from "${specifier}";\n`;
  }
  return lines;
}
