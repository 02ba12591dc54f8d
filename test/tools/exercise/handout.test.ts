/** An instructor's notes never reach a student, however their heading is written. */
import { expect, test } from "vitest";
import { loadExercise } from "../../../src/tools/exercise/Exercise.js";
import { generate, workingCopy } from "../../../src/tools/exercise/generate.js";
import { exercisesGivenAway } from "../../../src/tools/exercise/leaks.js";
import { folderWith } from "../../helpers/folder.js";

/** The starter of an exercise whose `file` holds `notes` between two parts for students. */
function starterWith(notes, file = "README.md") {
  const exercise = loadExercise("csc236");
  const page = `# Lab\n\n## Task\n\nFirst.\n\n${notes}\n\n# Hints\n\nLast.\n`;
  return generate({ ...exercise, files: new Map([...exercise.files, [file, page]]) }, "starter");
}

test.each([
  "## For instructors \nplimquat",
  "## For instructors:\nplimquat",
  "# FOR INSTRUCTORS ONLY\n## Answers\nplimquat",
  "#### For Instructors ####\nplimquat",
  "## **For instructors**\nplimquat",
  "## <u>For instructors</u>\nplimquat",
  "For instructors\n---------------\nplimquat",
  "## For instructors\r\n\r\nplimquat\r\n",
  "## For instructors\nplimquat\n## Middle\n## For instructors\nplimquat",
  "## For instructors\n```sh\n## a comment\n```\n### Answers\nplimquat",
])("the notes in %j are cut, and nothing else is", (notes) => {
  const readme = starterWith(notes).get("README.md");
  expect(readme).not.toMatch(/plimquat|instructors|Answers/i);
  expect(readme).toMatch(/First\.[^]*Last\./);
});

test.each([
  ["**For instructors**\n\nplimquat", 7],
  ["For instructors: plimquat", 7],
  ["<h2>For instructors</h2>\nplimquat", 7],
  ["> ## For instructors\n> plimquat", 7],
  ["##For instructors\nplimquat", 7],
  ["## Notes for instructors\nplimquat", 7],
  ["```\nnever closed\n## For instructors\nplimquat", 9],
])("no starter is written for %j, since the notes have no clear end", (notes, line) => {
  expect(() => starterWith(notes)).toThrow(`on line ${line} of README.md`);
});

test("nor is one written for notes in another page", () => {
  expect(() => starterWith("## For instructors", "notes.md")).toThrow("line 7 of notes.md");
});

test("a heading inside a block of code does not start a section", () => {
  const code = "```sh\n## Rubric\n```";
  expect(starterWith(code).get("README.md")).toContain(code);
});

test.each([
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a handout that was saved in %s keeps its accents, and loses its notes", (_name, save) => {
  const folder = folderWith(Object.fromEntries(workingCopy(loadExercise("csc236"))));
  folder.write("README.md", save("# Crème brûlée\r\n\r\n## For instructors\r\nplimquat\r\n"));
  const readme = generate(loadExercise(folder.dir, "windows-1252"), "starter").get("README.md");
  expect(readme).toMatch(/^# Crème brûlée\n/);
  expect(readme).not.toContain("plimquat");
});

test("a lab's starter is known to give the hook's design away, and that exercise's own is not", () => {
  const givenAway = (name) => exercisesGivenAway(generate(loadExercise(name), "starter")).join();
  expect(givenAway("keep-score")).toContain("design-the-hook (5 of its 5 files)");
  expect(givenAway("design-the-hook")).not.toContain("design-the-hook");
});
