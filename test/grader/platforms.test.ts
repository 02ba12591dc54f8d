/** Classes of placeholder students, in each platform's layout. */
import fs from "node:fs";
import { describe, expect } from "vitest";
import { unpack } from "../../src/grader/platforms/archives.js";
import { Gradebook } from "../../src/grader/platforms/Gradebook.js";
import { findHandIns } from "../../src/grader/platforms/handIns.js";
import { identicalGroups } from "../../src/grader/platforms/identical.js";
import { filesUnder } from "../../src/grader/Workspace.js";
import { folderWith, unixTest as test } from "../support/folder.js";
import { gameTree, nodeProject, under, zipOf } from "./support.js";

const CANVAS = `Student,ID,SIS User ID,Section,Tree lab (11),Tree lab 2 (12),Essay (13),Final Score
,,,,Manual Posting,,,
    Points Possible,,,,25.00,10.00,5.00,(read only)
"One, Student",1,007,A,,3,4,50
"Two, Student",2,008,A,1.00,3,4,50
"Three, Student",3,009,A,7.00,3,4,50
"Four, Student",4,010,A,8.00,3,4,50
`;

const MOODLE = `\ufeffIdentifier;Full name;Status;Grade;Maximum Grade;Last modified (grade);Feedback comments\r
Participant 1;Student Öne;Submitted for grading - 2 hours late;;25,00;-;\r
Participant 2;Student Two;No submission;3,00;25,00;-;See me\r
`;

const result = (id, score) => ({
  id,
  marks: [{ outcome: "passed", score, points: 3 }],
});

/** Each hand-in's label, with the files that it unpacks to. */
async function unpacked(...names) {
  const found = {};
  for (const handIn of (await findHandIns(names)).handIns) {
    found[handIn.label] = await handIn
      .fetch(folderWith().dir)
      .then(filesUnder, (error) => error.message);
  }
  return found;
}

test("from a Canvas download to the file to upload, the feedback and the summary", async () => {
  const folder = folderWith({
    "export.csv": CANVAS,
    "class.zip": await zipOf({
      ...under("onestudent_1_51_", nodeProject()),
      "twostudent_LATE_2_52_lab-1.zip": await zipOf(under("lab/", nodeProject("forgets"))),
      "threestudent_3_53_lab.zip": "not a zip",
      "fivestudent_5_54_essay.pdf": "",
      "notes.txt": "",
    }),
  });
  const flags = "--gradebook export.csv --upload up.csv --feedback out --csv all.csv".split(" ");
  const { status, stdout, stderr } = gameTree(folder, [
    "grade",
    "class.zip",
    "--course",
    "csc236",
    ...flags,
    "--column",
    "tree lab",
  ]);

  expect([status, stderr]).toEqual([1, expect.stringContaining("[4/4]")]);
  expect(folder.read("up.csv")).toBe(
    CANVAS.replace("007,A,,", "007,A,25,").replace("1.00,3", "22.5,3"),
  );
  expect(stdout).toContain(`Marked: 2 of 4 (1 with full marks)
Needs a look: 2: fivestudent (5); threestudent (3)
Late: 1: twostudent (2)
Missing: 1: Four, Student (4)
Not in the gradebook: 1: fivestudent (5)
Files that are no student's: 1: notes.txt
Groups with identical source: 1: onestudent (1) = twostudent (2)`);
  expect(stdout).toContain(
    'with 2 marks under "Tree lab (11)". Style marks are not in the figure.',
  );
  expect(stdout).toMatch(/Handed in: essay.pdf\n {2}LOOK \?\/10 +Every check\n +No main program/);
  expect(folder.read("out/Two_Student_2.txt")).toMatch(
    /^Feedback for Two, Student\n\nAutomatic checks: 9\/10[^]*LOST 0\/1 +Learns: keeps the old thing[^]*Are you a wuzgrim\?/,
  );
  expect(folder.read("out/Three_Student_3.txt")).toContain("There is no total yet");
  expect(folder.read("all.csv")).toMatch(
    /\nonestudent \(1\),10,10,full marks,.*,"One, Student",1\r/,
  );
});

test("a Moodle worksheet that went through a spreadsheet gets marks and comments", async () => {
  const work = under("Student Öne_1_assignsubmission_file/", nodeProject("forgets"));
  const folder = folderWith({ "sheet.csv": MOODLE, "class.zip": await zipOf(work) });
  const flags = "--course csc236 --gradebook sheet.csv --upload up.csv".split(" ");
  expect(gameTree(folder, ["grade", "class.zip", ...flags]).stdout).toContain(
    "Late: 1: Student Öne (1)",
  );
  const [header, first, ...rest] = folder.read("up.csv").split("\r\n");
  expect([header, ...rest]).toEqual(MOODLE.split("\r\n").toSpliced(1, 1));
  expect(first).toMatch(
    /late;22,5;25,00;-;"Automatic checks: 9\/10.<br>.*Lost 1: Learns: keeps the old thing"$/,
  );
});

test("* stands for any text, and nothing is said of lateness where it is not known", () => {
  const folder = folderWith({ "all/ann/a.pdf": "", "all/bob/b.pdf": "", "all/__MACOSX/c": "" });
  const { stdout } = gameTree(folder, ["grade", "all/*", "--course", "csc236"]);
  expect(stdout).toContain("Needs a look: 2: all/ann; all/bob\nGroups with identical source: 0");
});

