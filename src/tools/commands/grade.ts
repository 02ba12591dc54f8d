/** @file `game-tree grade`: marks submissions in any language by playing them. */
import fs from "node:fs";
import { attempt, explainingFailure } from "../../files/failures.js";
import { writeFile } from "../../files/write.js";
import { COURSE_NAMES, loadCourse, type Course } from "../../grader/course.js";
import type { Settings } from "../../grader/mark.js";
import { feedbackComment, feedbackFiles, feedbackText } from "../../grader/platforms/feedback.js";
import { Gradebook } from "../../grader/platforms/Gradebook.js";
import { findHandIns, type HandIn } from "../../grader/platforms/handIns.js";
import { markClass } from "../../grader/platforms/markClass.js";
import { checkOutputs } from "../../grader/platforms/outputs.js";
import { summary } from "../../grader/platforms/summary.js";
import * as reports from "../../grader/reports.js";
import { canSeeWaiting } from "../../grader/waiting.js";
import { parseArguments, UsageError } from "../../terminal/commandLine.js";
import { stderr, stdout } from "../../terminal/output.js";
import { counted } from "../../text/plainText.js";
import { expanded, wholeNumber } from "../arguments.js";

const DEFAULT_SECONDS = 15;
const MOST_SECONDS = 3600;

export const HELP = `Usage: game-tree grade WORK... --course NAME [options]

Marks programs by playing them. WORK is a download from Canvas or Moodle, zipped or unpacked,
or one student's zip or folder. This is no sandbox: a submission can do whatever you can.

  --course NAME     a course file, or one of: ${COURSE_NAMES.join(", ")}
  --gradebook FILE  the gradebook that Canvas or Moodle exported
  --upload FILE     write that gradebook with the marks filled in
  --column TITLE    part of the Canvas assignment's title
  --feedback DIR    write a text file for each student
  --csv FILE        write a spreadsheet with a row for each student
  --json FILE       write Gradescope's results.json (for one student)
  --run COMMAND     start the game with this shell command; {} stands for the tree file
  --build COMMAND   build it with this shell command
  --timeout N       seconds that one reply may take (default ${DEFAULT_SECONDS})

Exit status is 0 only if every submission has full marks.

Example: game-tree grade submissions.zip --course comsc205 --gradebook export.csv --upload marks.csv`;

const NO_PROC =
  "This system does not show when a program waits (no /proc), so the grader went by pauses in its output.";

const TEXT = { type: "string" } as const;
const OPTIONS = {
  course: TEXT,
  gradebook: TEXT,
  upload: TEXT,
  column: TEXT,
  feedback: TEXT,
  csv: TEXT,
  json: TEXT,
  run: TEXT,
  build: TEXT,
  timeout: TEXT,
};

type Options = Partial<Record<keyof typeof OPTIONS, string>>;

/** A file to write, and what to say once it is written. */
interface Output {
  readonly file: string;
  readonly content: string | Buffer;
  readonly note?: string;
}

/** Reports go to standard output, and progress to standard error. Mistakes are found before any marking. */
export async function run(args: string[]): Promise<number> {
  if (process.platform === "win32") {
    throw new UsageError(
      'The grader needs Linux or macOS. On Windows, run it inside WSL ("wsl --install").',
    );
  }
  const { values: options, positionals } = parseArguments(args, OPTIONS);
  const settings = settingsFrom(options);
  const { course } = settings;
  const work = positionals.flatMap(expanded);
  const gradebook = options.gradebook
    ? new Gradebook(options.gradebook, options.column)
    : undefined;
  const { handIns, strays } = await findHandIns(work);
  checkHandIns(handIns, options, gradebook);
  const students = handIns.map((handIn) => gradebook?.withDetails(handIn) ?? handIn);
  prepareOutputs(students, options, [...work, ...course.files]);

  const { results, finished, signal } = await markClass(students, settings);

  const report = results.length > 1 ? reports.briefReport : reports.fullReport;
  for (const result of results) stdout.say(`${report(result)}\n`);
  if (results.length > 1 || strays.length > 0 || gradebook) {
    stdout.tell(summary(results, strays, gradebook));
  }
  if (!canSeeWaiting()) stdout.tell(NO_PROC);
  if (signal !== 0) {
    stdout.tell(`Interrupted after ${finished} of ${results.length}. The rest need a look.`);
  }
  stdout.tell(reports.leftToAPerson(course));
  const isWritten = writeAll(outputsFor(results, course, options, gradebook));
  // Programs are still being played, and only an exit ends them.
  if (signal !== 0) process.exit(signal);
  return isWritten && results.every((result) => reports.statusOf(result) === "full marks") ? 0 : 1;
}

