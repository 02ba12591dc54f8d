/** @file Works out how to build and start a submission in Python, Java, C, C++ or TypeScript. */
import fs from "node:fs";
import path from "node:path";
import { filesUnder } from "../../classroom/files.js";
import { packageFolder } from "../../classroom/packages.js";
import { classWithMain, nearest, neededBy, promiseOf, sourcesIn, type Source } from "./sources.js";

/** These make Java start sooner. A game is too short to gain from its slower, cleverer settings. */
const QUICK_JAVA = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

const MOST_LAUNCHES = 8;

/** One way to start a submission. The commands run in its subfolder `cwd`; `{}` is the tree file. */
export interface Launch {
  readonly cwd: string;
  readonly build?: string;
  readonly run: string;
}

/** Every main program under `folder`, likeliest first. If it `isBuilt`, they run what is there. */
export function findLaunches(folder: string, course: string, isBuilt: boolean): Launch[] {
  const sources = sourcesIn(folder);
  const files = filesUnder(folder);
  const mains = sources
    .toSorted((a, b) => promiseOf(b) - promiseOf(a))
    .flatMap((main) => {
      if (main.file.endsWith(".py")) return python(main, files);
      if (!/\b(void|int)\s+main\s*\(/.test(main.code)) return [];
      if (main.file.endsWith(".java")) return java(main, sources, files, isBuilt);
      return /\.c(c|pp|xx)?$/.test(main.file) && !isBuilt ? [cFamily(main, sources)] : [];
    });
  const projects = files
    .filter((file) => path.basename(file) === "package.json")
    .flatMap((file) => npmProject(folder, path.dirname(file), course));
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

/** A project such as our starters: it is compiled by tsc, and its `start` script ends in `node FILE`. */
function npmProject(folder: string, cwd: string, course: string): Launch[] {
  let manifest: { scripts?: { start?: unknown }; dependencies?: object } | null;
  try {
    manifest = JSON.parse(
      fs.readFileSync(path.join(folder, cwd, "package.json"), "utf8"),
    ) as typeof manifest;
  } catch {
    return [];
  }
  const start = /(?:^|&& *)(node [^&]+)$/.exec(String(manifest?.scripts?.start))?.[1];
  if (start === undefined) return [];
  // The grader's tree takes the place of a sample that the script names. A zip has no .tools.
  const run = start.trim().replace(/ \S+\.(txt|dat)\b| --import \.\/\.tools\S+/g, "");

  const project = path.join(folder, cwd);
  const isTypeScript = fs.existsSync(path.join(project, "tsconfig.json"));
  const packages = [
    ...Object.keys(manifest?.dependencies ?? {}),
    ...(isTypeScript ? ["typescript"] : []),
  ];
  const isInstalled = packages.every((name) => packageFolder(name, project) !== undefined);
  const steps = isInstalled
    ? []
    : ["npm install --include=dev --ignore-scripts --no-audit --no-fund"];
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

/** The files of `sources` as arguments of a command that runs in `cwd`. */
function relativeNames(cwd: string, sources: readonly Source[]): string {
  return sources.map(({ file }) => shellWord(path.relative(cwd, file))).join(" ");
}

/** `text` as one argument of a shell command, so that no file's name can be run or taken for an option. */
function shellWord(text: string): string {
  const word = /^[-@]/.test(text) ? `./${text}` : text;
  if (/^[\w./:-]+$/.test(word)) return word;
  // Splitting "{}" keeps it from being taken for the tree file.
  return `'${word.replaceAll("'", String.raw`'\''`).replaceAll("{}", "{''}")}'`;
}
