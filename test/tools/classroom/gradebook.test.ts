/** Every mark is the right size, and reaches the right row. All the names are placeholders. */
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import fs from "node:fs";
import { describe, expect } from "vitest";
import { folderWith, unixTest as test } from "../../helpers/folder.js";
import { confirmAll, grade, under, zipOf } from "./support.js";

const CANVAS = `Student,ID,SIS User ID,Section,Tree lab (11),Tree lab 2 (12),Essay (13),Final Score
,,,,Manual Posting,,,
    Points Possible,,,,25.00,10.00,5.00,(read only)
"One, Student",1,007,A,,3,4,50
"Two, Student",2,008,A,,2,4,50
"Three, Student",3,009,A,7.00,3,4,50
"Four, Student",4,010,A,8.00,3,4,50
"Student, Test",9,,A,,,,
`;

const HEADINGS = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed";
const moodle = (...rows) =>
  `${[HEADINGS, ...rows.map((row) => `Participant ${row}`)].join("\n")}\n`;
const folderOf = (name, id) => `${name}_${id}_assignsubmission_file/game.py`;

/** Grades the `files` of a download against a gradebook. `upload` is what was written, if anything. */
async function filled(gradebook, files, options = {}) {
  const folder = folderWith({ "export.csv": gradebook, ...under("class/", files) });
  const run = await grade(folder, "class", {
    gradebook: "export.csv",
    upload: "up.csv",
    ...options,
  });
  const bytes = folder.list().includes("up.csv")
    ? fs.readFileSync(folder.path("up.csv"))
    : undefined;
  return { ...run, bytes, upload: bytes?.toString(), folder };
}

test("from a Canvas download to the file to upload, the feedback and the summary", async () => {
  const files = {
    "onestudent_1_51_game.py": "70",
    "twostudent_LATE_2_52_lab-1.zip": await zipOf({ "lab/game.py": "63" }),
    "threestudent_3_53_lab.zip": "not a zip",
    "fivestudent_5_54_game.py": "70",
    "notes.txt": "",
  };
  const options = { column: "tree lab", feedback: "out", csv: "all.csv", details: "details.txt" };
  const { status, stdout, upload, folder } = await filled(CANVAS, files, options);

  expect(upload).toBe(CANVAS.replace("007,A,,", "007,A,25,").replace("008,A,,", "008,A,22.5,"));
  expect([status, stdout]).toEqual([
    1,
    `fivestudent (5): 70/70, full marks
onestudent (1): 70/70, full marks
threestudent (3): ?/70, needs a look
twostudent (2): 63/70, points lost

Hand-ins: 4
Finished, with a total: 3 (2 with full marks)
Needs a look: 1: threestudent (3)
Late: 1: twostudent (2)
Missing: 1: Four, Student (4)
Not in the gradebook: 1: fivestudent (5)
Files that are no student's: 1: notes.txt
Groups with identical source: 1: fivestudent (5) = onestudent (1)
That finds only exact copies. For plagiarism, use a tool such as JPlag or Dolos.
details.txt has every mark, with the cause of each look.
out has a file for each student.
To give the marks that need a person, add --marks sheet.csv.
Wrote up.csv, with 2 marks under "Tree lab (11)". Before you import it, check that the assignment shows its grade as points. If it is complete/incomplete, any mark above 0 imports as complete, and no export shows that.
`,
  ]);
  expect(folder.read("details.txt")).toMatch(/LOOK \?\/70 +Works\n +The zip "lab.zip" is broken/);
  expect(folder.read("out/Two_Student_2.txt")).toMatch(
    /^Feedback for Two, Student\nOn the exercise lab\n\nAutomatic checks: 63\/70[^]*LOST 63\/70 +Works\n +It went wrong/,
  );
  expect(folder.read("out/Three_Student_3.txt")).toContain("There is no total yet");
  expect(folder.read("all.csv")).toContain(
    'onestudent (1),70,70,full marks,70,,"One, Student",1,\r',
  );
});

