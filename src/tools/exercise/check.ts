/** @file Proves that an exercise is sound, before any student gets it. */
import { CannotMark } from "../classroom/Result.js";
import { counted, quoted } from "../../support/text/plainText.js";
import type { Files } from "./checkout.js";
import type { Exercise } from "./Exercise.js";
import { generate } from "./generate.js";
import { inScratchFolder, layOut, runTests, type TestRun } from "./runTests.js";
import { declarationsIn, parse, type Declaration } from "./source.js";
import { typeErrorsIn } from "./typeErrors.js";

const SECONDS_FOR_A_TEST = 15;

/** A body of fewer words, such as `return 0;`, could stand anywhere by chance. */
const FEWEST_WORDS = 5;

/** One claim about an exercise: the claim itself if it holds, and otherwise what is wrong. */
export interface Finding {
  readonly isGood: boolean;
  readonly text: string;
}

/** Runs the tests on the key and on the untouched starter, and reads the starter for answers. */
export async function checkExercise(exercise: Exercise): Promise<Finding[]> {
  const solved = generate(exercise, "key");
  const [key, untouched] = await Promise.all([
    tryOut(solved),
    tryOut(generate(exercise, "marking")),
  ]);
  const claims: [string, string, string[]][] = [
    [
      "The key and the starter compile.",
      "The code does not compile.",
      [
        ...key.typeErrors.map((error) => `In the key, ${error}`),
        ...(key.typeErrors.length > 0 ? [] : untouched.typeErrors).map(
          (error) => `In the starter, ${error}`,
        ),
      ],
    ],
    [
      `The key passes all ${counted(key.tests.length, "test")}.`,
      "The key does not pass.",
      faultsOfKey(key),
    ],
    [
      "The untouched starter earns nothing.",
      "The untouched starter is not a fair start.",
      faultsOfStarter(untouched),
    ],
    [
      "The rubric and the tests agree.",
      "The rubric and the tests disagree.",
      key.errors.length > 0 ? ["The tests must run first."] : rubricFaults(exercise, key),
    ],
    [
      "No removed body is left in the starter.",
      "The starter gives an answer away.",
      leaks(solved, generate(exercise, "starter")),
    ],
  ];
  return claims.map(([good, bad, faults]) => ({
    isGood: faults.length === 0,
    text: faults.length === 0 ? good : [bad, ...faults].join("\n").replaceAll("\n", "\n     "),
  }));
}

/** What goes wrong when the tests run on the key. */
export function faultsOfKey({ tests, errors }: TestRun): string[] {
  const failed = tests.filter(({ state }) => state === "failed" || state === "pending");
  const reports = failed.map(({ report }) => `The key fails a test:\n${report.trimEnd()}`);
  return [...errors.map((error) => `The tests could not run: ${error}`), ...reports];
}

/** Each automatic line needs a group of tests with its name, and each test needs such a line. */
export function rubricFaults({ rubric }: Exercise, { tests }: TestRun): string[] {
  const groups = new Set(tests.filter(({ state }) => state !== "skipped").map(({ line }) => line));
  const faults = [];
  for (const { name, isByHand } of rubric) {
    const hasTests = groups.delete(name);
    if (isByHand && hasTests) faults.push(`"${name}" has tests, so remove its "byHand".`);
    if (!isByHand && !hasTests) {
      faults.push(`"${name}" has no tests. Add describe("${name}", ...), or set "byHand": true.`);
    }
  }
  for (const group of groups) {
    const loose = 'A test is in no group. Put it inside describe("A line of the rubric", ...).';
    faults.push(group ? `The tests "${group}" earn nothing. Add that line to "rubric".` : loose);
  }
  return faults;
}

/** A student who has done nothing must pass no test, and yet every test must run. */
function faultsOfStarter({ tests, errors }: TestRun): string[] {
  const fix = "Call the student's code only inside a test.";
  return [
    ...errors.map((error) => `Its tests could not run. ${fix}\n${error}`),
    ...tests
      .filter(({ state }) => state === "passed")
      .map(({ name }) => `It passes ${quoted(name)}. Make that test need the student's work.`),
  ];
}

/** Looks for each body that only the key should have, whatever the spacing and the comments. */
function leaks(key: Files, starter: Files): string[] {
  const tokensOf = (text: string): string =>
    ` ${(text.replace(/\/\/.*|\/\*[^]*?\*\//g, "").match(/\w+/g) ?? []).join(" ")} `;
  const bodiesIn = (files: Files): (Declaration & { tokens: string })[] =>
    [...files]
      .filter(([file]) => /^src\/.*\.ts$/.test(file))
      .flatMap(([file, text]) => declarationsIn(parse(file, String(text))))
      .map((one) => ({ ...one, tokens: tokensOf(one.body?.getText() ?? "") }));
  const given = bodiesIn(starter);
  const removed = bodiesIn(key).filter(
    ({ name, tokens }) =>
      tokens.trim().split(" ").length >= FEWEST_WORDS &&
      !given.some((one) => one.name === name && one.tokens === tokens),
  );
  // An answer that was only turned into a comment is still there to be read.
  const texts = [...starter].map(([file, text]) => ({
    file,
    forms: [tokensOf(String(text)), tokensOf(String(text).replaceAll("/", " "))],
  }));
  return removed.flatMap(({ name, tokens }) =>
    texts
      .filter(({ forms }) => forms.some((form) => form.includes(tokens)))
      .map(({ file }) => `${file} holds the body of ${name}. Remove it, or name it in "leftOut".`),
  );
}

/** Compiles and tests one version of the project. */
function tryOut(files: Files): Promise<TestRun & { typeErrors: string[] }> {
  return inScratchFolder(async (folder) => {
    layOut(files, folder);
    const run = await runTests(folder, { seconds: SECONDS_FOR_A_TEST }).catch((error: unknown) => {
      if (!(error instanceof CannotMark)) throw error;
      return { tests: [], errors: [error.message] };
    });
    return { ...run, typeErrors: typeErrorsIn(folder) };
  });
}
