import { exec } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { declarationsIn, parseFile } from "../../src/starter/source.js";
import { EXERCISES } from "../../src/starter/exercises.js";
import { generate } from "../../src/starter/generate.js";
import { folderWith, ROOT } from "../support/folder.js";
import { run } from "../support/programs.js";
import { words } from "../support/ScriptedTerminal.js";

const STARTER = `${ROOT}/dist/starter/main.js`;

function npm(folder, script) {
  return new Promise((resolve) => {
    exec(`npm run -s ${script}`, { cwd: folder.dir }, (error, stdout, stderr) =>
      resolve({ ok: error === null, output: stdout + stderr }),
    );
  });
}

/** Links in just the packages that the starter declares, from this checkout's one install. */
function install(folder) {
  const { dependencies, devDependencies } = JSON.parse(folder.read("package.json"));
  fs.mkdirSync(folder.path("node_modules/@types"), { recursive: true });
  for (const name of [".bin", ...Object.keys({ ...dependencies, ...devDependencies })]) {
    fs.symlinkSync(`${ROOT}/node_modules/${name}`, folder.path(`node_modules/${name}`));
  }
}

describe.each(EXERCISES)("the $name starter", (exercise) => {
  const files = generate(exercise);
  const blanked = [...files.keys()].filter(
    (file) => /^src\//.test(file) && files.get(file).includes("TODO"),
  );

  test("has a handout and header lines, and none of the solution", () => {
    expect(files.get("README.md")).toContain("## Rubric");
    expect(files.get("README.md")).not.toMatch(/<!--|\]\(|```ts/);
    const header = `// Name:\n// Assignment: ${exercise.name}\n// Attribution`;
    for (const file of blanked) expect(files.get(file)).toContain(header);

    const solutions = blanked
      .flatMap((file) => declarationsIn(parseFile(file)))
      .filter(({ name }) => exercise.leftToStudent.includes(name));
    const everything = words([...files.values()].join("\n"));
    expect(solutions).toHaveLength(exercise.leftToStudent.length);
    for (const { node } of solutions) expect(everything).not.toContain(words(node.body.getText()));

    const extras = [...files.keys()].filter((file) => /^(dist|src\/(labs|tools))\//.test(file));
    expect(extras.filter((file) => !exercise.programs.includes(file))).toEqual([]);
    expect(files.get("package.json")).not.toContain("twenty-questions");
  });

  test("compiles, lints and fails its tests; with the solution put back, it passes", async () => {
    const folder = folderWith();
    expect(run(folder, [STARTER, exercise.name, "."]).status).toBe(0);
    install(folder);

    const [lint, before] = await Promise.all([npm(folder, "lint"), npm(folder, "test")]);
    expect(lint).toEqual({ ok: true, output: "" });
    expect(before).toEqual({
      ok: false,
      output: expect.stringMatching(/\nNext: write \S+ in src\//),
    });

    for (const file of blanked) fs.copyFileSync(`${ROOT}/${file}`, folder.path(file));
    expect(await npm(folder, "test")).toEqual({
      ok: true,
      output: expect.stringMatching(/\n[1-9]\d* passed, 0 failed/),
    });
  });
});

test("an unknown method is an error that lists the real ones", () => {
  const misspelt = { ...EXERCISES[0], leftToStudent: ["LeafNode.aks"] };
  expect(() => generate(misspelt)).toThrow(
    'no "LeafNode.aks" in the source. Choose from: LeafNode.ask',
  );
  expect(() => generate({ ...misspelt, leftToStudent: ["TreeNode.ask"] })).toThrow("has no body");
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

test("the cps100 starter asks for what its README is marked on", () => {
  const readme = generate(EXERCISES.find(({ name }) => name === "cps100")).get("README.md");
  expect(words(readme)).toContain("your name, whom you worked with and how long it took");
});
