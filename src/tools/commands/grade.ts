/** @file `game-tree grade`: marks submissions in any language by playing them. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chooseByName, parseArguments, UsageError } from "../../terminal/commandLine.js";
import { stderr, stdout } from "../../terminal/output.js";
import { writeFile } from "../../files/write.js";
import { wholeNumber } from "../arguments.js";
import { mark } from "../../grader/mark.js";
import * as reports from "../../grader/reports.js";
import { RUBRICS } from "../../grader/rubrics.js";
import { endAllPrograms, withRealPython } from "../../grader/runProgram.js";
import { Submission } from "../../grader/Submission.js";

const DEFAULT_SECONDS = 15;
const MOST_SECONDS = 3600;

export const HELP = `Usage: game-tree grade DIR... --course NAME --run COMMAND [options]

Plays each submission in a temporary copy of its DIR, and marks it by the course's rubric.
This is no sandbox: a submission can do whatever you can.

  --course NAME    ${RUBRICS.map((rubric) => rubric.name).join(", ")}
  --run COMMAND    the shell command that starts the game; {} stands for the tree file
  --build COMMAND  a shell command to run once first, such as a compiler
  --timeout N      seconds that one game may take (default ${DEFAULT_SECONDS})
  --json FILE      write Gradescope's results.json (for one DIR)
  --csv FILE       write a spreadsheet with a row for each DIR

Exit status is 0 only if every submission has full marks.

Example: game-tree grade submissions/* --course comsc205 --run "python3 UnrestrictedGuessingGame.py {}"`;

/** Reports go to standard output in the order given, and progress to standard error. */
export async function run(args: string[]): Promise<number> {
  const text = { type: "string" } as const;
  const options = { course: text, run: text, build: text, timeout: text, json: text, csv: text };
  const { values, positionals: folders } = parseArguments(args, options);
  const rubric = chooseByName("--course", values.course, RUBRICS);
  const seconds = wholeNumber("--timeout", values.timeout) ?? DEFAULT_SECONDS;
  const isGivenFile = values.run?.includes("{}") === true;
  if (folders.length === 0) throw new UsageError("Give at least one DIR.");
  if (!values.run) throw new UsageError("Give the command that starts a game, with --run.");
  if (seconds === 0 || seconds > MOST_SECONDS)
    throw new UsageError(`--timeout takes 1 to ${MOST_SECONDS}.`);
  if (values.json !== undefined && folders.length > 1) {
    throw new UsageError("--json is for one submission. Use --csv for several.");
  }
  const command = withRealPython(values.run).replaceAll("{}", rubric.exam.file?.name ?? "");

  const results = await inParallel(folders, async (name, scratch) => {
    const submission = new Submission(scratch, { command, build: values.build, seconds });
    return { name, marks: await mark(submission, name, rubric, isGivenFile) };
  });
  for (const result of results) stdout.say(`${reports.readableReport(result)}\n`);
  if (results.length > 1) stdout.say(`${results.map(reports.headline).join("\n")}\n`);
  stdout.say(reports.leftToAPerson(rubric));
  if (values.json && results[0]) writeFile(values.json, reports.gradescopeJson(results[0], rubric));
  if (values.csv) writeFile(values.csv, reports.csv(results, rubric));
  return results.every((result) => reports.statusOf(result) === "full marks") ? 0 : 1;
}

/** Marks one folder on each core at a time, each in a scratch folder. Cleans up even after Ctrl-C. */
async function inParallel(
  folders: readonly string[],
  markOne: (folder: string, scratch: string) => Promise<reports.Result>,
): Promise<reports.Result[]> {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "game-tree-grade-"));
  process.on("exit", () => {
    endAllPrograms();
    removeQuietly(root);
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
  }

  const results: reports.Result[] = [];
  const queue = folders.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, folder] of queue) {
      const scratch = fs.mkdtempSync(path.join(root, "s"));
      const result = await markOne(folder, scratch);
      results[index] = result;
      removeQuietly(scratch);
      if (folders.length > 1)
        stderr.say(`[${++done}/${folders.length}] ${reports.headline(result)}`, "quiet");
    }
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, work));
  return results;
}

/** A submission may leave something that cannot be removed. That must not cost anyone's marks. */
function removeQuietly(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true });
  } catch {
    stderr.say(`Note: ${folder} could not be removed.`);
  }
}
