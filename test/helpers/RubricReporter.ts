/** Reports a starter's tests by rubric line, and ends with what to do next. */
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
import { commandFor, programsOf, runProgram } from "./runProgram.js";

const MARKS = { passed: "ok  ", failed: "FAIL", skipped: "wait" };
const MOST_PRINTED_LINES = 30;
const MOST_PRINTED = 20_000;

export default class RubricReporter {
  /** What `console.log` printed, by the id of the test that was running. */
  printed = new Map();
  /** For a file of tests, the name that it imports and that is not there. */
  missingExports = new Map();

  onUserConsoleLog({ taskId, content }) {
    this.printed.set(
      taskId,
      ((this.printed.get(taskId) ?? "") + stripVTControlCharacters(content)).slice(0, MOST_PRINTED),
    );
  }

  onTestRunEnd(modules, unhandledErrors) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const errors = [
      ...modules.flatMap(errorsIn),
      ...unhandledErrors.map((error) => ({ file: "", message: describe(error) })),
    ];
    for (const module of modules.filter((one) => !one.ok())) {
      const missing = missingExport(module.moduleId);
      if (missing) this.missingExports.set(module, missing);
    }
    if (process.env.MARKING) return this.save(tests, errors);
    const noStart = startsIn(".").find((start) => needsMending(start, tests));

    for (const [id, text] of this.printed) {
      if (!tests.some((test) => test.id === id)) console.log(text.trimEnd());
    }
    for (const line of new Set(tests.map(lineOf))) {
      const group = tests.filter((test) => lineOf(test) === line);
      console.log(`\n${line} (${withState(group, "passed").length} of ${group.length})`);
      for (const test of group) console.log(this.report(test));
    }
    for (const { message } of errors) console.log(`\nThe tests could not run:\n${message}`);
    if (noStart) {
      console.log(`\n${noStart.report}`);
      process.exitCode = 1;
    }

    const [passed, failed, waiting] = Object.keys(MARKS).map((state) => withState(tests, state));
    const rest = waiting.length > 0 ? `, ${waiting.length} waiting` : "";
    if (tests.length > 0) console.log(`\n${passed.length} passed, ${failed.length} failed${rest}`);
    if (JSON.parse(fs.readFileSync("package.json", "utf8")).hasHiddenTests) {
      console.log("Hidden tests count too, so try your code on other inputs as well.");
    }
    console.log(`Next: ${this.nextStep(failed[0], errors, noStart)}`);
  }

  nextStep(firstFailure, errors, noStart) {
    const [missing] = this.missingExports.values();
    if (missing) return missing;
    const isNextInLine = firstFailure === undefined || firstFailure.meta().isOfProgram;
    if (noStart && isNextInLine) return `make "${commandFor(noStart.script)}" start your game`;
    if (firstFailure) return todoIn(firstFailure) ?? `mend "${firstFailure.name}"`;
    return errors.length > 0
      ? "mend the error above"
      : 'type "npm run hand-in" to make the zip that you hand in';
  }

  /** One test's line, and beneath it why it failed and what it printed. */
  report(test) {
    const { state } = test.result();
    const line = `  ${todoIn(test) ? "todo" : (MARKS[state] ?? state)} ${test.name}`;
    const isExplained = state === "failed" && !todoIn(test);
    const details = isExplained
      ? [this.missingExports.get(test.module) ?? describe(errorOf(test))]
      : [];
    if (this.printed.has(test.id)) {
      details.push(labelled("Printed", firstLines(this.printed.get(test.id))));
    }
    if (details.length === 0) return line;
    return `${line}\n${details.join("\n").replace(/^/gm, "         ")}\n`;
  }

  /** When work is marked, the same reports go to a file, from which the feedback is made. */
  save(all, errors) {
    const tests = all.map((test) => ({
      line: lineOf(test),
      name: test.name,
      file: nameOf(test.module.moduleId),
      state: test.meta().isExcused ? "excused" : test.result().state,
      isHeldUp: test.meta().isHeldUp ?? false,
      isOfProgram: test.meta().isOfProgram ?? false,
      isDoubtful: this.isDoubtful(test),
      milliseconds: test.diagnostic()?.duration ?? 0,
      report: this.report(test),
    }));
    const { notes, projects } = JSON.parse(process.env.MARKING);
    const starts = projects.flatMap(startsIn);
    const plain = errors.map(({ file, message }) => {
      return { file, message: stripVTControlCharacters(message).replaceAll(process.cwd(), ".") };
    });
    fs.writeFileSync(`${notes}/results.json`, JSON.stringify({ tests, errors: plain, starts }));
  }

  /** Whether a test failed on work that it did not understand, which may yet be right. */
  isDoubtful(test) {
    if (test.result().state !== "failed") return false;
    const isUnclear = ["NeedsALook", "Stalled"].includes(errorOf(test).name);
    return isUnclear || this.missingExports.has(test.module);
  }
}

