/** An instructor's own exercise, in a folder outside the checkout. */
import { describe, expect, test, vi } from "vitest";
import { attempt } from "../../helpers/attempt.js";
import { readFromRoot } from "../../../src/tools/exercise/checkout.js";
import { folderWith } from "../../helpers/folder.js";
import { runHere } from "../../helpers/inProcess.js";
import { GAME_TREE } from "../../helpers/programs.js";
import { treeOf } from "../../helpers/trees.js";
import { filesOf } from "./project.js";

const exercise = (folder, ...args) => runHere(folder, [GAME_TREE, "exercise", ...args]);

/** A working copy of keep-score in lab/, with `fields` changed in its exercise.json. */
async function copy(fields = {}) {
  const folder = folderWith();
  expect((await exercise(folder, "new", "lab", "--from", "keep-score")).status).toBe(0);
  const settings = { ...JSON.parse(folder.read("lab/exercise.json")), ...fields };
  folder.write("lab/exercise.json", JSON.stringify(settings));
  return folder;
}

test("a working copy gives the same code as the exercise that it was copied from", async () => {
  const folder = await copy();
  const [copied, original] = [filesOf(folder.path("lab"), "key"), filesOf("keep-score", "key")];
  expect({ ...copied, "package.json": "" }).toEqual({ ...original, "package.json": "" });
});

test("a file with the name of one of ours replaces it, in that exercise only", async () => {
  const folder = await copy();
  const ours = readFromRoot("src/support/dialogues/Comsc205Dialogue.ts");
  folder.write("lab/src/Comsc205Dialogue.ts", ours.replace("Welcome to", "Ahoy from"));
  const files = filesOf(folder.path("lab"), "starter");
  expect(files["src/Comsc205Dialogue.ts"]).toContain("Ahoy from");
  expect(files["src/support/runIfMain.ts"]).toContain('from "../Comsc205Dialogue.js"');
  expect(files).not.toHaveProperty(["src/support/Comsc205Dialogue.ts"]);
  expect(JSON.stringify(filesOf("keep-score", "starter"))).not.toContain("Ahoy");
});

test("what is left out goes with its comment, and hidden tests stay with the key", async () => {
  const folder = await copy({
    leftOut: ["ScoreKeepingGame.losses", "ScoreKeepingGame.onWrongGuess"],
  });
  folder.write("lab/test/hidden/more.test.ts", "// secret\n");
  folder.write("lab/marks.csv", "not for students");
  const [starter, key] = ["starter", "key"].map((version) => filesOf(folder.path("lab"), version));
  expect(starter["src/ScoreKeepingGame.ts"]).not.toMatch(/losses|onWrongGuess|Counts a loss/);
  expect(Object.keys(key).filter((file) => !(file in starter))).toEqual([
    "test/hidden/more.test.ts",
  ]);
  expect(Object.keys(key)).not.toContain("marks.csv");
});

test("the handout and the tests say when hidden tests count too", async () => {
  const folder = await copy();
  const saysSo = () =>
    Object.entries(filesOf(folder.path("lab"), "starter"))
      .filter(([file]) => /^(README|package)/.test(file))
      .map(([, text]) => /hidden ?tests/i.test(text));
  expect(saysSo()).toEqual([false, false]);
  folder.write("lab/test/hidden/more.test.ts", "// secret\n");
  expect(saysSo()).toEqual([true, true]);
});

test.each([
  "src/ScoreKeepingGame.ts~",
  "src/ScoreKeepingGame.ts.bak",
  "src/ScoreKeepingGame.old.ts",
  "src/ScoreKeepingGame copy.ts",
  "src/#ScoreKeepingGame.ts#",
  "test/hidden.bak/more.test.ts",
  "test/hidden copy/more.test.ts",
  "test/more.test.ts.orig",
])("the backup %s reaches no student", async (name) => {
  const folder = await copy();
  folder.write(`lab/${name}`, "// secret\n");
  expect(JSON.stringify(filesOf(folder.path("lab"), "starter"))).not.toContain("// secret");
});

test.each([
  "test/Hidden/more.test.ts",
  "test/hidden-tests/more.test.ts",
  "test/more/HIDDEN/tree.txt",
  "test/more.hidden.test.ts",
])("%s is hidden too", async (name) => {
  const folder = await copy();
  folder.write(`lab/${name}`, "// secret\n");
  expect(filesOf(folder.path("lab"), "key")).toHaveProperty([name]);
  expect(JSON.stringify(filesOf(folder.path("lab"), "starter"))).not.toMatch(
    /\/\/ secret|more[./]t/,
  );
});

