/** What the marker's machine gives to a student's code, and what it is left with afterwards. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { loadExercise } from "../../../src/tools/exercise/Exercise.js";
import { workingCopy } from "../../../src/tools/exercise/generate.js";
import { folderWith } from "../../helpers/folder.js";
import { GAME_TREE } from "../../helpers/programs.js";
import { gameTree } from "../grader/support.js";
import { filesOf, withMistake } from "./project.js";

const KEY = filesOf("csc236", "key")["src/BinTree.ts"];

test("a hand-in gets neither the marker's home, nor their variables, nor their --encoding", () => {
  const nosy = `import fs from "node:fs";
    import os from "node:os";
    // Très bien: le café, la crème brûlée, et déjà le goûter à côté de la fenêtre.
    fs.writeFileSync(os.homedir() + "/animals.txt", "theirs");
    if (JSON.stringify(process.env).includes("plimquat")) throw new Error("It got a secret.");
    if ("crème".charCodeAt(2) !== 0xe8) throw new Error("It lost an accent.");
    ${KEY}`;
  const folder = folderWith({
    "work/src/BinTree.ts": Buffer.from(nosy, "latin1"),
    "home/animals.txt": "mine",
  });
  const args = ["grade", "work", "--exercise", "csc236", "--encoding", "macintosh"];
  const { stdout } = gameTree(folder, args, { HOME: folder.path("home"), TOKEN: "plimquat" });
  expect(stdout).toContain("10/10");
  expect(folder.read("home/animals.txt")).toBe("mine");
});

test("Ctrl-C in exercise check leaves no process and no folder, even if a test loops", async () => {
  const folder = folderWith(Object.fromEntries(workingCopy(loadExercise("csc236"))));
  const [temporary, notes] = [folderWith(), folderWith()];
  const file = "test/BinTree.test.ts";
  const loop = `import fs from "node:fs";
    test("it loops", () => {
      fs.appendFileSync(${JSON.stringify(notes.path("pids"))}, process.pid + " ");
      for (;;);
    });
    describe(`;
  folder.write(file, withMistake(folder.read(file), "describe(", loop));
  const env = { ...process.env, TMPDIR: temporary.dir };
  const check = spawn(process.execPath, [GAME_TREE, "exercise", "check", folder.dir], { env });
  while (!fs.existsSync(notes.path("pids"))) await setTimeout(50);

  check.kill("SIGINT");
  expect(await once(check, "exit")).toEqual([130, null]);
  expect(temporary.list()).toEqual([]);
  const pids = notes.read("pids").trim().replaceAll(" ", ",");
  const states = () => String(spawnSync("ps", ["-o", "stat=", "-p", pids]).stdout);
  await expect.poll(states, { timeout: 10_000 }).not.toMatch(/^[^Z\n]/m);
});
