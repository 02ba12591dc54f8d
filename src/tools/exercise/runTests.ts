/** @file Runs a starter's tests with this checkout's packages, and survives a test that never ends. */
import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { packageFolder } from "../classroom/packages.js";
import { CannotMark } from "../classroom/Result.js";
import { kill, textOf } from "../processes.js";
import { handOver, STUDENT_USER } from "../studentUser.js";
import { readFromRoot, ROOT, writeFiles, type Files } from "./checkout.js";

/** Tells us which test is running, and fails at once each one that has been stuck before. */
const SETUP = "test/support/marking.ts";

/** One call of a student's code may take this long, or this many times the key's slowest test. */
const PATIENCE = { milliseconds: 1500, timesKey: 20 };

/** How long one test may take while an exercise is checked. */
export const SECONDS_FOR_A_TEST = 15;

/** With vitest's memory and the grader's own, this fits into the 768 MB that Gradescope gives. */
const MOST_MEGABYTES = 256;
const POLL_MILLISECONDS = 25;

/** Starting vitest and loading the code may take this many times as long as a test. */
const LOADING_TIMEOUTS = 4;

const CONFIG = {
  cacheDir: ".cache",
  test: {
    include: ["test/**/*.test.ts", "sample-*/test/**/*.test.ts"],
    setupFiles: [SETUP],
    reporters: ["./test/support/RubricReporter.ts"],
    execArgv: [`--max-old-space-size=${MOST_MEGABYTES}`],
    fileParallelism: false,
    testTimeout: 0,
    passWithNoTests: true,
  },
};

/** How one test went, as the starter's own reporter tells it. */
export interface TestResult {
  /** The outermost group that it is in, which is its line of the rubric, or "". */
  readonly line: string;
  readonly name: string;
  readonly file: string;
  /** A failure is excused if an earlier one explains it. `testWhole` in the tests decides that. */
  readonly state: "passed" | "failed" | "excused" | "skipped" | "pending";
  /** True if "npm test" would have made it wait for an earlier test. */
  readonly isHeldUp: boolean;
  /** True if it failed on work that it could not understand. */
  readonly isDoubtful: boolean;
  readonly milliseconds: number;
  /** What a student would read about it. */
  readonly report: string;
}

/** All the tests, and what went wrong outside any one of them, with the file that it spoilt. */
export interface TestRun {
  readonly tests: readonly TestResult[];
  readonly errors: readonly { readonly file: string; readonly message: string }[];
}

/** How long to wait. `patience` is for one call of a student's code, in milliseconds. */
export interface Limits {
  readonly seconds: number;
  readonly patience?: number;
  /** True to run every file of tests in one process. That is quicker, but only for trusted code. */
  readonly isShared?: boolean;
}

/** The milliseconds that one call of a student's code may take, going by the `key` on this machine. */
export function patienceAfter(key: TestRun): number {
  const slowest = Math.max(...key.tests.map(({ milliseconds }) => milliseconds));
  return Math.ceil(Math.max(PATIENCE.milliseconds, PATIENCE.timesKey * slowest));
}

/** Writes `files` into `folder`, with links to the packages in place of an install. */
export function layOut(files: Files, folder: string): void {
  writeFiles(folder, files);
  const manifest = JSON.parse(String(files.get("package.json"))) as Record<string, object>;
  fs.mkdirSync(path.join(folder, "node_modules", "@types"), { recursive: true });
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })) {
    const found = packageFolder(name, ROOT);
    if (found) fs.symlinkSync(found, path.join(folder, "node_modules", name), "junction");
  }
}

/** Runs the tests in `folder`. One that hangs or ends the process fails, and the rest run again. */
export async function runTests(folder: string, limits: Limits): Promise<TestRun> {
  const test = { ...CONFIG.test, isolate: !limits.isShared };
  const config = `export default ${JSON.stringify({ ...CONFIG, test })};`;
  writeFiles(
    folder,
    new Map([
      ["vitest.config.js", config],
      [SETUP, readFromRoot("test/helpers/marking.ts")],
    ]),
  );
  const stuck: Record<string, string> = {};
  for (;;) {
    const notes = fs.mkdtempSync(path.join(folder, ".run-"));
    const hasEnded = await runVitest(
      folder,
      { notes, stuck, patience: limits.patience },
      limits.seconds,
    );
    const running = textOf(path.join(notes, "running"));
    const results = textOf(path.join(notes, "results.json"));
    if (running === "" && results !== "") return JSON.parse(results) as TestRun;
    if (running === "" || running in stuck) {
      throw new CannotMark("The tests could not run. Its code may loop or stop as it is loaded.");
    }
    stuck[running] = hasEnded
      ? `It used more than ${MOST_MEGABYTES} MB of memory, or ended the whole program.`
      : "It never finished. Look for a loop whose condition never changes.";
  }
}

/** Returns true if vitest ended by itself, and false if one test took more than `seconds`. */
async function runVitest(
  folder: string,
  marking: { notes: string } & Record<string, unknown>,
  seconds: number,
): Promise<boolean> {
  const vitest = path.join(folder, "node_modules", "vitest", "vitest.mjs");
  handOver(folder);
  const child = spawn(process.execPath, [vitest, "run", "--configLoader", "native"], {
    ...STUDENT_USER,
    cwd: folder,
    stdio: "ignore",
    detached: true, // A process group of its own, which can be ended as one.
    env: { PATH: process.env.PATH, TMPDIR: marking.notes, MARKING: JSON.stringify(marking) },
  });
  const stop = (): void => {
    if (child.pid) kill(process.platform === "win32" ? child.pid : -child.pid);
  };
  process.prependListener("exit", stop);
  // Counting polls leaves out any time that this program spends suspended.
  let [last, polls] = ["", 0];
  const hasEnded = (): boolean => child.exitCode !== null || child.signalCode !== null;
  while (
    !hasEnded() &&
    polls * POLL_MILLISECONDS < 1000 * seconds * (last ? 1 : LOADING_TIMEOUTS)
  ) {
    await setTimeout(POLL_MILLISECONDS);
    const running = textOf(path.join(marking.notes, "running"));
    polls = running === last ? polls + 1 : 0;
    last = running;
  }
  stop();
  process.off("exit", stop);
  return hasEnded();
}

/** Runs `action` with a folder that is removed afterwards. */
export async function inScratchFolder<Result>(
  action: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "game-tree-exercise-")));
  try {
    return await action(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
