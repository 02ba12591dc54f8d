/** @file `game-tree grade`: marks a class, by playing their programs or by an exercise's tests. */
import { gradeClass } from "../classroom/gradeClass.js";
import type { Marker } from "../classroom/Result.js";
import { needCheckout } from "../exercise/checkout.js";
import { COURSE_NAMES, loadCourse } from "../grader/course.js";
import type { Encoding } from "../../support/files/Encoding.js";
import { parseArguments, UsageError } from "../../support/terminal/commandLine.js";
import { expanded, wholeNumber } from "../arguments.js";

const DEFAULT_SECONDS = 15;
const MOST_SECONDS = 3600;

export const HELP = `Usage: game-tree grade WORK... (--course NAME | --exercise NAME) [options]

Marks programs. WORK is a download from Canvas, Moodle, Blackboard or Brightspace, zipped or not,
or one student's zip or folder. This is no sandbox: a submission can do whatever you can.

  --course NAME     mark a program in any language by playing it. NAME is a course file,
                    or one of: ${COURSE_NAMES.join(", ")}
  --exercise NAME   mark one of our starters by its tests. NAME may be an exercise's folder
  --marks FILE      the spreadsheet for marks by hand; it is written if it is missing
  --gradebook FILE  the gradebook that Canvas or Moodle exported
  --upload FILE     write that gradebook with the marks filled in (Canvas and Moodle only)
  --column TITLE    part of the Canvas assignment's title
  --feedback DIR    write a text file for each student
  --details FILE    write every mark, with the cause of each look
  --csv FILE        write a spreadsheet with a row for each student
  --json FILE       write Gradescope's results.json (for one student)
  --encoding NAME   how to read your own files if they are not UTF-8, such as windows-1252
  --run COMMAND     start the game with this shell command; {} stands for the tree file
  --build COMMAND   build it with this shell command
  --timeout N       seconds that one reply or one test may take (default ${DEFAULT_SECONDS})

Exit status is 0 only if nobody lost a point or needs a look.

Example: game-tree grade submissions.zip --course comsc205 --gradebook export.csv --upload marks.csv`;

const TEXT = { type: "string" } as const;
const OPTIONS = {
  course: TEXT,
  exercise: TEXT,
  marks: TEXT,
  gradebook: TEXT,
  upload: TEXT,
  column: TEXT,
  feedback: TEXT,
  details: TEXT,
  csv: TEXT,
  json: TEXT,
  run: TEXT,
  build: TEXT,
  timeout: TEXT,
};

type Options = Partial<Record<keyof typeof OPTIONS, string>>;

/** Checks the options against each other, and then marks. */
export async function run(args: string[], encoding?: Encoding): Promise<number> {
  if (process.platform === "win32") {
    throw new UsageError(
      'The grader needs Linux or macOS. On Windows, run it inside WSL ("wsl --install").',
    );
  }
  const { values: options, positionals } = parseArguments(args, OPTIONS);
  const empty = Object.entries(options).find(([, value]) => value.trim() === "");
  if (empty) throw new UsageError(`--${empty[0]} is empty. Give it a value, or leave it out.`);
  if (!options.gradebook && (options.upload ?? options.column)) {
    throw new UsageError(
      "--upload and --column need the export of Canvas or Moodle. Give it with --gradebook.",
    );
  }
  const marker = await markerFor(options, encoding);
  return gradeClass(positionals.flatMap(expanded), marker, { ...options, encoding });
}

/** Each way of marking is loaded only if it is used, since each needs packages of its own. */
async function markerFor(options: Options, encoding: Encoding | undefined): Promise<Marker> {
  const { course, exercise, run, build } = options;
  const timeout = wholeNumber("--timeout", options.timeout) ?? DEFAULT_SECONDS;
  if (timeout === 0 || timeout > MOST_SECONDS) {
    throw new UsageError(`--timeout takes 1 to ${MOST_SECONDS}.`);
  }
  if (exercise === undefined) {
    const settings = { course: loadCourse(course, encoding), timeout, run, build };
    return (await import("../grader/mark.js")).courseMarker(settings);
  }
  if (course ?? run ?? build) {
    throw new UsageError("--exercise runs its own tests. Leave out --course, --run and --build.");
  }
  needCheckout();
  return (await import("../exercise/mark.js")).exerciseMarker(exercise, timeout, encoding);
}
