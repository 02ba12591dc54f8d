/** @file Works out how to build and start a submission in Python, Java, C or C++, and finds every main. */
import fs from "node:fs";
import path from "node:path";
import { filesUnder } from "../../classroom/files.js";
import { shellWord, type Launch } from "./Launch.js";
import { javaScript, npmProject } from "./nodeLaunches.js";
import { classWithMain, nearest, neededBy, promiseOf, sourcesIn, type Source } from "./sources.js";

/** These make Java start sooner. A game is too short to gain from its slower, cleverer settings. */
const QUICK_JAVA = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

const MOST_LAUNCHES = 8;

/** Every main program under `folder`, likeliest first. If it `isBuilt`, they run what is there. */
export function findLaunches(folder: string, course: string, isBuilt: boolean): Launch[] {
  const sources = sourcesIn(folder);
  const files = filesUnder(folder);
  const projects = files
    .filter((file) => path.basename(file) === "package.json")
    .flatMap((file) => npmProject(folder, path.dirname(file), course));
  const mains = sources
    .toSorted((a, b) => promiseOf(b) - promiseOf(a))
    .flatMap((main) => {
      if (main.file.endsWith(".py")) return python(main, files);
      // A `start` script says which JavaScript file is the program, so no other is tried.
      const isScript = /\.[cm]?js$/.test(main.file);
      if (isScript) return projects.length > 0 ? [] : javaScript(folder, main, sources);
      if (!/\b(void|int)\s+main\s*\(/.test(main.code)) return [];
      if (main.file.endsWith(".java")) return java(main, sources, files, isBuilt);
      return /\.c(c|pp|xx)?$/.test(main.file) && !isBuilt ? [cFamily(main, sources)] : [];
    });
  const executables = files
    .filter((file) => isBuilt && /^[^.]*(\.out|\.exe)?$/.test(path.basename(file)))
    .filter((file) => fs.statSync(path.join(folder, file)).mode & 0o100)
    .map((file) => ({ cwd: ".", run: `${shellWord(`./${file}`)} {}` }));
  return [...projects, ...executables, ...mains].slice(0, MOST_LAUNCHES);
}

/** A file that calls something at its left margin, or has a `__main__` part, is a program. */
function python({ file, text }: Source, files: readonly string[]): Launch[] {
  if (!/__main__|^(?!def |class )\w.*\(|^(while|try)\b/m.test(text)) return [];
  const { dir, name, base } = path.parse(file);
  const inPackage = new RegExp(
    String.raw`^\s*(from \.|(from|import) ${path.basename(dir).replace(/\W/g, "_")}\.)`,
    "m",
  );
  if (dir === "" || (!inPackage.test(text) && !files.includes(`${dir}/__main__.py`))) {
    return [{ cwd: dir || ".", run: `python3 ${shellWord(base)} {}` }];
  }
  return [
    { cwd: path.dirname(dir), run: `python3 -m ${shellWord(`${path.basename(dir)}.${name}`)} {}` },
  ];
}

/** Compiles the classes that `main` mentions, wherever they are, so folders need not match packages. */
function java(
  main: Source,
  sources: readonly Source[],
  files: readonly string[],
  isBuilt: boolean,
): Launch[] {
  const dir = path.dirname(main.file);
  const name = classWithMain(main) || path.parse(main.file).name;
  const packageName = /^\s*package\s+([\w.]+)/m.exec(main.code)?.[1];
  const className = packageName === undefined ? name : `${packageName}.${name}`;
  const classFile = `${className.replaceAll(".", "/")}.class`;
  const built = isBuilt ? files.find((file) => `/${file}`.endsWith(`/${classFile}`)) : undefined;
  const cwd = path.normalize(built?.slice(0, -classFile.length) ?? dir);
  const jars = files.filter((file) => file.endsWith(".jar")).map((jar) => path.relative(cwd, jar));
  const classPath = `-cp ${shellWord([".", ...jars].join(":"))}`;

  const declared = (source: Source): string[] =>
    source.code.match(/(?<=\b(class|interface|enum|record)\s+)\w+/g) ?? [];
  const javaFiles = sources.filter(({ file }) => file.endsWith(".java"));
  const needed = neededBy(main, (source) => {
    const ownNames = declared(source);
    const names = [...new Set(source.code.match(/\w+/g))].filter((one) => !ownNames.includes(one));
    return names.flatMap((one) => {
      const own = javaFiles.filter(({ file }) => path.basename(file) === `${one}.java`);
      const atMargin = new RegExp(
        `^(final |abstract )?(class|interface|enum|record) ${one}\\b`,
        "m",
      );
      return nearest(
        main,
        own.length > 0 ? own : javaFiles.filter(({ code }) => atMargin.test(code)),
      );
    });
  });
  // A main that only tries out a class is not worth its starts.
  if (javaFiles.some(readsKeyboard) && !needed.some(readsKeyboard)) return [];
  const encoding = needed.some(({ text }) => text.includes("\ufffd")) ? "ISO-8859-1" : "UTF-8";
  const flags = `${QUICK_JAVA.map((flag) => `-J${flag}`).join(" ")} -encoding ${encoding}`;
  const build = `javac ${flags} ${classPath} -d . ${relativeNames(cwd, needed)}`;
  return [
    { cwd, build, run: `java ${QUICK_JAVA.join(" ")} ${classPath} ${shellWord(className)} {}` },
  ];
}

/** Whether a Java file takes input from the player. */
function readsKeyboard({ code }: Source): boolean {
  return /System\s*\.\s*(in|console)\b|StdIn|JOptionPane/.test(code);
}

/** Compiles `main` with the files that go with its headers, or failing that with all that have no main. */
function cFamily(main: Source, sources: readonly Source[]): Launch {
  const cwd = path.dirname(main.file);
  const includes = ({ text }: Source): string[] =>
    [...text.matchAll(/#\s*include\s*"(.+?)"/g)].map(([, name = ""]) => path.basename(name));
  const isPart = (source: Source): boolean =>
    /\.c(c|pp|xx)?$/.test(source.file) &&
    !/\bmain\s*\(/.test(source.code) &&
    !sources.some((other) => includes(other).includes(path.basename(source.file)));
  const needed = neededBy(main, (source) =>
    includes(source).flatMap((name) => [
      ...nearest(
        main,
        sources.filter(({ file }) => path.basename(file) === name),
      ),
      ...nearest(
        main,
        sources.filter((one) => isPart(one) && path.parse(one.file).name === path.parse(name).name),
      ),
    ]),
  );
  const folders = new Set(
    needed.map(({ file }) => path.relative(cwd, path.dirname(file))).filter(Boolean),
  );
  const flags = [...folders].map((folder) => ` -I ${shellWord(folder)}`).join("");
  // Left to itself, the g++ of macOS takes only C++98.
  const compiler = main.file.endsWith(".c") ? "gcc" : "g++ -std=gnu++17";
  const commands = [needed, sources].map(
    (parts) =>
      `${compiler} -w${flags} ${relativeNames(cwd, [main, ...parts.filter(isPart)])} -lm -o graded-game`,
  );
  return { cwd, build: [...new Set(commands)].join(" || "), run: "./graded-game {}" };
}

/** The files of `sources` as arguments of a command that runs in `cwd`. */
function relativeNames(cwd: string, sources: readonly Source[]): string {
  return sources.map(({ file }) => shellWord(path.relative(cwd, file))).join(" ");
}
