/** Runs a student's code in a test, and explains a failure in the handout's own terms. */
import inspector from "node:inspector";
import { format, inspect, isDeepStrictEqual } from "node:util";
import vm from "node:vm";
import { test } from "vitest";
import { isTree, notationOf } from "./notation.js";
import { OutOfStep, ScriptedTerminal, words } from "./ScriptedTerminal.js";

/** A test takes a thousandth of this. The limit is there only to end a loop that never would. */
const PATIENCE_MS = JSON.parse(process.env.MARKING ?? "{}").patience ?? 5000;
const MOST_LINES_SHOWN = 24;
const MOST_LINES_KEPT = 1000;

const USE_SAY =
  "it printed that with console.log, which goes past the test's terminal.\nSay it with terminal.say instead.";

/** How many times the patience a call gets by the clock. It grows on a machine that is busy. */
let slowness = 1;

/** How a whole program failed, in words that a report can show as they are. */
export class ProgramFailure extends Error {}

/**
 * Calls `action` with a terminal on which the `typed` answers are waiting. `given` describes the
 * test for its report: `call` is what is called, and `tree` or `file` is what it starts from.
 * After an error, the report also has the rows that `progress` returns.
 * Follow this with one or more of the `should` methods.
 */
export function attempt(given, action) {
  return new Attempt(given, action);
}

/**
 * A test that can pass only if some earlier ones do. Until then it waits, so that one mistake fails
 * one test. Each of `needs` is the start of the name of an earlier test, or of a group of tests.
 * When work is marked, it does not wait, and counts like any other test.
 */
export function testAfter(needs, name, body) {
  test(name, (context) => {
    waitFor(needs, context);
    return body();
  });
}

/**
 * A test of several parts together. It waits as `testAfter` does. When work is marked, its failure
 * does not count if one that it `needs` has failed too, so that one mistake costs only once.
 */
export function testWhole(needs, name, body) {
  test(name, async (context) => {
    const earlier = waitFor(needs, context);
    try {
      await body();
    } catch (error) {
      // A method that is not written is no earlier test's mistake, unless one of those met it too.
      const todo = todoIn(error);
      const isKnown = (one) =>
        todo === undefined || todo === (one.meta.todo ?? todoIn(one.result.errors?.at(-1)));
      if (error?.name === "Stalled" || !earlier.some(isKnown)) throw error;
      Object.assign(context.task.meta, { isExcused: true, todo });
      context.skip();
    }
  });
}

/** The name of the method that `error` says is not written yet, if it says so. */
function todoIn(error) {
  return /TODO: write (\S+)/.exec(error?.message)?.[1];
}

/** Returns the tests that `needs` names and that have not passed. Outside marking, it waits for them. */
export function waitFor(needs, context) {
  const all = context.task.file.tasks.flatMap((group) => group.tasks ?? []);
  const earlier = all.slice(0, all.indexOf(context.task));
  const unmet = needs.flatMap((need) => {
    const needed = earlier.filter((one) => one.name.startsWith(need) || one.suite.name === need);
    if (needed.length === 0) throw new Error(`No earlier test is called "${need}".`);
    return needed.filter((one) => ["fail", "skip"].includes(one.result?.state));
  });
  context.task.meta.isHeldUp = unmet.length > 0;
  if (unmet.length > 0 && !process.env.MARKING) context.skip();
  return unmet;
}

class Attempt {
  constructor(given, action) {
    this.given = given;
    this.treeAtStart = given.tree && notationOf(given.tree);
    this.terminal = new ScriptedTerminal(given.typed?.split(/,\s*/) ?? []);
    this.logged = [];
    const log = console.log;
    console.log = (...values) => {
      if (this.logged.length < MOST_LINES_KEPT) this.logged.push(format(...values));
      log(...values);
    };
    // Someone who has stopped at a breakpoint may take as long as they like.
    const timeout = inspector.url() === undefined ? PATIENCE_MS * slowness : undefined;
    const before = process.cpuUsage();
    try {
      this.result = vm.runInNewContext("run()", { run: () => action(this.terminal) }, { timeout });
    } catch (error) {
      this.error = error ?? new Error("it threw nothing");
    }
    console.log = log;
    if (process.env.MARKING && isTimeOut(this.error)) throwIfStalled(process.cpuUsage(before));
  }

  /** Everything that was said and typed. */
  get screen() {
    return this.terminal.transcript;
  }

