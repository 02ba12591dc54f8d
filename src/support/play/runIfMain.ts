/** @file A game as a command: its options, the trees that the player opens, and its exit status. */
import path from "node:path";
import { FORMATS } from "../formats/builtInFormats.js";
import type { Dialogue } from "../../Dialogue.js";
import {
  chooseByName,
  encodingNamed,
  exitStatusFor,
  isMain,
  parseArguments,
  UsageError,
  version,
} from "../terminal/commandLine.js";
import { stderr, stdout } from "../terminal/output.js";
import { PlainTerminal } from "../terminal/PlainTerminal.js";
import { COURSES } from "./courses.js";
import type { Extensions, GameClass } from "./extensions.js";
import { restartForTrace } from "./restart.js";
import { WrongReturn } from "./ReturnCheck.js";
import { Session, type Program } from "./Session.js";
import { TreeOpener } from "./TreeOpener.js";

const OPTIONS = {
  course: { type: "string", default: COURSES[0].name },
  encoding: { type: "string" },
  "no-save": { type: "boolean", default: false },
  "show-tree": { type: "boolean", default: false },
  trace: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

// This runs as soon as the package is imported, so none of a program's own statements runs twice.
restartForTrace();

/**
 * Starts the game when its file is run with `node`, but not when another file imports it.
 * `moduleUrl` says which file is asking: always pass `import.meta.url`.
 */
export function runIfMain(moduleUrl: string, Game: GameClass, extensions: Extensions = {}): void {
  if (!isMain(moduleUrl)) return;
  // Wait until the rest of the game's own file has run, since it may declare more classes.
  void Promise.resolve().then(async () => {
    const status = await runGame(Game, extensions, process.argv.slice(2));
    if (status !== 0) process.exitCode = status;
  });
}

/** Plays as `args` say, and returns the exit status. @internal */
export async function runGame(
  Game: GameClass,
  extensions: Extensions,
  args: string[],
): Promise<number> {
  try {
    await playTrees(Game, extensions, args);
    return 0;
  } catch (error) {
    if (!(error instanceof WrongReturn)) return exitStatusFor(error, programName());
    stderr.tell(error.message);
    return 1;
  }
}

/** Reads the command line, and plays one session for each tree. */
async function playTrees(Game: GameClass, extensions: Extensions, args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  if (values.help || values.version) return stdout.say(values.help ? help() : version());
  const course = chooseByName("course", values.course, COURSES);
  const encoding = encodingNamed(values.encoding);
  const [name, ...extra] = positionals;
  if (extra.length > 0) {
    throw new UsageError("Give one FILE at most. Quote a name that has spaces.");
  }

  // These two are loaded only when they are asked for, so that other games start sooner.
  const drawing = values["show-tree"] && (await import("../dialogues/ShowTreeDialogue.js"));
  let trace;
  if (values.trace !== undefined) {
    restartForTrace(); // The program may have added the option itself.
    const { Trace } = await import("../trace/Trace.js");
    trace = new Trace(values.trace);
  }

  const terminal = new PlainTerminal();
  const formats = [...(extensions.formats ?? []), ...FORMATS];
  const opener = new TreeOpener(terminal, { formats, encoding }, course.filePrompt, trace);
  const decorate = (wording: Dialogue): Dialogue => {
    const dialogue = extensions.dialogue?.(wording) ?? wording;
    return drawing ? new drawing.ShowTreeDialogue(dialogue) : dialogue;
  };
  const saves = !values["no-save"];
  const program: Program = { Game, course, decorate, terminal, opener, saves, trace };

  let file;
  if (name !== undefined) file = opener.open(name);
  else file = course.start ? opener.openSupplied(course.start) : opener.choose();
  for (;;) {
    const request = new Session(program, file).run();
    if (request === undefined) return;
    terminal.say("");
    file = request.filename ? opener.openTyped(request.filename) : opener.choose();
  }
}

/** The program as the user would type it. */
function programName(): string {
  const script = process.argv[1] ?? "";
  return /\.[cm]?js$/.test(script) ? `node ${path.relative(".", script)}` : path.basename(script);
}

/** The text of `--help`. */
function help(): string {
  return `Usage: ${programName()} [FILE] [options]

Think of something, answer yes or no, and the computer will try to guess it.
FILE is a tree file, or the name of a supplied tree such as tree.txt or zoo.dat.
Leave it out to choose from a list.

Options:
  --course NAME    whose wording to use: ${COURSES.map((course) => course.name).join(", ")}
                   (default ${COURSES[0].name})
  --show-tree      after each round, draw the path taken and what was learned
  --trace PAGE     also write a web page, such as round.html, that steps through
                   the rounds and shows the tree, the call stack and the source
  --no-save        never ask about saving, and write no tree or recovery file
  --encoding NAME  how to read a file that is not UTF-8, such as windows-1252
  --help           show this text
  --version        show the version

At any yes/no prompt you can also type back, open [FILE], list, quit or help.
Exit status: 0 after a game, 1 for a file that cannot be used, 2 for wrong usage.`;
}
