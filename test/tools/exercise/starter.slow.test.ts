/** Does each starter as a student would, and runs every command in its handout. */
import { expect, test } from "vitest";
import { readFromRoot } from "../../../src/tools/exercise/checkout.js";
import { EXERCISE_NAMES } from "../../../src/tools/exercise/Exercise.js";
import { folderWith } from "../../helpers/folder.js";
import { WITH_CERTIFICATES } from "../../helpers/programs.js";
import { words } from "../../helpers/ScriptedTerminal.js";
import { filesOf, linkPackages, type } from "./project.js";

/** The commands in a handout: in backticks, after a "$", or in a block of their own. */
function commandsIn(readme) {
  const inline = readme.match(/(?<=`)(npm|npx|node(?! instanceof)) [^`]*(?=`)|(?<=^\$ ).*/gm);
  const blocks = readme.match(/(?<=^```sh\n)[^`]*/gm) ?? [];
  return new Set([...inline, ...blocks.flatMap((block) => block.trim().split("\n"))]);
}

test.each(EXERCISE_NAMES)("the %s starter, from the first command to the last", async (name) => {
  const folder = folderWith(filesOf(name, "starter"));
  // One starter is left to install its own packages. That is the same for all, and takes longer.
  if (name !== "comsc205") linkPackages(folder);

  const untouched = await type(folder, `${WITH_CERTIFICATES} npm test`);
  expect(untouched.ok).toBe(false);
  expect(untouched.output).toMatch(
    /\n0 passed, .*\nNext: (write \S+ in src\/|mend "a wrong guess)/,
  );
  const [lint, start] = await Promise.all([
    type(folder, "npm run lint"),
    type(folder, "npm start", "animal.dat"),
  ]);
  expect(lint).toEqual({ ok: true, output: "" });
  expect(start.output).not.toContain("    at ");

  for (const [file, text] of Object.entries(filesOf(name, "key"))) {
    if (file.startsWith("src/")) folder.write(file, text);
  }
  const page = readFromRoot(`data/exercises/${name}/README.md`);
  const [, answers, transcript] = /npm start <<< (.*) -->\s+```text\n\$ .*([^`]*)/.exec(page);
  expect(words((await type(folder, "npm start", answers)).output)).toBe(words(transcript));

  for (const [file, text] of Object.entries(filesOf(name, "key"))) folder.write(file, text);
  // The first two have run above, and the last has a test of its own.
  const done = ["npm start", "npm run lint", "npm run hand-in"];
  const commands = [...commandsIn(folder.read("README.md"))].filter((one) => !done.includes(one));
  const results = await Promise.all(commands.map((command) => type(folder, command)));
  for (const [at, command] of commands.entries()) {
    // Plain words mean the same in every shell, and npx could fetch a stranger's package.
    expect(command).toMatch(/^(npm|node)( [\w./-]+)+$/);
    expect(results[at].ok, `${command}\n${results[at].output}`).toBe(true);
  }
  expect(results[commands.indexOf("npm test")].output).toMatch(
    /\n[1-9]\d* passed, 0 failed\nNext: .*"npm run hand-in".*\n$/,
  );
});
