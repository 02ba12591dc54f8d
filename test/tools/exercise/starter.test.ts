/** What is in each shipped starter. The slow tests beside this file go on to run them. */
import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { readFromRoot } from "../../../src/tools/exercise/checkout.js";
import { EXERCISE_NAMES, loadExercise } from "../../../src/tools/exercise/Exercise.js";
import { samplesOf } from "../../../src/tools/exercise/samples.js";
import { declarationsIn, parse } from "../../../src/tools/exercise/source.js";
import { words } from "../../helpers/ScriptedTerminal.js";
import { filesOf } from "./project.js";

/** Names that handouts make up for an example, or that belong to a design which they discuss. */
const ONLY_IN_HANDOUTS = ["change", "method", "canLearn", "TreeNode", "QuestionNode"];

const sourceOf = (files) => Object.entries(files).filter(([file]) => file.startsWith("src/"));

/** Every method and function in the source of `files` that has a body. */
function bodiesIn(files) {
  return sourceOf(files)
    .flatMap(([file, text]) => declarationsIn(parse(file, text)))
    .filter(({ body }) => body)
    .map(({ name, body }) => {
      const parameters = body.parent.parameters.map((one) => one.name.getText()).join(", ");
      return { name, parameters, text: body.getText() };
    });
}

/** How much of `answer` is also in `other`, from 0 to 1, counted in runs of three words. */
function overlap(answer, other) {
  const runsIn = (text) => {
    const all = text.replace(/\/\/.*/g, "").match(/\w+/g) ?? [];
    return all.slice(2).map((_word, at) => all.slice(at, at + 3).join(" "));
  };
  const [runs, others] = [runsIn(answer), runsIn(other)];
  return runs.filter((one) => others.includes(one)).length / runs.length;
}

describe.each(EXERCISE_NAMES)("the %s starter", (name) => {
  const [files, solved] = [filesOf(name, "starter"), filesOf(name, "key")];
  const { settings, rubric } = loadExercise(name);
  const readme = files["README.md"];

  test("has a handout and header lines, and none of the solution", () => {
    const changed = sourceOf(files).filter(([file, text]) => text !== solved[file]);
    expect(changed).not.toEqual([]);
    for (const [, text] of changed) {
      expect(text).toContain(`// Name:\n// Assignment: ${name}\n// Attribution`);
    }

    const answers = bodiesIn(solved).filter((one) => settings.leftToStudent?.includes(one.name));
    expect(answers).toHaveLength(settings.leftToStudent?.length ?? 0);
    const others = [...bodiesIn(files), { name: "README.md", text: readme }];
    for (const answer of answers) {
      const copies = others.filter(({ text }) => overlap(answer.text, text) > 0.5);
      expect(copies.map((copy) => `${copy.name} gives away ${answer.name}`)).toEqual([]);
    }
    expect(files["package.json"]).not.toContain("twenty-questions");
  });

  test("shows none of this project's plumbing", () => {
    for (const [, text] of sourceOf(files)) expect(text).not.toMatch(/@internal|dist\/labs/);
    expect(readme).not.toMatch(/<!--|\]\(|For instructors/);
  });

  test("has a handout with hints, and with the rubric of exercise.json", () => {
    expect(readme).toMatch(/## What you need to know[^]*## Hints[^#]*\n3\. /);
    const table = words(readme.split("## Rubric")[1]);
    for (const line of rubric) expect(table).toContain(`| ${line.name} | ${line.points} |`);
  });

  test("has a handout whose names are those of its code", () => {
    const code = Object.entries(files).filter(([file]) => /^(src|test)\//.test(file));
    const known = new Set(code.flatMap(([, text]) => text.match(/\w+/g)));
    const snippets = readme.replace(/^```[^]*?^```/gm, "").match(/`[^`]+`/g);
    const names = snippets.flatMap(
      (snippet) => snippet.match(/(?<![/\w])([a-z]+[A-Z]\w*|[A-Z]\w*[A-Z]\w*|\w+(?=\())/g) ?? [],
    );
    expect(names.filter((one) => !known.has(one) && !ONLY_IN_HANDOUTS.includes(one))).toEqual([]);

    const tasks = bodiesIn(files).filter((one) => settings.leftToStudent?.includes(one.name));
    for (const [, method, given] of snippets.join().matchAll(/(\w+)\((\w+(?:, \w+)*)\)/g)) {
      const own = tasks.filter((one) => one.name.split(".").at(-1) === method);
      for (const { parameters } of own) {
        expect(`${method}(${given})`).toBe(`${method}(${parameters})`);
      }
    }
  });

  test("has samples of wrong work and of right work, which students do not get", () => {
    const samples = samplesOf(loadExercise(name));
    expect(new Set(samples.map(({ marks }) => Object.keys(marks).length > 0)).size).toBe(2);
    expect([...Object.keys(files), ...Object.keys(solved)]).not.toContain("samples.json");
  });

  test("has a handout that names only files that are there", () => {
    const named = readme.match(/(?<=`)(src|data|test|docs)\/[^`]*/g);
    const isThere = (start) => Object.keys(files).some((file) => file.startsWith(start));
    expect(named.filter((start) => !isThere(start))).toEqual([]);
  });
});

test("the search for near copies finds one", () => {
  const answer = bodiesIn(filesOf("cps100", "key")).find((one) => one.name === "HashQFormat.write");
  expect(overlap(answer.text, answer.text.replace('"#Q:"', "tabs"))).toBeGreaterThan(0.5);
});

test("an edit to the real classes, format or wording carries over", () => {
  const edited = ["src/LeafNode.ts", "src/IndentedFormat.ts", "src/support/Comsc205Dialogue.ts"];
  const read = fs.readFileSync;
  const spy = vi.spyOn(fs, "readFileSync").mockImplementation((file, options) => {
    const isEdited = /(LeafNode|IndentedFormat|Comsc205Dialogue)\.ts$/.test(file);
    return isEdited ? `${read(file, options)}// Edited.\n` : read(file, options);
  });
  const files = filesOf("keep-score", "starter");
  spy.mockRestore();
  for (const file of edited) expect(files[file]).toContain("// Edited.");
});

test("the cps100 starter asks for what its README is marked on", () => {
  const readme = filesOf("cps100", "starter")["README.md"];
  expect(words(readme)).toContain("your name, whom you worked with and how long it took");
  expect(readme).toContain(readFromRoot("data/animal.dat"));
});
