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

/** The parts of package.json that name other packages. */
interface Manifest {
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
}

/** The bytes of the zip: the two scripts at its root, course/, and the built grader in grader/. */
export function autograderZip(course: Course): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  const { dependencies = {}, devDependencies } = manifestOf(ROOT);
  const versions = { ...devDependencies, ...dependencies };
  const wanted = STARTER_PACKAGES.map((name) => `${name}@${versions[name] ?? "latest"}`).join(" ");
  for (const name of ["setup.sh", "run_autograder"]) {
    const script = fs.readFileSync(path.join(ROOT, "data", "gradescope", name), "utf8");
    zip.addBuffer(
      Buffer.from(script.replaceAll("\r", "").replace("STARTER_PACKAGES", wanted)),
      name,
      { mode: 0o100755 },
    );
  }
  zip.addBuffer(
    Buffer.from(courseAsJson(course)),
    `course/${course.name.replace(/[^\w-]/g, "_")}.json`,
  );

  const addFolder = (folder: string, name: string): void => {
    for (const file of filesUnder(folder).map((one) => one.replaceAll(path.sep, "/"))) {
      // The worked solutions stay out, and so do the files that only an editor reads.
      if (/^(labs|starter)\/|\.(map|tsbuildinfo)$/.test(file)) continue;
      zip.addFile(path.join(folder, file), `grader/${name}/${file}`);
    }
  };
  zip.addFile(path.join(ROOT, "package.json"), "grader/package.json");
  addFolder(path.join(ROOT, "dist"), "dist");
  addFolder(path.join(ROOT, "data", "courses"), "data/courses");
  const packages = new Map<string, string>();
  collect([...Object.keys(dependencies), ...STARTER_PACKAGES], ROOT, packages);
  for (const [name, folder] of packages) addFolder(folder, `node_modules/${name}`);
  zip.end();
  return buffer(zip.outputStream);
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
