/** @file Packs the grader, its packages and one way of marking into a zip that Gradescope can run. */
import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { filesUnder } from "./files.js";
import { packageFolder } from "./packages.js";

const ROOT = path.join(import.meta.dirname, "..", "..", "..");

/** The worked solutions, and the files that only an editor or a compiler reads. */
const LEFT_OUT = /^dist\/labs\/|\.(map|tsbuildinfo)$/;

/** The Unix mode of a plain file that anyone may run. */
const EXECUTABLE = 0o100755;

/** The parts of package.json that name other packages. */
interface Manifest {
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
  readonly optionalDependencies?: Record<string, string>;
}

/** What one way of marking needs on Gradescope. */
export interface Cargo {
  /** The options of `game-tree grade` that choose it. They name files under source/. */
  readonly options: string;
  /** Its own files, by their paths in the zip. */
  readonly files: ReadonlyMap<string, string | Buffer>;
  /** The files and folders of this project that it reads, besides dist/. */
  readonly parts: readonly string[];
  /** The packages that it needs, besides the project's own dependencies. */
  readonly packages: readonly string[];
}

/** The bytes of the zip: the two scripts at its root, the cargo, and the built grader in grader/. */
export function autograderZip({ options, files, parts, packages }: Cargo): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  for (const name of ["setup.sh", "run_autograder"]) {
    const text = fs.readFileSync(path.join(ROOT, "data", "gradescope", name), "utf8");
    const script = text.replaceAll("\r", "").replace("MARKING_OPTIONS", options);
    zip.addBuffer(Buffer.from(script), name, { mode: EXECUTABLE });
  }
  for (const [name, content] of files) zip.addBuffer(Buffer.from(content), name);
  for (const part of ["dist", ...parts]) add(zip, path.join(ROOT, part), part);

  // setup.sh installs these afresh if the copies in the zip were made for another system.
  const ours = manifestOf(ROOT);
  const dependencies = { ...ours.dependencies };
  for (const name of packages) dependencies[name] ??= ours.devDependencies?.[name] ?? "latest";
  const manifest = { ...ours, scripts: {}, dependencies, devDependencies: {} };
  zip.addBuffer(Buffer.from(JSON.stringify(manifest, null, 2)), "grader/package.json");

  const folders = new Map<string, string>();
  collect(Object.keys(dependencies), ROOT, folders);
  for (const [name, folder] of folders) add(zip, folder, `node_modules/${name}`);
  zip.end();
  return buffer(zip.outputStream);
}

/** Adds a file, or the files under a folder, to the zip's grader/ under `name`. */
function add(zip: yazl.ZipFile, source: string, name: string): void {
  const files = fs.statSync(source).isDirectory() ? filesUnder(source) : [""];
  for (const file of files) {
    const target = path.posix.join(name, file);
    if (!LEFT_OUT.test(target)) zip.addFile(path.join(source, file), `grader/${target}`);
  }
}

/** Adds to `found` the folder of each named package, as seen from `from`, and of all that it needs. */
function collect(names: readonly string[], from: string, found: Map<string, string>): void {
  for (const name of names) {
    const folder = packageFolder(name, fs.realpathSync(from));
    if (folder === undefined || found.has(name)) continue;
    found.set(name, folder);
    const { dependencies, optionalDependencies } = manifestOf(folder);
    collect(Object.keys({ ...dependencies, ...optionalDependencies }), folder, found);
  }
}

/** The package.json in `folder`. */
function manifestOf(folder: string): Manifest {
  return JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8")) as Manifest;
}
