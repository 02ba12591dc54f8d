/** Classes of placeholder students, in each platform's layout. */
import fs from "node:fs";
import { describe, expect } from "vitest";
import { unpack } from "../../../src/tools/classroom/archives.js";
import { filesUnder } from "../../../src/tools/classroom/files.js";
import { findHandIns } from "../../../src/tools/classroom/handIns.js";
import { identicalGroups } from "../../../src/tools/classroom/identical.js";
import { folderWith, unixTest as test } from "../../helpers/folder.js";
import { grade, under, zipOf } from "./support.js";

/** Each hand-in's label, with the files that it unpacks to. */
async function unpacked(...names) {
  const found = {};
  for (const handIn of (await findHandIns(names)).handIns) {
    const { folder, objection } = await handIn.fetch(folderWith().dir);
    found[handIn.label] = objection?.message ?? filesUnder(folder);
  }
  return found;
}

describe("finding each student's files", () => {
  const canvas = {
    "onestudent_1_51_Game-1.java": "",
    "onestudent_1_52_tree_2_3_b.txt": "",
    "_2_53_game-2.py": "",
    "_2_52_tree-1.txt": "",
    "threestudent_3_text.html": "",
    "__MACOSX/._onestudent_1_50_Game.java": "",
    ".DS_Store": "",
  };
  const students = {
    "onestudent (1)": ["Game.java", "tree_2_3_b.txt"],
    "(2)": ["game.py", "tree.txt"],
    "threestudent (3)": ["text.html"],
  };

  test("in a Canvas download that is zipped, unpacked, zipped again or named file by file", async () => {
    const folder = folderWith({
      ...under("unpacked/", { ...canvas, "export.csv": "" }),
      "a.zip": await zipOf(canvas),
      "lab_6_2031_all.zip": await zipOf(under("submissions/", canvas)),
    });
    for (const name of ["a.zip", "lab_6_2031_all.zip", "unpacked"]) {
      expect(await unpacked(folder.path(name))).toEqual(students);
    }
    const files = Object.keys(canvas).slice(0, 5);
    expect(await unpacked(...files.map((name) => folder.path(`unpacked/${name}`)))).toEqual(
      students,
    );
  });

  /** A Canvas download of one student's files, oldest first. */
  const canvasOf = (names) =>
    folderWith(Object.fromEntries(names.map((name, at) => [`one_1_${51 + at}_${name}`, ""]))).dir;

  test.each([
    ["Game-1.test.ts Makefile-1 animals-20.txt", "Game.test.ts Makefile animals-20.txt"],
    ["animals-20-1.txt lab-1.2.txt", "animals-20.txt lab-1.2.txt"],
    ["tree.txt tree-2.txt", "tree-2.txt tree.txt"],
    ["tree-2.txt tree.txt", "tree-2.txt tree.txt"],
    ["tree-1.txt tree-2-1.txt", "tree-2.txt tree.txt"],
    ["tree-1.txt tree-2.txt", "tree-1.txt tree-2.txt"],
    ["tree.txt tree.txt", "older-1-tree.txt tree.txt"],
  ])("Canvas's %s are %s, and no file is dropped", async (names, own) => {
    expect(await unpacked(canvasOf(names.split(" ")))).toEqual({ "one (1)": own.split(" ") });
  });

  test("a person chooses between two versions of a source file", async () => {
    expect((await unpacked(canvasOf(["Game.java", "Game-1.java"])))["one (1)"]).toContain(
      '"Game.java" and "Game-1.java", which may be versions of one file',
    );
  });

  test("in each of Moodle's layouts", async () => {
    const folder = folderWith({
      "Student One_1_assignsubmission_file/game-1.py": "",
      "Student Two_2_assignsubmission_file_/lab.zip": await zipOf({ "a/b/game.py": "" }),
      "Student Three_3_assignsubmission_file_game.py": "",
    });
    const expected = {
      "Student One (1)": ["game-1.py"],
      "Student Two (2)": ["game.py"],
      "Student Three (3)": ["game.py"],
    };
    expect(await unpacked(folder.dir)).toEqual(expected);
    expect(await unpacked(...folder.list().map(folder.path))).toEqual(expected);
  });

  test("every kind of suffix that Canvas adds to a copy comes off", async () => {
    const uuid = "3f2a9c1e-7b1d-4c55-9a0e-1d2c3b4a5f60";
    const folder = folderWith({
      [`one_1_51_A-${uuid}.java`]: "",
      [`one_1_52_B-1-${uuid}-2.java`]: "",
    });
    expect(await unpacked(folder.dir)).toEqual({ "one (1)": ["A.java", "B.java"] });
  });

  test("on Blackboard the receipt says who it is, and the latest attempt counts", async () => {
    const folder = folderWith({
      "Lab_6_s_one_attempt_2031-03-02-09-00-00.txt": "Name: Student One (s_one)\n",
      "Lab_6_s_one_attempt_2031-03-02-09-00-00_old.py": "",
      "Lab_6_s_one_attempt_2031-03-03-08-00-00_new.py": "",
      "Lab_6_t_one_attempt_2031-03-02-09-00-00_game.py": "",
    });
    expect(await unpacked(folder.dir)).toEqual({
      "Student One (s_one)": ["new.py"],
      "(Lab_6_t_one)": ["game.py"],
    });
  });

  test.each([
    (time) => `1-7 - Student One - Mar 2, 2031 ${time}/`,
    (time) => `1-7 - Student One - Mar 2, 2031 ${time.replace(/\d\d /, ":$&")} - `,
    (time) => `1-7 - Student One - 2 March, 2031 ${time}/`,
    (time) => `1-7 - N0123456 - Student One- 2 March, 2031 ${time} - `,
  ])("on Brightspace uploads are merged, and the later file of a name wins: %#", async (at) => {
    const folder = folderWith({
      [`${at("919 PM")}game.py`]: "old",
      [`${at("1019 PM")}game.py`]: "new",
      [`${at("1120 PM")}README.txt`]: "",
      "2-7 - Student Two - Mar 2, 2031 1205 AM - game.py": "",
      "index.html": "",
    });
    expect(await unpacked(folder.dir)).toEqual({
      "Student One (1)": ["README.txt", "game.py"],
      "Student Two (2)": ["game.py"],
    });
    const work = await (await findHandIns([folder.dir])).handIns[0].fetch(folderWith().dir);
    expect(fs.readFileSync(`${work.folder}/game.py`, "utf8")).toBe("new");
  });

  test.each([
    [["ann/game.py", "bo/Game.py"]],
    [["lab6/001/main.py", "lab6/002/main.py"]],
    [["ann_game.py", "bo_game.py"]],
  ])("%j is several people's work, and gets no mark", async (names) => {
    const files = Object.fromEntries(names.map((name) => [name, "print(input())"]));
    const folder = folderWith({ ...under("all/", files), "all.zip": await zipOf(files) });
    for (const name of ["all", "all.zip"].map(folder.path)) {
      expect((await unpacked(name))[name]).toMatch(/several people.*"students\/\*"/);
    }
  });

  test("one student's parts and versions are not", async () => {
    const names = [
      "GuessingGame.py",
      "UnrestrictedGuessingGame.py",
      "hw6_abc.py",
      "iodemo.py",
      "old/game.py",
      "part2/game.py",
    ];
    const folder = folderWith(Object.fromEntries(names.map((name) => [name, "print(input())"])));
    expect(await unpacked(folder.dir)).toEqual({ [folder.dir]: names });
  });

  test("one student's zip or folder is not taken for a download", async () => {
    const files = { "game.py": "", "run_1_2_out.txt": "" };
    const folder = folderWith({ ...under("own/", files), "own.zip": await zipOf(files) });
    for (const name of ["own", "own.zip"].map(folder.path)) {
      expect(await unpacked(name)).toEqual({ [name]: Object.keys(files) });
    }
  });

  test("students whose own names for files look like Canvas's are kept apart", async () => {
    const folder = folderWith({
      "ann/lab_6_2031_game.py": "",
      "bob/lab_6_2031_game.py": "",
      "cat_7_2031_lab.zip": await zipOf({ "cat.py": "" }),
      "dan_7_2031_lab.zip": await zipOf({ "dan.py": "" }),
    });
    expect(await unpacked(...folder.list().map(folder.path))).toEqual({
      [folder.path("ann")]: ["lab_6_2031_game.py"],
      [folder.path("bob")]: ["lab_6_2031_game.py"],
      [folder.path("cat_7_2031_lab.zip")]: ["cat.py"],
      [folder.path("dan_7_2031_lab.zip")]: ["dan.py"],
    });
  });
});

