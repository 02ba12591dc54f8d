/** Marks by hand. The automatic line is out of 70, and Style is out of 30. */
import fs from "node:fs";
import { expect } from "vitest";
import { folderWith, unixTest as test } from "../../helpers/folder.js";
import { grade, markerWith } from "./support.js";

const EXPORT = "Student,ID,Lab (1)\nPoints Possible,,100\nAnn,1,5\nBo,2,5\nZoë,3,5\n";
const OPTIONS = { marks: "sheet.csv", gradebook: "export.csv", upload: "up.csv", feedback: "out" };

/** A class in which Ann has 56 and Bo needs a look, with `sheet` if one is given. */
function classWith(sheet) {
  const files = { "class/ann_1_51_a.py": "56", "class/bo_2_52_a.py": "?", "export.csv": EXPORT };
  const folder = folderWith(sheet === undefined ? files : { ...files, "sheet.csv": sheet });
  const run = () => grade(folder, "class", OPTIONS, markerWith({ Style: 30 }));
  const uploaded = () => folder.read("up.csv").match(/(?<=,\d,).*/g);
  return { folder, run, uploaded };
}

test("a missing sheet is written with a ? wherever a person is needed, and nobody has a total", async () => {
  const { folder, run, uploaded } = classWith();
  const { stdout } = await run();
  expect(folder.read("sheet.csv")).toBe(
    "\ufeffname,id,Works,Style,comment\r\nAnn,1,,?,\r\nBo,2,?,?,\r\n",
  );
  expect(uploaded()).toEqual(["5", "5", "5"]);
  expect(stdout).toMatch(/^ann \(1\): 56\/70 so far[^]*Fill in each "\?" in sheet.csv/);
});

test("numbers and comments reach the total, the feedback and the upload", async () => {
  const sheet = "name,id,Works,Style,comment\nAnn,1,,20,Good names\nBo,2,70,?,\n";
  const { folder, run, uploaded } = classWith(sheet);
  await run();
  expect([uploaded(), folder.read("sheet.csv")]).toEqual([["76", "5", "5"], sheet]);
  expect(folder.read("out/Ann_1.txt")).toMatch(
    /by hand: 76\/100[^]*LOST 20\/30 +Style \(marked by hand\)\n\nComment: Good names/,
  );
});

test("a number wins over the automatic mark, and a ? holds it back", async () => {
  const { run, uploaded } = classWith("name,id,Works,Style,comment\nAnn,1,?,30,\nBo,2,0,0,\n");
  await run();
  expect(uploaded()).toEqual(["5", "0", "5"]);
  const overruled = classWith("name,id,Works,Style,comment\nAnn,1,70,30,\n");
  await overruled.run();
  expect(overruled.uploaded()[0]).toBe("100");
});

test("the sheet may come back sorted, titled and added to, with semicolons and decimal commas", async () => {
  const sheet =
    "Lab 6;;;;;\r\nID;Name;mine;Comment;Style;Works\r\n2;Bo;x;très bien, café;29,5; 1.5\r\n;;;;;\r\n1;Ann;;;0;\r\n";
  const { folder, run, uploaded } = classWith(Buffer.from(sheet, "latin1"));
  expect((await run()).stdout).toContain('In the sheet, but not counted: 1: the column "mine"');
  expect(uploaded()).toEqual(["56", "31", "5"]);

  folder.write("class/zoë_3_53_a.py", "70");
  await run();
  expect(fs.readFileSync(folder.path("sheet.csv"), "latin1")).toBe(`${sheet}3;Zoë;;;?;\r\n`);
});

test("a row with no hand-in is kept, and named", async () => {
  const { folder, run } = classWith("name,id,Works,Style,comment\nCy,9,1,2,keep\n");
  expect((await run()).stdout).toContain("the row of Cy");
  expect(folder.read("sheet.csv")).toContain("\nCy,9,1,2,keep\nAnn,1,,?,\n");
});

test("what is typed while the marking runs is not lost", async () => {
  const { folder } = classWith();
  const marker = markerWith({ Style: 30 });
  const mark = (work) => (folder.write("sheet.csv", "name,id,Style\nAnn,1,9\n"), marker.mark(work));
  await grade(folder, "class", { marks: "sheet.csv" }, { ...marker, mark });
  expect(folder.read("sheet.csv")).toBe("name,id,Style,Works,comment\nAnn,1,9,,\nbo,2,?,?,\n");
});

test("work from no platform keeps its row, however its path is typed", async () => {
  const folder = folderWith({ "all/007/a.py": "70", "all/bo/a.py": "70" });
  const run = (work) => grade(folder, work, { marks: "s.csv" }, markerWith({ Style: 30 }));
  await run(["all/007", "all/bo"]);
  folder.write("s.csv", folder.read("s.csv").replace("'007,,,?", "'007,,,30"));
  expect((await run("./all/007/")).stdout).toContain("100/100, full marks");
});

test.each([
  ["Ann,1,,31,", 'row 2 (Ann) has "31" in the column "Style". Give a plain number from 0 to 30'],
  ["Ann,1,-1,,", 'row 2 (Ann) has "-1" in the column "Works"'],
  ["Ann,1,,3/4,", 'has "3/4"'],
  ["Ann,1,,2,5,fine", "row 2 (Ann) has more cells than there are headings"],
  ["Ann,1,,1,\nAnn,1,,2,", "row 3 (Ann) is a second row"],
])("%j is refused before any marking", async (rows, message) => {
  const sheet = `name,id,Works,Style,comment\n${rows}\n`;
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
