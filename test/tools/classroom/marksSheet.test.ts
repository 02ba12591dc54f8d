/** Marks by hand, over a whole term. The automatic line is out of 70, and Style is out of 30. */
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fs from "node:fs";
import { describe, expect, onTestFinished, vi } from "vitest";
import { folderWith, unixTest as test } from "../../helpers/folder.js";
import { grade, markerWith, under, zipOf } from "./support.js";

const EXPORT = "Student,ID,Lab (1)\nPoints Possible,,100\nAnn,1,5\nBo,2,5\nZoë,3,5\n";
const OPTIONS = {
  marks: "sheet.csv",
  gradebook: "export.csv",
  upload: "up.csv",
  feedback: "out",
  csv: "all.csv",
};
const UNCHANGED = "5";

/** A class in which Ann has 56 and Bo needs a look, with `sheet` if one is given. */
function classWith(sheet) {
  const files = { "class/ann_1_51_a.py": "56", "class/bo_2_52_a.py": "?", "export.csv": EXPORT };
  const folder = folderWith(sheet === undefined ? files : { ...files, "sheet.csv": sheet });
  const run = (marker = markerWith({ Style: 30 }), more = {}) =>
    grade(folder, "class", { ...OPTIONS, ...more }, marker);
  const uploaded = () => folder.read("up.csv").match(/(?<=,\d,).*/g);
  const rows = () => parse(folder.read("sheet.csv"), { columns: true, bom: true });
  /** Types `cells` in the row of that name, and saves as a spreadsheet would. */
  const type = (name, cells) => {
    const all = rows().map((row) => (row.name === name ? { ...row, ...cells } : row));
    folder.write("sheet.csv", stringify(all, { header: true }));
  };
  return { folder, run, uploaded, rows, type };
}

test("a missing sheet is written with a ? wherever a person is needed, and nobody has a total", async () => {
  const { folder, run, uploaded } = classWith();
  const { stdout } = await run();
  expect(stdout).toContain("Do not upload");
  expect(
    folder
      .read("sheet.csv")
      .replace(/work \w+/g, "work X")
      .split("\r\n"),
  ).toEqual([
    "\ufeffname,id,Works,Style,comment,adjustment,confirm,marked for",
    "Ann,1,,?,,,,exercise lab; work X; Works out of 70; Style out of 30;",
    "Bo,2,?,?,,,,exercise lab; work X; Works out of 70; Style out of 30;",
    "",
  ]);
  expect(uploaded()).toEqual([UNCHANGED, UNCHANGED, UNCHANGED]);
  expect(stdout).toMatch(/^ann \(1\): 56\/70 so far[^]*Fill in each "\?" in sheet.csv/);
});

test("a sheet of version 1 counts, reaches the feedback and the upload, and gains its stamps", async () => {
  const { folder, run, uploaded, rows } = classWith(
    "\ufeffname,id,Works,Style,comment\r\nAnn,1,,20,Good names\r\nBo,2,70,?,\r\n",
  );
  await run();
  expect(uploaded()).toEqual(["76", UNCHANGED, UNCHANGED]);
  expect(folder.read("out/Ann_1.txt")).toMatch(
    /by hand: 76\/100[^]*LOST 20\/30 +Style \(marked by hand\)\n\nComment: Good names/,
  );
  expect(rows()[0]).toMatchObject({
    Style: "20",
    "marked for": expect.stringContaining("lab; work"),
  });

  const upgraded = folder.read("sheet.csv");
  await run();
  expect([uploaded()[0], folder.read("sheet.csv")]).toEqual(["76", upgraded]);
});

test("a number wins over the automatic mark, and a ? holds it back", async () => {
  const { run, uploaded } = classWith("name,id,Works,Style,comment\nAnn,1,?,30,\nBo,2,0,0,\n");
  expect((await run()).stdout).toContain('counts once you empty its "?": 1: ann (1)');
  expect(uploaded()).toEqual([UNCHANGED, "0", UNCHANGED]);
  const overruled = classWith("name,id,Works,Style,comment\nAnn,1,70,30,\n");
  await overruled.run();
  expect(overruled.uploaded()[0]).toBe("100");
});

