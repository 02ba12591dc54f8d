/** Runs the built grader on programs of our own. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { under } from "../classroom/support.js";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { GAME_TREE } from "../../helpers/programs.js";

/** The text of one of the test programs. */
export function program(name) {
  return fs.readFileSync(`${ROOT}/test/tools/grader/programs/${name}`, "utf8");
}

/** What `grade` returns for a program with no fault. */
export const FULL_MARKS = { status: 0, lost: [], looks: [] };

/** The files of oracle.py, as a solution to `course` with some habits and mistakes. */
export function oracleFiles(course, quirks) {
  return { "oracle.py": program("oracle.py"), quirks: `${course} ${quirks}` };
}

/** Grades the oracle. -S starts Python sooner. Finding the command has tests of its own. */
export function oracle(course, quirks, settings = {}, files = {}) {
  const run = ["--run", "python3 -S oracle.py {}"];
  return grade({ ...oracleFiles(course, quirks), ...files }, { extends: course, ...settings }, run);
}

/** A submission in the shape of our starters, which needs only Node. */
export function nodeProject(argument = "") {
  const scripts = { start: `node learner.mjs ${argument}` };
  return { "package.json": JSON.stringify({ scripts }), "learner.mjs": program("learner.mjs") };
}

/** Runs `game-tree` in `folder`. */
export function gameTree(folder, args, variables = {}) {
  const options = { cwd: folder.dir, env: { ...process.env, ...variables } };
  return spawnSync(process.execPath, [GAME_TREE, ...args], { ...options, encoding: "utf8" });
}

/** Grades one submission. `course` is a name, or the contents of a course file. */
export function grade(files, course, flags = [], variables = {}) {
  const folder = folderWith({ ...under("work/", files), "ours.json": JSON.stringify(course) });
  const name = typeof course === "string" ? course : "ours.json";
  const args = ["grade", "work", "--course", name, "--json", "r.json", ...flags];
  const { status, stdout } = gameTree(folder, args, variables);
  const json = JSON.parse(folder.read("r.json"));
  const checks = (label) =>
    stdout.match(new RegExp(`(?<=^  ${label} \\S+ +(.*: )?)[a-z][^:\\n]*$`, "gm")) ?? [];
  const starts = Number(/Starts: (\d+)/.exec(stdout)?.[1]);
  return { status, stdout, json, starts, lost: checks("LOST"), looks: checks("LOOK") };
}
