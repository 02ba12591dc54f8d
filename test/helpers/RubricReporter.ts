/** Reports a starter's tests by rubric line, and ends with what to do next. */
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";

const MARKS = { passed: "ok  ", failed: "FAIL", skipped: "wait" };
const MOST_PRINTED_LINES = 30;
const MOST_PRINTED = 20_000;

export default class RubricReporter {
  /** What `console.log` printed, by the id of the test that was running. */
  printed = new Map();

  onUserConsoleLog({ taskId, content }) {
    this.printed.set(
      taskId,
      ((this.printed.get(taskId) ?? "") + stripVTControlCharacters(content)).slice(0, MOST_PRINTED),
    );
  }

  onTestRunEnd(modules, unhandledErrors) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const errors = [...modules.flatMap((module) => module.errors()), ...unhandledErrors].map(
      (error) => [error.message, ...placesOf(error)].join("\n"),
    );
    if (process.env.MARKING) return this.save(tests, errors);

    for (const [id, text] of this.printed) {
      if (!tests.some((test) => test.id === id)) console.log(text.trimEnd());
    }
    for (const line of new Set(tests.map(lineOf))) {
      const group = tests.filter((test) => lineOf(test) === line);
      console.log(`\n${line} (${withState(group, "passed").length} of ${group.length})`);
      for (const test of group) console.log(this.report(test));
    }
    for (const error of errors) console.log(`\nThe tests could not run:\n${error}`);

    const [passed, failed, waiting] = Object.keys(MARKS).map((state) => withState(tests, state));
    const rest = waiting.length > 0 ? `, ${waiting.length} waiting` : "";
    if (tests.length > 0) console.log(`\n${passed.length} passed, ${failed.length} failed${rest}`);
    if (failed.length > 0) console.log(`Next: ${todoIn(failed[0]) ?? `mend "${failed[0].name}"`}`);
  }

  /** One test's line, and beneath it why it failed and what it printed. */
  report(test) {
    const { state, errors } = test.result();
    const line = `  ${todoIn(test) ? "todo" : (MARKS[state] ?? state)} ${test.name}`;
    const isExplained = state === "failed" && !todoIn(test);
    const details = isExplained ? [errors[0].message, ...placesOf(errors[0])] : [];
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
      state: test.result().state,
      milliseconds: test.diagnostic()?.duration ?? 0,
      report: this.report(test),
    }));
    const file = path.join(JSON.parse(process.env.MARKING).notes, "results.json");
    const plain = errors.map((error) =>
      stripVTControlCharacters(error).replaceAll(process.cwd(), "."),
    );
    fs.writeFileSync(file, JSON.stringify({ tests, errors: plain }));
  }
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
  return /TODO: (write \S+ in \S+\.ts)/.exec(test.result().errors?.[0]?.message)?.[1];
}

/** The last few places in src/ that an error passed through, each with its line of code. */
function placesOf(error) {
  const places = new Set();
  for (const { file, line } of error.stacks ?? []) {
    const name = nameOf(file);
    if (!name.startsWith("src/") || name.startsWith("src/support/")) continue;
    places.add(`${name}:${line}  ${fs.readFileSync(file, "utf8").split("\n")[line - 1]?.trim()}`);
  }
  return places.size === 0 ? [] : [labelled("At", [...places].slice(0, 4))];
}

function firstLines(text) {
  const lines = text.trimEnd().split("\n");
  const more = lines.length - MOST_PRINTED_LINES;
  return more > 0 ? [...lines.slice(0, MOST_PRINTED_LINES), `... and ${more} more lines`] : lines;
}

function labelled(label, lines) {
  return `${label}:`.padEnd(10) + lines.join(`\n${" ".repeat(10)}`);
}
