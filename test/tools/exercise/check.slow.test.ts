/** Holds each shipped exercise to `exercise check`, and so to the marks of its sample hand-ins. */
import { expect, test } from "vitest";
import { checkExercise } from "../../../src/tools/exercise/check.js";
import { EXERCISE_NAMES, loadExercise } from "../../../src/tools/exercise/Exercise.js";

test.each(EXERCISE_NAMES)("%s passes its own check", async (name) => {
  const findings = await checkExercise(loadExercise(name));
  expect(findings.filter(({ isGood }) => !isGood)).toEqual([]);
});