/** Starts each program of the project in `folder`, and says how far it gets. */
function startsIn(folder) {
  return Object.entries(programsOf(folder)).map(([script, { file, asks }]) => {
    const { screen, trouble, hasAsked } = runProgram(path.resolve(folder), script, "\n");
    const source = file.replace(/^dist(.*)js$/, "src$1ts");
    const start = { script, file: path.posix.join(folder, source), asks };
    const problem = `"${commandFor(script)}" does not reach its first prompt:`;
    if (hasAsked) return { ...start, reached: "prompt", report: "" };
    if (trouble) return { ...start, reached: "error", report: `${problem} ${trouble}` };
    const [reached, did] =
      screen.trim() === "" ? ["silence", "prints nothing"] : ["output", "ends"];
    const fix = `Do the last lines of ${source} still start the game?`;
    return { ...start, reached, report: `${problem} it ${did}.\n${fix}` };
  });
}

/** Whether a program does not start. An error goes unmentioned while a test may be showing its cause. */
function needsMending({ reached, asks }, tests) {
  if (reached !== "error") return asks && reached !== "prompt";
  return withState(tests, "failed").every((test) => test.meta().isOfProgram);
}

/** Why a test failed. If it stalled and was tried again, the later try is the one that counts. */
function errorOf(test) {
  const { errors = [] } = test.result();
  return errors.find(({ name }) => name !== "Stalled") ?? errors[0];
}

/** What went wrong in a file of tests but in none of its tests, as in loading it or in `beforeAll`. */
function errorsIn(module) {
  const errors = [module, ...module.children.allSuites()].flatMap((group) => group.errors());
  return errors.map((error) => ({ file: nameOf(module.moduleId), message: describe(error) }));
}

function describe(error) {
  return [error.message, ...placesOf(error)].join("\n");
}

/**
 * Says which name a file of tests imports from src/ that is not exported there, if any. The test
 * runner would only make it undefined. `seen` holds the helpers that have been read already.
 */
function missingExport(file, seen = new Set([file])) {
  const imports = fs.readFileSync(file, "utf8").matchAll(/^import \{([^}]*)\} from "(\..*)\.js"/gm);
  for (const [, names, from] of imports) {
    const target = path.join(file, "..", `${from}.ts`);
    if (!fs.existsSync(target)) continue;
    if (from.includes("src/")) {
      const source = fs.readFileSync(target, "utf8");
      const name = names
        .match(/(?<=(^|,)\s*)(?!type )\w+/g)
        ?.find((one) => !isExported(one, source));
      if (name === undefined) continue;
      const fix = `Keep that name, and put "export" before it, without "default".`;
      return `${nameOf(target)} does not export ${name}, which the tests need. ${fix}`;
    }
    const inHelper = !seen.has(target) && missingExport(target, seen.add(target));
    if (inHelper) return inHelper;
  }
  return undefined;
}

function isExported(name, source) {
  return new RegExp(
    `\\bexport\\s+((abstract\\s+|async\\s+)?(class|function|const|let|var|enum)\\s+${name}\\b|\\{[^}]*\\b${name}\\s*[,}]|\\*)`,
  ).test(source);
}

/** The outermost group that a test is in, which is its line of the rubric. */
function lineOf({ parent }) {
  if (parent.type === "module") return "";
  return parent.parent.type === "module" ? parent.name : lineOf(parent);
}

function nameOf(file) {
  return path.relative(".", file).replaceAll(path.sep, "/");
}

function withState(tests, state) {
  return tests.filter((test) => test.result().state === state);
}

/** "write LeafNode.ask in src/LeafNode.ts", if the test reached a method that is not written yet. */
function todoIn(test) {
  const error = test.result().state === "failed" ? errorOf(test) : undefined;
  return /TODO: (write \S+ in \S+\.ts)/.exec(error?.message)?.[1];
}

/** The last few places in src/ that an error passed through, each with its line of code. */
function placesOf(error) {
  const places = new Set();
  for (const { file, line } of callsToBlame(error)) {
    const name = nameOf(file);
    if (!name.startsWith("src/") || name.startsWith("src/support/")) continue;
    places.add(`${name}:${line}  ${fs.readFileSync(file, "utf8").split("\n")[line - 1]?.trim()}`);
  }
  return places.size === 0 ? [] : [labelled("At", [...places].slice(0, 4))];
}

/** Any call may be the one that fills the stack. The calls to blame are on it many times over. */
function callsToBlame({ message, stacks = [] }) {
  const isRepeated = (call) =>
    stacks.some((other) => other !== call && other.file === call.file && other.line === call.line);
  const repeated = stacks.filter(isRepeated);
  return /call stack/.test(message) && repeated.length > 0 ? repeated : stacks;
}

function firstLines(text) {
  const lines = text.trimEnd().split("\n");
  const more = lines.length - MOST_PRINTED_LINES;
  return more > 0 ? [...lines.slice(0, MOST_PRINTED_LINES), `... and ${more} more lines`] : lines;
}

function labelled(label, lines) {
  return `${label}:`.padEnd(10) + lines.join(`\n${" ".repeat(10)}`);
}