/** Checks the options against each other. */
function settingsFrom(options: Options): Settings {
  const course = loadCourse(options.course);
  const timeout = wholeNumber("--timeout", options.timeout) ?? DEFAULT_SECONDS;
  const empty = Object.entries(options).find(([, value]) => value.trim() === "");
  if (empty) throw new UsageError(`--${empty[0]} is empty. Give it a value, or leave it out.`);
  if (timeout === 0 || timeout > MOST_SECONDS) {
    throw new UsageError(`--timeout takes 1 to ${MOST_SECONDS}.`);
  }
  if (!options.gradebook && (options.upload ?? options.column)) {
    throw new UsageError(
      "--upload and --column need the platform's export. Give it with --gradebook.",
    );
  }
  return { course, timeout, run: options.run, build: options.build };
}

/** Throws if there is nothing to mark, or if the hand-ins do not suit the options. */
function checkHandIns(
  handIns: readonly HandIn[],
  options: Options,
  gradebook: Gradebook | undefined,
): void {
  const [first] = handIns;
  if (first === undefined) throw new UsageError("Give a download, or a student's zip or folder.");
  if (options.json && handIns.length > 1) {
    throw new UsageError("--json is for one submission. Use --csv for several.");
  }
  // Going on would replace an earlier file to upload with one that has no marks.
  if (options.upload && !handIns.some((handIn) => gradebook?.rowOf(handIn))) {
    const cause = `No ID in the work is in ${options.gradebook ?? ""}, so no mark could be filled in.`;
    const fix = "Give the platform's own download, and the export of the same course.";
    throw new UsageError(first.problem ?? `${cause} ${fix}`);
  }
}

/** Makes the folder for feedback. Throws if a file could not be written, or would replace an input. */
function prepareOutputs(
  students: readonly reports.Student[],
  { json, csv, upload, feedback, gradebook }: Options,
  inputs: readonly string[],
): void {
  const files = [json, csv, upload].filter((file) => file !== undefined);
  if (feedback) {
    if (fs.existsSync(feedback) && !fs.statSync(feedback).isDirectory()) {
      throw new UsageError(`${feedback} is a file. Give --feedback the name of a folder.`);
    }
    explainingFailure(feedback, () => fs.mkdirSync(feedback, { recursive: true }));
    files.push(...feedbackFiles(students, feedback).keys());
  }
  checkOutputs(files, gradebook ? [...inputs, gradebook] : inputs);
}

/** Every file that the options ask for. */
function outputsFor(
  results: readonly reports.Result[],
  course: Course,
  { json, csv, upload, feedback }: Options,
  gradebook: Gradebook | undefined,
): Output[] {
  const outputs: Output[] = [];
  if (json && results[0]) {
    outputs.push({ file: json, content: reports.gradescopeJson(results[0], course) });
  }
  if (csv) outputs.push({ file: csv, content: reports.csv(results, course) });
  if (feedback) {
    for (const [file, result] of feedbackFiles(results, feedback)) {
      outputs.push({ file, content: feedbackText(result, course) });
    }
  }
  if (upload && gradebook) {
    const content = gradebook.filledIn(results, (result) => feedbackComment(result, course));
    const marks = counted(results.filter((result) => gradebook.takes(result)).length, "mark");
    const note = `Wrote ${upload}, with ${marks} under "${gradebook.column}". Style marks are not in the figure.`;
    outputs.push({ file: upload, content, note });
  }
  return outputs;
}

/** Returns whether all were written. One that fails is reported, and does not stop the others. */
function writeAll(outputs: readonly Output[]): boolean {
  let isWritten = true;
  for (const { file, content, note } of outputs) {
    const error = attempt(() => writeFile(file, content));
    if (error) {
      stderr.tell(error.message);
      isWritten = false;
    } else if (note) {
      stdout.tell(note);
    }
  }
  return isWritten;
}
