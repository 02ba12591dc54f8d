/** @file `game-tree gradescope`: makes an autograder that is ready to upload. */
import fs from "node:fs";
import { autograderZip, type Cargo } from "../classroom/autograder.js";
import { checkOutputs } from "../classroom/outputs.js";
import type { RubricLine } from "../classroom/Result.js";
import { CHECKOUT_PARTS, needCheckout, STARTER_PACKAGES } from "../exercise/checkout.js";
import type { Encoding } from "../../support/files/Encoding.js";
import { readStart } from "../../support/files/read.js";
import { writeFile } from "../../support/files/write.js";
import { COURSE_NAMES, courseAsJson, loadCourse } from "../grader/course.js";
import { parseArguments, UsageError } from "../../support/terminal/commandLine.js";
import { stdout } from "../../support/terminal/output.js";

export const HELP = `Usage: game-tree gradescope (--course NAME | --exercise NAME) [-o FILE]

Writes a zip that holds the grader and one course or exercise, to upload to Gradescope as it is.

  --course NAME      a course file, or one of: ${COURSE_NAMES.join(", ")}
  --exercise NAME    an exercise's name or folder
  -o, --output FILE  the zip to write (default autograder.zip)

Example: game-tree gradescope --course comsc205 -o autograder.zip`;

/** What goes into the zip, with the rubric and the files that it was read from. */
type Packed = Cargo & { rubric: readonly RubricLine[]; inputs: readonly string[] };

/** Writes the zip, and says what to enter on Gradescope. */
export async function run(args: string[], encoding?: Encoding): Promise<number> {
  const { values, positionals } = parseArguments(args, {
    course: { type: "string" },
    exercise: { type: "string" },
    output: { type: "string", short: "o", default: "autograder.zip" },
  });
  if (positionals.length > 0 || (values.course && values.exercise)) {
    throw new UsageError("Give either --course or --exercise, and the zip with -o.");
  }
  const packed = values.exercise
    ? await packExercise(values.exercise, encoding)
    : packCourse(values.course, encoding);
  checkOutputs([values.output], packed.inputs);
  checkIsAutograder(values.output);
  writeFile(values.output, await autograderZip(packed));

  const automatic = packed.rubric.filter(({ isByHand }) => !isByHand);
  const points = Number(automatic.reduce((sum, line) => sum + line.points, 0).toFixed(6));
  stdout.tell(
    `Wrote ${values.output}. Upload it under "Configure Autograder", choose an Ubuntu base image, and set the autograder's points to ${points}.`,
  );
  for (const { name, points } of packed.rubric.filter(({ isByHand }) => isByHand)) {
    stdout.tell(`Turn on manual grading, and add a question "${name}" out of ${points}.`);
  }
  return 0;
}

/** Throws unless `file` is missing, is empty, or is an earlier autograder, whose first entry is setup.sh. */
function checkIsAutograder(file: string): void {
  const start = fs.existsSync(file) ? readStart(file, 64) : "";
  if (start.length === 0 || (start.includes("PK") && start.includes("setup.sh"))) return;
  throw new UsageError(`${file} is not an autograder, so it is not replaced. Choose another name.`);
}

/** A course goes as one file. TypeScript projects need the compiler and the starters' keyboard. */
function packCourse(name: string | undefined, encoding: Encoding | undefined): Packed {
  const course = loadCourse(name, encoding);
  const file = `course/${course.name.replace(/[^\w-]/g, "_")}.json`;
  return {
    options: `--course source/${file}`,
    files: new Map([[file, courseAsJson(course)]]),
    parts: ["data/courses"],
    packages: ["typescript"],
    rubric: course.rubric,
    inputs: course.files,
  };
}

/** An exercise goes as a folder, with the parts of the checkout from which its starter is made. */
async function packExercise(name: string, encoding: Encoding | undefined): Promise<Packed> {
  needCheckout();
  const { loadExercise, ownFolder } = await import("../exercise/Exercise.js");
  const exercise = loadExercise(name, encoding);
  return {
    options: "--exercise source/exercise",
    files: new Map([...ownFolder(exercise)].map(([file, bytes]) => [`exercise/${file}`, bytes])),
    parts: ["data/courses", ...CHECKOUT_PARTS],
    packages: STARTER_PACKAGES,
    rubric: exercise.rubric,
    inputs: exercise.inputs,
  };
}
