import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { GameTreeWriter } from "../../../src/index.js";
import { folderWith } from "../../helpers/folder.js";
import { LEARNER, PETS_FILE, run, start, typed } from "../../helpers/programs.js";
import { treeOf } from "../../helpers/trees.js";

const deadId = () => spawnSync(process.execPath, ["-e", "0"]).pid;

test("of two games that save at the same moment, one wins and the other is told", async () => {
  // This test's own sign holds both back until each has found the file unchanged.
  const sign = `.saving-${process.pid}-test`;
  const folder = folderWith({ "pets.dat": PETS_FILE, [sign]: "" });
  const games = ["bat", "owl"].map((thing) => {
    const game = start(folder, [LEARNER, "pets.dat"]);
    game.type(typed(`y, n, ${thing}, New?, y, n`));
    return game;
  });
  for (const game of games) await game.sees("discard) ");
  const waiting = new Set();
  await new Promise((resolve) => {
    const watcher = fs.watch(folder.dir, (_event, name) => {
      if (waiting.add(name.split("-")[1]).size === 2) resolve(watcher.close());
    });
    for (const game of games) game.child.stdin.end("\n\n");
  });
  fs.rmSync(folder.path(sign));
  await Promise.all(games.map((game) => game.ended));

  expect(games.filter((game) => game.output.includes("has changed on disk"))).toHaveLength(1);
  expect(
    folder
      .list()
      .map((name) => /bat|owl/.exec(folder.read(name))[0])
      .sort(),
  ).toEqual(["bat", "owl"]);
});

test("what a killed save left is cleared by the next save, but a live one's is not", () => {
  const [dead, live, old] = [
    `.saving-${deadId()}-a`,
    `.saving-${process.ppid}-b`,
    `.saving-${process.ppid}-c`,
  ];
  const folder = folderWith({ [dead]: "", [live]: "", [old]: "" });
  fs.utimesSync(folder.path(old), 0, 0);
  new GameTreeWriter(folder.path("f")).write(treeOf("cat"));
  expect(folder.list()).toEqual([live, "f"]);
});

test("what a killed save left is cleared by the next game", () => {
  const folder = folderWith({ [`.saving-${deadId()}-a`]: "", f: PETS_FILE });
  run(folder, [LEARNER, "f"]);
  expect(folder.list()).toEqual(["f"]);
});