describe("the size of a mark", () => {
  test.each([
    ["20.000", "10"],
    ['"20,000"', "10"],
    ["1000.00", "500"],
    ["9.999", "5"],
    ['"7,50"', "3.75"],
  ])("half of Moodle's maximum %s is %s", async (maximum, mark) => {
    const row = (grade) => moodle(`1,Ann One,Submitted,,${grade},${maximum},Yes`);
    expect((await filled(row(""), { [folderOf("Ann One", 1)]: "35" })).upload).toBe(row(mark));
  });

  test("Moodle gets 9.5 and never 9,5, even in a cell that is kept", async () => {
    const text = (ann, bo) =>
      `Identifier;Full name;Grade;Maximum Grade\nParticipant 1;Ann;${ann};10\nParticipant 2;Bo;${bo};10\n`;
    const files = { [folderOf("Ann", 1)]: "66.5", [folderOf("Bo", 2)]: "7" };
    const { upload, stdout } = await filled(text("", "8,5"), files);
    expect([upload, stdout]).toEqual([text("9.5", "8.5"), expect.stringContaining("keeps 8.5")]);
  });

  test("those whose 0 Moodle may skip are named", async () => {
    const text = moodle("1,Ann,S,,,70,Yes", "2,Bo,S,,0.00,70,Yes", "3,Cy,S,,,70,Yes");
    const files = { [folderOf("Ann", 1)]: "0", [folderOf("Bo", 2)]: "0", [folderOf("Cy", 3)]: "1" };
    expect((await filled(text, files)).stdout).toMatch(/may skip an uploaded 0.*: 1: Ann \(1\)\n/);
  });

  test("rounding never passes the maximum", async () => {
    const row = (grade) => moodle(`1,Ann One,Submitted,,${grade},9.999,Yes`);
    expect((await filled(row(""), { [folderOf("Ann One", 1)]: "69.99" })).upload).toBe(
      row("9.999"),
    );
  });

  test.each([
    ["Student;ID;Lab (1);Quiz (2)\nPoints Possible;;10;5\nOne;1;MARK;4.5\n", "6.67"],
    ["Student\tID\tLab (1)\tQuiz (2)\nPoints Possible\t\t10\t5\nOne\t1\tMARK\t4,5\n", "6,67"],
    ["Student;ID;Lab (1)\nPoints Possible;;1.000,00\nOne;1;MARK\n", "666,67"],
    ["Student;ID;Lab (1);Quiz (2)\nPoints Possible;;1.000;2,5\nOne;1;MARK;\n", "666,67"],
  ])("Canvas's numbers are read and written as the file has them: %j", async (text, mark) => {
    const files = { "one_1_51_game.py": "46.6667" };
    const { upload } = await filled(text.replace("MARK", ""), files, { column: "lab" });
    expect(upload).toBe(text.replace("MARK", mark));
  });

  test.each([
    ["Student;ID;Essay (1)\nPoints Possible;;1.000\nOne;1;\n", /could be 1 or 1000/],
    [CANVAS.replace("3,4,50", "3,complete,50"), /does not take points: it holds "complete"/],
    [CANVAS.replace("3,4,50", "3,B+,50"), /does not take points/],
    [CANVAS.replace("5.00,(", ",("), /no maximum/],
    ["Student,ID\nPoints Possible,\n", /has no assignment/],
    ["a,b\n1,2\n", /neither Canvas's/],
    ['Student,ID\n"open', /not a CSV file/],
  ])("%j is refused", async (text, message) => {
    const run = await filled(text, { "one_1_51_game.py": "70" }, { column: "essay" });
    expect(run).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
      upload: undefined,
    });
  });
});

