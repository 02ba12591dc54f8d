/** @file The subcommands of `game-tree`. Only the one that is asked for is loaded. */
import type { Encoding } from "../support/files/Encoding.js";
import {
  chooseByName,
  encodingNamed,
  exitStatusFor,
  UsageError,
  version,
} from "../support/terminal/commandLine.js";
import { stdout } from "../support/terminal/output.js";
import { loadFormats } from "./loadFormats.js";
import { Interrupted } from "./scratch.js";

/** A module in commands/. */
interface Command {
  /** The text of its `--help`. */
  readonly HELP: string;
  /** Does the work and returns the exit status. `encoding` is what `--encoding` names. */
  run(args: string[], encoding?: Encoding): number | Promise<number>;
}

const COMMANDS: { name: string; does: string; load: () => Promise<Command> }[] = [
  { name: "check", does: "find mistakes in tree files", load: () => import("./commands/check.js") },
  { name: "stats", does: "measure a tree", load: () => import("./commands/stats.js") },
  { name: "things", does: "list every thing", load: () => import("./commands/things.js") },
  { name: "path", does: "show the way to one thing", load: () => import("./commands/path.js") },
  { name: "convert", does: "change a file's format", load: () => import("./commands/convert.js") },
  {
    name: "draw",
    does: "draw a tree as text, DOT or SVG",
    load: () => import("./commands/draw.js"),
  },
  {
    name: "exercise",
    does: "make starter code, or an exercise of your own",
    load: () => import("./commands/exercise.js"),
  },
  {
    name: "grade",
    does: "mark a class's work",
    load: () => import("./commands/grade.js"),
  },
  {
    name: "gradescope",
    does: "make an autograder for Gradescope",
    load: () => import("./commands/gradescope.js"),
  },
];

const HELP = `Usage: game-tree COMMAND [arguments]

${COMMANDS.map(({ name, does }) => `  ${name.padEnd(12)}${does}`).join("\n")}

Add --load FILE to any command to use a format that the JavaScript module FILE exports.
Add --encoding NAME, such as windows-1252, to say how to read a file that is not UTF-8.

Example: game-tree draw tree.txt
Each command has its own --help. Exit status: 0, 1 (bad file or failed check) or 2 (wrong usage).`;

/** Runs one subcommand, and returns the exit status. */
export async function runCommand([name, ...args]: string[]): Promise<number> {
  if (isHelp(name) || name === "help" || name === "--version") {
    stdout.say(name === "--version" ? version() : HELP);
    return 0;
  }
  let program = "game-tree";
  try {
    const command = await chooseByName("command", name, COMMANDS).load();
    program += ` ${name ?? ""}`;
    if (!args.some(isHelp)) return await runWithCommonOptions(command, args);
    stdout.say(command.HELP);
    return 0;
  } catch (error) {
    if (error instanceof Interrupted) process.exit(error.status);
    return exitStatusFor(error, program);
  }
}

/** Obeys the options that every command takes, and gives `command` the other arguments. */
async function runWithCommonOptions(command: Command, args: readonly string[]): Promise<number> {
  const rest = args.flatMap((argument) => argument.split(/(?<=^--(?:load|encoding))=/));
  const name = takeValues(rest, "--encoding", "a name such as windows-1252").at(-1);
  const encoding = encodingNamed(name);
  for (const file of takeValues(rest, "--load", "a JavaScript file")) await loadFormats(file);
  return command.run(rest, encoding);
}

/** Removes each `option` and its value from `args`, and returns the values. */
function takeValues(args: string[], option: string, wanted: string): string[] {
  const values = [];
  while (args.includes(option)) {
    const [, value] = args.splice(args.indexOf(option), 2);
    if (value === undefined) throw new UsageError(`Give ${wanted} after ${option}.`);
    values.push(value);
  }
  return values;
}

/** Whether an argument asks for help. */
function isHelp(argument: string | undefined): boolean {
  return argument === "--help" || argument === "-h";
}
