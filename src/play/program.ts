/** @file A game as a command: its options, the trees that the player opens, and its exit status. */
import path from "node:path";
import { FORMATS } from "../files/builtInFormats.js";
import type { Dialogue } from "../Dialogue.js";
import { ShowTreeDialogue } from "../dialogues/ShowTreeDialogue.js";
import { sample, typedName } from "../files/locate.js";
import type { TreeFormat } from "../formats/TreeFormat.js";
import {
  chooseByName,
  exitStatusFor,
  parseArguments,
  UsageError,
  version,
} from "../terminal/commandLine.js";
import { stdout } from "../terminal/output.js";
import { PlainTerminal } from "../terminal/PlainTerminal.js";
import { COURSES } from "./courses.js";
import { OpenFile } from "./OpenFile.js";
import { Session, type Main, type Program } from "./Session.js";
import { TreeOpener } from "./TreeOpener.js";

/** What a program may bring besides its game. */
export interface Extensions {
  /** Given the dialogue that `--course` chose, returns the one to use: a wrapper or another. */
  readonly dialogue?: (inner: Dialogue) => Dialogue;
  /** More file formats, tried before the built-in ones. */
  readonly formats?: readonly TreeFormat[];
}

const OPTIONS = {
  course: { type: "string", default: COURSES[0].name },
  "no-save": { type: "boolean", default: false },
  "show-tree": { type: "boolean", default: false },
  trace: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/**
 * Runs `main` on each tree that the player opens. It starts once the game's own file has loaded.
 * The tag keeps `Session` out of the public types, which must compile without Node's own.
 * @internal
 */
export function runProgram(extensions: Extensions, main: Main): void {
  Promise.resolve()
    .then(() => playTrees(extensions, main))
    .catch((error: unknown) => {
      process.exitCode = exitStatusFor(error, programName());
    });
}

/** Reads the command line, and plays one session for each tree. */
async function playTrees(extensions: Extensions, main: Main): Promise<void> {
  const { values, positionals } = parseArguments(process.argv.slice(2), OPTIONS);
  if (values.help || values.version) return stdout.say(values.help ? help() : version());
  const course = chooseByName("course", values.course, COURSES);
  const [name, ...extra] = positionals;
  if (extra.length > 0) {
    throw new UsageError("Give one FILE at most. Quote a name that has spaces.");
  }

  let trace;
  if (values.trace !== undefined) {
    const { Trace } = await import("../trace/Trace.js"); // Only now, so other games start sooner.
    trace = new Trace(values.trace);
  }

  const terminal = new PlainTerminal();
  const formats = [...(extensions.formats ?? []), ...FORMATS];
  const opener = new TreeOpener(terminal, formats, course.filePrompt);
  const decorate = (wording: Dialogue): Dialogue => {
    const dialogue = extensions.dialogue?.(wording) ?? wording;
    return values["show-tree"] ? new ShowTreeDialogue(dialogue) : dialogue;
  };
  const program: Program = { course, decorate, terminal, opener, saves: !values["no-save"], trace };

  let file;
  if (name !== undefined) file = opener.open(name);
  else file = course.start ? new OpenFile(sample(course.start), formats) : opener.choose();
  for (;;) {
    const request = new Session(program, file).run(main);
    if (request === undefined) return;
    terminal.say("");
    file = request.filename ? opener.open(typedName(request.filename)) : opener.choose();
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
FILE is a tree file, or the name of a sample such as tree.txt or zoo.dat.
Leave it out to choose from a list.

Options:
  --course NAME  whose wording to use: ${COURSES.map((course) => course.name).join(", ")}
                 (default ${COURSES[0].name})
  --show-tree    after each round, draw the path taken and what was learned
  --trace PAGE   also write a web page, such as round.html, that steps through
                 the rounds and shows the tree, the call stack and the source
  --no-save      never ask about saving, and write no tree or recovery file
  --help         show this text
  --version      show the version

At any yes/no prompt you can also type back, open [FILE], quit or help.
Exit status: 0 after a game, 1 for a file that cannot be used, 2 for wrong usage.`;
}