test.each([
  ["gone.zip", /gone.zip: there is no such file/],
  ["cut.zip", /"cut.zip" is broken/],
  ["other course", /No ID in the work is in export.csv/],
])("%s does not replace the marks of an earlier run", (download, message) => {
  const folder = folderWith({
    "export.csv": CANVAS,
    "up.csv": "earlier marks",
    "cut.zip": "PK",
    "other course/ninestudent_9_51_game.py": "",
  });
  const flags = "--course csc236 --gradebook export.csv --column essay --upload up.csv".split(" ");
  const { status, stderr } = gameTree(folder, ["grade", download, ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(folder.read("up.csv")).toBe("earlier marks");
});

describe("finding each student's files", () => {
  const canvas = {
    "onestudent_1_50_Game.java": "old",
    "onestudent_1_51_Game-1.java": "new",
    "onestudent_1_52_tree_2_3_b.txt": "",
    "_2_53_game-2.py": "",
    "_2_52_game-1.py": "",
    "threestudent_3_text.html": "",
    "__MACOSX/._onestudent_1_50_Game.java": "",
    ".DS_Store": "",
  };
  const students = {
    "onestudent (1)": ["Game.java", "tree_2_3_b.txt"],
    "(2)": ["game-1.py", "game.py"],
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
    const files = Object.keys(canvas).slice(0, 6);
    expect(await unpacked(...files.map((name) => folder.path(`unpacked/${name}`)))).toEqual(
      students,
    );
  });

  test("the newest upload gets its name back", async () => {
    const { handIns } = await findHandIns([folderWith(canvas).dir]);
    const work = await handIns.find(({ id }) => id === "1").fetch(folderWith().dir);
    expect(fs.readFileSync(`${work}/Game.java`, "utf8")).toBe("new");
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

  test("too many megabytes are refused before anything is written", async () => {
    const folder = folderWith();
    const entries = [{ name: "big.txt", size: 201 * 2 ** 20 }];
    await expect(unpack(entries, folder.path("work"))).rejects.toThrow("200 MB");
    expect(folder.list()).toEqual([]);
  });
});

describe("the gradebook", () => {
  const open = (content, column) =>
    new Gradebook(folderWith({ "g.csv": content }).path("g.csv"), column);

  test.each([
    [undefined, /No --column[^]*Tree lab \(11\)\n.*Tree lab 2 \(12\)\n.*Essay \(13\)$/],
    ["tree", /matches 2 assignments[^]*Tree lab \(11\)\n.*Tree lab 2 \(12\)$/],
    ["quiz", /matches 0 assignments[^]*Essay/],
  ])("--column %s lists the choices", (column, message) => {
    expect(() => open(CANVAS, column)).toThrow(message);
  });

  test("keeps an older encoding, and an excused student's cell", () => {
    const text =
      "Student;ID;Lab (1)\r\nPoints Possible;;10\r\nÉlève, Un;1;\r\nÉlève, Deux;2;EX\r\n";
    const filled = open(Buffer.from(text, "latin1")).filledIn([result("1", 2), result("2", 2)]);
    expect(filled.toString("latin1")).toBe(text.replace(";1;", ";1;6,67"));
  });

  test.each([
    ["Student;ID;Lab (1);Quiz (2)\nPoints Possible;;10;5\nOne;1;MARK;4.5\n", "6.67"],
    ["Student\tID\tLab (1)\tQuiz (2)\nPoints Possible\t\t10\t5\nOne\t1\tMARK\t4,5\n", "6,67"],
    ["Student;ID;Lab (1)\nPoints Possible;;1.000,00\nOne;1;MARK\n", "666,67"],
  ])("writes a mark as the file writes its other numbers: %j", (text, mark) => {
    const filled = open(text, "lab").filledIn([result("1", 2)]);
    expect(filled.toString()).toBe(text.replace("MARK", mark));
  });

  test("adds to the instructor's own comment on Moodle, and only once", () => {
    const fill = (text) =>
      open(text)
        .filledIn([result("2", 3)], () => "1 < 2")
        .toString();
    const filled = MOODLE.replace("3,00", "25").replace("See me", '"See me<br><br>1 &#60; 2"');
    expect(fill(MOODLE)).toBe(filled);
    expect(fill(filled)).toBe(filled);
  });

  test.each([
    ["Student,ID\nPoints Possible,\n", /has no assignment/],
    ["a,b\n1,2\n", /neither Canvas's/],
    ['Student,ID\n"open', /not a CSV file/],
    [CANVAS.replace("5.00,(", ",("), /no maximum/],
  ])("%j is refused", (text, message) => {
    expect(() => open(text, "essay")).toThrow(message);
  });
});

test.each([
  ["--upload export.csv", /export.csv is one of the inputs/],
  ["--csv link.csv", /link.csv is one of the inputs/],
  ["--csv class/one_1_1_a.txt", /is one of the inputs/],
  ["--upload m.csv --csv m.csv", /written twice/],
  ["--upload gone/m.csv", /no such file or folder/],
])("%s is refused before any marking", (flags, message) => {
  const folder = folderWith({ "export.csv": CANVAS, "class/one_1_1_a.txt": "" });
  fs.symlinkSync("export.csv", folder.path("link.csv"));
  const args = `grade class --course csc236 --gradebook export.csv --column essay ${flags}`;
  const { stdout, stderr } = gameTree(folder, args.split(" "));
  expect([stdout, stderr]).toEqual(["", expect.stringMatching(message)]);
  expect(folder.read("export.csv")).toBe(CANVAS);
});

test("files that most of the class has do not count when comparing source", () => {
  const hashes = new Map([..."abcdefg"].map((label) => [label, ["starter", `own ${label}`]]));
  expect(identicalGroups(hashes.set("h", ["own a"]))).toEqual([["a", "h"]]);
});
