/** @file Which of the files that were handed in are a student's own work. */
import fs from "node:fs";
import path from "node:path";

/** The endings of the files that count as source code. */
export const SOURCE_FILE = /\.(py|java|c|cc|cpp|cxx|h|hh|hpp|ts|js|mjs)$/;

/** The names of libraries, of hidden files, and of what macOS, Windows and Python leave behind. */
const LITTER = /^(\.[^.].*|node_modules|venv|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$/s;

/** A platform starts these names with a student's name or a title, which may start with a dot. */
const FROM_PLATFORM = /^(?!\._).*_(\d+_assignsubmission|attempt)_/s;

const MOST_SOURCE_BYTES = 1024 * 1024;

/** Whether a file or folder of this name is nobody's work. */
export function isLitter(name: string): boolean {
  return LITTER.test(name) && !FROM_PLATFORM.test(name);
}

/** The student's own files under `folder`, as sorted relative paths. Links are not followed. */
export function filesUnder(folder: string): string[] {
  const files = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (isLitter(entry.name)) return [];
    if (!entry.isDirectory()) return entry.isFile() ? [entry.name] : [];
    return filesUnder(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`);
  });
  return files.sort();
}

/** Every source file under `folder`, with its text. A huge one was not written by hand. */
export function sourceFilesIn(folder: string): { file: string; text: string }[] {
  return filesUnder(folder)
    .filter((file) => SOURCE_FILE.test(file))
    .filter((file) => fs.statSync(path.join(folder, file)).size <= MOST_SOURCE_BYTES)
    .map((file) => ({ file, text: fs.readFileSync(path.join(folder, file), "utf8") }));
}
