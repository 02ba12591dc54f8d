/** @file Checks that an exercise is sound, before any student gets it. */
import { CannotMark } from "../classroom/Result.js";
import { counted, quoted } from "../../support/text/plainText.js";
import type { Files } from "./checkout.js";
import { checkSamples, tableOf } from "./checkSamples.js";
import { SAMPLES_FILE, type Exercise } from "./Exercise.js";
import { generate } from "./generate.js";
import { leaks } from "./leaks.js";
import { inScratchFolder } from "../scratch.js";
import { noRun, runTests, SECONDS_FOR_A_TEST } from "./runTests.js";
import { samplesOf, type Sample } from "./samples.js";
import { marksFor } from "./score.js";
import type { TestRun } from "./TestRun.js";

/** One claim about an exercise: the claim itself if it holds, and otherwise what is wrong. */
export interface Finding {
  readonly isGood: boolean;
  readonly text: string;
}

/** Runs the tests on the key, the untouched starter and the samples, and reads the starter for answers. */
export async function checkExercise(exercise: Exercise): Promise<Finding[]> {
  const solved = generate(exercise, "key");
  const samples = samplesOf(exercise);
  const [key, untouched] = await Promise.all([
    tryOut(solved),
    tryOut(generate(exercise, "marking")),
  ]);
  const typeErrors =
    key.typeErrors.length > 0
      ? key.typeErrors.map(({ message }) => `In the key, ${message}`)
      : untouched.typeErrors.map(({ message }) => `In the starter, ${message}`);
  const keyFaults = faultsOfKey(key);
  return [
    finding("The key and the starter compile.", "The code does not compile.", typeErrors),
    finding(
      `The key passes all ${counted(key.tests.length, "test")}.`,
      "The key does not pass.",
      keyFaults,
    ),
    finding(
      "The key's programs start.",
      'A program of the key does not start. Check "programs" and "startWith".',
      key.starts
        .filter(({ reached, asks }) => (asks ? reached !== "prompt" : reached === "error"))
        .map(({ report }) => report),
    ),
    finding(
      "The untouched starter earns nothing.",
      "The untouched starter is not a fair start.",
      faultsOfStarter(exercise, untouched),
    ),
    finding(
      "The rubric and the tests agree.",
      "The rubric and the tests disagree.",
      key.errors.length > 0 ? ["The tests must run first."] : rubricFaults(exercise, key),
    ),
    finding(
      "The starter has no removed body, no helper of one, and no hidden test.",
      "The starter gives an answer away.",
      leaks(solved, generate(exercise, "starter")),
    ),
    keyFaults.length > 0
      ? { isGood: false, text: "The samples are not marked until the key passes." }
      : await findingOnSamples(exercise, samples, solved, key),
  ];
}

/** What goes wrong when the tests run on the key. A test that does not run there marks nobody. */
export function faultsOfKey({ tests, errors }: TestRun): string[] {
  const failed = tests.filter(({ state }) => state === "failed" || state === "pending");
  const faults = [
    ...errors.map(({ message }) => `The tests could not run: ${message}`),
    ...failed.map(({ report }) => `The key fails a test:\n${report.trimEnd()}`),
  ];
  if (faults.length > 0) return faults;
  const fix = "Look for .only, .skip or .todo in that file.";
  return tests
    .filter(({ state }) => state !== "passed")
    .map(({ name, file }) => `${quoted(name)} in ${file} does not run. ${fix}`);
}

/** Each automatic line needs a group of tests with its name, and each test needs such a line. */
export function rubricFaults({ rubric }: Exercise, { tests }: TestRun): string[] {
  const groups = new Set(tests.map(({ line }) => line));
  const faults = [];
  for (const { name, isByHand, limits } of rubric) {
    const hasTests = groups.delete(name);
    if (isByHand && hasTests) faults.push(`"${name}" has tests, so remove its "byHand".`);
    if (!isByHand && !hasTests) {
      faults.push(`"${name}" has no tests. Add describe("${name}", ...), or set "byHand": true.`);
    }
    for (const start of limits.keys()) {
      if (tests.some((test) => test.line === name && test.name.startsWith(start))) continue;
      faults.push(`No test of "${name}" starts with "${start}". Correct that in its "ifFails".`);
    }
  }
  for (const group of groups) {
    const loose = 'A test is in no group. Put it inside describe("A line of the rubric", ...).';
    faults.push(group ? `The tests "${group}" earn nothing. Add that line to "rubric".` : loose);
  }
  return faults;
}

/** A student who has done nothing must pass no test, and yet get a mark for every line. */
function faultsOfStarter({ rubric }: Exercise, run: TestRun): string[] {
  const fix = "Call the student's code only inside a test.";
  if (run.errors.length > 0) {
    return run.errors.map(({ message }) => `Its tests could not run. ${fix}\n${message}`);
  }
  const passed = run.tests.filter(({ state }) => state === "passed");
  const looks = marksFor(rubric, run, run).filter(({ outcome }) => outcome === "needs a look");
  return [
    ...passed.map(
      ({ name }) => `It passes ${quoted(name)}. Make that test need the student's work.`,
    ),
    ...looks.map(({ name, why }) => `"${name}" needs a look, and should earn 0. ${why}`),
  ];
}

/** Marks the samples. The table is shown whether or not they all get their marks. */
async function findingOnSamples(
  exercise: Exercise,
  samples: readonly Sample[],
  solved: Files,
  key: TestRun,
): Promise<Finding> {
  if (samples.length === 0) {
    return {
      isGood: true,
      text: `There is no ${SAMPLES_FILE}, so the marks for wrong work are not checked.`,
    };
  }
  try {
    const verdicts = await checkSamples(exercise, samples, solved, key);
    const isGood = verdicts.every((verdict) => verdict.isGood);
    const claim = isGood
      ? `Each sample gets the marks that a person would give (${counted(samples.length, "sample")}).`
      : 'A sample does not get the marks that a person would give. Change the tests, or "ifFails".';
    return { isGood, text: `${claim}\n\n${tableOf(verdicts)}` };
  } catch (error) {
    if (!(error instanceof CannotMark)) throw error;
    return { isGood: false, text: `A sample could not be marked. ${error.message}` };
  }
}

/** The claim `good` if there are no `faults`, and otherwise `bad` with each of them beneath it. */
function finding(good: string, bad: string, faults: readonly string[]): Finding {
  if (faults.length === 0) return { isGood: true, text: good };
  return { isGood: false, text: [bad, ...faults].join("\n").replaceAll("\n", "\n     ") };
}

/** Compiles and tests one version of the project. */
function tryOut(files: Files): Promise<TestRun> {
  const limits = { seconds: SECONDS_FOR_A_TEST };
  return inScratchFolder((folder) => runTests(files, folder, limits)).catch(noRun);
}
