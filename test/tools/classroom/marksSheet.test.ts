/** Marks by hand, over a whole term. The automatic line is out of 70, and Style is out of 30. */
import fs from "node:fs";
import { describe, expect, onTestFinished, vi } from "vitest";
import { folderWith, unixTest as test } from "../../helpers/folder.js";
import { classWith, confirmAll, grade, markerWith, OPTIONS, under, zipOf } from "./support.js";

const UNCHANGED = "";

test("a missing sheet is written with a ? wherever a person is needed, and nobody has a total", async () => {
  const { folder, run, uploaded } = classWith();
  const { stdout } = await run();
  expect(stdout).toContain(
    "Hand-ins: 2\nAutomatic marks done, waiting for yours: 1\nNeeds a look: 1",
  );
  expect(folder.read("all.csv")).toContain("ann (1),,100,waits for a person,56,,");
  expect(
    folder
      .read("sheet.csv")
      .replace(/work \w+/g, "work X")
      .split("\r\n"),
  ).toEqual([
    "\ufeffname,id,Works,Style,comment,adjustment,confirm,totals given,marked for",
    "Ann,1,,?,,,,,exercise lab | work X | Works 56 of 70 | Style ? of 30",
    "Bo,2,?,?,,,,,exercise lab | work X | Works ? of 70 | Style ? of 30",
    "",
  ]);
  expect(uploaded()).toEqual([UNCHANGED, UNCHANGED, UNCHANGED]);
  expect(stdout).toMatch(/^ann \(1\): 56\/70 so far[^]*Fill in each "\?" in sheet.csv/);
});

test("a row with no stamp is asked about once, and then reaches the feedback and the upload", async () => {
  const { folder, run, uploaded, rows, type } = classWith(
    "name,id,Works,Style,comment\nAnn,1,,20,Good names\nBo,2,?,?,\n",
  );
  for (const { stdout } of [await run(), await run()]) {
    expect(stdout).toContain("ann (1): the row does not say which work and rubric it is for");
  }
  expect([uploaded()[0], rows()[1].confirm]).toEqual([UNCHANGED, ""]);

  type("Ann", { confirm: "" });
  await run();
  expect(folder.read("out/Ann_1.txt")).toMatch(
    /by hand: 76\/100[^]*LOST 20\/30 +Style \(marked by hand\)\n\nComment: Good names/,
  );
  const confirmed = folder.read("sheet.csv");
  await run();
  expect([uploaded()[0], folder.read("sheet.csv")]).toEqual(["76", confirmed]);
});

test("a number wins over the automatic mark, and a ? holds it back", async () => {
  const { run, uploaded, type } = classWith();
  await run();
  type("Ann", { Works: "?", Style: "30" });
  type("Bo", { Works: "0", Style: "0" });
  expect((await run()).stdout).toContain('counts once you empty its "?": 1: ann (1)');
  expect(uploaded()).toEqual([UNCHANGED, "0", UNCHANGED]);
  type("Ann", { Works: "70" });
  await run();
  expect(uploaded()[0]).toBe("100");
});

test.each([
  ["85%", "81.5"],
  ["85,00\u00a0%", "81.5"],
  ["B", "81.5"],
  ["b−", "80"],
  ["F", "56"],
])("%s for Style takes 56 to %s", async (Style, total) => {
  const { run, uploaded, rows, type } = classWith();
  const marker = { ...markerWith({ Style: 30 }), letters: { B: 0.85, "B-": 0.8, F: 0 } };
  await run(marker);
  type("Ann", { Style });
  await run(marker);
  expect([uploaded()[0], rows()[0].Style]).toEqual([total, Style]);
});

