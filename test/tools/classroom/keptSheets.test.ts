/**
 * Sheets that earlier releases saved open whole. Each file in kept/ was written by the release that
 * it is named after, filled in, and saved by that release again. Never edit one to make a test pass.
 */
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { folderWith, unixTest as test } from "../../helpers/folder.js";
import { confirmAll, grade } from "./support.js";

const kept = (name) => fs.readFileSync(path.join(import.meta.dirname, "kept", name), "utf8");

const AUTOMATIC = [
  { name: "reaches every leaf, with yes on the left", points: 4 },
  { name: "plays again", points: 2 },
];
const STYLE = { name: "Style; naïve names", points: 4, isByHand: true };

/** The class that the sheets were made for. Everybody passed, and Cy handed in a second time. */
function classOf(release) {
  const game = kept("game.py");
  const folder = folderWith({
    "sheet.csv": kept(`${release}.csv`),
    "class/ann_1_51_game.py": game,
    "class/bo_2_52_game.py": game,
    "class/zoë_3_53_game.py": game,
    "class/cy_4_54_game.py": `${game}# again\n`,
  });
  const marks = AUTOMATIC.map((line) => ({
    ...line,
    outcome: "passed",
    score: line.points,
    why: "",
  }));
  /** The scores of Ann, Bo, Cy and Zoë. */
  const scores = async (...byHand) => {
    const rubric = [...AUTOMATIC, STYLE, ...byHand];
    const marker = {
      title: "course lab",
      rubric,
      leftToAPerson: [],
      files: [],
      mark: async () => ({ marks }),
    };
    await grade(folder, "class", { marks: "sheet.csv", csv: "all.csv", feedback: "out" }, marker);
    return parse(folder.read("all.csv"), { columns: true, bom: true }).map(({ score }) => score);
  };
  return { folder, scores };
}

/** Each row's name, ID, three marks and comment. */
const typedIn = (text) => parse(text, { from: 2 }).map((row) => row.slice(0, 6));

test("a sheet of version 1 counts once it is confirmed", async () => {
  const { folder, scores } = classOf("46c7699");
  expect(await scores()).toEqual(["", "", "", ""]);
  confirmAll(folder);
  expect(await scores()).toEqual(["9", "7.5", "", ""]);
  expect(folder.read("out/ann_1.txt")).toContain("Comment: Très bien");
});

test("a sheet of version 2 counts at once, but for the row that it held, and loses its semicolons", async () => {
  const { folder, scores } = classOf("812a3d2");
  expect(await scores()).toEqual(["9", "5.5", "", ""]);
  expect(folder.read("out/ann_1.txt")).toContain("Comment: Très bien");
  expect(folder.read("sheet.csv")).not.toContain(";");
  confirmAll(folder);
  expect(await scores()).toEqual(["9", "5.5", "10", ""]);
});

test.each([
  ["46c7699", ["14", "12.5", "", ""]],
  ["812a3d2", ["14", "10.5", "15", ""]],
])(
  "when the rubric gains a line, the sheet of %s waits and loses nothing",
  async (release, totals) => {
    const { folder, scores } = classOf(release);
    const TESTS = { name: "Tests", points: 5, isByHand: true };
    await scores(TESTS);
    expect(typedIn(folder.read("sheet.csv"))).toEqual(typedIn(kept(`${release}.csv`)));

    const rows = parse(folder.read("sheet.csv"), { columns: true, bom: true });
    folder.write(
      "sheet.csv",
      stringify(
        rows.map((row) => ({ ...row, Tests: 5 })),
        { header: true },
      ),
    );
    expect((await scores(TESTS)).join("")).toBe("");
    confirmAll(folder);
    expect(await scores(TESTS)).toEqual(totals);
  },
);
