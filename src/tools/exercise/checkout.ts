/** @file Exercises are cut from this project's source, which an installed package does not have. */
import fs from "node:fs";
import path from "node:path";
import { UsageError } from "../../support/terminal/commandLine.js";

/** The root of the checkout. */
export const ROOT = path.join(import.meta.dirname, "..", "..", "..");

/** What is read from the checkout to make a starter and to mark it, besides dist/. */
export const CHECKOUT_PARTS = [
  "src",
  "test/helpers",
  "data/exercises/getting-started.md",
  "data/exercises/hand-in.js",
  "tsconfig.json",
  ".ready.cjs",
  ".vscode/launch.json",
];

/** The packages that make a starter, run its tests and check its types. */
export const STARTER_PACKAGES = [
  "typescript",
  "vitest",
  "@types/node",
  "@types/readline-sync",
  "marked",
];

/** The contents of a folder, by paths that have forward slashes. */
export type Files = Map<string, string | Buffer>;

/** Throws a `UsageError` unless this is a checkout. */
export function needCheckout(): void {
  if (CHECKOUT_PARTS.every((part) => fs.existsSync(path.join(ROOT, part)))) return;
  throw new UsageError(
    "Exercises need the project's source, which the installed package does not have. " +
      'Clone the project, run "npm ci" there, and use "node dist/tools/gameTree.js" as the command.',
  );
}

/** The text of a file of the checkout. */
export function readFromRoot(file: string): string {
  return fs.readFileSync(path.join(ROOT, file), "utf8");
}

/** The files beneath a folder whose names end in `extension`, as sorted paths from the root. */
export function filesIn(folder: string, extension: string): string[] {
  return fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name.replaceAll(path.sep, "/")}`)
    .sort();
}

/** Writes `files` under `folder`, making the folders that they need. */
export function writeFiles(folder: string, files: Files): void {
  for (const [file, content] of files) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), content);
  }
}