describe("a mark by hand knows what it was given for", () => {
  test("after a resubmission it is kept, but counts only once it is confirmed", async () => {
    const { folder, run, uploaded, rows, type } = classWith();
    await run();
    type("Ann", { Style: "20" });
    type("Bo", { Works: "0", Style: "0", comment: "Not code" });
    fs.rmSync(folder.path("class/bo_2_52_a.py"));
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

  const renamed = (name) => ({
    ...markerWith({ Style: 30 }),
    rubric: [{ name, points: 70 }, markerWith({ Style: 30 }).rubric[1]],
    mark: async () => ({ marks: [{ name, points: 70, score: 56, outcome: "failed", why: "" }] }),
  });

  test.each([
    [{ Style: "2" }, markerWith({ style: 60 }), "style was out of 30"],
    [{ Style: "2" }, markerWith({ "Code style": 30 }), "Style: 2 by hand, which will not count"],
    [{ Works: "70" }, renamed("Runs"), "Works: 70 by hand, which will not count"],
    [{ adjustment: "-2" }, markerWith({ Style: 30, More: 72 }), "out of 100. Adjustment: -2"],
    [{ comment: "Full marks" }, markerWith({ Style: 3 }), "the rubric has changed"],
  ])("%j waits when the rubric changes: %#", async (cells, marker, reason) => {
    const { run, rows, type } = classWith();
    await run();
    type("Ann", cells);
    await run();
    expect((await run(marker)).stdout).toContain(reason);
    expect(rows()[0]).toMatchObject({ ...cells, confirm: expect.stringMatching(/^\? the rubric/) });
    expect(rows()[1].confirm).toBe("");
  });

  test("a line that is renamed in the sheet as well waits too", async () => {
    const { folder, run, uploaded, type } = classWith();
    await run(markerWith({ Style: 2 }));
    type("Ann", { Style: "2" });
    folder.write("sheet.csv", folder.read("sheet.csv").replace("Style", "Code style"));
    expect((await run(markerWith({ "Code style": 20 }))).stdout).toContain("Code style: 2 by hand");
    expect(uploaded()[0]).toBe(UNCHANGED);
  });

  test("the same lines in another order, or in other capitals, are the same rubric", async () => {
    const { run, uploaded, type } = classWith();
    await run(markerWith({ Style: 20, Tests: 10 }));
    type("Ann", { Style: "20", Tests: "5" });
    await run(markerWith({ tests: 10, Style: 20 }));
    expect(uploaded()[0]).toBe("81");
  });

  test("raising Code Style does not hold back Style", async () => {
    const { folder, run, type } = classWith();
    await run(markerWith({ "Code Style": 5, Style: 5 }));
    type("Ann", { "Code Style": "4", Style: "3" });
    await run(markerWith({ "Code Style": 25, Style: 5 }));
    expect(folder.read("all.csv")).toContain("ann (1),,100,needs a look,56,,3,");
  });

  test("a confirmation is for the work that was asked about, and a person's own note stays", async () => {
    const { folder, run, uploaded, rows, type } = classWith();
    await run();
    type("Ann", { Style: "20", confirm: "ask her first" });
    folder.write("class/ann_1_51_a.py", "60");
    await run();
    expect(rows()[0].confirm).toBe("? ask her first. the work has changed");
    type("Ann", { confirm: "yes" });
    folder.write("class/ann_1_51_a.py", "70");
    await run();
    expect([uploaded()[0], rows()[0].confirm]).toEqual([UNCHANGED, "? the work has changed"]);
  });

  test.each([".", "ann"])("a change of the work is seen with --feedback %s", async (feedback) => {
    const folder = folderWith({ "ann/a.py": "70" });
    const run = () => grade(folder, "ann", { marks: "s.csv", feedback }, markerWith({ Style: 30 }));
    await run();
    folder.write("s.csv", folder.read("s.csv").replace("?", "30"));
    expect((await run()).stdout).toContain("100/100, full marks");
    folder.write("ann/a.py", "7");
    expect((await run()).stdout).toContain("ann: the work has changed");
  });

  test("another lab's sheet is refused, by its stamps or else by its columns", async () => {
    const { folder, run } = classWith();
    await run();
    const before = folder.read("sheet.csv");
    const marker = { ...markerWith({ Style: 30 }), title: "exercise next" };
    const next = await run(marker, { feedback: "next" });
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
    ["-10%", "76"],
    ["+2,5 %", "88.5"],
    ["?", UNCHANGED],
  ])("of %s takes 86 to %s on Canvas", async (points, total) => {
    const { runConfirmed, uploaded } = classWith(
      `name;id;Works;Style;adjustment\nAnn;1;;30;${points}\n`,
    );
    await runConfirmed();
    expect(uploaded()[0]).toBe(total);
  });

  test("is shown in the feedback, and is cut to Moodle's maximum", async () => {
    const folder = folderWith({
      "class/Ann_1_assignsubmission_file/a.py": "70",
      "export.csv": "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Ann,,10\n",
      "sheet.csv": "name,id,Works,adjustment\nAnn,1,,5\n",
    });
    await grade(folder, "class", OPTIONS);
    confirmAll(folder);
    expect((await grade(folder, "class", OPTIONS)).stdout).toMatch(
      /Cut to the maximum.*: Ann \(1\)/,
    );
    expect(folder.read("up.csv")).toContain("Ann,10,10");
    expect(folder.read("out/Ann_1.txt")).toContain("75/70.\nThat includes an adjustment of +5.");
  });

  test("has another heading if a line of the rubric has its name", async () => {
    const { runConfirmed, uploaded, rows } = classWith("name,id,Works,Adjustment\nAnn,1,,30\n");
    await runConfirmed(markerWith({ Adjustment: 30 }));
    expect([uploaded()[0], rows()[0]["adjustment (sheet)"]]).toEqual(["86", ""]);
  });
});

describe("a spreadsheet may", () => {
  test("sort, title and add to the sheet, with semicolons and decimal commas", async () => {
    const sheet =
      "Lab 6, spring;;;;;\r\nID;Name;mine;Comment;Style;Works\r\n2;Bo;très bien, café;x;29,5; 1.5\r\n;;;;;\r\n1;Ann;;;0;\r\n";
    const { folder, runConfirmed, uploaded } = classWith(Buffer.from(sheet, "latin1"));
    folder.write("class/zoë_3_53_a.py", "70");
    expect((await runConfirmed(undefined, { encoding: "windows-1252" })).stdout).toContain(
      'In the sheet, but not counted: 1: the column "mine"',
    );
    expect(uploaded()).toEqual(["56", "31", UNCHANGED]);
    expect(fs.readFileSync(folder.path("sheet.csv"), "latin1")).toMatch(
      /^"Lab 6, spring";[^]*\n2;Bo;"très bien, café";x;"29,5"; 1.5;[^]*\n3;Zoë;;;\?;/,
    );
  });

  test("sort the headings in among the students", async () => {
    const { folder, runConfirmed, uploaded } = classWith(
      "Ann,;1;;30\nname;id;Works;Style\nBo;2;1;1\n",
    );
    await runConfirmed();
    expect(uploaded()).toEqual(["86", "2", UNCHANGED]);
    expect(folder.read("sheet.csv").match(/Ann/g)).toHaveLength(1);
  });

  test.each(["1234", "1234.00", '"1,234"', "'001234"])("write the ID 001234 as %s", async (id) => {
    const folder = folderWith({
      "class/ann_001234_51_a.py": "70",
      "s.csv": `name,id,Style\nAnn,${id},30\n`,
    });
    const { stdout } = await grade(folder, "class", { marks: "s.csv" }, markerWith({ Style: 30 }));
    expect(stdout).toContain("Style: 30 by hand");
  });

  test("save in an older encoding, which --encoding names", async () => {
    const { folder, run, runConfirmed } = classWith(
      Buffer.from("name,id,Works,Style,comment\nAnn,1,,30,Très bien\n", "latin1"),
    );
    expect((await run()).stderr).toMatch(/That gives "Tr.s" on line 2.*--encoding/);
    await runConfirmed(undefined, { encoding: "windows-1252" });
    expect(folder.read("out/Ann_1.txt")).toContain("Comment: Très bien");
  });

  test("save in an encoding that we must guess, and then a new name is refused with nothing written", async () => {
    const sheet = Buffer.from("name,id,Works,Style,comment\nAnn,1,,30,Très bien\n", "latin1");
    const { folder, run } = classWith(sheet);
    folder.write("class/zoë_3_53_a.py", "70");
    const { status, stdout, stderr } = await run();
    expect([status, stdout, folder.list()]).toEqual([2, "", ["class", "export.csv", "sheet.csv"]]);
    expect(stderr).toMatch(/cannot take the row of Zoë.*"ë".*--encoding.*"CSV UTF-8"/);
    expect(fs.readFileSync(folder.path("sheet.csv"))).toEqual(sheet);
    await run(undefined, { encoding: "windows-1252" });
    expect(fs.readFileSync(folder.path("sheet.csv"), "latin1")).toMatch(/Très bien[^]*\nZoë,3/);
  });

  test("split at semicolons and tabs, so we write none, and put a person's own in quotes", async () => {
    const folder = folderWith({ "class/A amp; B_7_assignsubmission_file/a.py": "70" });
    const run = (points) =>
      grade(folder, "class", { marks: "s.csv" }, markerWith({ "Names;\tcomments": points }));
    await run(30);
    folder.write("s.csv", folder.read("s.csv").replace("?", "20"));
    expect((await run(30)).stdout).toContain("90/100");
    await run(40);
    expect(folder.read("s.csv")).not.toMatch(/[;\t]/);
    folder.write("s.csv", folder.read("s.csv").replace(",20,", ",20,Good; thanks"));
    await run(40);
    expect(folder.read("s.csv")).toContain(',20,"Good; thanks",');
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

describe("the folder to mark", () => {
  /** Ann's work is a tar file, which has been unpacked by hand and marked. */
  async function unpackedByHand() {
    const all = classWith();
    fs.rmSync(all.folder.path("class/ann_1_51_a.py"));
    all.folder.write("class/ann_1_51_a.tar", "packed");
    all.folder.write("unpacked/a.py", "63");
    await all.run();
    expect(all.rows()[0].folder).toBe("?");
    all.type("Ann", { folder: "./unpacked", Style: "27" });
    await all.run();
    return all;
  }

  test("is chosen in the student's own row", async () => {
    const { uploaded, rows } = await unpackedByHand();
    expect([uploaded()[0], rows().length]).toEqual(["90", 2]);
  });

  test.each([
    ["new work is put there", ({ folder }) => folder.write("unpacked/a.py", "70"), "97"],
    ["a person says yes", ({ type }) => type("Ann", { confirm: "yes" }), "90"],
  ])("does not count after a resubmission until %s", async (_what, act, total) => {
    const all = await unpackedByHand();
    all.folder.write("class/ann_1_51_a.tar", "packed again");
    await all.run();
    all.type("Ann", { confirm: "" });
    expect((await all.run()).stdout).toContain('The folder "./unpacked" may hold the old work');
    expect(all.uploaded()[0]).toBe(UNCHANGED);
    all.type("Ann", { confirm: "" });
    act(all);
    await all.run();
    expect(all.uploaded()[0]).toBe(total);
  });

  test("is part of what a mark by hand was given for", async () => {
    const { folder, run, uploaded } = await unpackedByHand();
    folder.write("unpacked/a.py", "7");
    expect((await run()).stdout).toContain("the folder to mark has changed. Style: 27 by hand");
    expect(uploaded()[0]).toBe(UNCHANGED);
  });
});

test("a run that cannot mark at all writes nothing, not even the folder for feedback", async () => {
  const sheet = "name,id,Works,Style\nAnn,1,,30\n";
  const { folder, run } = classWith(sheet);
  vi.stubEnv("TMPDIR", folder.path("gone"));
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await run()).status).not.toBe(0);
  expect([folder.list(), folder.read("sheet.csv")]).toEqual([
    ["class", "export.csv", "sheet.csv"],
    sheet,
  ]);
});

test("an interrupted run replaces no file, and gives no score to those that it did not reach", async () => {
  const { folder, run, runConfirmed } = classWith("name,id,Works,Style\nAnn,1,,30\nBo,2,,30\n");
  await runConfirmed();
  const kept = () => ["sheet.csv", "up.csv", "out/Ann_1.txt"].map(folder.read);
  const before = kept();
  fs.rmSync(folder.path("all.csv"));
  const exit = vi.spyOn(process, "exit").mockImplementation(() => {});
  onTestFinished(() => exit.mockRestore());
  const mark = vi.fn(() => new Promise(() => {}));
  mark.mockImplementationOnce(() => new Promise(() => process.emit("SIGINT")));
  expect((await run({ ...markerWith({ Style: 30 }), mark })).stdout).toContain(
    "Interrupted after 0 of 2",
  );
  expect(exit).toHaveBeenCalledWith(130);
  expect(kept()).toEqual(before);
  expect(folder.read("all.csv")).toContain("ann (1),,100,needs a look");
});

test.each([
  ["Ann,1,-1,,", 'Row 2 (Ann) has "-1" under "Works". Give 0 to 70 points, or 0% to 100%.'],
  ["Ann,1,,3/4,", 'has "3/4"'],
  ["Anna,1,,,-5", "Row 2 (Anna) has the ID of Ann. If the row is theirs, give it that name"],
  ["Ann,1,,B,", 'has "B"'],
  ["Ann,1,,,late", 'has "late" under "adjustment". Give points or a percentage'],
  ["Ann,1,,2,5,fine", "Row 2 (Ann) has more cells than there are headings"],
  ["Ann,1,,1,\nAnn,1,,2,", "Row 3 (Ann) is a second row"],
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

test("all the sheet's mistakes are reported in one run, and a comment's #NAME? reaches nobody", async () => {
  const { folder, run, type } = classWith();
  const marker = { ...markerWith({ Style: 30 }), letters: { A: 1, B: 0.85 } };
  await run(marker);
  type("Ann", { Style: "31", comment: "#NAME?", "totals given": "88" });
  type("Bo", { Works: "101%", Style: "E", comment: "Err:509" });
  const { status, stderr } = await run(marker);
  expect([status, ...stderr.match(/has \d+ mistakes|Row .* under "[^"]*"/g)]).toEqual([
    2,
    "has 6 mistakes",
    'Row 2 (Ann) has "31" under "Style"',
    'Row 2 (Ann) has "#NAME?" under "comment"',
    'Row 2 (Ann) has "88" under "totals given"',
    'Row 3 (Bo) has "101%" under "Works"',
    'Row 3 (Bo) has "E" under "Style"',
    'Row 3 (Bo) has "Err:509" under "comment"',
  ]);
  expect(stderr).toContain("Give A, B, 0 to 30 points");
  expect(folder.read("out/Ann_1.txt")).not.toContain("#NAME?");
});

test("a row that a spreadsheet has split at a decimal comma is refused", async () => {
  const { folder, run } = classWith();
  await run();
  const split = folder.read("sheet.csv").replace("marked for", "$&,").replace(",?,", ",20,5,");
  folder.write("sheet.csv", split);
  expect((await run()).stderr).toContain('Row 2 (Ann) has its "marked for" in another column');
});

test("some other file is not taken for the sheet", async () => {
  expect((await classWith("a,b\n1,2\n").run()).stderr).toContain("is not a marks sheet");
});
