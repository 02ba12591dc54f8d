/** @file Marks an exercise's sample hand-ins, and compares that with what a person would give. */
import type { Mark } from "../classroom/Result.js";
import type { Files } from "./checkout.js";
import type { Exercise } from "./Exercise.js";
import { inScratchFolder } from "../scratch.js";
import { patienceAfter, runTests, SECONDS_FOR_A_TEST } from "./runTests.js";
import type { Sample } from "./samples.js";
import { marksFor } from "./score.js";
import type { TestRun } from "./TestRun.js";

/** A mark is rounded down to two places, so it may fall short of its share by this many points. */
const ROUNDING = 0.01;

/** What became of one line of one sample. `wanted` and `got` are ready to show. */
export interface Verdict {
  readonly sample: string;
  readonly line: string;
  readonly wanted: string;
  readonly got: string;
  readonly isGood: boolean;
}

/** At least one verdict for each sample. `solved` is the key's project, and `key` its run. */
export async function checkSamples(
  exercise: Exercise,
  samples: readonly Sample[],
  solved: Files,
  key: TestRun,
): Promise<Verdict[]> {
  // Starting the test runner costs more than a sample's tests, so one run takes them all.
  const files = new Map([...solved].filter(([file]) => !file.endsWith(".test.ts")));
  for (const [at, sample] of samples.entries()) {
    for (const [file, content] of sample.files) {
      if (!file.startsWith(".")) files.set(`sample-${at}/${file}`, content);
    }
  }
  const limits = { seconds: SECONDS_FOR_A_TEST, patience: patienceAfter(key), isShared: true };
  const all = await inScratchFolder((folder) => runTests(files, folder, limits));
  return samples.flatMap((sample, at) => {
    const run = partOf(all, `sample-${at}/`);
    return [
      ...verdictsOn(sample, marksFor(exercise.rubric, key, run)),
      ...wrongFirstFailure(sample, run),
    ];
  });
}

/** The verdicts as a table. A sample's name stands only in its first row. */
export function tableOf(verdicts: readonly Verdict[]): string {
  const rows = [["Sample", "Line", "A person", "The tests", ""]];
  for (const [at, { sample, line, wanted, got, isGood }] of verdicts.entries()) {
    const name = sample === verdicts[at - 1]?.sample ? "" : sample;
    rows.push([name, line, wanted, got, isGood ? "" : "<- WRONG"]);
  }
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row.map((cell, column) => cell.padEnd(widthOf(column))).join("  "),
  );
  return lines.map((line) => line.trimEnd()).join("\n");
}

/** A verdict for each line that loses points or should. If there is none, one says so. */
function verdictsOn(sample: Sample, marks: readonly Mark[]): Verdict[] {
  const notable = marks.filter(({ name, outcome }) => outcome !== "passed" || name in sample.marks);
  if (notable.length === 0) {
    return [{ sample: sample.name, line: "Every line", wanted: "100%", got: "100%", isGood: true }];
  }
  return notable.map((mark) => {
    const wanted = sample.marks[mark.name] ?? "100%";
    const got =
      mark.outcome === "needs a look" ? "look" : `${Math.round((100 * mark.score) / mark.points)}%`;
    return { sample: sample.name, line: mark.name, wanted, got, isGood: fits(mark, wanted) };
  });
}

/** Whether `mark` is what was `wanted`: "look", one share, or a range of them. */
export function fits({ outcome, score, points }: Mark, wanted: string): boolean {
  if (wanted === "look" || outcome === "needs a look") {
    return wanted === "look" && outcome === "needs a look";
  }
  const [least = 0, most = least] = wanted
    .split(" to ")
    .map((share) => (parseFloat(share) * points) / 100);
  return score > least - ROUNDING && score < most + ROUNDING;
}

/** A verdict if "npm test" would send the student to another test than the sample names. */
function wrongFirstFailure({ name, fails }: Sample, run: TestRun): Verdict[] {
  const first = run.tests.find(({ state, isHeldUp }) => state === "failed" && !isHeldUp);
  if (fails === undefined || first?.name.startsWith(fails)) return [];
  return [
    {
      sample: name,
      line: "First test to fail",
      wanted: fails,
      got: first?.name ?? "none",
      isGood: false,
    },
  ];
}

/** What `run` says of the project in one `folder`, as if that had been run alone. */
function partOf(run: TestRun, folder: string): TestRun {
  const within = <One extends { file: string }>(all: readonly One[]): One[] =>
    all
      .filter(({ file }) => file.startsWith(folder))
      .map((one) => ({ ...one, file: one.file.slice(folder.length) }));
  return {
    tests: within(run.tests),
    errors: within(run.errors),
    starts: within(run.starts),
    typeErrors: within(run.typeErrors),
  };
}
