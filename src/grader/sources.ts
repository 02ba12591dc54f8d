/** @file Reads a submission's source code, for its main programs and the file names fixed in it. */
import fs from "node:fs";
import path from "node:path";
import { readStart } from "../files/read.js";
import { filesUnder, SOURCE_FILE } from "../classroom/files.js";

/** The endings that students give to tree files. */
const DATA_FILE = /\w\.(txt|dat|data|xml|json|csv|tree|in|db|sav)$/i;

/** Text in quotation marks that could be a file's name. A stray apostrophe hides none. */
const SHORT_STRING = /(?=(["'])([\p{L}\w ./\\:()+&-]{1,120})\1)/gu;

const MOST_SOURCE_BYTES = 1024 * 1024;
const STRING_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?\*\//g;

/** One source file. `file` is relative to the submission, and `code` has no comments or strings. */
export interface Source {
  readonly file: string;
  readonly text: string;
  readonly code: string;
}

/** Every source file under `folder`. */
export function sourcesIn(folder: string): Source[] {
  return filesUnder(folder)
    .filter((file) => SOURCE_FILE.test(file))
    .filter((file) => fs.statSync(path.join(folder, file)).size <= MOST_SOURCE_BYTES)
    .map((file) => {
      const text = fs.readFileSync(path.join(folder, file), "utf8");
      return {
        file,
        text,
        code: file.endsWith(".py") ? text : text.replace(STRING_OR_COMMENT, " "),
      };
    });
}

/** How likely a main program is to be the finished game. It only decides which is tried first. */
export function promiseOf({ file, text }: Source): number {
  const clues = [
    /input\(|System\.in|cin|stdin|scanf/,
    /again/i,
    /save|write/i,
    /load|read/i,
    /question/i,
    /play/i,
  ];
  let promise = clues.filter((clue) => clue.test(text)).length;
  if (/unrestri|learn/i.test(path.basename(file))) promise += 10;
  if (/main|game|play|client|driver/i.test(path.basename(file))) promise += 2;
  if (/test|demo|copy|skeleton|backup|\bold/i.test(file)) promise -= 10;
  return promise;
}

/** `main` and the files that it needs, directly or not. A stray file that nothing uses is left out. */
export function neededBy(main: Source, uses: (source: Source) => Source[]): Source[] {
  const needed = new Set([main]);
  // A set's loop also visits the members that are added while it runs.
  for (const source of needed) for (const used of uses(source)) needed.add(used);
  return [...needed];
}

/** Of several files with one name, such as last week's copy and this week's, the closest to `main`. */
export function nearest(main: Source, sources: readonly Source[]): Source[] {
  const distance = ({ file }: Source): number =>
    path.relative(path.dirname(main.file), file).split("/").length;
  return sources.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);
}

/** The names under which the source may open a tree file, relative to `cwd`. */
export function fixedNames(folder: string, cwd: string): string[] {
  const strings = sourcesIn(folder)
    .flatMap(({ text }) => [...text.matchAll(SHORT_STRING)])
    // A leading slash joins a name to a folder, or starts from Java's class path.
    .map(([, , string = ""]) => string.replaceAll("\\\\", "\\").replace(/^\//, ""));
  // The source may put a name together from pieces, so the files that it mentions count as well.
  const isMentioned = (file: string): boolean => {
    const { base, name } = path.parse(file);
    if (DATA_FILE.test(file)) return strings.includes(base) || strings.includes(name);
    if (SOURCE_FILE.test(file) || !strings.includes(base)) return false;
    // With no question in it, it holds settings or the like, and must be left as it is.
    return readStart(path.join(folder, file), 4096).includes("?");
  };
  const names = [
    ...strings.filter((string) => DATA_FILE.test(string)),
    ...filesUnder(folder)
      .filter(isMentioned)
      .map((file) => path.relative(cwd, file)),
  ];
  return [...new Set(names.map((name) => path.normalize(name)))];
}
