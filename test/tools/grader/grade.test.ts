/** The parts of grading that need only Node and a shell. */
import fs from "node:fs";
import { describe, expect } from "vitest";
import { Workspace } from "../../../src/tools/grader/programs/Workspace.js";
import { folderWith, unixTest as test } from "../../helpers/folder.js";
import { GAME_TREE, run } from "../../helpers/programs.js";
import { gameTree, grade, program } from "./support.js";

const gradeCommand = (command, ...flags) =>
  grade({ "notes.txt": "" }, "csc236", ["--run", command, ...flags]);

describe("a program that cannot be followed needs a look, with its own cause", () => {
  test.each([
    ["echo no such module >&2; exit 1", /It crashed before its first prompt. no such module/],
    ["no-such-compiler", /lacks a program, which is not the student's fault[^]*no-such-compiler/],
    [
      "while :; do printf 'Shibboleth: '; read x; done",
      /No reply was seen to work at this prompt: "Shibboleth:"\s+It asked again after every yes/,
    ],
    ["printf 'Is it big? '; read x; printf 'Is it red? '; read x", /never asked about "mammal"/],
    ["printf '\\033[2Jhello'", /It finished before its first prompt[^]*\n {11}hello/],
  ])("%s", (command, cause) => {
    const { status, stdout } = gradeCommand(command);
    expect([status, stdout]).toEqual([1, expect.stringContaining("work: ?/10, needs a look")]);
    expect(stdout).toMatch(cause);
  });

  test("one that prints without end is dropped after two starts", () => {
    const { stdout, starts } = grade({ "notes.txt": "" }, "comsc205", ["--run", "yes hello {}"]);
    expect([starts, stdout]).toEqual([2, expect.stringContaining("It printed without end")]);
  });

  test("a failed build", () => {
    const { stdout } = gradeCommand("true", "--build", "echo bad syntax; false");
    expect(stdout).toMatch(/build command failed[^]*\n +bad syntax/);
  });

  test("a folder with no program", () => {
    expect(grade({ "essay.pdf": "" }, "csc236").stdout).toContain("No main program");
  });
});

describe("programs that read the tree file and cannot play from it", () => {
  const CHOKES = `printf 'File: '; read name; cat "$name" >/dev/null && kill -SEGV $$`;
  const gradeAll = (scripts) => {
    const folder = folderWith(Object.fromEntries(scripts.map((text, i) => [`${i}/game.sh`, text])));
    folder.write("ours.json", '{ "format": "qa", "points": { "plays again": 1 } }');
    const flags = ["--course", "ours.json", "--run", "sh game.sh {}", "--details", "d.txt"];
    const { stderr } = gameTree(folder, ["grade", ...Object.keys(scripts), ...flags]);
    return { stderr, details: folder.read("d.txt") };
  };

  test("bring one notice of how to describe a format, and take few starts", () => {
    const { stderr, details } = gradeAll([CHOKES, CHOKES, CHOKES]);
    expect(stderr.match(/The format seems wrong/g)).toHaveLength(1);
    expect(stderr).toContain('"format": { "question":');
    expect(details).toMatch(/Starts: 4\n[^]*It read the tree file but could not play from it/);
  });

  test("bring no notice if only one is like that", () => {
    expect(gradeAll([program("quick.sh"), CHOKES]).stderr).toBe("");
  });
});

test("without the terminal's package, it says what to install before any marking", () => {
  const missing = `const Module = require("module"), load = Module._load;
    Module._load = (name, ...rest) => load(name.replace("node-pty-", "missing-"), ...rest);`;
  const args = ["-r", "./omit.cjs", GAME_TREE, "grade", ".", "--course", "csc236"];
  const { status, stdout, stderr } = run(folderWith({ "omit.cjs": missing }), args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^--course needs the package @lydell\/node-pty-.*--include=optional\.\n/);
});

test("a submission's time runs out, however quick each reply is", () => {
  const workspace = new Workspace(folderWith().dir, folderWith().dir, 0);
  expect(() => workspace.secondsForReply()).toThrow("A larger --timeout gives it more");
});

test("a file name from a student's source never leads outside the game's copy", () => {
  const [work, scratch, outside] = [folderWith(), folderWith(), folderWith()];
  fs.symlinkSync(outside.dir, work.path("link"));
  const names = [outside.path("a.txt"), "link/b.txt", "../../c.txt", "../e.txt", "data/d.txt"];
  const files = Object.fromEntries(names.map((name) => [name, "tree"]));
  const workspace = new Workspace(work.dir, scratch.dir, 1);
  workspace.stop(workspace.start("true", ".", files));
  workspace.close();
  expect([outside.list(), scratch.list().includes("c.txt")]).toEqual([[], false]);
  expect(["game/e.txt", "game/work/data/d.txt"].map(scratch.read)).toEqual(["tree", "tree"]);
});

test("on Windows it refuses at once, and points to WSL", () => {
  const pretend = 'Object.defineProperty(process, "platform", { value: "win32" })';
  const args = ["-r", "./windows.cjs", GAME_TREE, "grade"];
  const { status, stderr } = run(folderWith({ "windows.cjs": pretend }), args);
  expect([status, stderr]).toEqual([2, expect.stringContaining("WSL")]);
});

test("the CSV keeps its columns, its cells stay text, and the students' folders are untouched", () => {
  const names = ["=1+1", `Zoë "$(touch x)", b`, "007", "Mar 3", "TRUE", "3/4", "Lab 3"];
  const folder = folderWith(Object.fromEntries(names.map((name) => [`${name}/notes.txt`, ""])));
  const flags = ["--course", "comsc205", "--build", "touch built; false", "--csv", "m.csv"];
  gameTree(folder, ["grade", ...names, "gone", ...flags]);
  const [header, ...rows] = folder.read("m.csv").split("\r\n");
  expect(header).toMatch(
    /^\ufeffsubmission,score,max_score,status,File Reading,Guessing Game,Unrestricted Features,"Comments, naming, style",output,name,id,adjustment$/,
  );
  expect(rows.map((row) => row.split(",,100,needs a look")[0])).toEqual([
    "'=1+1",
    `"Zoë ""$(touch x)"", b"`,
    "'007",
    "'Mar 3",
    "'TRUE",
    "'3/4",
    "Lab 3",
    "gone",
    "",
  ]);
  expect(fs.readdirSync(folder.path("007"))).toEqual(["notes.txt"]);
});