describe("a mark by hand knows what it was given for", () => {
  test("after a resubmission it is kept, but counts only once it is confirmed", async () => {
    const { folder, run, uploaded, rows, type } = classWith();
    await run();
    type("Ann", { Style: "20" });
    type("Bo", { Works: "0", Style: "0", comment: "Not code" });
    folder.write("class/bo_2_53_a-1.py", "70");

    for (const { stdout } of [await run(), await run()]) {
      expect(stdout).toContain(
        "bo (2): the work has changed. Works: 0 by hand, automatic now 70/70",
      );
      expect(stdout).toContain('empty its "confirm" cell in sheet.csv');
    }
    expect(uploaded()).toEqual(["76", UNCHANGED, UNCHANGED]);
    expect(rows()[1]).toMatchObject({
      Works: "0",
      comment: "Not code",
      confirm: "? the work has changed",
    });
    expect(folder.read("out/Bo_2.txt")).not.toContain("Not code");

    type("Bo", { Works: "", Style: "25", comment: "", confirm: "" });
    await run();
    expect(uploaded()[1]).toBe("95");
  });

  test("a penalty alone is held back by a resubmission too", async () => {
    const { folder, run, uploaded, type } = classWith();
    await run(markerWith());
    type("Ann", { adjustment: "-7" });
    folder.write("class/ann_1_51_a.py", "70");
    await run(markerWith());
    expect(uploaded()[0]).toBe(UNCHANGED);
    expect(folder.read("all.csv")).toContain("ann (1),,70,needs a look");
  });

  test("the same files in a new zip are the same work, and so is a folder that holds the sheet", async () => {
    const folder = folderWith({ "ann/a.py": "70" });
    const run = (work) =>
      grade(folder, work, { marks: "ann/s.csv", feedback: "ann/out" }, markerWith({ Style: 30 }));
    await run("ann");
    folder.write("ann/s.csv", folder.read("ann/s.csv").replace("?", "30"));
    expect((await run("ann")).stdout).toContain("100/100");

    const zipped = classWith();
    fs.rmSync(zipped.folder.path("class/ann_1_51_a.py"));
    zipped.folder.write("class/ann_1_51_a.zip", await zipOf({ "a.py": "70" }));
    await zipped.run();
    zipped.type("Ann", { Style: "30" });
    zipped.folder.write("class/ann_1_51_a.zip", await zipOf(under("lab/", { "a.py": "70" })));
    await zipped.run();
    expect(zipped.uploaded()[0]).toBe("100");
  });

  test.each([
    [60, "30", "66.15"],
    [10, "10", "82.5"],
  ])("after Style becomes %i points, its marks wait for a person", async (points, mark, total) => {
    const { run, uploaded, type } = classWith();
    await run();
    type("Ann", { Style: "30" });
    const { stdout } = await run(markerWith({ Style: points }));
    expect(stdout).toContain(`Style was out of 30. Style: 30 by hand, maximum ${points}`);
    expect(uploaded()[0]).toBe(UNCHANGED);
    type("Ann", { Style: mark, confirm: "yes" });
    await run(markerWith({ Style: points }));
    expect(uploaded()[0]).toBe(total);
  });

  test("another lab's sheet is refused, by its stamps or else by its columns", async () => {
    const { folder, run } = classWith();
    await run();
    const before = folder.read("sheet.csv");
    const next = await run({ ...markerWith({ Style: 30 }), title: "exercise next" });
    expect(next.stderr).toContain("the sheet of the exercise lab, and not of the exercise next");
    expect([next.status, folder.read("sheet.csv")]).toEqual([2, before]);
    const old = await classWith("name,id,Counts wins,Style,comment\nAnn,1,,2,\n").run();
    expect(old.stderr).toContain("seems to be another lab's sheet");
  });
});

