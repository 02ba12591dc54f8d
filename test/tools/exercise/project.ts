/** Makes starters on disk, and runs commands in them as a student would. */
import { exec } from "node:child_process";
import fs from "node:fs";
import { loadExercise } from "../../../src/tools/exercise/Exercise.js";
import { generate } from "../../../src/tools/exercise/generate.js";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { typed } from "../../helpers/programs.js";

/** The text of each file in a `version` of an exercise: "starter" or "key". */
export function filesOf(name, version) {
  const files = [...generate(loadExercise(name), version)];
  return Object.fromEntries(files.map(([file, content]) => [file, String(content)]));
}

/** Links in just the packages that a starter declares, from this checkout's one install. */
export function linkPackages(folder) {
  const { dependencies, devDependencies } = JSON.parse(folder.read("package.json"));
  fs.mkdirSync(folder.path("node_modules/@types"), { recursive: true });
  for (const name of [".bin", ...Object.keys({ ...dependencies, ...devDependencies })]) {
    fs.symlinkSync(`${ROOT}/node_modules/${name}`, folder.path(`node_modules/${name}`));
  }
}

/** A new folder that holds the solved starter of this name, with its packages. */
export function solvedStarter(name) {
  const folder = folderWith(filesOf(name, "key"));
  linkPackages(folder);
  return folder;
}

/** Runs a command with `answers` piped in. npm's own chatter is left out of the output. */
export function type(folder, command, answers = "") {
  const env = { ...process.env, npm_config_loglevel: "silent", npm_config_prefer_offline: "true" };
  return new Promise((resolve) => {
    const child = exec(command, { cwd: folder.dir, env }, (error, stdout, stderr) =>
      resolve({ ok: error === null, output: stdout + stderr }),
    );
    child.stdin.on("error", () => {}).end(typed(answers)); // It need not read them all.
  });
}

/** `text` with `right` changed to `wrong`. Throws if the source has moved on and lacks `right`. */
export function withMistake(text, right, wrong) {
  if (!text.includes(right)) throw new Error(`The source no longer has: ${right}`);
  return text.replace(right, () => wrong);
}
