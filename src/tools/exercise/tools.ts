/** @file A starter's .tools folder: the built tracer, with all the files that it imports. */
import fs from "node:fs";
import path from "node:path";
import { filesIn, readFromRoot, ROOT, type Files } from "./checkout.js";

/** The file that `npm start` loads before the game. */
export const PRELOAD = ".tools/support/trace/starter.js";

/** What is loaded in some other way than by an `import`, or is where the imports start. */
const STARTS = /(starter|page\/\w+)\.js$/;

/** Matches the name of a module that is imported, unless it is one of Node's own, such as "node:fs". */
const IMPORT = /(?:^(?:import|export) [^;]*?from |\bimport\()["']([^"':]+)["']/gm;

/** The files of .tools. `tasks` are the methods that are left to the student. */
export function toolFiles(tasks: readonly string[]): Files {
  const files: Files = new Map([[".tools/tasks.txt", tasks.join("\n")]]);
  const modules = new Set(filesIn("dist/support/trace", ".js").filter((file) => STARTS.test(file)));
  modules.add(addPackage("get-east-asian-width", files)); // A drawing loads it on demand.
  // A set's loop also visits the members that are added while it runs.
  for (const module of modules) {
    const code = readFromRoot(module).replace(/^\/\/# sourceMappingURL.*/m, "");
    files.set(`.tools/${module.replace(/^dist\//, "")}`, code);
    for (const [, name = ""] of code.matchAll(IMPORT)) {
      if (name.startsWith(".")) modules.add(path.posix.join(path.posix.dirname(module), name));
      else modules.add(addPackage(name, files));
    }
  }
  return files;
}

/**
 * The tracer's packages come along, so the student installs nothing more. This adds one's
 * package.json and licence, and returns the module that an `import` of it loads.
 */
function addPackage(name: string, files: Files): string {
  const folder = `node_modules/${name}`;
  for (const file of fs.readdirSync(path.join(ROOT, folder))) {
    if (!/^(package\.json|licen[cs]e.*)$/i.test(file)) continue;
    files.set(`.tools/${folder}/${file}`, readFromRoot(`${folder}/${file}`));
  }
  const manifest = JSON.parse(readFromRoot(`${folder}/package.json`)) as { exports: Exports };
  return path.posix.join(folder, importedFrom(manifest.exports));
}

/** The `exports` of a package.json: a file, or a list or a table of choices. */
type Exports = string | Exports[] | { readonly [choice: string]: Exports | undefined };

/** The file that `exports` names for an `import` of the whole package. */
function importedFrom(exports: Exports | undefined = "index.js"): string {
  if (typeof exports === "string") return exports;
  if (Array.isArray(exports)) return importedFrom(exports[0]);
  return importedFrom(exports["."] ?? exports.import ?? exports.default);
}