describe("whose mark it is", () => {
  test("a Moodle team goes by its group, and not by the number of its folder", async () => {
    const rows = (a, b) =>
      moodle(
        `1,Ann,S,Team 12,${a},70,Yes`,
        `2,Bo,S,Team 12,${a},70,Yes`,
        `3,Cy,S,Team_21,${b},70,Yes`,
      );
    const files = { [folderOf("Team 12", 3)]: "70", [folderOf("Team 21", 1)]: "35" };
    expect((await filled(rows("", ""), files)).upload).toBe(rows(70, 35));
  });

  test.each(["Participant", "Participant 101", "Ann Lee"])(
    "in anonymous marking, the folder of %s goes to Participant 101 (Ann Lee)",
    async (name) => {
      const rows = (mark) => moodle(`101,Participant 101 (Ann Lee),S,,${mark},70,Yes`);
      expect((await filled(rows(""), { [folderOf(name, 101)]: "35" })).upload).toBe(rows(35));
    },
  );

  test("a Moodle team may have a folder for each member, and those are not called copies", async () => {
    const rows = (a, b) =>
      moodle(
        `1,Ann Lee-Ray,S,A-Team,${a},70,Yes`,
        `2,Bo,S,A-Team,${a},70,Yes`,
        `3,Cy,S,B,${b},70,Yes`,
      );
    const { upload, stdout } = await filled(rows("", ""), {
      [folderOf("A-Team-Ann Lee-Ray", 1)]: "70",
      [folderOf("A-Team-Bo", 2)]: "70",
      [folderOf("B-Di", 3)]: "35",
    });
    expect(upload).toBe(rows(70, ""));
    expect(stdout).toMatch(/has this ID for Cy\nGroups with identical source: 0/);
  });

  test("an ID that the gradebook has for somebody else is left to a person", async () => {
    const rows = (mark) => moodle("1,Ann One,S,,,70,Yes", `2,Bo Two,S,,${mark},70,Yes`);
    const files = { [folderOf("Cy Three", 1)]: "70", [folderOf("Bo Two", 2)]: "35" };
    const { upload, stdout } = await filled(rows(""), files);
    expect(upload).toBe(rows(35));
    expect(stdout).toContain("yourself: 1: Cy Three (1), as the gradebook has this ID for Ann One");
  });

  test("two hand-ins that claim one row are both left to a person", async () => {
    const text = moodle("1,Ann,S,Red,,70,Yes");
    const { upload, stdout } = await filled(text, {
      [folderOf("Red", 5)]: "70",
      [folderOf("Red", 6)]: "1",
    });
    expect([upload, stdout]).toEqual([
      text,
      expect.stringContaining("Red (5), as Red (6) has the same row"),
    ]);
  });

  test("two rows with one ID are both left to a person", async () => {
    const text = moodle("1,Ann,S,,,70,Yes", "1,Ann,S,,,70,Yes");
    const { upload, stdout } = await filled(text, { [folderOf("Ann", 1)]: "70" });
    expect([upload, stdout]).toEqual([text, expect.stringContaining("two rows have this ID")]);
  });

  test("Moodle's own spelling of & and its default group are matched", async () => {
    const rows = (a, b) =>
      moodle(`1,Ann,S,Ann & Bo,${a},70,Yes`, `2,Cy,S,Default group,${b},70,Yes`);
    const files = {
      [folderOf("Ann amp; Bo", 7)]: "70",
      "Default group_assignsubmission_file/a.py": "35",
    };
    expect((await filled(rows("", ""), files)).upload).toBe(rows(70, 35));
  });

  test("Canvas groups are marked beside one who works alone, and teammates have no row", async () => {
    const top = "Student,ID,Lab (1)\nPoints Possible,,70\n";
    const files = {
      "red_1_101_9001_game.py": "70",
      "blue_1_103_9002_game.py": "35",
      "ed_105_9003_game.py": "7",
    };
    const { upload, stdout } = await filled(
      `${top}Ann,101,\nBo,102,\nCy,103,\nDi,104,5\nEd,105,\n`,
      files,
    );
    expect(upload).toBe(`${top}Ann,101,70\nCy,103,35\nEd,105,7\n`);
    expect(stdout).toContain("gives that member's mark to the whole group");
  });

  test("on Canvas, one odd name among many is doubtful, and so is another student's name", async () => {
    const text = "Student,ID,Lab (1)\nPoints Possible,,70\nAnn,1,\nBo,2,\nCy,3,\n";
    const odd = await filled(text, {
      "ann_1_51_a.py": "1",
      "bo_2_52_a.py": "2",
      "zed_3_53_a.py": "3",
    });
    expect(odd.upload).toContain("Bo,2,2\nCy,3,\n");
    const swapped = await filled(text, {
      "red_1_51_a.py": "1",
      "blue_2_52_a.py": "2",
      "ann_3_53_a.py": "3",
    });
    expect(swapped.stdout).toContain("ann (3), as the gradebook has this ID for Cy");
  });

  test("the gradebook settles a name that could be a group's", async () => {
    const text = (mark) => `Student,ID,Lab (1)\nPoints Possible,,70\nAnn,7,${mark}\nBo,101,\n`;
    expect((await filled(text(""), { "ann_7_101_2031_game.py": "70" })).upload).toBe(text(70));
  });

  test("a draft is named and marked, and a locked row is named and left", async () => {
    const rows = (mark) => moodle(`1,Ann,Draft (not submitted),,${mark},70,Yes`, "2,Bo,S,,5,70,No");
    const { upload, stdout } = await filled(rows(""), {
      [folderOf("Ann", 1)]: "70",
      [folderOf("Bo", 2)]: "70",
    });
    expect(upload).toBe(rows(70));
    expect(stdout).toMatch(/draft.*: Ann \(1\)\nLocked.*: Bo \(2\)[^]*with 1 mark /);
  });

  test("an older encoding is kept, and so is an excused student's cell", async () => {
    const text =
      "Student;ID;Lab (1)\r\nPoints Possible;;10\r\nÉlève, Première;1;\r\nÉlève, Deuxième;2;EX\r\n";
    const files = { "élèvepremière_1_5_a.py": "46.6667", "lvedeuxime_2_6_a.py": "70" };
    const { bytes } = await filled(Buffer.from(text, "latin1"), files);
    expect(bytes.toString("latin1")).toBe(text.replace(";1;", ";1;6,67"));
  });

  test.each(["anon_aB3xZ_51_a.py", "Lab_1_attempt_2031-03-02-09-00-00_a.py", folderOf("One", 1)])(
    "%s has no ID of Canvas's, so --upload is refused",
    async (name) => {
      const run = await filled(CANVAS, { [name]: "70" }, { column: "essay" });
      expect(run).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("for Canvas and Moodle"),
      });
    },
  );
});