describe("an adjustment", () => {
  test.each([
    ["5", "91"],
    ["+20", "106"],
    ["-2,5", "83.5"],
    ["−6", "80"],
    ["-200", "0"],
    ["?", UNCHANGED],
  ])("of %s takes 86 to %s on Canvas", async (points, total) => {
    const { run, uploaded } = classWith(`name;id;Works;Style;adjustment\nAnn;1;;30;${points}\n`);
    await run();
    expect(uploaded()[0]).toBe(total);
  });

  test("is shown in the feedback, and is cut to Moodle's maximum", async () => {
    const folder = folderWith({
      "class/Ann_1_assignsubmission_file/a.py": "70",
      "export.csv": "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ann,,10\n",
      "sheet.csv": "name,id,Works,adjustment\nAnn,1,,5\n",
    });
    expect((await grade(folder, "class", OPTIONS)).stdout).toMatch(
      /Cut to the maximum.*: Ann \(1\)/,
    );
    expect(folder.read("up.csv")).toContain("Ann,10,10");
    expect(folder.read("out/Ann_1.txt")).toContain("75/70.\nThat includes an adjustment of +5.");
  });

  test("has another heading if a line of the rubric has its name", async () => {
    const { run, uploaded, rows } = classWith("name,id,Works,Adjustment\nAnn,1,,30\n");
    await run(markerWith({ Adjustment: 30 }));
    expect([uploaded()[0], rows()[0]["adjustment (sheet)"]]).toEqual(["86", ""]);
  });
});

describe("a spreadsheet may", () => {
  test("sort, title and add to the sheet, with semicolons and decimal commas", async () => {
    const sheet =
      "Lab 6, spring;;;;;\r\nID;Name;mine;Comment;Style;Works\r\n2;Bo;très bien, café;x;29,5; 1.5\r\n;;;;;\r\n1;Ann;;;0;\r\n";
    const { folder, run, uploaded } = classWith(Buffer.from(sheet, "latin1"));
    folder.write("class/zoë_3_53_a.py", "70");
    expect((await run(undefined, { encoding: "windows-1252" })).stdout).toContain(
      'In the sheet, but not counted: 1: the column "mine"',
    );
    expect(uploaded()).toEqual(["56", "31", UNCHANGED]);
    expect(fs.readFileSync(folder.path("sheet.csv"), "latin1")).toMatch(
      /^Lab 6, spring;[^]*\n2;Bo;très bien, café;x;29,5; 1.5;[^]*\n3;Zoë;;;\?;/,
    );
  });

  test("sort the headings in among the students", async () => {
    const { folder, run, uploaded } = classWith("Ann,;1;;30\nname;id;Works;Style\nBo;2;1;1\n");
    await run();
    expect(uploaded()).toEqual(["86", "2", UNCHANGED]);
    expect(folder.read("sheet.csv").match(/Ann/g)).toHaveLength(1);
  });

  test.each(["1234", "1234.00", '"1,234"', "'001234"])("write the ID 001234 as %s", async (id) => {
    const folder = folderWith({
      "class/ann_001234_51_a.py": "70",
      "s.csv": `name,id,Style\nAnn,${id},30\n`,
    });
    const { stdout } = await grade(folder, "class", { marks: "s.csv" }, markerWith({ Style: 30 }));
    expect(stdout).toContain("100/100");
  });

  test("save in an older encoding, which --encoding names", async () => {
    const { folder, run } = classWith(
      Buffer.from("name,id,Works,Style,comment\nAnn,1,,30,Très bien\n", "latin1"),
    );
    expect((await run()).stderr).toMatch(/That gives "Tr.s" on line 2.*--encoding/);
    await run(undefined, { encoding: "windows-1252" });
    expect(folder.read("out/Ann_1.txt")).toContain("Comment: Très bien");
  });
});

