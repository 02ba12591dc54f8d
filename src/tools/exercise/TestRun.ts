/** @file What a run of a starter's tests has seen. test/helpers/RubricReporter.ts writes most of it. */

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
  /** True if it plays a whole program. */
  readonly isOfProgram: boolean;
  /** True if it failed on work that it could not understand. */
  readonly isDoubtful: boolean;
  readonly milliseconds: number;
  /** What a student would read about it. */
  readonly report: string;
}

/** How far one of the exercise's programs got when it was started. */
export interface Start {
  /** The name of its npm script, and its source file. */
  readonly script: string;
  readonly file: string;
  /** True if it is meant to ask for something. */
  readonly asks: boolean;
  /** It asked for something, or ended after some output or none, or failed or never ended. */
  readonly reached: "prompt" | "output" | "silence" | "error";
  /** What a student would read if it did not reach a prompt. */
  readonly report: string;
}

/** Something that went wrong outside any one test, with the file that it is in or has spoilt. */
export interface Problem {
  readonly file: string;
  readonly message: string;
}

/** Everything that "npm test" would find out about a project. */
export interface TestRun {
  readonly tests: readonly TestResult[];
  readonly errors: readonly Problem[];
  readonly starts: readonly Start[];
  readonly typeErrors: readonly Problem[];
}
