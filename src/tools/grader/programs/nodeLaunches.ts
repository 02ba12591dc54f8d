/** @file Works out how to build and start a submission in JavaScript or TypeScript. */
import fs from "node:fs";
import path from "node:path";
import { packageFolder } from "../../classroom/packages.js";
import { shellWord, type Launch } from "./Launch.js";
import { neededBy, type Source } from "./sources.js";

/** It runs no script of the student's, or of any package. */
export const INSTALL = "npm install --include=dev --ignore-scripts --no-audit --no-fund";

/** A line at the left margin that calls something or starts a loop, and is no mere declaration. */
const RUNS_SOMETHING =
  /^(?!(export |default |async )*(function|class)\b|(const|let|var) .*\brequire\()[\w(].*\(|^(do|try)\b/m;

/** The ways in which Node reads the keyboard. A web page's script has none of them. */
const READS_KEYBOARD = /readline|stdin|prompt-sync|inquirer|\bread(File)?Sync\(\s*0\b/;

/** The parts of a package.json that say how to start. */
interface Manifest {
  readonly scripts?: { readonly start?: unknown };
  readonly dependencies?: object;
}

/** A project such as our starters: it is compiled by tsc, and its `start` script ends in `node FILE`. */
export function npmProject(folder: string, cwd: string, course: string): Launch[] {
  const project = path.join(folder, cwd);
  const script = String(manifestIn(project)?.scripts?.start);
  const start = /(?:^|&& *)(node [^&]+)$/.exec(script)?.[1];
  if (start === undefined) return [];
  // The grader's tree takes the place of the one that the script names. A zip has no .tools.
  const run = start.trim().replace(/ \S+\.(txt|dat)\b| --import \.\/\.tools\S+/g, "");

  const isTypeScript = fs.existsSync(path.join(project, "tsconfig.json"));
  const isInstalled = hasPackages(project, isTypeScript ? ["typescript"] : []);
  const steps = isInstalled ? [] : [INSTALL];
  const found = isInstalled ? packageFolder("typescript", project) : undefined;
  const compiler = found === undefined ? "node_modules/typescript" : path.relative(project, found);
  // Types are not checked, so a mistake in a file that the game never uses costs nothing.
  if (isTypeScript) steps.push(`node ${shellWord(`${compiler}/bin/tsc`)} --noCheck --types null`);
  const build = steps.join(" && ") || undefined;
  // Our own games take `--course`, to choose their wording and their starting tree.
  return [run, `${run} --course ${shellWord(course)}`].map((command) => ({
    cwd,
    build,
    run: `${command} {}`,
  }));
}

/**
 * A JavaScript file is a program if it runs something, and it or a file that it imports reads the
 * keyboard. Under a package.json, it starts in that file's folder, as a `start` script would.
 */
export function javaScript(folder: string, main: Source, sources: readonly Source[]): Launch[] {
  const needed = neededBy(main, (source) => importsOf(source, sources));
  const readsKeyboard = needed.some(({ text }) => READS_KEYBOARD.test(text));
  if (!readsKeyboard || !RUNS_SOMETHING.test(main.code)) return [];
  const dir = path.dirname(main.file);
  const cwd = projectAbove(folder, dir) ?? dir;
  const build = hasPackages(path.join(folder, cwd), []) ? undefined : INSTALL;
  return [{ cwd, build, run: `node ${shellWord(path.relative(cwd, main.file))} {}` }];
}

/** The files that `source` names by a relative path, with or without their ending. */
function importsOf({ file, text }: Source, sources: readonly Source[]): Source[] {
  const names = text.match(/(?<=["'])\.\.?\/[^"'\n]+/g) ?? [];
  const targets = names.map((name) => path.join(path.dirname(file), name));
  return sources.filter((one) => targets.some((name) => [name, `${name}.js`].includes(one.file)));
}

/** The nearest subfolder of `folder`, at or above `dir`, that has a package.json. */
function projectAbove(folder: string, dir: string): string | undefined {
  if (manifestIn(path.join(folder, dir))) return dir;
  return dir === "." ? undefined : projectAbove(folder, path.dirname(dir));
}

/** Whether `project` can load all that it depends on, and the packages `besides`. */
function hasPackages(project: string, besides: readonly string[]): boolean {
  const names = [...Object.keys(manifestIn(project)?.dependencies ?? {}), ...besides];
  return names.every((name) => packageFolder(name, project) !== undefined);
}

/** The package.json in `project`, or null if there is none that can be read. */
function manifestIn(project: string): Manifest | null {
  try {
    return JSON.parse(fs.readFileSync(path.join(project, "package.json"), "utf8")) as Manifest;
  } catch {
    return null;
  }
}
