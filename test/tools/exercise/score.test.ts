/** From the results of tests to marks. The line is worth 20 points. */
import { expect, test } from "vitest";
import { fits } from "../../../src/tools/exercise/checkSamples.js";
import { linesPassedOnlyInSight, marksFor } from "../../../src/tools/exercise/score.js";

/** A run of tests, given as their states by name. A name may start with "hidden" or "program". */
function runOf(states, reached = "prompt") {
  const tests = Object.entries(states).map(([name, state]) => {
    const file = name.startsWith("hidden") ? "test/hidden/a.test.ts" : "test/a.test.ts";
    const isOfProgram = name.startsWith("program");
    const report = `  FAIL ${name}\n  Expected: 42`;
    return { line: "Line", name, file, state, isOfProgram, report };
  });
  const starts = [{ script: "start", reached, report: "It does not start." }];
  return { tests, errors: [], starts, typeErrors: [] };
}

function markOf(states, limits = {}) {
  const line = { name: "Line", points: 20, limits: new Map(Object.entries(limits)) };
  return marksFor([line], runOf(states), runOf(states))[0];
}

const [passed, failed, excused] = ["passed", "failed", "excused"];

test("with no limits, each test counts the same", () => {
  expect(markOf({ a: passed, b: passed, c: failed }).score).toBe(13.33);
});

test("a failed test that has a limit leaves just that share, even if that is more than its own", () => {
  expect(markOf({ a: passed, b: passed, c: failed }, { c: 25 }).score).toBe(5);
  expect(markOf({ a: passed, b: passed, c: failed }, { c: 85 }).score).toBe(17);
});

test("the lowest limit counts, and the other tests share it", () => {
  expect(markOf({ a: passed, b: failed, c: failed }, { b: 50, c: 85 }).score).toBe(5);
});

test("the lowest limit counts among those that name one test, in whatever order", () => {
  const states = { a: passed, "deep on no": failed };
  expect(markOf(states, { deep: 80, "deep on no": 20 }).score).toBe(4);
  expect(markOf(states, { "deep on no": 80, deep: 20 }).score).toBe(4);
});

test("a game that another line's mistake spoils leaves this line its credit", () => {
  expect(markOf({ a: passed, program: excused }, { program: 50 }).outcome).toBe("passed");
});

test.each([
  ["prompt", "silence", { a: passed }, "needs a look"],
  ["prompt", "output", { a: passed }, "needs a look"],
  ["prompt", "error", { a: passed }, "needs a look"],
  ["prompt", "silence", { a: passed, b: failed }, "needs a look"],
  ["prompt", "error", { a: passed, hidden: failed }, "needs a look"],
  ["prompt", "error", { a: passed, b: failed }, "failed"],
  ["prompt", "silence", { a: failed }, "failed"],
  ["output", "silence", { a: passed }, "needs a look"],
  ["silence", "silence", { a: passed }, "passed"],
  ["silence", "output", { a: passed }, "passed"],
])("if the key reaches %s and the work %s, then %j gives: %s", (wanted, got, states, outcome) => {
  const line = { name: "Line", points: 20, limits: new Map() };
  expect(marksFor([line], runOf(states, wanted), runOf(states, got))[0].outcome).toBe(outcome);
});

test.each([
  [9, false],
  [10, true],
  [13, true],
  [14, false],
])("for a sample that should get 50%% to 65%%, %d of 20 fits: %s", (score, isGood) => {
  expect(fits({ outcome: "failed", score, points: 20 }, "50% to 65%")).toBe(isGood);
});

test("a line on which nothing passes earns nothing, whatever its limits", () => {
  expect(markOf({ a: failed }, { a: 85 })).toMatchObject({ outcome: "failed", score: 0 });
});

test("an excused test costs nothing, unless it is too important to go unseen", () => {
  expect(markOf({ a: passed, b: excused }).outcome).toBe("passed");
  expect(markOf({ a: passed, b: excused }, { b: 50 }).outcome).toBe("needs a look");
  expect(markOf({ b: excused }).outcome).toBe("needs a look");
});

test("a line needs a look if even one of its tests did not finish", () => {
  expect(markOf({ a: passed, b: "pending" }).outcome).toBe("needs a look");
});

test("one failed hidden test among visible ones keeps the line secret, and shows only its name", () => {
  const { why, secret } = markOf({ a: passed, b: failed, hidden: failed });
  expect(why).toBe("FAIL b\nExpected: 42\nFAIL hidden (a hidden test)");
  expect(secret).toBe("FAIL hidden\nExpected: 42");
  expect(markOf({ a: failed, hidden: passed }).secret).toBe("");
  expect(markOf({ a: failed }).secret).toBeUndefined();
});

test("work that passes only the tests that it could see is noticed", () => {
  expect(linesPassedOnlyInSight(runOf({ a: passed, hidden: failed }))).toEqual(["Line"]);
  expect(linesPassedOnlyInSight(runOf({ a: failed, hidden: failed }))).toEqual([]);
  expect(linesPassedOnlyInSight(runOf({ a: passed, hidden: failed, hidden2: passed }))).toEqual([]);
});
