/** @file Runs a starter's tests with this checkout's packages, and survives a test that never ends. */
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { packageFolder } from "../classroom/packages.js";
import { CannotMark } from "../classroom/Result.js";
import { environmentIn } from "../environment.js";
import { kill, textOf } from "../processes.js";
import { handOver, STUDENT_USER } from "../studentUser.js";
import { readFromRoot, ROOT, writeFiles, type Files } from "./checkout.js";
import { builtFrom } from "./compile.js";
import { HIDDEN_TESTS, isHidden } from "./Exercise.js";
import type { TestRun } from "./TestRun.js";
import { typeErrorsIn } from "./typeErrors.js";
import { watchTests, type Ending } from "./watchTests.js";

/** Tells us which test is running, and fails at once each one that has been stuck before. */
const SETUP = "test/support/marking.ts";

/** One call of a student's code may take this long, or this many times the key's slowest test. */
const PATIENCE = { milliseconds: 1500, timesKey: 20, forKey: 5000 };

/** How long one test may take while an exercise is checked. */
export const SECONDS_FOR_A_TEST = 15;

/** With vitest's memory and the grader's own, this fits into the 768 MB that Gradescope gives. */
const MOST_MEGABYTES = 256;

/** The error that a stuck test gets in the next run. The reporter leaves "Stalled" to a person. */
const STUCK: Record<Ending, { name?: string; message: string }> = {
  ended: {
    message: `It used more than ${MOST_MEGABYTES} MB of memory, or ended the whole program.`,
  },
  looped: { message: "It never finished. Look for a loop whose condition never changes." },
  stalled: {
    name: "Stalled",
    message: "It never finished, and hardly ran. Either the machine was busy, or the code waits.",
  },
};

/** What the reporter saves. */
type Reported = Omit<TestRun, "typeErrors">;

/** How long to wait. `patience` is for one call of a student's code, in milliseconds. */
export interface Limits {
  readonly seconds: number;
  readonly patience?: number;
  /** True to run every file of tests in one process. That is quicker, but only for trusted code. */
  readonly isShared?: boolean;
}

/** The milliseconds that one call of a student's code may take, going by the `key` on this machine. */
export function patienceAfter(key: TestRun): number {
  const calls = key.tests.filter(({ isOfProgram }) => !isOfProgram);
  const slowest = Math.max(...calls.map(({ milliseconds }) => milliseconds));
  return Math.ceil(Math.max(PATIENCE.milliseconds, PATIENCE.timesKey * slowest));
}

/**
 * Does with the project in `files` what "npm test" does, inside `scratch`. If there are folders such
 * as sample-1/, those are the projects. Hidden tests get a run of their own, in another folder, so
 * that nothing which happens to them can show in the other results.
 */
export async function runTests(files: Files, scratch: string, limits: Limits): Promise<TestRun> {
  const all = [...files, ...builtFrom(files)];
  const manifests = [...files.keys()].filter((file) => /^(sample-\d+\/)?package\.json$/.test(file));
  const folders = manifests.map((file) => path.posix.dirname(file));
  const projects = folders.length === 1 ? folders : folders.filter((one) => one !== ".");
  const folder = layOut(new Map(all.filter(([file]) => !isHidden(file))), scratch);
  const reported = await runPastStuckTests(folder, projects, limits);
  // Checking types is slow, and cannot change the marks of a sample that fails a test.
  const failed = reported.tests.filter(({ state }) => state === "failed");
  const typeErrors = projects
    .filter(
      (project) => project === "." || !failed.some(({ file }) => file.startsWith(`${project}/`)),
    )
    .flatMap((project) => typeErrorsIn(folder, project));
  const inSight = { ...reported, typeErrors };
  if (!all.some(([file]) => isHidden(file))) return inSight;

  const others = all.filter(([file]) => isHidden(file) || !file.endsWith(".test.ts"));
  const hidden = await runPastStuckTests(layOut(new Map(others), scratch), [], limits).catch(noRun);
  const errors = hidden.errors.map(({ file, message }) => {
    return { file: isHidden(file) ? file : HIDDEN_TESTS, message };
  });
  return {
    ...inSight,
    tests: [...inSight.tests, ...hidden.tests],
    errors: [...inSight.errors, ...errors],
  };
}

