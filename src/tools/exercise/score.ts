/** @file Turns the results of the tests into a mark for each line of the rubric. */
import type { Mark } from "../classroom/Result.js";
import { isHidden, type Line } from "./Exercise.js";
import type { TestResult, TestRun } from "./TestRun.js";

const DOES_NOT_COMPILE = 'It does not compile, so "npm start" does not start it.';

/** Why a line has no mark, in words that its student may read, and in others that they may not. */
interface Doubt {
  readonly why: string;
  readonly secret?: string;
}

/**
 * The marks that `run` earns. `key` is the run of the answer key, which shows what tests there are.
 * If a program does not start and no test says why, the tests have not seen the program that the
 * student ran. Then no line earns a point until a person has looked.
 */
export function marksFor(rubric: readonly Line[], key: TestRun, run: TestRun): Mark[] {
  const marks = rubric.filter(({ isByHand }) => !isByHand).map((line) => markFor(line, key, run));
  const reasons = unexplainedStarts(key, run);
  if (run.typeErrors.length > 0 && !hasVisibleFailure(run)) reasons.push(DOES_NOT_COMPILE);
  if (reasons.length === 0) return marks;
  return marks.map((mark) => {
    const alone = `The tests alone give ${mark.score} of ${mark.points}.`;
    return mark.score > 0 ? leftToAPerson(mark, [...reasons, alone].join("\n")) : mark;
  });
}

/** `mark` as one that needs a look, for this `reason` besides any that it had. */
export function leftToAPerson(mark: Mark, reason: string): Mark {
  return { ...mark, outcome: "needs a look", score: 0, why: `${reason}\n${mark.why}`.trim() };
}

/**
 * The report of each program that does not get as far as the key's. A failed test may explain an
 * error, but never a program that ends quietly before its first prompt.
 */
export function unexplainedStarts(key: TestRun, run: TestRun): string[] {
  const unexplained = run.starts.filter(({ script, reached }) => {
    const wanted = key.starts.find((start) => start.script === script)?.reached;
    if (reached === "prompt" || reached === wanted) return false;
    if (reached === "error") return !hasVisibleFailure(run);
    return wanted !== "silence";
  });
  return unexplained.map(({ report }) => report);
}

/** The lines on which every visible test passes and every hidden one fails, as a hard-coded answer does. */
export function linesPassedOnlyInSight({ tests }: TestRun): string[] {
  const lines = new Set(tests.map(({ line }) => line));
  return [...lines].filter((line) => {
    const own = tests.filter((test) => test.line === line);
    const hasBothKinds = own.some(isSecret) && !own.every(isSecret);
    return (
      hasBothKinds && own.every((test) => test.state === (isSecret(test) ? "failed" : "passed"))
    );
  });
}

/** Whether a test that the student can run has failed. One whose program never started does not count. */
function hasVisibleFailure({ tests }: TestRun): boolean {
  const failed = tests.filter((test) => test.state === "failed" && !isSecret(test));
  return failed.some(({ isOfProgram, isDoubtful }) => !(isOfProgram && isDoubtful));
}

/** The mark for one line. If it has hidden tests, it has a `secret` however they went. */
function markFor(line: Line, key: TestRun, run: TestRun): Mark {
  const { name, points } = line;
  const wanted = key.tests.filter((test) => test.line === name);
  const tests = run.tests.filter((test) => test.line === name);
  const failed = tests.filter(({ state }) => state === "failed");
  const secret = wanted.some(isSecret)
    ? failed.filter(isSecret).map(reportOf).join("\n")
    : undefined;
  const doubt = points > 0 ? doubtAbout(line, tests, wanted, run) : undefined;
  if (doubt) return { name, points, outcome: "needs a look", score: 0, secret, ...doubt };

  const share = shareOf(line, tests);
  if (points === 0 || share === 1) {
    return { name, points, outcome: "passed", score: points, why: "", secret };
  }
  const score = Math.floor(100 * points * share + 1e-6) / 100;
  const why = failed.map((test) => forStudents(test, line)).join("\n");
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

/** Why the `tests` of a line cannot be trusted to mark it, if they cannot. The key ran the `wanted`. */
function doubtAbout(
  line: Line,
  tests: readonly TestResult[],
  wanted: readonly TestResult[],
  run: TestRun,
): Doubt | undefined {
  const finished = tests.filter(({ state }) => state !== "skipped" && state !== "pending");
  const errorOf = (areHidden: boolean): string | undefined => {
    const isOfKind = ({ file }: { file: string }): boolean => isHidden(file) === areHidden;
    if (finished.filter(isOfKind).length === wanted.filter(isOfKind).length) return undefined;
    const errors = run.errors.filter(isOfKind);
    const own = errors.find(({ file }) => wanted.some((test) => test.file === file));
    return (own ?? errors[0])?.message ?? "";
  };
  const [inSight, secret] = [errorOf(false), errorOf(true)];
  if (inSight !== undefined) return { why: `Its tests could not run. ${inSight}`.trim() };
  if (secret !== undefined) return { why: "Its hidden tests could not run.", secret };

  const doubtful = tests.find(({ isDoubtful }) => isDoubtful);
  if (doubtful) return { why: forStudents(doubtful, line) };

  if (tests.some(({ state }) => state === "failed")) return undefined;
  const excused = tests.filter(({ state }) => state === "excused");
  // Any mistake spoils a whole game. The line's other tests have still seen its own work.
  const isNeeded = (test: TestResult): boolean =>
    !test.isOfProgram && limitOf(test, line) !== undefined;
  const unseen = excused.length === tests.length ? excused[0] : excused.find(isNeeded);
  return unseen && { why: `A mistake on another line hides whether this is right: ${unseen.name}` };
}

/** The most that `line` earns if `test` fails, in per cent. Undefined if the rubric sets no limit. */
function limitOf(test: TestResult, line: Line): number | undefined {
  const matching = [...line.limits].filter(([start]) => test.name.startsWith(start));
  return matching.length === 0 ? undefined : Math.min(...matching.map(([, limit]) => limit));
}

/** What a student is told of a failed test. Of a hidden one, that is only its name. */
function forStudents(test: TestResult, line: Line): string {
  const report = isSecret(test) ? `FAIL ${test.name} (a hidden test)` : reportOf(test);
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
function isSecret({ file }: TestResult): boolean {
  return isHidden(file);
}
