/** Tests that play a whole program, as `npm start` runs it. Only these see how the parts are joined. */
import { test } from "vitest";
import { attempt, ProgramFailure, waitFor } from "./attempt.js";
import { ROOT } from "./folder.js";
import { commandFor, programsOf, runProgram } from "./runProgram.js";
import { words } from "./ScriptedTerminal.js";

const PROGRAMS = programsOf(ROOT);

/** Several tests may look at one game, which is then played only once. */
const played = new Map();

/**
 * A test that plays a whole program. It waits for the tests that it `needs`, even when work
 * is marked, and costs nothing while it waits. So one mistake costs only once.
 * Only a starter has programs, so anywhere else it is skipped.
 */
export function testProgram(needs, name, body) {
  test.runIf(PROGRAMS.start)(name, (context) => {
    context.task.meta.isOfProgram = true;
    if (waitFor(needs, context).length > 0) {
      context.task.meta.isExcused = true;
      context.skip();
    }
    body();
  });
}

/**
 * Plays a program, and returns an `attempt` whose result is the lines of saved.txt, if it saved that.
 * `script` says which program. `file` is the text of its tree file, which is tree.dat for a program
 * that asks for a name. In `talk`, each <answer> is typed, and <> is just Enter.
 */
export function playProgram(given, talk) {
  const { run, hasAsked, trouble } = play(given, talk.match(/(?<=<)[^<>]*(?=>)/g) ?? []);
  // A program that does not start shows nothing of what its parts can do, so a person must judge.
  if (!hasAsked) run.fail("it starts the game", trouble ?? "it asked for nothing", "NeedsALook");
  return run;
}

/** Like `playProgram`. The words of `talk` must also be said, in that order. Others may lie between. */
export function shouldPlay(given, talk) {
  const run = playProgram(given, talk);
  let rest = words(run.screen);
  let place = "at the start";
  for (const line of talk.split("\n")) {
    const text = words(line.replace(/<[^<>]*>/g, ""));
    if (text === "") continue;
    if (!rest.includes(text)) run.should(false, `${place}, it says "${text}"`, "it did not");
    rest = rest.slice(rest.indexOf(text) + text.length);
    place = `after "${words(line.replace(/[<>]/g, ""))}"`;
  }
  run.should(run.error === undefined, "the game ends well");
  return run;
}

/** Fails unless `npm start` refuses a tree `file`, with a message that has `text` in it. */
export function shouldRefuseFile(file, text) {
  const { run, trouble = "it took the file" } = play({ file }, []);
  if (!trouble.includes(text)) run.fail(`it refuses the file, and says "${text}"`, trouble);
}

/** Runs a program on these `answers`, and wraps what it did as an `attempt`. */
function play({ script = "start", file }, answers) {
  const key = JSON.stringify([script, file, answers]);
  if (!played.has(key)) {
    const files = file === undefined ? {} : { [PROGRAMS[script].args[0] ?? "tree.dat"]: file };
    played.set(key, runProgram(ROOT, script, `${answers.join("\n")}\n`, files));
  }
  const { screen, trouble, hasAsked, saved } = played.get(key);
  const run = attempt({ file, call: commandFor(script), typed: answers.join(", ") }, (terminal) => {
    terminal.transcript = screen;
    terminal.unused = [];
    if (trouble) throw failureFor(trouble);
    return saved?.trimEnd().split(/\r?\n/);
  });
  return { run, hasAsked, trouble };
}

/** The calls that a crash names become the error's stack, so the report shows their lines of code. */
function failureFor(trouble) {
  const message = trouble.replace(/\n +at .*/g, "");
  return Object.assign(new ProgramFailure(message), { stack: trouble });
}