/** A run that has only the reason why it could not be made. Throws any other `error` again. */
export function noRun(error: unknown): TestRun {
  if (!(error instanceof CannotMark)) throw error;
  return { tests: [], errors: [{ file: "", message: error.message }], starts: [], typeErrors: [] };
}

/** Writes `files` into a new folder in `scratch`, with links to the packages in place of an install. */
function layOut(files: Files, scratch: string): string {
  const folder = fs.mkdtempSync(path.join(scratch, "starter-"));
  writeFiles(folder, files.set(SETUP, readFromRoot("test/helpers/marking.ts")));
  const manifest = JSON.parse(String(files.get("package.json"))) as Record<string, object>;
  fs.mkdirSync(path.join(folder, "node_modules", "@types"), { recursive: true });
  for (const name of Object.keys({ ...manifest.dependencies, ...manifest.devDependencies })) {
    const found = packageFolder(name, ROOT);
    if (found) fs.symlinkSync(found, path.join(folder, "node_modules", name), "junction");
  }
  return folder;
}

/**
 * Runs the tests in `folder`, and starts the programs of `projects`. A test that hangs or ends the
 * process fails, and the rest run again.
 */
async function runPastStuckTests(
  folder: string,
  projects: readonly string[],
  { seconds, patience = PATIENCE.forKey, isShared = false }: Limits,
): Promise<Reported> {
  fs.writeFileSync(path.join(folder, ".marking.config.js"), configFor(isShared));
  const stuck: Record<string, object> = {};
  for (;;) {
    const notes = fs.mkdtempSync(path.join(folder, ".run-"));
    const marking = { notes, stuck, patience, projects, megabytes: MOST_MEGABYTES };
    const ending = await runVitest(folder, marking, seconds);
    const [running = ""] = textOf(path.join(notes, "running")).split(" ");
    const results = textOf(path.join(notes, "results.json"));
    if (running === "" && results !== "") return JSON.parse(results) as Reported;
    if (running === "" || running in stuck) {
      throw new CannotMark("The tests could not run. Its code may loop or stop as it is loaded.");
    }
    stuck[running] = STUCK[ending];
  }
}

/** The settings of vitest. A student's own are not used. */
function configFor(isShared: boolean): string {
  return `export default {
    cacheDir: ".cache",
    css: { postcss: {} },
    test: {
      include: ["test/**/*.test.ts", "sample-*/test/**/*.test.ts"],
      setupFiles: ["${SETUP}"],
      reporters: ["./test/support/RubricReporter.ts"],
      execArgv: ["--max-old-space-size=${MOST_MEGABYTES}"],
      fileParallelism: false,
      isolate: ${!isShared},
      testTimeout: 0,
      retry: { count: 3, condition: /^It stalled/ },
      passWithNoTests: true,
    },
  };`;
}

/**
 * Runs vitest until it ends, or until one test has taken more than `seconds`. Every process that
 * runs a student's code comes from this one, and inherits its user and its environment.
 */
async function runVitest(
  folder: string,
  marking: { notes: string },
  seconds: number,
): Promise<Ending> {
  const vitest = path.join(folder, "node_modules", "vitest", "vitest.mjs");
  const options = ["--config", ".marking.config.js", "--configLoader", "native"];
  const env = { ...environmentIn(marking.notes), MARKING: JSON.stringify(marking) };
  handOver(path.dirname(folder));
  const child = spawn(process.execPath, [vitest, "run", ...options], {
    ...STUDENT_USER,
    cwd: folder,
    stdio: "ignore",
    detached: true, // A process group of its own, which can be ended as one.
    env,
  });
  const stop = (): void => {
    if (child.pid) kill(process.platform === "win32" ? child.pid : -child.pid);
  };
  process.prependListener("exit", stop);
  const ending = await watchTests(child, path.join(marking.notes, "running"), seconds);
  stop();
  process.off("exit", stop);
  return ending;
}
