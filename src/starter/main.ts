/** @file `npm run starter -- NAME DIR`: writes a project for students to complete. */
import fs from "node:fs";
import path from "node:path";
import { chooseByName, exitStatusFor, parseArguments } from "../terminal/commandLine.js";
import { stderr, stdout } from "../terminal/output.js";
import { explainingFailure } from "../files/failures.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { named } from "../tools/arguments.js";
import { SourceError } from "./source.js";
import { EXERCISES } from "./exercises.js";
import { generate } from "./generate.js";

const LIST = "src/starter/exercises.ts";

const OPTIONS = {
  solved: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
} as const;

const HELP = `Usage: npm run starter -- NAME DIR [--solved]

Writes starter code for one exercise into DIR, which must be new or empty.
NAME is one of: ${EXERCISES.map((exercise) => exercise.name).join(", ")}.
What is left to the student is listed in ${LIST}.
With --solved, the code is left complete, as an answer key.

Example: npm run starter -- comsc205 ../assignment6`;

/** Everything is worked out before anything is written, so an error leaves nothing behind. */
function main(args: string[]): void {
  const { values, positionals } = parseArguments(args, OPTIONS);
  if (values.help) return stdout.say(HELP);
  const { name, dir } = named(positionals, "name", "dir");
  const files = generate(chooseByName("exercise", name, EXERCISES), values.solved);

  // npm runs a script from the root. INIT_CWD is the folder in which the user typed the command.
  const from = process.env.npm_lifecycle_event === "starter" ? process.env.INIT_CWD : undefined;
  const folder = path.resolve(from ?? ".", dir);
  explainingFailure(dir, () => {
    if (fs.existsSync(folder) && fs.readdirSync(folder).length > 0) {
      throw new TreeFileError(dir, undefined, "this folder is not empty. Name a new or empty one.");
    }
    for (const [file, text] of files) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      fs.writeFileSync(path.join(folder, file), text);
    }
  });
  const solved = values.solved ? "solved " : "";
  stdout.say(`Wrote the ${solved}${name} starter to ${dir}. Its README.md is the handout.`);
}

try {
  main(process.argv.slice(2));
} catch (error) {
  if (error instanceof SourceError) stderr.say(`${LIST}: ${error.message}`);
  process.exitCode = error instanceof SourceError ? 1 : exitStatusFor(error, "npm run starter --");
}
