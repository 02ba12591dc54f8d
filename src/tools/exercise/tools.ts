/** @file A starter's .tools folder: the built tracer, with all the files that it imports. */
import fs from "node:fs";
import path from "node:path";
import { readFromRoot, ROOT, type Files } from "./checkout.js";

/** The file that `npm start` loads before the game. */
export const PRELOAD = ".tools/support/trace/starter.js";

const IMPORT = /(?:^import [^;]*?from |\bimport\()"([^":]+)"/gm;

/** The files of .tools. `tasks` are the methods that are left to the student. */
export function toolFiles(tasks: readonly string[]): Files {
  const files: Files = new Map([[".tools/tasks.txt", tasks.join("\n")]]);
  const modules = new Set(["support/trace/starter.js", "support/trace/page/viewer.js"]);
  // A set's loop also visits the members that are added while it runs.
  for (const module of modules) {
    const code = readFromRoot(`dist/${module}`).replace(/^\/\/# sourceMappingURL.*/m, "");
    files.set(`.tools/${module}`, code);
    for (const [, name = ""] of code.matchAll(IMPORT)) {
      if (name.startsWith(".")) modules.add(path.posix.join(path.posix.dirname(module), name));
      else addPackage(name, files);
    }
  }
  return files;
}

/** The tracer's one package is tiny, so it comes along, and the student installs nothing more. */
function addPackage(name: string, files: Files): void {
  for (const file of fs.readdirSync(path.join(ROOT, "node_modules", name))) {
    if (/\.(md|ts)$/.test(file)) continue;
    files.set(`.tools/node_modules/${name}/${file}`, readFromRoot(`node_modules/${name}/${file}`));
  }
}
