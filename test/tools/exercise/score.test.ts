/** From the results of tests to marks. The line is worth 20 points. */
import { expect, test } from "vitest";
import { linesPassedOnlyInSight, marksFor } from "../../../src/tools/exercise/score.js";

/** A run of tests, given as their states by name. A name that starts with "hidden" is hidden. */
function runOf(states) {
  const tests = Object.entries(states).map(([name, state]) => {
    const file = name.startsWith("hidden") ? "test/hidden/a.test.ts" : "test/a.test.ts";
    return { line: "Line", name, file, state, report: `  FAIL ${name}\n  Expected: 42` };
  });
  return { tests, errors: [] };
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
  expect(markOf({ a: failed, hidden: passed }).secret).toBeUndefined();
});

test("work that passes only the tests that it could see is noticed", () => {
  expect(linesPassedOnlyInSight(runOf({ a: passed, hidden: failed }))).toEqual(["Line"]);
  expect(linesPassedOnlyInSight(runOf({ a: failed, hidden: failed }))).toEqual([]);
  expect(linesPassedOnlyInSight(runOf({ a: passed, hidden: failed, hidden2: passed }))).toEqual([]);
});
