/** @file Marks work by its exercise's own tests, in a clean starter. */
import path from "node:path";
import { CannotMark, type Mark, type Marker } from "../classroom/Result.js";
import type { Encoding } from "../../support/files/Encoding.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { counted } from "../../support/text/plainText.js";
import { faultsOfKey, rubricFaults } from "./check.js";
import { loadExercise } from "./Exercise.js";
import { generate } from "./generate.js";
import { inScratchFolder, layOut, patienceAfter, runTests } from "./runTests.js";
import { linesPassedOnlyInSight, marksFor } from "./score.js";
import { mergedInto } from "./studentFiles.js";
import { typeErrorsIn } from "./typeErrors.js";

const MOST_TYPE_ERRORS = 3;

/** Runs the key first, to learn which tests there are. Throws a `UsageError` if it fails any. */
export async function exerciseMarker(
  name: string,
  seconds: number,
  encoding?: Encoding,
): Promise<Marker> {
  const exercise = loadExercise(name, encoding);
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
    (file) => /^(src|data)\//.test(file) && String(starter.get(file)) !== String(solved.get(file)),
  );
  const patience = patienceAfter(key);
  return {
    title: `exercise ${exercise.name}`,
    rubric: exercise.rubric,
    leftToAPerson: [],
    files: exercise.inputs,
    legend:
      "Beneath each line are the tests that did not pass. Some tests matter more than others.",
    async mark(work, scratch) {
      const folder = path.join(scratch, "starter");
      const { files, notes, doubts } = mergedInto(starter, tasks, work);
      layOut(files, folder);
      const errors = typeErrorsIn(folder);
      const run = await runTests(folder, { seconds: Math.max(seconds, patience / 500), patience });
      if (errors.length > 0) {
        notes.push(
          `The compiler finds ${counted(errors.length, "error")}, so "npm test" would stop at:`,
        );
        notes.push(...errors.slice(0, MOST_TYPE_ERRORS).map((error) => `  ${error}`));
      }
      const marks = marksFor(exercise.rubric, key, run).map((mark) => inDoubt(mark, doubts));
      const warnings = linesPassedOnlyInSight(run).map(
        (line) => `Passed every visible test of "${line}", but no hidden one`,
      );
      return { marks, notes, warnings };
    },
  };
}

/** Points are not taken if another of the student's files might have earned them. */
function inDoubt(mark: Mark, doubts: readonly string[]): Mark {
  if (mark.outcome !== "failed" || doubts.length === 0) return mark;
  return { ...mark, outcome: "needs a look", score: 0, why: [...doubts, mark.why].join("\n") };
}
