/** @file Reads a submission's source code, for its main programs and the file names fixed in it. */
import fs from "node:fs";
import path from "node:path";
import { filesUnder, SOURCE_FILE, sourceFilesIn } from "../../classroom/files.js";
import { readStart } from "../../../support/files/read.js";

/** The endings that students give to tree files. */
export const DATA_FILE = /\w\.(txt|dat|data|xml|json|csv|tree|in|db|sav)$/i;

/** Text in quotation marks that could be a file's name. A stray apostrophe hides none. */
const SHORT_STRING = /(?=(["'])([\p{L}\w ./\\:()+&-]{1,120})\1)/gu;

const STRING_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?\*\//g;

/** One source file. `file` is relative to the submission, and `code` has no comments or strings. */
export interface Source {
  readonly file: string;
  readonly text: string;
  readonly code: string;
}

/** Every source file under `folder`. */
export function sourcesIn(folder: string): Source[] {
  return sourceFilesIn(folder).map(({ file, text }) => {
    return { file, text, code: file.endsWith(".py") ? text : text.replace(STRING_OR_COMMENT, " ") };
  });
}

/**
 * Mends what worked on its author's machine and would not here. An editor hides a byte-order mark
 * from javac, and on Windows and macOS the case of a file's name makes no difference.
 */
export function mendSources(folder: string): void {
  const sources = sourcesIn(folder);
  const allText = sources.map(({ text }) => text).join("\n");
  const imported = allText.match(/(?<=^[ \t]*(from|import) +)\w+/gm) ?? [];
  for (const { file, text, code } of sources) {
    const whole = path.join(folder, file);
    const { dir, name, ext } = path.parse(whole);
    if (text.startsWith("\ufeff")) {
      const bytes = fs.readFileSync(whole);
      fs.rmSync(whole); // It may be read-only.
      fs.writeFileSync(whole, bytes.subarray(3));
    }
    const uses = ext === ".py" ? imported : code.match(/(?<=public[a-z\s]+)[A-Z]\w*/g);
    const wanted = uses?.find((use) => use !== name && use.toLowerCase() === name.toLowerCase());
    const other = path.join(dir, `${wanted ?? name}${ext}`);
    if (fs.existsSync(other)) continue;
    if (ext === ".java") fs.renameSync(whole, other);
    if (ext === ".py") fs.symlinkSync(path.basename(whole), other);
  }
}

/** The class that holds a Java file's `main`, as in "Game" or "Game$Driver". */
export function classWithMain({ code }: Source): string {
  const beforeMain = code.slice(0, code.search(/\bvoid\s+main\s*\(/));
  const open: string[] = [];
  for (const [token, name] of beforeMain.matchAll(/\b(?:class|enum)\s+(\w+)[^{;()]*\{|[{}]/g)) {
    if (token === "}") open.pop();
    else open.push(name ?? "");
  }
  return open.join("$");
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

/** The short texts that stand in quotation marks anywhere in the source. */
export function stringsIn(folder: string): string[] {
  const matches = sourcesIn(folder).flatMap(({ text }) => [...text.matchAll(SHORT_STRING)]);
  return matches.map(([, , string = ""]) => string.replaceAll("\\\\", "\\"));
}

/** The names under which the source may open a tree file, relative to `cwd`. */
export function fixedNames(folder: string, cwd: string): string[] {
  // A leading slash joins a name to a folder, or starts from Java's class path.
  const strings = stringsIn(folder).map((string) => string.replace(/^\//, ""));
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