describe("on Moodle, a regrade replaces our comment and keeps the instructor's", () => {
  const sheet = (comment) =>
    stringify([
      ["Identifier", "Full name", "Grade", "Maximum Grade", "Feedback comments"],
      ["Participant 1", "Öne", "", "70.00", comment],
    ]);
  /** Moodle's export drops every tag, and turns a line end into three spaces. */
  const exported = (html) => html.replace(/<.*?>/g, "").replaceAll("\n", "   ");

  async function commentAfter(stored, score, comment = "") {
    const folder = folderWith({
      "export.csv": sheet(exported(stored)),
      "sheet.csv": stringify([
        ["name", "id", "Works", "comment"],
        ["Öne", "1", "", comment],
      ]),
      [`class/${folderOf("Öne", 1)}`]: score,
    });
    const options = { gradebook: "export.csv", upload: "up.csv", marks: "sheet.csv" };
    await grade(folder, "class", options);
    confirmAll(folder);
    await grade(folder, "class", options);
    return parse(folder.read("up.csv"))[1][4];
  }

  test("with the line breaks of a comment from the sheet", async () => {
    const first = await commentAfter("See me", "63", "Good.\r\nName <things>.");
    expect(first).toBe(
      "See me<br><br>Automatic checks: 63/70.<br>Lost 7: Works<br>" +
        "Comment: Good.<br>Name &#60;things&#62;.<br>(End of comment)",
    );
    expect(await commentAfter(`${first}<br>Thanks`, "70")).toBe(
      "See me<br><br>Automatic checks: 70/70.<br><br>Thanks",
    );
  });

  test.each([
    ["Automatic checks: 63/70.<br>Lost 7: Works<br>Thanks", "<br><br>Thanks"],
    ["Automatic checks: 9/10.<br>Left to a person, outside the total: Style.<br>Lost 1: Gone", ""],
    ["Total, with marks by hand: 60/70.<br>Lost 10: Works<br>Comment: Late", ""],
  ])("given %j", async (stored, rest) => {
    expect(await commentAfter(stored, "70")).toBe(`Automatic checks: 70/70.${rest}`);
  });
});

test.each([
  [undefined, /No --column[^]*Tree lab \(11\)\n.*Tree lab 2 \(12\)\n.*Essay \(13\)\n/],
  ["tree", /matches 2 assignments[^]*Tree lab \(11\)\n.*Tree lab 2 \(12\)\n/],
  ["quiz", /matches 0 assignments[^]*Essay/],
])("--column %s lists the choices", async (column, message) => {
  expect((await filled(CANVAS, { "one_1_1_a.py": "" }, { column })).stderr).toMatch(message);
});

test.each([
  ["gone.zip", /gone.zip: there is no such file/],
  ["cut.zip", /"cut.zip" is broken/],
  ["other course", /No ID in the work is in export.csv/],
])("%s does not replace the marks of an earlier run", async (download, message) => {
  const files = {
    "export.csv": CANVAS,
    "up.csv": "earlier",
    "cut.zip": "PK",
    "other course/eight_8_51_a.py": "",
  };
  const folder = folderWith(files);
  const run = await grade(folder, download, {
    gradebook: "export.csv",
    column: "essay",
    upload: "up.csv",
  });
  expect([run.status, run.stderr, folder.read("up.csv")]).toEqual([
    2,
    expect.stringMatching(message),
    "earlier",
  ]);
});

test.each([
  [{ upload: "export.csv" }, /export.csv is one of the inputs/],
  [{ marks: "link.csv" }, /link.csv is one of the inputs/],
  [{ csv: "class/one_1_1_a.txt" }, /is one of the inputs/],
  [{ marks: "m.csv", csv: "m.csv" }, /written twice/],
  [{ upload: "gone/m.csv" }, /no such file or folder/],
])("%j is refused before any marking", async (options, message) => {
  const folder = folderWith({ "export.csv": CANVAS, "class/one_1_1_a.txt": "" });
  fs.symlinkSync("export.csv", folder.path("link.csv"));
  const { stdout, stderr } = await grade(folder, "class", {
    gradebook: "export.csv",
    column: "essay",
    ...options,
  });
  expect([stdout, stderr, folder.read("export.csv")]).toEqual([
    "",
    expect.stringMatching(message),
    CANVAS,
  ]);
});