describe("a bad zip costs only its own student", () => {
  const replaced = (zip, from, to) =>
    Buffer.from(zip.toString("latin1").replaceAll(from, to), "latin1");
  const nested = async (depth) =>
    zipOf(depth === 0 ? { "a.py": "" } : { "in.zip": await nested(depth - 1) });
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, i) => [`${i}.txt`, ""]));

  test.each([
    [/is broken/, async () => (await zipOf({ "a.py": "print()" })).subarray(0, 40)],
    [
      /a.py is damaged/,
      async () => replaced(await zipOf({ "a.py": "yes" }, { compress: false }), "yes", "nay"),
    ],
    [
      /outside its own folder/,
      async () => replaced(await zipOf({ "up/up/a.py": "" }), "up/", "../"),
    ],
    [
      /outside its own folder/,
      async () => replaced(await zipOf({ "Xgone/a.py": "" }), "Xgone", "/gone"),
    ],
    [/"lab\/a.py" could not be unpacked/, () => zipOf({ lab: "", "lab/a.py": "" })],
    [/could not be unpacked \(ENAMETOOLONG\)/, () => zipOf({ ["a".repeat(300)]: "" })],
    [/3 levels of zips/, () => nested(3)],
    [/5,000 files/, () => zipOf(many, { compress: false })],
  ])("%s", async (cause, make) => {
    const download = await zipOf({ "one_1_1_lab.zip": await make(), "two_2_2_a.py": "" });
    expect(await unpacked(folderWith({ "c.zip": download }).path("c.zip"))).toEqual({
      "one (1)": expect.stringMatching(cause),
      "two (2)": ["a.py"],
    });
  });

  test("and beside a good program it is only noted", async () => {
    const folder = folderWith({ "c/one_1_1_old.zip": "PK", "c/one_1_2_game.py": "70" });
    expect((await grade(folder, "c")).stdout).toMatch(
      /full marks\n +Left out: The zip "old.zip" is broken/,
    );
  });

  test.each(["lab.tar.gz", "lab.rar", "lab.7z"])(
    "%s gets the advice to unpack it",
    async (name) => {
      const folder = folderWith({ [`one_1_1_${name}`]: "" });
      expect((await unpacked(folder.dir))["one (1)"]).toContain("is not a zip. Unpack it yourself");
    },
  );

  test("but a full disk is not blamed on the work", async () => {
    const full = Object.assign(new Error("full"), { code: "ENOSPC", syscall: "write" });
    const entries = [{ name: "a.py", size: 1, read: () => Promise.reject(full) }];
    await expect(unpack(entries, folderWith().path("work"))).rejects.toBe(full);
  });

  test("too many megabytes are refused before anything is written", async () => {
    const folder = folderWith();
    const entries = [{ name: "big.txt", size: 201 * 2 ** 20 }];
    await expect(unpack(entries, folder.path("work"))).rejects.toThrow("200 MB");
    expect(folder.list()).toEqual([]);
  });
});

test("files that most of the class has do not count when comparing source", () => {
  const hashes = new Map([..."abcdefg"].map((label) => [label, ["starter", `own ${label}`]]));
  expect(identicalGroups(hashes.set("h", ["own a"]))).toEqual([["a", "h"]]);
});
