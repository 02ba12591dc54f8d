import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { folderWith, ROOT } from "../support/folder.js";
import { GAME_TREE, LEARNER, run } from "../support/programs.js";

const ORACLE = fs.readFileSync(`${ROOT}/test/grader/solution/oracle.py`, "utf8");

function grade(course, command, ...flags) {
  const folder = folderWith({ "ada/oracle.py": ORACLE, "ada/tree.txt": "Big?\n\tox\n\tant\n" });
  const args = [
    GAME_TREE,
    "grade",
    "ada",
    "--course",
    course,
    "--run",
    command,
    "--json",
    "r.json",
  ];
  const { status, stdout } = run(folder, [...args, ...flags]);
  const json = JSON.parse(folder.read("r.json"));
  const lost = json.tests
    .filter((t) => t.score < t.max_score)
    .map((t) => t.name.replace(/.*: /, ""));
  return { status, stdout, json, lost, folder };
}

const oracle = (course, quirks) => grade(course, `python3 -S oracle.py ${course} {} ${quirks}`);

describe("full marks", () => {
  test.each(["comsc205", "cps100", "csc236"])("for our own game in %s", (course) => {
    expect(grade(course, `node ${LEARNER} {} --course ${course}`)).toMatchObject({
      status: 0,
      lost: [],
    });
  });

  test("for the BinTree lab", () => {
    expect(grade("csc236", `node ${ROOT}/dist/labs/BinTree.js`).lost).toEqual([]);
  });

  test.each([
    ["comsc205", ""],
    ["comsc205", "welcome ready letters loops"],
    ["comsc205", "welcome lenient letters lists-once shouts"],
    ["comsc205", "lists-questions buffers ready"],
    ["comsc205", "loops-silently letters"],
    ["comsc205", "asks-to-learn restarts lenient"],
    ["comsc205", "pauses double-checks"],
    ["cps100", ""],
    ["cps100", "menu"],
    ["cps100", "mixed offers-to-save loops"],
    ["csc236", "letters"],
    ["csc236", "welcome lenient buffers"],
  ])("for a differently worded %s solution: %s", (course, habits) => {
    expect(oracle(course, habits)).toMatchObject({ status: 0, lost: [] });
  });
});

describe("a mistake loses its own points and no others", () => {
  test.each([
    ["always-no", "comsc205", ["learns on the yes side", "keeps the rest of the tree"]],
    ["always-no", "csc236", ["learns on the yes side", "keeps the rest of the tree"]],
    ["forgets-root", "comsc205", ["learns at the root"]],
    ["forgets-root", "cps100", ["learns at the root"]],
    ["loses-old", "comsc205", ["keeps the old thing"]],
    ["loses-old", "cps100", ["keeps the old thing"]],
    ["drops-markers", "cps100", ["saves a file that reads back right"]],
    ["appends", "cps100", ["saves a file that reads back right"]],
    ["mirrored", "comsc205", ["reaches every leaf, with yes on the left"]],
    [
      "wrong-side",
      "csc236",
      ["learns on the yes side", "learns on the no side", "learns a second time"],
    ],
    ["chops", "comsc205", ["reads a last line that has no newline"]],
    ["stray-cr", "comsc205", ["reads CRLF line ends"]],
    ["hard-codes", "comsc205", ["reads the file it is given"]],
    ["never-lists", "comsc205", ["lists the things"]],
    ["never-quits", "comsc205", ["quits"]],
    ["ignores-side", "comsc205", ["learns on the yes side", "learns on the no side"]],
  ])("%s in %s", (mistake, course, lost) => {
    expect(oracle(course, mistake)).toMatchObject({ status: 1, lost });
  });

  test.each([
    ["never-checks", "asks whether the guess was right", "plays again"],
    ["plays-once", "plays again", "asks whether the guess was right"],
    ["never-learns", "learns on the no side", "quits"],
  ])("%s loses '%s' but keeps '%s'", (mistake, loses, keeps) => {
    const { lost } = oracle("comsc205", mistake);
    expect([lost.includes(loses), lost.includes(keeps)]).toEqual([true, false]);
  });

  test("a lost point shows what was typed, what was expected and what appeared", () => {
    const { stdout, json } = oracle("comsc205", "forgets-root");
    expect(stdout).toMatch(
      /ada: 29\/30[^]*Typed: no \| wuzgrim \| Does it zeblox\? \| yes[^]*Expected: .*wuzgrim\n +Appeared: /,
    );
    expect(stdout).toContain("Left to a person, outside the total: Comments, naming, style");
    expect(json.score).toBe(29);
    expect(json.tests).toContainEqual(
      expect.objectContaining({
        score: 0,
        max_score: 1,
        output: expect.stringContaining("Typed:"),
      }),
    );
  });
});

describe("a program that cannot be followed needs a look", () => {
  test.each([
    ["a crash", "echo no such module >&2; exit 1", "no such module"],
    ["endless output", "yes hello", "printed without end"],
    ["escape codes", "printf '\\033[2Jhello'", "\n           hello"],
  ])("%s", (_name, command, shown) => {
    const { status, stdout } = grade("csc236", command);
    expect([status, stdout]).toEqual([1, expect.stringContaining("ada: ?/10, needs a look")]);
    expect(stdout).toContain(shown);
  });

  test("a hang is ended, with its child processes", () => {
    const outside = folderWith();
    const { stdout } = grade(
      "csc236",
      `sleep 600 & echo $! > ${outside.path("pid")}; wait`,
      "--timeout",
      "1",
    );
    expect(stdout).toContain("It hangs");
    const state = spawnSync("ps", ["-o", "stat=", "-p", outside.read("pid").trim()], {
      encoding: "utf8",
    });
    expect(state.stdout).toMatch(/^(Z.*\n)?$/);
  });

  test("a failed build", () => {
    expect(grade("csc236", "true", "--build", "echo bad syntax; false").stdout).toMatch(
      /build command failed[^]*bad syntax/,
    );
  });
});

test("several submissions give a row each, whatever they are called, and stay untouched", () => {
  const names = ["=1+1", `Zoë "$(touch x)", b`, "007"];
  const folder = folderWith(Object.fromEntries(names.map((name) => [`${name}/source.py`, ORACLE])));
  const flags = [
    "--build",
    "cp source.py built.py",
    "--run",
    `python3 -S built.py csc236`,
    "--csv",
    "marks.csv",
  ];
  const { status, stderr } = run(folder, [
    GAME_TREE,
    "grade",
    ...names,
    "gone",
    "--course",
    "csc236",
    ...flags,
  ]);
  expect(folder.read("marks.csv").split("\r\n").slice(1, 5)).toEqual([
    expect.stringMatching(/^'=1\+1,10,10,full marks,/),
    expect.stringMatching(/^"Zoë ""\$\(touch x\)"", b",10,10,full marks,/),
    expect.stringMatching(/^'007,10,10,full marks,/),
    expect.stringMatching(/^gone,,10,needs a look,/),
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("[4/4]")]);
  expect(fs.readdirSync(folder.path("007"))).toEqual(["source.py"]);
});