describe("in a generated class, each mark lands on its own student and no other cell changes", () => {
  const PARTS = [
    "Ash",
    "O'Neil",
    "Zoë",
    "李",
    "de la Cruz",
    ".",
    "Late",
    "Anon",
    "Jr.",
    "A-B",
    "Text",
    "=X",
  ];
  const FILES = ["game.py", "2031_game.py", "a_1_2_b.py", "game-1.py", "my game - 2.py"];
  const part = fc.constantFrom(...PARTS);
  const student = fc.record({
    first: part,
    last: part.filter((name) => name !== "."),
    id: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 100, max: 99_999 })),
    file: fc.constantFrom(...FILES),
    isLate: fc.boolean(),
    handsIn: fc.boolean(),
  });
  const classes = fc
    .uniqueArray(student, { selector: ({ id }) => id, minLength: 2, maxLength: 6 })
    .map((all) =>
      all.map((one, at) => ({ ...one, at, score: 10 + at, handsIn: one.handsIn || at < 2 })),
    );

  const canvasName = ({ first, last }) => `${last}${first}`.toLowerCase().replace(/[^\p{L}]/gu, "");
  const canvasBook = (all, markOf) => [
    ["Student", "ID", "Lab (1)", "Quiz (2)"],
    ["    Points Possible", "", "70.00", "5.00"],
    ...all.map((one) => [`${one.last}, ${one.first}`, String(one.id), markOf(one), "4.50"]),
  ];
  const moodleBook = (groupOf) => (all, markOf) => [
    ["Identifier", "Full name", "Group", "Grade", "Maximum Grade"],
    ...all.map((one) => [
      `Participant ${one.id}`,
      `${one.first} ${one.last}`,
      groupOf(one),
      markOf(one),
      "70.000",
    ]),
  ];
  // Each layout: a file's name, and either the gradebook or the ID that the CSV must show.
  const LAYOUTS = {
    Canvas: [
      (s) => `${canvasName(s)}${s.isLate ? "_LATE" : ""}_${s.id}_${900_000 + s.at}_${s.file}`,
      canvasBook,
    ],
    Moodle: [
      (s) => `${s.first} ${s.last}_${s.id}_assignsubmission_file/${s.file}`,
      moodleBook(() => ""),
    ],
    "Moodle teams": [
      (s) => `${s.last} ${s.at}_${s.at + 1}_assignsubmission_file_/${s.file}`,
      moodleBook((s) => `${s.last}_${s.at}`),
    ],
    "anonymous Canvas": [
      (s) => `${s.isLate ? "LATE_" : ""}anon_${`${s.id}`.padEnd(5, "x")}_${900 + s.at}_${s.file}`,
    ],
    Blackboard: [(s) => `Lab_6_${s.last}_${s.id}_attempt_2031-03-02-09-00-00_${s.file}`],
    Brightspace: [
      (s) =>
        `${s.id}-77 - ${s.first} ${s.last} - Mar 2, 2031 919 PM${s.isLate ? "/" : " - "}${s.file}`,
    ],
  };

  test.each(Object.entries(LAYOUTS))("%s", async (_platform, [nameOf, bookOf]) => {
    const property = fc.asyncProperty(classes, async (all) => {
      const present = all.filter(({ handsIn }) => handsIn);
      const files = Object.fromEntries(present.map((one) => [nameOf(one), String(one.score)]));
      const before = stringify(bookOf?.(all, (one) => (one.handsIn ? "" : "3")) ?? []);
      const folder = folderWith({ "class.zip": await zipOf(files), "export.csv": before });
      const options = bookOf
        ? { gradebook: "export.csv", upload: "up.csv", column: "lab" }
        : { csv: "all.csv" };
      await grade(folder, "class.zip", options);

      if (bookOf) {
        const after = bookOf(all, (one) => (one.handsIn ? String(one.score) : "3"));
        return void expect(parse(folder.read("up.csv"))).toEqual(after);
      }
      const rows = parse(folder.read("all.csv"), { columns: true, bom: true });
      const scores = rows.map(({ id, score }) => [Number(/(\d+)x*$/.exec(id)[1]), Number(score)]);
      expect(scores.sort()).toEqual(present.map(({ id, score }) => [id, score]).sort());
    });
    await fc.assert(property, { seed: 19, numRuns: 30 });
  });
});
