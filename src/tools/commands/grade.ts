/** @file `game-tree grade`: marks submissions in any language by playing them. */
import fs from "node:fs";
import path from "node:path";
import { attempt, explainingFailure } from "../../files/failures.js";
import { writeFile } from "../../files/write.js";
import { COURSE_NAMES, loadCourse, type Course } from "../../grader/course.js";
import { inParallel } from "../../grader/inParallel.js";
import { mark, unmarked, unmarkedFor, type Marking, type Settings } from "../../grader/mark.js";
import { feedbackComment, feedbackNames, feedbackText } from "../../grader/platforms/feedback.js";
import { Gradebook } from "../../grader/platforms/Gradebook.js";
import { findHandIns, type HandIn } from "../../grader/platforms/handIns.js";
import { identicalGroups, sourceHashes } from "../../grader/platforms/identical.js";
import { checkOutputs } from "../../grader/platforms/outputs.js";
import { summary } from "../../grader/platforms/summary.js";
import * as reports from "../../grader/reports.js";
import { canSeeWaiting } from "../../grader/waiting.js";
import { parseArguments, UsageError } from "../../terminal/commandLine.js";
import { stderr, stdout } from "../../terminal/output.js";
import { wholeNumber } from "../arguments.js";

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

const TEXT = { type: "string" } as const;
const OPTIONS = {
  ...{ course: TEXT, run: TEXT, build: TEXT, timeout: TEXT },
  ...{ gradebook: TEXT, upload: TEXT, column: TEXT, feedback: TEXT, csv: TEXT, json: TEXT },
};

type Options = Partial<Record<keyof typeof OPTIONS, string>>;

/** Reports go to standard output, and progress to standard error. Mistakes are found before any marking. */
export async function run(args: string[]): Promise<number> {
  if (process.platform === "win32") {
    throw new UsageError(
      'The grader needs Linux or macOS. On Windows, run it inside WSL ("wsl --install").',
    );
  }
  const { values: options, positionals: work } = parseArguments(args, OPTIONS);
  const settings = settingsFrom(options, work);
  const { course } = settings;
  const gradebook = options.gradebook
    ? new Gradebook(options.gradebook, options.column)
    : undefined;
  const { handIns, strays } = await findHandIns(work);
  if (options.json && handIns.length > 1) {
    throw new UsageError("--json is for one submission. Use --csv for several.");
  }
  const feedbackFiles = options.feedback ? prepareFeedback(options.feedback, handIns) : [];
  const outputs = [options.json, options.csv, options.upload].filter((file) => file !== undefined);
  checkOutputs([...outputs, ...feedbackFiles], [...work, ...course.files, options.gradebook ?? ""]);
  for (const stray of strays) stderr.say(`Passed over ${stray}, which is no student's.`, "quiet");

  const { markings, hashes, signal } = await markAll(handIns, settings);
  const names = new Map(gradebook?.rows.map(({ id, name }) => [id, name]));
  const results = handIns.map((handIn) => ({
    ...handIn,
    name: names.get(handIn.id ?? "") ?? handIn.name,
    ...(markings.get(handIn) ??
      unmarked(course, "The grader was interrupted before it had marked this.")),
  }));

  for (const result of results) stdout.say(`${reports.readableReport(result)}\n`);
  if (results.length > 1 || gradebook) {
    stdout.tell(summary(results, identicalGroups(hashes), gradebook));
  }
  if (!canSeeWaiting()) {
    stdout.tell(
      "This system does not show when a program waits (no /proc), so the grader went by pauses in its output.",
    );
  }
  if (signal !== 0) {
    stdout.tell(`Interrupted after ${markings.size} of ${handIns.length}. The rest need a look.`);
  }
  stdout.tell(reports.leftToAPerson(course));
  const isWritten = writeOutputs(results, course, options, gradebook, feedbackFiles);
  // Programs are still being played, and only an exit ends them.
  if (signal !== 0) process.exit(signal);
  return isWritten && results.every((result) => reports.statusOf(result) === "full marks") ? 0 : 1;
}

/** Checks the options against each other. */
function settingsFrom(options: Options, work: readonly string[]): Settings {
  const course = loadCourse(options.course);
  const timeout = wholeNumber("--timeout", options.timeout) ?? DEFAULT_SECONDS;
  const empty = Object.entries(options).find(([, value]) => value.trim() === "");
  if (empty) throw new UsageError(`--${empty[0]} is empty. Give it a value, or leave it out.`);
  if (work.length === 0) throw new UsageError("Give a download, or a student's zip or folder.");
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

/** Makes the folder, and returns the name of each student's file in it. */
function prepareFeedback(folder: string, handIns: readonly HandIn[]): string[] {
  if (fs.existsSync(folder) && !fs.statSync(folder).isDirectory()) {
    throw new UsageError(`${folder} is a file. Give --feedback the name of a folder.`);
  }
  explainingFailure(folder, () => fs.mkdirSync(folder, { recursive: true }));
  return feedbackNames(handIns).map((name) => path.join(folder, name));
}

/** Unpacks and marks each hand-in in turn. `signal` is 0, or the exit status after an interruption. */
async function markAll(
  handIns: readonly HandIn[],
  settings: Settings,
): Promise<{ markings: Map<HandIn, Marking>; hashes: Map<string, string[]>; signal: number }> {
  const markings = new Map<HandIn, Marking>();
  const hashes = new Map<string, string[]>();
  const signal = await inParallel(handIns, async (handIn, scratch) => {
    let marking;
    try {
      const folder = await handIn.fetch(scratch);
      hashes.set(handIn.label, sourceHashes(folder));
      marking = await mark(folder, scratch, settings);
    } catch (error) {
      marking = unmarkedFor(settings.course, error);
    }
    markings.set(handIn, marking);
    const progress = `[${markings.size}/${handIns.length}] ${reports.headline({ ...handIn, ...marking })}`;
    if (handIns.length > 1) stderr.say(progress, "quiet");
  });
  return { markings, hashes, signal };
}

/** Writes every file that was asked for. One that fails is reported, and does not stop the others. */
function writeOutputs(
  results: readonly reports.Result[],
  course: Course,
  { json, csv, upload, feedback }: Options,
  gradebook: Gradebook | undefined,
  feedbackFiles: readonly string[],
): boolean {
  let isWritten = true;
  const write = (file: string, content: string | Buffer, note?: string): void => {
    const error = attempt(() => writeFile(file, content));
    if (error) stderr.tell(error.message);
    else if (note) stdout.tell(note);
    isWritten &&= !error;
  };
  if (json && results[0]) write(json, reports.gradescopeJson(results[0], course));
  if (csv) write(csv, reports.csv(results, course));
  if (upload && gradebook) {
    const note = `Wrote ${upload}, with marks under "${gradebook.column}". Style marks are not in the figure.`;
    write(
      upload,
      gradebook.filledIn(results, (result) => feedbackComment(result, course)),
      note,
    );
  }
  if (feedback) {
    results.forEach((result, i) => write(feedbackFiles[i] ?? "", feedbackText(result, course)));
  }
  return isWritten;
}
