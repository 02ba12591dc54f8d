/** What is in each starter. The slow tests beside this file go on to run them. */
import fs from "node:fs";
import ts from "typescript";
import { describe, expect, test, vi } from "vitest";
import { countQuestions } from "../../docs/handouts/countQuestions.js";
import { EXERCISES } from "../../src/starter/exercises.js";
import { generate } from "../../src/starter/generate.js";
import * as source from "../../src/starter/source.js";
import { folderWith } from "../support/folder.js";
import { run } from "../support/programs.js";
import { words } from "../support/ScriptedTerminal.js";
import { PETS, treeOf } from "../support/trees.js";
import { exerciseCalled, STARTER } from "./project.js";

const isCode = ([file]) => /\.(ts|c?js)$/.test(file);

/** Every method and function in `files` that has a body. */
function bodiesIn(files) {
  return [...files]
    .filter(isCode)
    .flatMap(([file, text]) => source.declarationsIn(source.parseText(file, text)))
    .filter(({ node }) => ts.isFunctionLike(node) && node.body)
    .map(({ name, node }) => ({ name, text: node.body.getText() }));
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

describe.each(EXERCISES)("the $name starter", (exercise) => {
  const [files, solved] = [generate(exercise), generate(exercise, true)];
  const readme = files.get("README.md");

  test("has at most 18 files of code and 800 lines, as handed out and when solved", () => {
    for (const version of [files, solved]) {
      const code = [...version].filter(isCode).filter(([file]) => file.startsWith("src/"));
      expect(code.length).toBeLessThanOrEqual(18);
      expect(code.flatMap(([, text]) => text.match(/\n/g)).length).toBeLessThanOrEqual(800);
    }
  });

  test("has a handout and header lines, and none of the solution", () => {
    const header = `// Name:\n// Assignment: ${exercise.name}\n// Attribution`;
    const changed = [...files.keys()].filter((file) => files.get(file) !== solved.get(file));
    expect(changed).not.toEqual([]);
    for (const file of changed) expect(files.get(file)).toContain(header);

    const answers = bodiesIn(solved).filter(({ name }) => exercise.leftToStudent.includes(name));
    expect(answers).toHaveLength(exercise.leftToStudent.length);
    for (const answer of answers) {
      const others = [...bodiesIn(files), { name: "README.md", text: readme }];
      const copies = others.filter(({ text }) => overlap(answer.text, text) > 0.5);
      expect(copies.map(({ name }) => `${name} gives away ${answer.name}`)).toEqual([]);
    }
    expect(files.get("package.json")).not.toContain("twenty-questions");
  });

  test("shows none of this project's plumbing", () => {
    for (const [file, text] of files) {
      if (file.startsWith("src/")) expect(text).not.toMatch(/@internal|dist\/labs/);
    }
    expect(readme).not.toMatch(/<!--|\]\(|For instructors/);
  });

  test("has a handout with hints, whose rubric has a line for each group of tests", () => {
    expect(readme).toMatch(/## What you need to know[^]*## Hints[^#]*\n3\. /);
    const rubric = readme.split("## Rubric")[1];
    const groups = files.get(exercise.tests).match(/(?<=^describe\(")[^"]+/gm);
    for (const group of groups) expect(rubric).toContain(`| ${group} `);
  });

  test("has a handout that names only files that are there", () => {
    const named = readme.match(/(?<=`)(src|data|test|docs)\/[^`]*/g);
    const isThere = (name) => [...files.keys()].some((file) => file.startsWith(name));
    expect(named.filter((name) => !isThere(name))).toEqual([]);
  });
});

test("the search for near copies finds one", () => {
  const bodyOf = (name, method) =>
    bodiesIn(generate(exerciseCalled(name), true)).find((one) => one.name === method).text;
  const answer = bodyOf("cps100", "HashQFormat.write");
  expect(overlap(answer, answer.replace('"#Q:"', "this.indent"))).toBeGreaterThan(0.5);
});

test("an edit to the real classes carries over, even into the small reader", () => {
  const read = fs.readFileSync;
  const spy = vi.spyOn(fs, "readFileSync").mockImplementation((file, options) => {
    const text = read(file, options);
    if (!/src.(LeafNode|IndentedFormat)\.ts$/.test(file)) return text;
    return text.replaceAll("): TreeNode {", "): TreeNode { // Edited.");
  });
  const files = generate(exerciseCalled("keep-score"));
  spy.mockRestore();
  expect(files.get("src/LeafNode.ts")).toContain("// Edited.");
  expect(files.get("src/IndentedFormat.ts")).toMatch(/read.* \/\/ Edited\./);
});

test("an unknown method or file is an error that says what to do", () => {
  const changed = (fields) => () => generate({ ...exerciseCalled("comsc205"), ...fields });
  expect(changed({ leftToStudent: ["LeafNode.aks"] })).toThrow(
    'no "LeafNode.aks" in the source. Choose from: LeafNode.ask',
  );
  expect(changed({ leftToStudent: ["TreeNode.ask"] })).toThrow("has no body");
  expect(changed({ handout: "docs/gone.md" })).toThrow("There is no file docs/gone.md.");
  expect(changed({ tests: "test/core.test.ts" })).toThrow("an import that I cannot follow");
});

test("an unknown exercise or a folder that is not empty is an error, and nothing is written", () => {
  const folder = folderWith({ "mine.txt": "keep" });
  expect(run(folder, [STARTER, "cs1", "new"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("keep-score"),
  });
  expect(run(folder, [STARTER, "cps100", "."])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not empty"),
  });
  expect(folder.list()).toEqual(["mine.txt"]);
});

test("--solved writes the answer key", () => {
  const folder = folderWith();
  run(folder, [STARTER, "csc236", ".", "--solved"]);
  expect(folder.read("src/BinTree.ts")).toContain('new BinTree("hamster")');
});

test("the cps100 starter asks for what its README is marked on", () => {
  const readme = generate(exerciseCalled("cps100")).get("README.md");
  expect(words(readme)).toContain("your name, whom you worked with and how long it took");
  expect(readme).toContain(source.readFromRoot("data/animal.dat"));
});

test("the handouts' example of a visitor works", () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  expect(countQuestions(treeOf(PETS))).toBe(2);
  expect(log).toHaveBeenLastCalledWith("Does it bark? is at depth 1.");
  log.mockRestore();
});