  /** Fails unless `isRight`. A crash always fails, but running out of answers alone does not. */
  should(isRight, expected, happened) {
    const isOutOfStep = this.error instanceof OutOfStep;
    if (isRight && (this.error === undefined || isOutOfStep)) return;
    const isBlamed = isRefusal(this.error) && this.given.file !== undefined;
    const excuse = isBlamed ? "\nThe file is good. Does each call take just its own line?" : "";
    // Code that names something unknown would not compile, so a person must say what it is worth.
    const name = this.error?.name === "ReferenceError" ? "NeedsALook" : "Error";
    const outcome = this.error === undefined ? happened : describeError(this.error) + excuse;
    this.fail(expected, outcome, name);
  }

  /** Why `text` is not on the screen: `happened`, unless it went to console.log by mistake. */
  whyNotSaid(text, happened) {
    const [firstLine] = text.trim().split("\n");
    return words(this.logged.join("\n")).includes(words(firstLine)) ? USE_SAY : happened;
  }

  shouldSay(text) {
    const isSaid = words(this.screen).includes(words(text));
    this.should(isSaid, `it says:\n${text}`, this.whyNotSaid(text, "it did not"));
  }

  shouldNotSay(text) {
    this.should(!this.screen.includes(text), `it does not say "${text}"`, "it did");
  }

  shouldSayTimes(text, wanted) {
    const count = this.screen.split(text).length - 1;
    const happened =
      count === 0 ? this.whyNotSaid(text, "it never said that") : `it said that ${times(count)}`;
    this.should(count === wanted, `it says "${text}" ${times(wanted)}`, happened);
  }

  /** For a call that a fake part notes on the screen, as "[owl is asked]". */
  shouldHappen(event, wanted = 1) {
    const count = this.screen.split(`[${event}]`).length - 1;
    const expected =
      wanted === 0 ? `this does not happen: ${event}` : `this happens ${times(wanted)}: ${event}`;
    this.should(
      count === wanted,
      expected,
      count === 0 ? "it never did" : `it happened ${times(count)}`,
    );
  }

  /** If the code crashed or refused its file, the test fails, and a person will give the mark. */
  shouldBeUnderstood(expected) {
    if (this.error !== undefined) this.fail(expected, describeError(this.error), "NeedsALook");
  }

  /** The screen must match a whole example run, apart from white space. */
  shouldMatchRun(run) {
    const [wanted, seen] = [wordsWithLines(run), wordsWithLines(this.screen)];
    let at = 0;
    while (at < wanted.length && wanted[at].word === seen[at]?.word) at++;
    const line = (place) => (place === undefined ? "the end of the run" : `"${place.line}"`);
    if (at === wanted.length && at === seen.length) return this.shouldFinish();
    if (this.error instanceof OutOfStep) this.error = undefined; // The wrong line came first.
    const instead = `${line(seen[at])} came in its place`;
    const happened = wanted[at] ? this.whyNotSaid(wanted[at].line, instead) : instead;
    this.should(false, `${line(wanted[at])}, as in the example run`, happened);
  }

  /** It must use every answer, and then stop asking. */
  shouldFinish() {
    const unused = this.terminal.unused;
    const isRight = this.error === undefined && unused.length === 0;
    const happened = `it stopped without asking for: ${answersIn(unused)}`;
    this.should(isRight, "it asks for all of these answers, and then stops", happened);
  }

  /** `value` may be anything. A node may be given as "cat", and a tree as [question, yes, no]. */
  shouldReturn(value) {
    const mayBeTree = typeof value === "string" || Array.isArray(value) || isTree(value);
    const isAboutTrees = mayBeTree && (isTree(this.result) || isTree(value));
    const isRight = isAboutTrees
      ? isTree(this.result) && notationOf(this.result) === notationOf(value)
      : isDeepStrictEqual(this.result, value) && this.error === undefined;
    const wanted = isAboutTrees || (mayBeTree && !this.result) ? notationOf(value) : show(value);
    this.should(isRight, `it returns ${wanted}`, `it returned ${show(this.result)}`);
  }

  /** For a method that returns an array. */
  shouldList(items) {
    const list = (all) => {
      if (!Array.isArray(all) || all.some((one) => typeof one !== "string")) return show(all);
      return all.length === 0 ? "an empty list" : `this list:\n${all.join("\n")}`;
    };
    this.should(isDeepStrictEqual(this.result, items), list(items), list(this.result));
  }

