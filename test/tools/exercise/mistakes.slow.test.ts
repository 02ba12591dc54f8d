/** Reads what a student is told after a mistake. The marks for mistakes are in each samples.json. */
import fs from "node:fs";
import { expect, test } from "vitest";
import { folderWith } from "../../helpers/folder.js";
import { GAME_TREE, run, shell } from "../../helpers/programs.js";
import { filesOf, linkPackages, solvedStarter, type, withMistake } from "./project.js";

/** Changes `right` to `wrong` in one file of `folder`. */
function edit(folder, file, right, wrong) {
  folder.write(file, withMistake(folder.read(file), right, wrong));
}

test("the report shows prints, the line of a crash, and its likely cause", async () => {
  const folder = solvedStarter("comsc205");
  edit(folder, "src/GuessingGame.ts", "(leaf) => this.onWrongGuess(leaf)", "this.onWrongGuess");
  edit(
    folder,
    "src/BinaryTree.ts",
    "return things;",
    'console.log("found", things); return things;',
  );
  edit(folder, "src/QuestionNode.ts", "this.no = this.no.ask", "this.no.ask");
  edit(
    folder,
    "src/UnrestrictedGuessingGame.ts",
    "return leaf;",
    "return this.onWrongGuess(leaf);",
  );
  edit(
    folder,
    "src/GuessingGame.ts",
    "this.dialogue.giveUp();",
    "while (leaf.text !== '') continue;",
  );
  folder.write("data/tree.txt", filesOf("comsc205", "starter")["data/tree.txt"]);
  const lineOf = (file, code) => folder.read(file).split(code)[0].split("\n").length;

  const { output } = await type(folder, "npm test");
  const report = output.replace(/^ +/gm, "");
  expect(report).toContain("Printed:  found [ 'parrot', 'dog', 'cat' ]");
  expect(report).toContain("wrap it in an arrow function");
  expect(report).toContain("it never finished");
  expect(report).toContain("it has 5: owl, dog, cat, carrot, bicycle");
  const recursion = lineOf("src/UnrestrictedGuessingGame.ts", "return this.onWrongGuess");
  expect(report).toContain("Is there a base case");
  expect(report).toContain(
    `At:       src/UnrestrictedGuessingGame.ts:${recursion}  if (lesson === undefined)`,
  );
  expect(report).toMatch(/Tree: +Does it fly\? \(owl, cat\)\nCall: .*\nTyped: +n\n/);
  expect(report).toContain(
    "Expected: the question stores what its child returns\nHappened: bat is not in the tree",
  );

  const crash = await type(folder, "npm start", "n, n, n");
  const askLesson = lineOf("src/UnrestrictedGuessingGame.ts", "this.dialogue.askLesson");
  expect(crash.output).toContain(`src/UnrestrictedGuessingGame.ts:${askLesson}:`);
});

test("a report is about what was typed, and blames the file that is at fault", async () => {
  const folder = solvedStarter("comsc205");
  edit(folder, "src/QuestionNode.ts", "this.yes = this.yes.ask", "this.yes = this.ask");
  edit(
    folder,
    "src/GuessingGame.ts",
    "this.tree.root = this.tree.root.ask(this.dialogue, hook);",
    "",
  );
  folder.write("data/tree.txt", "Big?\n\tox\n");
  // With no test waiting for another, each of them gives its report.
  edit(folder, "test/support/attempt.ts", "unmet.length > 0 && !process.env.MARKING", "false");
  edit(folder, "test/support/attempt.ts", "!earlier.some(isKnown)", "true");
  const report = (await type(folder, "npm test")).output.replace(/^ +/gm, "");
  expect(report).toMatch(/Typed: +y\n[^F]*Expected: the tree is Does it fly\? \(bat, cat\)/);
  expect(report).toContain("Expected: this happens once: cat is asked");
  expect(report).toContain("tree.txt:1: the file ends without both answers");
  expect(report).not.toContain("IndentedFormat");
});

test("a missing export is named, in place of the crashes that follow from it", async () => {
  const folder = solvedStarter("design-the-hook");
  edit(folder, "src/UnrestrictedGuessingGame.ts", "export class", "export default class");
  const { output } = await type(folder, "npm test");
  expect(output).toMatch(
    /\nNext: src\/Unres\w+\.ts does not export UnrestrictedGuessingGame.*"default"/,
  );
  expect(output).not.toContain("Cannot read");
});

test.each([
  ["String[] list = [];", "the type comes after the name"],
  ["[1].map((n) -> n);", '"=>"'],
  ["tree.left.item;", "may be null"],
  ["if (tree.left !== null) playRound(tree.right, terminal);", "so test both"],
  ["if (!(tree instanceof BinTree)) terminal.say(tree.item);", "could never run"],
])("the compiler's error for %j ends with a sentence", async (line, advice) => {
  const folder = solvedStarter("csc236");
  edit(folder, "src/BinTree.ts", "  terminal.say(GREETING);", line);
  const { output } = await type(folder, "npm run build");
  expect(output.split("\n").at(-2)).toMatch(new RegExp(`^Next: mend line .*${advice}`));
});

test("npm run hand-in warns of what is unfinished, and writes a zip that can be marked", async () => {
  const folder = folderWith(filesOf("comsc205", "starter"));
  linkPackages(folder);
  folder.write(
    "src/BinaryTree.ts",
    `// Name: Ann\n${filesOf("comsc205", "key")["src/BinaryTree.ts"]}`,
  );
  const { ok, output } = await type(folder, "npm run hand-in");
  expect(ok).toBe(true);
  expect(output).toMatch(
    /tests do not pass[^]*name is missing from the top of src\/LeafNode[^]*LeafNode.ask .* not written/,
  );
  expect(output).not.toContain("BinaryTree");
  expect(shell(folder, "unzip -Z1 hand-in.zip").stdout).not.toMatch(
    /node_modules|dist|test|\.tools/,
  );
  const marked = run(folder, [GAME_TREE, "grade", "hand-in.zip", "--exercise", "comsc205"]);
  expect(marked.stdout).toContain("10/75 so far");
});

test("npm run hand-in always ends, packs all of the work, and says what it leaves out", async () => {
  const folder = solvedStarter("cps100");
  edit(folder, "scripts/hand-in.js", "SECONDS_FOR_TESTS = 60", "SECONDS_FOR_TESTS = 2");
  folder.write("src/LeafNode.ts", `${folder.read("src/LeafNode.ts")}\nfor (;;);\n`);
  folder.write("trees/mine.txt", "cat\n");
  fs.symlinkSync("nowhere", folder.path("src/gone.ts"));
  const { ok, output } = await type(folder, "npm run hand-in");
  expect(output).toMatch(/never ends[^]*src\/gone.ts is left out[^]*README.md earns points/);
  expect(ok).toBe(true);
  expect(shell(folder, "unzip -Z1 hand-in.zip").stdout).toContain("trees/mine.txt");

  const earlier = fs.readFileSync(folder.path("hand-in.zip"));
  folder.write("README.md", `${folder.read("README.md")}\nBy Ann, in two hours.\n`);
  const full = await type(folder, "ulimit -f 8; node scripts/hand-in.js");
  expect(full).toEqual({ ok: false, output: expect.stringContaining("holds your earlier work") });
  expect(full.output).not.toContain("earns points");
  expect(fs.readFileSync(folder.path("hand-in.zip"))).toEqual(earlier);
});
