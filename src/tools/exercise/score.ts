/** @file Turns the results of the tests into a mark for each line of the rubric. */
import type { Mark } from "../classroom/Result.js";
import { HIDDEN_TESTS, type Line } from "./Exercise.js";
import type { TestResult, TestRun } from "./runTests.js";

/** The marks that `run` earns. `key` is the run of the answer key, which shows what tests there are. */
export function marksFor(rubric: readonly Line[], key: TestRun, run: TestRun): Mark[] {
  return rubric.filter(({ isByHand }) => !isByHand).map((line) => markFor(line, key, run));
}

/** The lines on which every visible test passes and every hidden one fails, as a hard-coded answer does. */
export function linesPassedOnlyInSight({ tests }: TestRun): string[] {
  const lines = new Set(tests.map(({ line }) => line));
  return [...lines].filter((line) => {
    const own = tests.filter((test) => test.line === line);
    const hasBothKinds = own.some(isHidden) && !own.every(isHidden);
    return (
      hasBothKinds && own.every((test) => test.state === (isHidden(test) ? "failed" : "passed"))
    );
  });
}

/** The mark for one line. */
function markFor(line: Line, key: TestRun, run: TestRun): Mark {
  const { name, points } = line;
  const tests = run.tests.filter((test) => test.line === name);
  const doubt = points > 0 ? doubtAbout(line, tests, key, run) : undefined;
  if (doubt !== undefined) return { name, points, outcome: "needs a look", score: 0, why: doubt };

  const failed = tests.filter(({ state }) => state === "failed");
  const share = shareOf(line, tests);
  if (points === 0 || share === 1) {
    return { name, points, outcome: "passed", score: points, why: "" };
  }
  const score = Math.floor(100 * points * share + 1e-6) / 100;
  const why = failed.map((test) => forStudents(test, line)).join("\n");
  const secret = failed.filter(isHidden).map(reportOf).join("\n") || undefined;
  return { name, points, outcome: "failed", score, why, secret };
}

/**
 * How much of a line is earned, from 0 to 1. Each test counts the same, unless one that has a limit
 * fails. Then the lowest such limit is all that is left, and the other tests share that.
 */
function shareOf(line: Line, tests: readonly TestResult[]): number {
  const passed = tests.filter(({ state }) => state === "passed").length;
  const failed = tests.filter(({ state }) => state === "failed");
  const limits = failed.flatMap((test) => limitOf(test, line) ?? []);
  if (passed === 0) return 0;
  if (limits.length === 0) return passed / (passed + failed.length);
  return (Math.min(...limits) / 100) * (passed / (passed + failed.length - 1));
}

/** Why the `tests` of a line cannot be trusted to mark it, or undefined if they can. */
function doubtAbout(
  line: Line,
  tests: readonly TestResult[],
  key: TestRun,
  run: TestRun,
): string | undefined {
  const wanted = key.tests.filter((test) => test.line === line.name);
  const finished = tests.filter(({ state }) => state !== "skipped" && state !== "pending");
  if (finished.length !== wanted.length) {
    const error =
      run.errors.find(({ file }) => wanted.some((test) => test.file === file)) ?? run.errors[0];
    return `Its tests could not run. ${error?.message ?? ""}`.trim();
  }

  const doubtful = tests.find(({ isDoubtful }) => isDoubtful);
  if (doubtful) return forStudents(doubtful, line);

  if (tests.some(({ state }) => state === "failed")) return undefined;
  const excused = tests.filter(({ state }) => state === "excused");
  const unseen =
    excused.length === tests.length
      ? excused[0]
      : excused.find((test) => limitOf(test, line) !== undefined);
  return unseen && `A mistake on another line hides whether this is right: ${unseen.name}`;
}

/** The most that `line` earns if `test` fails, in per cent. Undefined if the rubric sets no limit. */
function limitOf(test: TestResult, line: Line): number | undefined {
  return [...line.limits].find(([start]) => test.name.startsWith(start))?.[1];
}

/** What a student is told of a failed test. Of a hidden one, that is only its name. */
function forStudents(test: TestResult, line: Line): string {
  const report = isHidden(test) ? `FAIL ${test.name} (a hidden test)` : reportOf(test);
  const limit = limitOf(test, line);
  if (limit === undefined) return report;
  const most = limit === 0 ? "nothing" : `${limit}% at most`;
  return `${report}\n       Without this, the line earns ${most}.`;
}

/** The report of a test as "npm test" shows it, without its margin. */
function reportOf({ report }: TestResult): string {
  return report.replace(/^ {2}/gm, "").trimEnd();
}

/** Whether students do not get this test. */
function isHidden({ file }: TestResult): boolean {
  return file.startsWith(HIDDEN_TESTS);
}
