/** One hand-in's accident, or the machine's, must change nobody's mark. */
import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../helpers/folder.js";
import { runHere } from "../../helpers/inProcess.js";
import { GAME_TREE } from "../../helpers/programs.js";
import { grade, markerWith } from "./support.js";

const CLASS = { "ann/a.py": "70", "bo/a.py": "70" };

/** Ann's program empties the folder `levels` above its own, while Bo's needs its file to stay. */
function markerWithClimber(levels) {
  const marker = markerWith();
  const spoilt = [];
  const mark = async (folder, scratch) => {
    fs.writeFileSync(path.join(scratch, "built"), "");
    await setTimeout(folder.endsWith("ann") ? 20 : 100);
    if (folder.endsWith("ann")) {
      const above = path.join(scratch, "../".repeat(levels));
      if (!above.includes("game-tree-")) throw new Error("That is outside the run's own folder.");
      for (const name of fs.readdirSync(above)) fs.rmSync(above + name, { recursive: true });
    } else if (!fs.existsSync(path.join(scratch, "built"))) {
      spoilt.push(folder);
      return { marks: [{ name: "Works", points: 70, score: 0, outcome: "failed", why: "Gone." }] };
    }
    return marker.mark(folder);
  };
  return { ...marker, mark, spoilt };
}

test("a program that climbs a few folders does not reach a classmate's", async () => {
  const marker = markerWithClimber(3);
  const { stdout } = await grade(folderWith(CLASS), ["ann", "bo"], {}, marker);
  expect([stdout, marker.spoilt]).toEqual([expect.stringContaining("bo: 70/70"), []]);
});

test("after one that climbs further, the classmate is marked again", async () => {
  const { stdout } = await grade(folderWith(CLASS), ["ann", "bo"], {}, markerWithClimber(10));
  expect(stdout).toContain("bo: 70/70");
});

test("a full temporary folder is named, and the sheet is left alone", async () => {
  const folder = folderWith(CLASS);
  await grade(folder, ["ann", "bo"], { marks: "sheet.csv" });
  const sheet = folder.read("sheet.csv");
  const statfs = vi.spyOn(fs, "statfsSync").mockReturnValue({ bavail: 0, bsize: 4096 });
  onTestFinished(() => statfs.mockRestore());
  const { stderr, status } = await grade(folder, ["ann", "bo"], { marks: "sheet.csv" });
  expect([status, stderr]).toEqual([1, expect.stringContaining("the temporary folder is full")]);
  expect(folder.read("sheet.csv")).toBe(sheet);
});

test("an autograder is not written over a marks sheet", async () => {
  const folder = folderWith({ "lab1.csv": "name,Style\nAnn,2\n" });
  const args = [GAME_TREE, "gradescope", "--course", "csc236", "-o", "lab1.csv"];
  expect((await runHere(folder, args)).stderr).toContain("is not an autograder");
  expect(folder.read("lab1.csv")).toContain("Ann,2");
});
