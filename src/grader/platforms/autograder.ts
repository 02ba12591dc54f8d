/** @file Packs the grader, its packages and one course into a zip that Gradescope can run. */
import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import type { Course } from "../course.js";
import { packageFolder } from "../packages.js";
import { filesUnder } from "../Workspace.js";

const ROOT = path.join(import.meta.dirname, "..", "..", "..");

/** What our own starters need. A checkout has them; if they are not here, setup.sh fetches them. */
const STARTER_PACKAGES = ["typescript", "readline-sync"];

/** The worked solutions, and the files that only an editor or a compiler reads. */
const LEFT_OUT = /^(labs|starter)\/|\.(map|tsbuildinfo)$/;

/** The Unix mode of a plain file that anyone may run. */
const EXECUTABLE = 0o100755;

/** The parts of package.json that name other packages. */
interface Manifest {
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
}

/** The bytes of the zip: the two scripts at its root, course/, and the built grader in grader/. */
export function autograderZip(course: Course): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  for (const name of ["setup.sh", "run_autograder"]) {
    zip.addBuffer(Buffer.from(script(name)), name, { mode: EXECUTABLE });
  }
  const courseFile = `course/${course.name.replace(/[^\w-]/g, "_")}.json`;
  zip.addBuffer(Buffer.from(courseAsJson(course)), courseFile);
  zip.addFile(path.join(ROOT, "package.json"), "grader/package.json");
  addFolder(zip, path.join(ROOT, "dist"), "grader/dist");
  addFolder(zip, path.join(ROOT, "data", "courses"), "grader/data/courses");

  const packages = new Map<string, string>();
  const { dependencies = {} } = manifestOf(ROOT);
  collect([...Object.keys(dependencies), ...STARTER_PACKAGES], ROOT, packages);
  for (const [name, folder] of packages) addFolder(zip, folder, `grader/node_modules/${name}`);
  zip.end();
  return buffer(zip.outputStream);
}

/** A script from data/gradescope/, with LF line ends and the starters' packages filled in. */
function script(name: string): string {
  const { dependencies, devDependencies } = manifestOf(ROOT);
  const versions = { ...devDependencies, ...dependencies };
  const wanted = STARTER_PACKAGES.map((one) => `${one}@${versions[one] ?? "latest"}`);
  const text = fs.readFileSync(path.join(ROOT, "data", "gradescope", name), "utf8");
  return text.replaceAll("\r", "").replace("STARTER_PACKAGES", wanted.join(" "));
}

/** Adds the files under `folder` to the zip, in a folder called `name`. */
function addFolder(zip: yazl.ZipFile, folder: string, name: string): void {
  for (const file of filesUnder(folder).map((one) => one.replaceAll(path.sep, "/"))) {
    if (!LEFT_OUT.test(file)) zip.addFile(path.join(folder, file), `${name}/${file}`);
  }
}

/** The course as one file that extends no other. JSON leaves out the fields that are undefined. */
function courseAsJson(course: Course): string {
  const format = course.format && "name" in course.format ? course.format.name : course.format;
  const derived = { extends: undefined, name: undefined, items: undefined, files: undefined };
  return JSON.stringify({ ...course, ...derived, format }, null, 2);
}

/** Adds to `found` the folder of each named package, as seen from `from`, and of all that it needs. */
function collect(names: readonly string[], from: string, found: Map<string, string>): void {
  for (const name of names) {
    const folder = packageFolder(name, fs.realpathSync(from));
    if (folder === undefined || found.has(name)) continue;
    found.set(name, folder);
    collect(Object.keys(manifestOf(folder).dependencies ?? {}), folder, found);
  }
}

/** The package.json in `folder`. */
function manifestOf(folder: string): Manifest {
  return JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8")) as Manifest;
}
