import { describe, expect, test } from "vitest";
import { EXERCISE_NAMES } from "../../../src/tools/exercise/Exercise.js";
import { filesOf, linkPackages, solvedStarter, type } from "../../tools/exercise/project.js";
import { folderWith } from "../../helpers/folder.js";
import { readingIn, roundsIn, sentences, stepsOf } from "./tracing.js";

const TRACE = "npm start -- pets.txt --trace round.html";
const LESSON = "y, n, bat, Is it furry?, y, n";

/** The solved comsc205 starter, with each [file, right, wrong] changed. */
function comsc205(...edits) {
  const folder = solvedStarter("comsc205");
  folder.write("pets.txt", "Does it fly?\n\tparrot\n\tdog\n");
  for (const [file, right, wrong] of edits) {
    expect(folder.read(file)).toContain(right);
    folder.write(file, folder.read(file).replace(right, wrong));
  }
  return folder;
}

const NO_RETURN = [
  "src/UnrestrictedGuessingGame.ts",
  "return lesson.answer",
  "if (lesson.thing) return undefined as never;\n    return lesson.answer",
];

test("every starter with our classes has the tracer, which holds none of those classes", () => {
  for (const name of EXERCISE_NAMES) {
    const files = filesOf(name, "starter");
    const tools = Object.keys(files).filter((file) => file.startsWith(".tools/"));
    expect(tools.length > 0, name).toBe(!["bintree", "csc236"].includes(name));
    expect(tools.join()).not.toMatch(/(Node|Game|Format|BinaryTree)\.js/);
  }
});

describe("--trace", () => {
  test("shows the student's own reading and round", async () => {
    const folder = comsc205();
    expect((await type(folder, TRACE, LESSON)).output).toContain("Open round.html in a browser");
    expect(sentences(readingIn(folder), "take")).toHaveLength(3);
    expect(stepsOf(roundsIn(folder)[0], "store")[0]).toMatchObject({
      file: "QuestionNode.ts",
      sentence: 'A link changes: this.yes now holds "Is it furry?".',
    });
  });

  test("ends at the first TODO of an untouched starter", async () => {
    const folder = folderWith(filesOf("comsc205", "starter"));
    linkPackages(folder);
    await type(folder, "npm start -- --trace round.html");
    expect(stepsOf(roundsIn(folder).at(-1)).at(-1).code).toContain("TODO: write GuessingGame.play");
  });

  test.each([
    ["a class field", ["src/TreeNode.ts", "class TreeNode {", "class TreeNode {\n  visits = 0;"]],
    ["a private field", ["src/TreeNode.ts", "class TreeNode {", "class TreeNode {\n  #id = 0;"]],
    ["defined fields", ["tsconfig.json", 'ClassFields": false', 'ClassFields": true']],
  ])("still sees new nodes with %s", async (_name, edit) => {
    const folder = comsc205(edit);
    await type(folder, TRACE, LESSON);
    expect(sentences(roundsIn(folder)[0], "new").at(-1)).toContain('joins "bat" and "parrot"');
  });
});

test("--show-tree draws a lesson, and a child that is missing", async () => {
  const command = "npm start -- pets.txt --show-tree";
  expect((await type(comsc205(), command, LESSON)).output).toMatch(/BEFORE[^]*\[bat\] ◀ new/);
  expect((await type(comsc205(NO_RETURN), command, LESSON)).output).toContain("MISSING: undefined");
});

test("a reader that takes a line twice is blamed, and not its file", async () => {
  const folder = solvedStarter("cps100");
  const source = folder.read("src/HashQFormat.ts");
  folder.write("src/HashQFormat.ts", source.replace("const no =", "lines.take();\n    const no ="));
  folder.write("pets.dat", "#Q:Big?\n#Q:Wet?\nwhale\nox\nant\n");
  const { output } = await type(folder, "npm start", "pets.dat");
  expect(output).toMatch(/mistake is in your code[^]*4 {2}ox[^]*Wet\?\n.*\[whale\]\n.*\[ant\]/);

  folder.write("src/HashQFormat.ts", source.replace("const line =", "lines.take();\nconst line ="));
  expect((await type(folder, "npm test")).output).toMatch(/Taken: [^]*Built: [^]*file is good/);
});
