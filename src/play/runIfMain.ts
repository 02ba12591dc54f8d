/** @file Makes a game class into a program: options, files, saving and exit status. */
import path from "node:path";
import type { Dialogue } from "../Dialogue.js";
import type { Terminal } from "../dialogues/Terminal.js";
import { FORMATS } from "../formats/formats.js";
import type { TreeFormat } from "../formats/TreeFormat.js";
import {
  chooseByName,
  exitStatusFor,
  isMain,
  parseArguments,
  UsageError,
  version,
} from "../terminal/commandLine.js";
import { COURSES } from "./courses.js";
import { sample, typedName } from "../files/locate.js";
import { OpenFile } from "./OpenFile.js";
import { stdout } from "../terminal/output.js";
import { PlainTerminal } from "../terminal/PlainTerminal.js";
import { Session, type GameClass, type Program } from "./Session.js";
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
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/** Plays `Game` if Node was started on the module at `moduleUrl`. A mere import starts nothing. */
export function runIfMain(moduleUrl: string, Game: GameClass, extensions: Extensions = {}): void {
  if (!isMain(moduleUrl)) return;
  main(Game, extensions).catch((error: unknown) => {
    process.exitCode = exitStatusFor(error, programName());
  });
}

/** Reads the command line, opens the first tree, and plays. */
async function main(Game: GameClass, extensions: Extensions): Promise<void> {
  const { values, positionals } = parseArguments(process.argv.slice(2), OPTIONS);
  if (values.help || values.version) {
    stdout.say(values.help ? help() : version());
    return;
  }
  const course = chooseByName("course", values.course, COURSES);
  const [name, ...extra] = positionals;
  if (extra.length > 0)
    throw new UsageError("Give one FILE at most. Quote a name that has spaces.");

  // Awaited even when there is nothing to load, so that the game's own module finishes first.
  const drawing = await (values["show-tree"]
    ? import("../dialogues/ShowTreeDialogue.js")
    : undefined);
  const terminal = new PlainTerminal();
  const formats = [...(extensions.formats ?? []), ...FORMATS];
  const opener = new TreeOpener(terminal, formats, course.filePrompt);
  const newDialogue = (gameTerminal: Terminal): Dialogue => {
    const wording = new course.Wording(gameTerminal);
    const dialogue = extensions.dialogue?.(wording) ?? wording;
    return drawing ? new drawing.ShowTreeDialogue(dialogue) : dialogue;
  };
  let file;
  if (name !== undefined) file = opener.open(name);
  else file = course.start ? new OpenFile(sample(course.start), formats) : opener.choose();
  playTrees({ Game, newDialogue, terminal, opener, saves: !values["no-save"] }, file);
}

/** Plays one session on `first`, and another each time the player opens a tree. */
function playTrees(program: Program, first: OpenFile): void {
  let request = new Session(program, first).run();
  while (request !== undefined) {
    const { filename } = request;
    program.terminal.say("");
    const file = filename ? program.opener.open(typedName(filename)) : program.opener.choose();
    request = new Session(program, file).run();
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
  --no-save      never ask about saving, and write nothing
  --help         show this text
  --version      show the version

At any yes/no prompt you can also type back, open [FILE], quit or help.
Exit status: 0 after a game, 1 for a file that cannot be used, 2 for wrong usage.`;
}