test("a test of copying is no backup", async () => {
  const folder = await copy();
  folder.write("lab/test/deep-copy.test.ts", "");
  expect((await exercise(folder, "starter", "lab", "out")).stderr).not.toContain("is not run");
  expect(folder.read("out/test/deep-copy.test.ts")).toBe("");
});

test.each([
  "test/deep copy.test.ts",
  "test/more.test (1).ts",
  "test/old.bak/more.test.ts",
  "test/more.spec.ts",
  "test/more.test.js",
  "tests/more.test.ts",
  "more.test.ts",
])("%s is not run, and its author is told", async (name) => {
  const folder = await copy();
  folder.write(`lab/${name}`, "");
  const { stderr } = await exercise(folder, "starter", "lab", "out");
  expect(stderr.replace(/\s+/g, " ").replaceAll("\\", "/")).toContain(`lab/${name} is not run.`);
});

test("a working copy keeps the letters as they were written", async () => {
  const folder = folderWith();
  await exercise(folder, "new", "lab", "--from", "comsc205");
  const { letters } = JSON.parse(folder.read("lab/exercise.json"));
  expect(letters).toEqual({ A: "100%", B: "85%", C: "75%", D: "65%", F: "0%" });
});

test("words that go to console.log in place of terminal.say are named as the cause", () => {
  vi.spyOn(console, "log").mockReturnValueOnce();
  const run = attempt({ call: "f()" }, () => console.log("Got it!"));
  expect(() => run.shouldSayTimes("Got it!", 1)).toThrow("Say it with terminal.say");
  expect(() => run.shouldSay("Got it!")).toThrow("Say it with terminal.say");
  expect(() => run.shouldMatchRun("Got it!")).toThrow("Say it with terminal.say");
  expect(() => run.shouldSayTimes("Hello", 1)).toThrow("it never said that");
});

describe("making a starter warns of", () => {
  async function warnings(files, fields) {
    const folder = await copy(fields);
    for (const [name, text] of Object.entries(files)) folder.write(`lab/${name}`, text);
    return (await exercise(folder, "starter", "lab", "out")).stderr;
  }
  const PRUNE = `export const prune = (n: number): number => half(n);
    function half(n: number): number { return n < 2 ? n : half(n - 2); }`;

  test("the other exercises that it answers", async () => {
    expect(await warnings({})).toMatch(
      /comsc205 \(7 of its 7 methods\), cps100 .* design-the-hook/,
    );
  });

  test("a helper that only a removed body calls, unless the handout offers it", async () => {
    const files = { "src/Prune.ts": PRUNE };
    const fields = { leftToStudent: ["prune"] };
    expect(await warnings(files, fields)).toContain(
      "src/Prune.ts holds half, which only a removed",
    );
    expect(await warnings({ ...files, "README.md": "Use `half(n)`." }, fields)).not.toContain(
      "half",
    );
    expect(await warnings(files, { ...fields, leftOut: ["half"] })).not.toContain("half");
  });

  test("a hidden test that has been copied into sight", async () => {
    const secret = 'test("a deep tree", () => {});';
    const files = { "test/hidden/a.test.ts": secret, "test/spare.test.ts": secret };
    expect(await warnings(files)).toContain(
      "test/spare.test.ts has the same tests as test/hidden/",
    );
  });
});

test("an arrow function can be left to the student, and a name in two files names both", async () => {
  const folder = await copy({ leftToStudent: ["twice"] });
  folder.write("lab/src/A.ts", "export const twice = (n: number): number => 2 * n;\n");
  expect(filesOf(folder.path("lab"), "starter")["src/A.ts"]).toContain(
    'number => {\n  throw new Error("TODO: write twice in src/A.ts");\n};',
  );
  folder.write("lab/src/B.ts", "export function twice(): void {}\n");
  expect((await exercise(folder, "starter", "lab", "out")).stderr).toContain(
    "declared in src/A.ts and in src/B.ts",
  );
});

