/** @file Marks work by its exercise's own tests, in a clean starter. */
import { CannotMark, type Mark, type Marker, type Marking } from "../classroom/Result.js";
import type { Encoding } from "../../support/files/Encoding.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { counted } from "../../support/text/plainText.js";
import { faultsOfKey, rubricFaults } from "./check.js";
import { loadExercise, type Line } from "./Exercise.js";
import { generate } from "./generate.js";
import { inScratchFolder } from "../scratch.js";
import { noRun, patienceAfter, runTests } from "./runTests.js";
import { leftToAPerson, linesPassedOnlyInSight, marksFor, unexplainedStarts } from "./score.js";
import { mergedInto, type Merged } from "./studentFiles.js";
import type { TestRun } from "./TestRun.js";

const MOST_TYPE_ERRORS = 3;

/** Runs the key first, to learn which tests there are. Throws a `UsageError` if it fails any. */
export async function exerciseMarker(
  name: string,
  seconds: number,
  encoding?: Encoding,
): Promise<Marker> {
  const exercise = loadExercise(name, encoding);
  const [starter, solved] = [generate(exercise, "marking"), generate(exercise, "key")];
  const key = await inScratchFolder((folder) => runTests(solved, folder, { seconds })).catch(
    (error: unknown) => {
      throw error instanceof CannotMark
        ? new UsageError(`The key of ${name}: ${error.message}`)
        : error;
    },
  );
  const [fault] = [...faultsOfKey(key), ...rubricFaults(exercise, key)];
  if (fault !== undefined) {
    throw new UsageError(`${name} cannot be marked yet. ${fault}\nRun "game-tree exercise check".`);
  }

  const tasks = [...starter.keys()].filter(
    (file) => /^(src|data)\//.test(file) && String(starter.get(file)) !== String(solved.get(file)),
  );
  const patience = patienceAfter(key);
  const limits = { seconds: Math.max(seconds, patience / 500), patience };
  return {
    title: `exercise ${exercise.name}`,
    rubric: exercise.rubric,
    letters: exercise.settings.letters,
    leftToAPerson: [],
    files: exercise.inputs,
    legend:
      "Beneath each line are the tests that did not pass. Some tests matter more than others.",
    async mark(work, scratch) {
      const merged = mergedInto(starter, tasks, work);
      const theirs = await runTests(new Map([...merged.files, ...merged.edits]), scratch, limits);
      const ours =
        merged.edits.size === 0
          ? theirs
          : await runTests(merged.files, scratch, limits).catch(noRun);
      return markingOf(exercise.rubric, merged, { key, theirs, ours });
    },
  };
}

/** `theirs` is the run with the supplied files as they were handed in, and `ours` with our copies. */
function markingOf(
  rubric: readonly Line[],
  merged: Merged,
  { key, theirs, ours }: Record<"key" | "theirs" | "ours", TestRun>,
): Marking {
  // Types change nothing that a program does, so only the student's own must be right.
  const withOurs = marksFor(rubric, key, { ...ours, typeErrors: theirs.typeErrors });
  const edited = [...merged.edits.keys()];
  const marks = marksFor(rubric, key, theirs)
    .map((mark, at) => ifAgreed(mark, withOurs[at] ?? mark, edited))
    .map((mark) => inDoubt(mark, merged.doubts));
  const notes = [...merged.notes, ...unexplainedStarts(key, theirs), ...notesOnTypes(theirs)];
  const warnings = linesPassedOnlyInSight(theirs).map(
    (line) => `Passed every visible test of "${line}", but no hidden one`,
  );
  return { marks, notes, warnings };
}

/** A change to a supplied file neither earns nor costs a point, unless a person says so. */
function ifAgreed(theirs: Mark, ours: Mark, edited: readonly string[]): Mark {
  const isSame = theirs.outcome === ours.outcome && theirs.score === ours.score;
  if (isSame) return theirs;
  const given = ({ outcome, score, points }: Mark): string =>
    outcome === "needs a look" ? "no mark" : `${score} of ${points}`;
  const reason =
    `The hand-in has its own version of ${edited.join(", ")}. ` +
    `With that, the tests give ${given(theirs)}. With the supplied one, they give ${given(ours)}.`;
  return leftToAPerson(theirs, reason);
}

/** Points are not taken if another of the student's files might have earned them. */
function inDoubt(mark: Mark, doubts: readonly string[]): Mark {
  if (mark.outcome !== "failed" || doubts.length === 0) return mark;
  return leftToAPerson(mark, doubts.join("\n"));
}

/** The first few errors that the compiler finds, if it finds any. */
function notesOnTypes({ typeErrors }: TestRun): string[] {
  if (typeErrors.length === 0) return [];
  return [
    `The compiler finds ${counted(typeErrors.length, "error")}, so "npm test" would stop at:`,
    ...typeErrors.slice(0, MOST_TYPE_ERRORS).map(({ message }) => `  ${message}`),
  ];
}
