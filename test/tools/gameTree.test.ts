import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/index.js";
import { written } from "../helpers/files.js";
import { folderWith, ROOT, unixTest } from "../helpers/folder.js";
import { runHere } from "../helpers/inProcess.js";
import { GAME_TREE, LEARNER, PETS_FILE, shell, TEACH_BAT } from "../helpers/programs.js";
import { balanced, chain, PETS, treeOf } from "../helpers/trees.js";

const fileOf = (shape, format = FORMATS[0]) => written(treeOf(shape), { format });
const gameTree = (content, ...args) => runHere(folderWith({ f: content }), [GAME_TREE, ...args]);

describe("every command", () => {
  test.each([
    "check",
    "stats",
    "things",
    "path",
    "convert",
    "draw",
    "exercise",
    "grade",
    "gradescope",
  ])("%s has help, and checks its usage", async (name) => {
    expect(await gameTree("", name, "--help")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Example: game-tree ${name}`),
    });
    expect(await gameTree("", name)).toMatchObject({ status: 2, stdout: "" });
  });

  test("a bad file is status 1, and an unknown command is status 2", async () => {
    expect(await gameTree("a\nb\n", "stats", "f")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^f:2: /),
    });
    expect((await gameTree("", "grow")).status).toBe(2);
  });

  unixTest("a reader that stops early is no error, but a full disk is", () => {
    const folder = folderWith({ f: fileOf(balanced(14)) });
    const piped = shell(folder, `set -o pipefail; node ${GAME_TREE} things f | head -n 1`);
    expect(piped).toMatchObject({ status: 0, stderr: "" });
    expect(shell(folder, `ulimit -f 1; node ${GAME_TREE} things f > out`).status).toBe(1);
  });
});

describe("check", () => {
  test("every supplied tree passes --strict", async () => {
    const supplied = fs
      .readdirSync(`${ROOT}/data`)
      .map((name) => `${ROOT}/data/${name}`)
      .filter((file) => fs.statSync(file).isFile());
    const { status, stdout } = await gameTree("", "check", "--strict", ...supplied);
    expect([status, stdout.match(/: ok$/gm).length]).toEqual([0, supplied.length]);
  });

  test.each([
    ["#Q:Big?\nox\n\nThe Ox\n", /^f:4: warning: "The Ox" is a duplicate.*line 2/],
    ["Q:\nBig?\nQ:\nbig\nA:\nox\nA:\nelk\nA:\nant\n", /^f:4: warning: "big" is repeated: line 2/],
    ["#C:Legs\n#Q:How many legs?\nox\nant\n", /^f:2: warning: .*not a yes\/no question/],
    ["Is it red or blue?\n\tox\n\tant\n", /^f:1: warning: .*not a yes\/no question/],
    [" Big?\nY Wet?\nN ox\nYY eel\nYN ox\n", /^f:3: warning: "ox" is a duplicate.*line 5/],
    ["Big?\n\tox\n\tIs it red?\n", /^f:3: warning: .*a question where a thing should be/],
    [fileOf(chain(21)), /^f:42: warning: "thing 21" is 21 questions deep/],
    ["#Q:Big?\n#A:ox\nant\n", /^f:2: warning: .*marker and all/],
    ["Is it big?\n", /^f:1: warning: .*a question where a thing should be/],
    ["Big?\n  ox\n  ant\n", /^f:2: warning: indented with spaces.*\n$/],
  ])("warning %#: it names the line, and fails only --strict", async (content, message) => {
    expect(await gameTree(content, "check", "f")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(message),
    });
    expect((await gameTree(content, "check", "f", "--strict")).status).toBe(1);
  });

  test("there is no warning for what only looks wrong", async () => {
    const twice = (n) => ["When angry, does it hiss?", `Is it a cat ${n}`, `Is it a dog ${n}`];
    expect(
      (await gameTree(fileOf(["Has it six legs or more?", twice(1), twice(2)]), "check", "f"))
        .stdout,
    ).toBe("f: ok\n");
  });

  test("* is expanded, as no Windows shell does that", async () => {
    const folder = folderWith({ "a/1.txt": "ox\n", "b/[2].txt": "ox\n", "b/3.dat": "ox\n" });
    expect((await runHere(folder, [GAME_TREE, "check", "*/*.txt"])).stdout).toMatch(
      /^a.1.txt: ok\nb.\[2\].txt: ok\n$/,
    );
    expect((await runHere(folder, [GAME_TREE, "things", "b/*"])).stderr).toContain(
      "matches several files",
    );
  });

  test("errors fail the check, and the other files are still checked", async () => {
    const { status, stdout } = await gameTree(PETS_FILE, "check", "gone", "f", "--min-things", "4");
    expect(stdout).toMatch(/^gone: error: there is no such.*\nf:1: error: .*only 3 things/);
    expect([status, (await gameTree(PETS_FILE, "check", "f", "--min-things", "3")).status]).toEqual(
      [1, 0],
    );
  });

  test("thousands of like warnings are summarised", async () => {
    const { stdout } = await gameTree(
      fileOf(balanced(11)).replace(/^thing.*/gm, "ox"),
      "check",
      "f",
    );
    expect(stdout.trim().split("\n")).toHaveLength(11);
    expect(stdout).toContain("and 2,037 more from here on: duplicate things");
  });
});

test.each(FORMATS)("stats measures a $name file", async (format) => {
  const { stdout } = await gameTree(fileOf(["Big?", "cat", PETS], format), "stats", "f", "--json");
  expect(JSON.parse(stdout)).toEqual({
    format: format.name,
    questions: 3,
    leaves: 4,
    things: 3,
    height: 3,
    averageQuestions: 2.25,
    bestAverageQuestions: 2,
    depths: [0, 1, 1, 2],
  });
});

test("stats shows the average beside the best possible, and a histogram", async () => {
  expect((await gameTree(PETS_FILE, "stats", "f")).stdout).toMatch(
    /1\.67 .*best possible: 1\.67[^]* 2 +2 {2}██\n/,
  );
});

test("things and path find things", async () => {
  expect((await gameTree(PETS_FILE, "things", "f")).stdout).toBe("cat\ndog\nparrot\n");
  expect((await gameTree(PETS_FILE, "path", "f", "a Dog")).stdout).toBe(
    "1. Does it fly? no\n2. Does it bark? yes\n=> dog\n",
  );
  expect((await gameTree(PETS_FILE, "path", "f", "yeti")).status).toBe(1);
});

describe("convert", () => {
  test.each(FORMATS)("to $name keeps the description or says it is dropped", async (format) => {
    const { stdout, stderr } = await gameTree(PETS_FILE, "convert", "f", "-", "--to", format.name);
    expect([stdout, stderr]).toEqual(
      format.name === "hash-q"
        ? [PETS_FILE, ""]
        : [fileOf(PETS, format), expect.stringContaining('"Pets" was dropped')],
    );
  });

  test("an existing file is replaced only with --force", async () => {
    const folder = folderWith({ a: "cat\n", b: "keep\n" });
    const convert = (...flags) =>
      runHere(folder, [GAME_TREE, "convert", "a", "b", "--to", "qa", ...flags]);
    expect([(await convert()).status, folder.read("b")]).toEqual([1, "keep\n"]);
    expect([(await convert("--force")).status, folder.read("b")]).toEqual([0, "A:cat\n"]);
  });
});

describe("draw", () => {
  test("text shows yes first, things in brackets, and the path in heavy lines", async () => {
    expect((await gameTree(PETS_FILE, "draw", "f", "--highlight", "dog")).stdout).toBe(
      "Does it fly?\n┠─ yes: [parrot]\n┗━ no: Does it bark?\n   ┡━ yes: [dog] ◀\n   └─ no: [cat]\n",
    );
  });

  test("a cut-off subtree shows how many things it holds", async () => {
    expect(await gameTree(PETS_FILE, "draw", "f", "--depth", "1")).toMatchObject({
      stdout: "Does it fly?\n├─ yes: [parrot]\n└─ no: … 2 things\n",
      stderr: "",
    });
  });

  test.each(["text", "dot", "svg"])(
    "as %s, a tree that is too big or too deep is cut with a note",
    async (format) => {
      for (const shape of [balanced(12), chain(1000)]) {
        const { stdout, stderr } = await gameTree(fileOf(shape), "draw", "f", "--format", format);
        expect([stdout, stderr]).toEqual([
          expect.stringMatching(/… \d+ things/),
          expect.stringContaining("Cut at depth"),
        ]);
      }
    },
  );

  test("awkward labels stay text in an SVG", async () => {
    const { stdout } = await gameTree(
      fileOf(['"a" \\N <b>?', "&lt; & \\", "猫"]),
      "draw",
      "f",
      "--format",
      "svg",
    );
    for (const label of ["&quot;a&quot; \\N &lt;b&gt;?", "&amp;lt; &amp; \\", "猫"]) {
      expect(stdout).toContain(`>${label}</text>`);
    }
  });

  test.each([
    [2, "x"],
    [5, "y"],
  ])("in an SVG of height %i, yes comes first along %s", async (height, axis) => {
    const folder = folderWith({ f: fileOf(balanced(height)) });
    await runHere(folder, [GAME_TREE, "draw", "f", "-o", "f.svg"]);
    const labels = folder
      .read("f.svg")
      .matchAll(new RegExp(` ${axis}="([-\\d.]+)"[^>]*>(thing \\w+)<`, "g"));
    const inOrder = [...labels].sort((a, b) => a[1] - b[1]).map((label) => label[2]);
    expect(inOrder).toEqual(treeOf(balanced(height)).things());
  });

  test.each(["text", "dot", "svg"])("it draws over an old %s picture", async (format) => {
    const folder = folderWith({ f: PETS_FILE, lone: "cat\n" });
    const draw = async (file) =>
      (await runHere(folder, [GAME_TREE, "draw", file, "--format", format, "-o", "out"])).status;
    for (const file of ["lone", "f", "f"]) expect(await draw(file)).toBe(0);
  });

  test("it draws over nothing else, such as a tree with a mistake in it", async () => {
    const files = {
      f: PETS_FILE,
      "bad.txt": "Big?\n\tox\n",
      lone: "cat\n",
      "notes.svg": "To do\n",
    };
    const folder = folderWith(files);
    const draw = async (out) => (await runHere(folder, [GAME_TREE, "draw", "f", "-o", out])).status;
    for (const file of Object.keys(files)) expect(await draw(file)).toBe(1);
    expect(await draw("picture.png")).toBe(2);
    expect(Object.keys(files).map(folder.read)).toEqual(Object.values(files));
  });
});

test("--show-tree draws the path with its side branches folded, then the leaf before and after", async () => {
  const { stdout } = await runHere(
    folderWith({ f: PETS_FILE }),
    [LEARNER, "f", "--show-tree", "--no-save"],
    `${TEACH_BAT}, y, n, n, y, n`,
  );
  expect(stdout).toContain("Does it fly?\n┡━ yes: [parrot] ◀ my guess\n└─ no: … 2 things\n");
  expect(stdout).toMatch(
    /BEFORE +AFTER\n.*\n.*\[parrot\] ◀ this leaf +┡━ yes: Is it furry\?\n.*\[bat\] ◀ new\n.*\[parrot\]/,
  );
  expect(stdout.match(/BEFORE/g)).toHaveLength(1);
});