test.each([
  [
    { changes: [{ in: "LeafNode.ask", replace: "gone", with: "" }] },
    'The key has no "gone" in LeafNode.ask',
  ],
  [{ changes: [], marks: { Wins: "50%" } }, "Choose from: Counts wins, Counts losses."],
  [{ changes: [], marks: { "Counts wins": 2 } }, 'Give a share such as "85%"'],
])("the sample %j is a mistake that names the fix", async (sample, message) => {
  const folder = await copy();
  folder.write("lab/samples.json", JSON.stringify({ odd: sample }));
  expect(await exercise(folder, "check", "lab")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("a handout in any style gets the rubric's table", async () => {
  const folder = await copy({ rubric: { "A | B": 4, Style: { points: 2, byHand: true } } });
  folder.write("lab/README.md", "Just do it.\r\n");
  expect(filesOf(folder.path("lab"), "starter")["README.md"]).toMatch(
    /^Just do it\.\n[^]*## Rubric\n\n.*\n.*\n\| A \\\| B \| 4 +\| the tests \|\n\| Style +\| 2 +\| a person +\|\n$/,
  );
});

test.each([
  [
    { leftToStudent: ["LeafNode.aks"] },
    '"leftToStudent" is wrong. There is no "LeafNode.aks" in the source. Choose from: LeafNode.ask',
  ],
  [{ leftToStudent: ["TreeNode.ask"] }, "has no body"],
  [{ leftOut: ["helper"] }, '"leftOut" is wrong. There is no "helper"'],
  [{ rubric: { Style: { points: "2" } } }, '"rubric.Style.points" is wrong. Give a number.'],
  [
    { rubric: { Style: { points: 2, byhand: true } } },
    "The fields here are: points, byHand, for, ifFails.",
  ],
  [{ rubric: { A: { points: 2, ifFails: { a: 0.5 } } } }, 'Give a share from "0%" to "100%".'],
  [{ rubric: { Comment: 2 } }, "The marks sheet has such a column"],
  [{ rubric: undefined }, '"rubric" is missing'],
  [{ programs: { start: "Gone.ts" } }, '"programs.start" is wrong. There is no Gone.ts'],
  [{ startWith: "data/gone.txt" }, '"startWith" is wrong'],
  [{ borrows: { "data/a.txt": "gone.txt" } }, '"borrows.data/a.txt" is wrong. There is no file'],
])("%j is a mistake that names the field and the fix", async (fields, message) => {
  const folder = await copy(fields);
  const { status, stderr } = await exercise(folder, "starter", "lab", "out");
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(folder.list()).toEqual(["lab"]);
});

test("an unknown exercise or a folder that is not empty is an error, and nothing is written", async () => {
  const folder = folderWith({ "mine.txt": "keep" });
  expect((await exercise(folder, "starter", "cs1", "new")).stderr).toContain("keep-score");
  expect((await exercise(folder, "starter", "cps100", ".")).stderr).toContain("not empty");
  expect(folder.list()).toEqual(["mine.txt"]);
});

test("--solved writes the answer key", async () => {
  const folder = folderWith();
  await exercise(folder, "starter", "csc236", ".", "--solved");
  expect(folder.read("src/BinTree.ts")).toContain('new BinTree("hamster")');
});

describe("shouldReturn compares any value", () => {
  const returning = (value) => attempt({ call: "f()" }, () => value);
  const leaf = treeOf("2").root;

  test.each([
    [2, 42],
    [2, "2"],
    [2, leaf],
    [0, undefined],
    [null, undefined],
    [
      [1, 2],
      [1, 3],
    ],
    [{ a: 1 }, { a: 2 }],
    [true, "true"],
    [leaf, "2"],
    [["a", "b"], ["a, b"]],
  ])("%j is not %j", (wanted, got) =>
    expect(() => returning(got).shouldReturn(wanted)).toThrow("Expected: it returns"),
  );

  test.each([[2], [0], [NaN], [undefined], ["text"], [[1, [2]]], [new Map([[1, 2]])], [leaf]])(
    "%j is itself",
    (value) => {
      expect(() => returning(value).shouldReturn(value)).not.toThrow();
    },
  );

  test("and says what it got", () => {
    expect(() => returning(42).shouldReturn(2)).toThrow("it returns 2\nHappened: it returned 42");
    expect(() => returning([1]).shouldList(["1"])).toThrow("Happened: [ 1 ]");
  });
});