test("a row with no hand-in is kept, and named", async () => {
  const { run, rows } = classWith("name,id,Works,Style,comment\nCy,9,1,2,keep\n");
  expect((await run()).stdout).toContain("the row of Cy");
  expect(rows()).toMatchObject([{ name: "Cy", comment: "keep" }, { name: "Ann" }, { name: "Bo" }]);
});

test("what is typed while the marking runs is not lost", async () => {
  const { folder, run, rows } = classWith();
  const marker = markerWith({ Style: 30 });
  const mark = (work) => (folder.write("sheet.csv", "name,id,Style\nAnn,1,9\n"), marker.mark(work));
  await run({ ...marker, mark });
  expect(rows()).toMatchObject([{ Style: "9" }, { Style: "?" }]);
});

test("work from no platform keeps its row, however its path is typed", async () => {
  const folder = folderWith({ "all/007/a.py": "70", "all/bo/a.py": "70" });
  const run = (work) => grade(folder, work, { marks: "s.csv" }, markerWith({ Style: 30 }));
  await run(["all/007", "all/bo"]);
  folder.write("s.csv", folder.read("s.csv").replace("'007,,,?", "'007,,,30"));
  expect((await run("./all/007/")).stdout).toContain("100/100, full marks");
});

test("the folder to mark is chosen in the student's own row", async () => {
  const { folder, run, uploaded, rows, type } = classWith();
  fs.rmSync(folder.path("class/ann_1_51_a.py"));
  folder.write("class/ann_1_51_a.tar", "packed");
  folder.write("unpacked/a.py", "63");
  await run(markerWith());
  expect(rows()[0].folder).toBe("?");
  type("Ann", { folder: "./unpacked" });
  await run(markerWith());
  expect([uploaded()[0], rows().length]).toEqual(["90", 2]);
});

test("an interrupted run replaces no file, and gives no score to those that it did not reach", async () => {
  const { folder, run } = classWith("name,id,Works,Style\nAnn,1,,30\nBo,2,,30\n");
  await run();
  const kept = () => ["sheet.csv", "up.csv", "out/Ann_1.txt"].map(folder.read);
  const before = kept();
  fs.rmSync(folder.path("all.csv"));
  const exit = vi.spyOn(process, "exit").mockImplementation(() => {});
  onTestFinished(() => exit.mockRestore());
  const mark = () => new Promise(() => process.emit("SIGINT"));
  expect((await run({ ...markerWith({ Style: 30 }), mark })).stdout).toContain(
    "Interrupted after 0 of 2",
  );
  expect(exit).toHaveBeenCalledWith(130);
  expect(kept()).toEqual(before);
  expect(folder.read("all.csv")).toContain("ann (1),,100,needs a look");
});

test.each([
  ["Ann,1,,31,", 'row 2 (Ann) has "31" in the column "Style". Give a plain number from 0 to 30'],
  ["Ann,1,-1,,", 'row 2 (Ann) has "-1" in the column "Works"'],
  ["Ann,1,,3/4,", 'has "3/4"'],
  ["Ann,1,,,-10%", 'has "-10%" in the column "adjustment". Give points'],
  ["Ann,1,,2,5,fine", "row 2 (Ann) has more cells than there are headings"],
  ["Ann,1,,1,\nAnn,1,,2,", "row 3 (Ann) is a second row"],
])("%j is refused before any marking", async (rows, message) => {
  const sheet = `name,id,Works,Style,adjustment\n${rows}\n`;
  const { folder, run } = classWith(sheet);
  expect(await run()).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(folder.read("sheet.csv")).toBe(sheet);
});

test("some other file is not taken for the sheet", async () => {
  expect((await classWith("a,b\n1,2\n").run()).stderr).toContain("is not a marks sheet");
});