  /** What the given tree must look like afterwards. */
  shouldLeave(shape) {
    const [wanted, got] = [notationOf(shape), notationOf(this.given.tree)];
    const happened = got === this.treeAtStart ? "the tree did not change" : `the tree is ${got}`;
    this.should(got === wanted, `the tree is ${wanted}`, happened);
  }

  /** It must refuse the given file, with a message that has `text` in it. */
  shouldRefuse(expected, text) {
    if (isRefusal(this.error) && this.error.message.includes(text)) return;
    if (isRefusal(this.error)) this.fail(expected, describeError(this.error));
    this.should(false, expected, `it took the file, and returned ${show(this.result)}`);
  }

  /** Throws the report. It keeps a crash's stack, so that the reporter can name the line. */
  fail(expected, happened, name = "Error") {
    const rows = {
      Tree: this.treeAtStart,
      File: this.given.file?.trimEnd(),
      Call: this.given.call,
      Typed: this.given.typed && answersIn(this.given.typed.split(/,\s*/)),
      ...(this.error && this.given.progress?.()),
      Screen: lastLinesOf(this.screen),
      Expected: expected,
      Happened: happened,
    };
    const shown = Object.entries(rows).filter(([, text]) => text);
    const failure = new Error(shown.map(([label, text]) => row(label, text)).join("\n"));
    failure.name = name;
    // If a file of the student's own is refused, the mistake is in that file and not in the reader.
    const isFileAtFault = isRefusal(this.error) && this.given.file === undefined;
    const frames = isFileAtFault ? null : this.error?.stack?.match(/^ +at .*/gm);
    if (frames) failure.stack = [failure.message, ...frames].join("\n");
    throw failure;
  }
}

function isTimeOut(error) {
  return error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}

/**
 * A call that ran out of time with little of the processor was kept waiting, and did not loop.
 * The marker then tries its test again, and each call gets twice as long.
 */
function throwIfStalled({ user, system }) {
  if ((user + system) / 1000 >= PATIENCE_MS / 2) return;
  slowness = Math.min(2 * slowness, 8);
  const reason = "It stalled: either the machine was busy, or the code waits for something.";
  throw Object.assign(new Error(reason), { name: "Stalled" });
}

function times(count) {
  return ["never", "once", "twice"][count] ?? `${count} times`;
}

/** Any value, as a report shows it. */
function show(value) {
  if (value === undefined || isTree(value)) return notationOf(value);
  return inspect(value, { depth: 6, breakLength: Infinity });
}

/** A label, and beside it a text whose lines all start in the same column. */
function row(label, text) {
  return `${label}:`.padEnd(10) + text.replaceAll("\n", `\n${" ".repeat(10)}`);
}

function answersIn(answers) {
  return answers.map((answer) => answer || "(Enter)").join(", ");
}

function lastLinesOf(screen) {
  const lines = screen.split("\n").filter((line) => line.trim() !== "");
  if (lines.length <= MOST_LINES_SHOWN) return lines.join("\n");
  return ["...", ...lines.slice(-MOST_LINES_SHOWN)].join("\n");
}

function wordsWithLines(text) {
  const lines = text.split("\n").map((line) => line.trim());
  return lines.flatMap((line) => (line.match(/\S+/g) ?? []).map((word) => ({ word, line })));
}

function isRefusal(error) {
  return error?.constructor.name === "TreeFileError";
}

/** What was thrown, and for the crashes that students meet most, what usually causes them. */
function describeError(error) {
  if (error instanceof OutOfStep) return error.reason;
  if (error instanceof ProgramFailure) return error.message;
  if (isRefusal(error)) {
    const withoutFolder = error.message.replace(/^[^"]*[\\/](?=[\w.-]+:)/, "");
    return `it refused the file: ${withoutFolder}`;
  }
  if (isTimeOut(error)) return "it never finished.\nLook for a loop whose condition never changes.";
  const crash = `it crashed: ${error.message ?? error}`;
  if (/call stack/.test(error.message)) {
    return `${crash}\nThe recursion never ended. Is there a base case, and does each call get nearer to it?`;
  }
  if (
    /properties of undefined \((read|sett)ing '(dialogue|tree|onWrongGuess)'/.test(error.message)
  ) {
    return `${crash}\n"this" is undefined here, so the method was passed on without its object.\nWhere you pass it, wrap it in an arrow function: (x) => this.method(x)`;
  }
  if (/properties of (undefined|null)/.test(error.message)) {
    return `${crash}\nThe value before a dot on this line is missing. Is a base case or a "return" left out?`;
  }
  return crash;
}
