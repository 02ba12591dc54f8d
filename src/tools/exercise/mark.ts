/** @file Marks work by its exercise's own tests, in a clean starter. */
import path from "node:path";
import { CannotMark, type Mark, type Marker, type RubricLine } from "../classroom/Result.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { counted } from "../../support/text/plainText.js";
import { faultsOfKey, rubricFaults } from "./check.js";
import { loadExercise } from "./Exercise.js";
import { generate, HIDDEN_TESTS } from "./generate.js";
import { inScratchFolder, layOut, runTests, type TestRun } from "./runTests.js";
import { mergedInto } from "./studentFiles.js";
import { typeErrorsIn } from "./typeErrors.js";

/** One call of a student's code may take this long, or this many times the key's slowest test. */
const PATIENCE = { milliseconds: 1500, timesKey: 20 };

const MOST_TYPE_ERRORS = 3;

/** Runs the key first, to learn which tests there are. Throws a `UsageError` if it fails any. */
export async function exerciseMarker(name: string, seconds: number): Promise<Marker> {
  const exercise = loadExercise(name);
  const [starter, solved] = [generate(exercise, "marking"), generate(exercise, "key")];
  const key = await inScratchFolder((folder) => {
    layOut(solved, folder);
    return runTests(folder, { seconds });
  }).catch((error: unknown) => {
    throw error instanceof CannotMark
      ? new UsageError(`The key of ${name}: ${error.message}`)
      : error;
  });
  const [fault] = [...faultsOfKey(key), ...rubricFaults(exercise, key)];
  if (fault !== undefined) {
    throw new UsageError(`${name} cannot be marked yet. ${fault}\nRun "game-tree exercise check".`);
  }

  const tasks = [...starter.keys()].filter(
    (file) => file.startsWith("src/") && String(starter.get(file)) !== String(solved.get(file)),
  );
  const slowest = Math.max(...key.tests.map(({ milliseconds }) => milliseconds));
  const patience = Math.ceil(Math.max(PATIENCE.milliseconds, PATIENCE.timesKey * slowest));
  const automatic = exercise.rubric.filter(({ isByHand }) => !isByHand);
  return {
    rubric: exercise.rubric,
    leftToAPerson: [],
    files: exercise.inputs,
    legend:
      "A line earns its share of the tests that pass. Those that did not are shown beneath it.",
    async mark(work, scratch) {
      const folder = path.join(scratch, "starter");
      const { files, notes } = mergedInto(starter, tasks, work);
      layOut(files, folder);
      const errors = typeErrorsIn(folder);
      const run = await runTests(folder, { seconds: Math.max(seconds, patience / 500), patience });
      if (errors.length > 0) {
        notes.push(
          `The compiler finds ${counted(errors.length, "error")}, so "npm test" would stop at:`,
        );
        notes.push(...errors.slice(0, MOST_TYPE_ERRORS).map((error) => `  ${error}`));
      }
      return { marks: automatic.map((line) => markFor(line, key, run)), notes };
    },
  };
}

/** A line's share of its tests. If some could not even be loaded, a person must judge. */
function markFor({ name, points }: RubricLine, key: TestRun, run: TestRun): Mark {
  const wanted = key.tests.filter(({ line, state }) => line === name && state === "passed");
  const tests = run.tests.filter(({ line, state }) => line === name && state !== "skipped");
  const failed = tests.filter(({ state }) => state === "failed");
  if (
    points > 0 &&
    (tests.length !== wanted.length || tests.some(({ state }) => state === "pending"))
  ) {
    const why = `Its tests could not run. ${run.errors[0] ?? ""}`;
    return { name, points, outcome: "needs a look", score: 0, why };
  }
  if (points === 0 || failed.length === 0) {
    return { name, points, outcome: "passed", score: points, why: "" };
  }
  const score = Math.floor(100 * points * (1 - failed.length / tests.length) + 1e-6) / 100;
  const why = failed.map(({ report }) => report.replace(/^ {2}/gm, "").trimEnd()).join("\n");
  const isSecret = failed.some(({ file }) => file.startsWith(HIDDEN_TESTS));
  return { name, points, outcome: "failed", score, why, isSecret };
}
