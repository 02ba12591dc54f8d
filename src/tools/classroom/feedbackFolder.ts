/** @file The folder of feedback files. It holds one lab's, so that all of it can be sent. */
import fs from "node:fs";
import path from "node:path";
import { explainingFailure, failure } from "../../support/files/failures.js";
import { listQuietly } from "../../support/files/locate.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { labOf } from "./feedback.js";
import { checkKind, textIn } from "./outputs.js";
import type { Student } from "./Result.js";

/** A file in `folder` for each student. No two names differ only in case, which macOS ignores. */
export function feedbackFiles<One extends Student>(
  students: readonly One[],
  folder: string,
): Map<string, One> {
  const files = new Map<string, One>();
  const taken = new Set<string>();
  for (const student of students) {
    const stem = stemFor(student);
    let file = `${stem}.txt`;
    for (let count = 2; taken.has(file.toLowerCase()); count++) file = `${stem}-${count}.txt`;
    taken.add(file.toLowerCase());
    files.set(path.join(folder, file), student);
  }
  return files;
}

/**
 * Throws unless `folder` can take these `files` for the lab `title`, with no other lab's feedback
 * replaced or left among them. Returns this lab's older files there, which the run will not rewrite.
 */
export function checkFeedbackFolder(
  folder: string,
  files: readonly string[],
  title: string,
): string[] {
  let nearest = path.resolve(folder);
  while (!fs.existsSync(nearest)) nearest = path.dirname(nearest);
  if (!fs.statSync(nearest).isDirectory()) {
    if (nearest !== path.resolve(folder)) throw failure(folder, "ENOTDIR");
    throw new UsageError(`${folder} is a file. Give --feedback the name of a folder.`);
  }
  explainingFailure(folder, () => fs.accessSync(nearest, fs.constants.W_OK));
  for (const file of files) checkKind(file, "feedback");

  const ours = new Set(files);
  const older = [];
  for (const name of listQuietly(folder).filter((one) => one.endsWith(".txt"))) {
    const file = path.join(folder, name);
    const lab = fs.existsSync(file) && fs.statSync(file).isFile() ? labOf(textIn(file)) : undefined;
    if (lab === undefined || (ours.has(file) && (lab === title || lab === ""))) continue;
    if (lab !== title) {
      throw new UsageError(
        `${file} is feedback ${lab === "" ? "that names no lab" : `on the ${lab}`}, and could be sent by mistake. ` +
          "Give each lab a --feedback folder of its own, or move the old files away.",
      );
    }
    older.push(file);
  }
  return older;
}

/** The student's name and ID, or else their folder's name, in only letters, digits and underscores. */
function stemFor({ label, name = "", id }: Student): string {
  const own = id ? `${name.slice(0, 50)}_${id}` : path.basename(path.resolve(label), ".zip");
  return own.replace(/[^\p{L}\p{M}\p{N}]+/gu, "_").slice(0, 70);
}
