/** @file `game-tree exercise`: copies an exercise, checks it, and makes its starter. */
import fs from "node:fs";
import { needCheckout, writeFiles, type Files } from "../exercise/checkout.js";
import type { Encoding } from "../../support/files/Encoding.js";
import { explainingFailure } from "../../support/files/failures.js";
import { TreeFileError } from "../../support/files/TreeFileError.js";
import { chooseByName, parseArguments, UsageError } from "../../support/terminal/commandLine.js";
import { stderr, stdout } from "../../support/terminal/output.js";
import { named } from "../arguments.js";

export const HELP = `Usage: game-tree exercise new DIR --from NAME
       game-tree exercise check EXERCISE
       game-tree exercise starter EXERCISE DIR [--solved]

An exercise is one folder, which holds exercise.json, a handout, the solution, tests and data.
EXERCISE is such a folder, or the name of one that comes with this project.

  new      writes a copy of an exercise, for you to edit
  check    tests the key and the untouched starter, looks for answers in the starter,
           and compares the marks of the sample hand-ins with a person's
  starter  writes the project that students get, or with --solved the answer key

DIR must be new or empty. These commands need the project's checkout.

Example: game-tree exercise starter comsc205 ../assignment6`;

const ACTIONS = [{ name: "new" }, { name: "check" }, { name: "starter" }] as const;

/** Everything is worked out before anything is written, so an error leaves nothing behind. */
export async function run(args: string[], encoding?: Encoding): Promise<number> {
  const { values, positionals } = parseArguments(args, {
    from: { type: "string" },
    solved: { type: "boolean", default: false },
  });
  const [word, ...rest] = positionals;
  const action = chooseByName("action", word, ACTIONS).name;
  needCheckout();
  // npm runs a script from the root. INIT_CWD is the folder in which the user typed the command.
  if (process.env.npm_lifecycle_event === "starter") process.chdir(process.env.INIT_CWD ?? ".");
  const { loadExercise } = await import("../exercise/Exercise.js");
  const { generate, workingCopy } = await import("../exercise/generate.js");

  if (action === "check") {
    const { checkExercise } = await import("../exercise/check.js");
    const findings = await checkExercise(loadExercise(named(rest, "exercise").exercise, encoding));
    for (const { isGood, text } of findings) stdout.say(`${isGood ? "ok  " : "FAIL"} ${text}`);
    return findings.every(({ isGood }) => isGood) ? 0 : 1;
  }
  if (action === "new") {
    const { dir } = named(rest, "dir");
    if (values.from === undefined) {
      throw new UsageError("Say which to copy, as in --from keep-score.");
    }
    writeFolder(dir, workingCopy(loadExercise(values.from, encoding)));
    stdout.say(`Wrote a copy of ${values.from} to ${dir}. Start with its exercise.json.`);
    return 0;
  }
  const { exercise: name, dir } = named(rest, "exercise", "dir");
  const exercise = loadExercise(name, encoding);
  const files = generate(exercise, values.solved ? "key" : "starter");
  writeFolder(dir, files);
  const solved = values.solved ? "solved " : "";
  stdout.say(
    `Wrote the ${solved}${exercise.name} starter to ${dir}. Its README.md is the handout.`,
  );
  if (!values.solved) await warnOfAnswers(generate(exercise, "key"), files);
  return 0;
}

/** Says which answers a starter holds, to its own exercise or to another. */
async function warnOfAnswers(key: Files, starter: Files): Promise<void> {
  const { exercisesGivenAway, leaks } = await import("../exercise/leaks.js");
  for (const leak of leaks(key, starter)) stderr.tell(`Warning: ${leak}`, "warning");
  const others = new Intl.ListFormat("en-GB").format(exercisesGivenAway(starter));
  if (others === "") return;
  const advice = "If you set that work too, have it handed in first.";
  stderr.tell(`Warning: this starter holds answers to ${others}. ${advice}`, "warning");
}

/** Writes `files` into a folder that must be new or empty. */
function writeFolder(folder: string, files: Files): void {
  explainingFailure(folder, () => {
    if (fs.existsSync(folder) && fs.readdirSync(folder).length > 0) {
      const reason = "this folder is not empty. Name a new or empty one.";
      throw new TreeFileError(folder, undefined, reason);
    }
    writeFiles(folder, files);
  });
}
