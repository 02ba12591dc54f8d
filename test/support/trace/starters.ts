/** Makes starters that are ready to run. It checks no types, so it is far quicker than `npm start`. */
import ts from "typescript";
import { folderWith } from "../../helpers/folder.js";
import { filesOf, linkPackages, withMistake } from "../../tools/exercise/project.js";

const keys = new Map();
const compiled = new Map();

/** The JavaScript for one file of a starter, with its source map inside. */
export function compile(file, text, module = "es2022") {
  const key = [file, text, module].join();
  const compilerOptions = {
    module,
    target: "es2023",
    useDefineForClassFields: false,
    inlineSourceMap: true,
    inlineSources: true,
  };
  if (!compiled.has(key)) compiled.set(key, ts.transpile(text, compilerOptions, file));
  return compiled.get(key);
}

/** The solved starter `name`, built, after each edit. An edit is [file, right, wrong], or a function of any text. */
export function builtStarter(name, ...edits) {
  if (!keys.has(name)) keys.set(name, filesOf(name, "key"));
  const files = { ...keys.get(name) };
  for (const file of Object.keys(files).filter((one) => one.startsWith("src/"))) {
    for (const edit of edits) {
      if (typeof edit === "function") files[file] = edit(files[file]);
      else if (file === `src/${edit[0]}.ts`) {
        files[file] = withMistake(files[file], edit[1], edit[2]);
      }
    }
    files[file.replace(/^src(.*)ts$/, "dist$1js")] = compile(file, files[file]);
  }
  const folder = folderWith(files);
  linkPackages(folder);
  return folder;
}

/** What `npm start` gives Node, once it has compiled. */
export function startArguments(folder, ...options) {
  const { scripts } = JSON.parse(folder.read("package.json"));
  return [...scripts.start.split(" && node ").at(-1).split(" "), ...options];
}
