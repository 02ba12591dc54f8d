import { describe, expect, test } from "vitest";
import { ROOT } from "../../helpers/folder.js";
import { LEARNER } from "../../helpers/programs.js";
import { under } from "../classroom/support.js";
import { FULL_MARKS, grade, oracle, oracleFiles, program } from "./support.js";

const LEARNING = [
  "learns on the yes side",
  "learns on the no side",
  "learns at the root",
  "learns a second time",
  "keeps the old thing",
  "keeps the rest of the tree",
];

/** A course file with no version has a line for each of COMSC-205's checks. */
const BY_CHECK = { extends: "comsc205" };

describe("full marks", () => {
  test.each(["comsc205", "cps100", "csc236"])("for our own game in %s", (course) => {
    const flags = ["--run", `node ${LEARNER} {} --course ${course}`];
    expect(grade({ "empty.txt": "" }, { extends: course }, flags)).toMatchObject(FULL_MARKS);
  });

  test("for the BinTree lab", () => {
    const flags = ["--run", `node ${ROOT}/dist/labs/BinTree.js`];
    expect(grade({ "empty.txt": "" }, "csc236", flags)).toMatchObject(FULL_MARKS);
  });

  test.each([
    ["comsc205", "welcome ready letters"],
    ["comsc205", "welcome lenient letters lists-once shouts"],
    ["comsc205", "lists-questions buffers ready"],
    ["comsc205", "loops-silently letters"],
    ["comsc205", "asks-to-learn restarts lenient"],
    ["comsc205", "pauses double-checks"],
    ["comsc205", "shuffles shows-remaining"],
    ["comsc205", "asks-name confirms"],
    ["comsc205", "confirms-answers shows-remaining"],
    ["comsc205", "question-first starts-slowly"],
    ["comsc205", "asks-about-old asks-to-stop"],
    ["comsc205", "digits lenient letter-menu"],
    ["comsc205", "chops"],
    ["comsc205", "one-key"],
    ["cps100", "menu"],
    ["cps100", "mixed offers-to-save offers-to-load"],
    ["cps100", "confirms question-first asks-name"],
    ["csc236", "welcome lenient buffers no-for-new"],
  ])("in at most 15 starts, for a %s solution with the habits: %s", (course, habits) => {
    const result = oracle(course, habits);
    expect(result).toMatchObject(FULL_MARKS);
    expect(result.starts).toBeLessThanOrEqual(15);
  });

  test("for a game that starts from one thing", () => {
    const result = oracle("csc236", "one-thing", { startingTree: ["snake"] });
    expect(result).toMatchObject(FULL_MARKS);
  });

  test.each(["asks-rounds", "offers-tree", "labels-replies", "asks-if-wrong"])(
    "for the habit %s",
    (habit) => {
      expect(oracle("comsc205", habit)).toMatchObject(FULL_MARKS);
    },
  );

  test("for a lesson in riddles, in the unusual order", () => {
    expect(oracle("cps100", "riddles")).toMatchObject(FULL_MARKS);
  });

  test("for a program whose prompts ask for a spelling that it does not take", () => {
    expect(oracle("comsc205", "untrue-hints letters lenient ready")).toMatchObject(FULL_MARKS);
  });

  test("for a fixed file name, where the course does not ask for another", () => {
    const settings = { points: { "reads the file it is given": 0 } };
    expect(oracle("comsc205", "hard-codes", settings)).toMatchObject(FULL_MARKS);
  });
});

describe("a mistake loses its own points and no others", () => {
  test.each([
    ["always-no", "comsc205", ["learns on the yes side", "keeps the rest of the tree"]],
    ["loses-old", "cps100", ["keeps the old thing"]],
    ["drops-markers", "cps100", ["saves a file that reads back right"]],
    ["appends", "cps100", ["saves a file that reads back right"]],
    ["never-saves", "cps100", ["saves a file that reads back right"]],
    ["mirrored", "comsc205", ["reaches every leaf, with yes on the left"]],
    ["chops", "cps100", ["reads a last line that has no newline"]],
    ["stray-cr", "comsc205", ["reads CRLF line ends"]],
    ["hard-codes", "comsc205", ["reads the file it is given"]],
    ["hard-codes", "cps100", ["reads the file it is given"]],
    ["hard-codes-above", "comsc205", ["reads the file it is given"]],
    ["crashes-at-end", "comsc205", ["quits"]],
    ["never-lists", "comsc205", ["lists the things"]],
    ["never-quits", "comsc205", ["quits"]],
    ["loses-old-on-no", "comsc205", ["keeps the old thing"]],
    ["saves-before-round saves-copy", "cps100", ["saves a file that reads back right"]],
    ["asks-twice-after-lesson", "cps100", ["quits"]],
    ["stays-after-lesson", "csc236", ["quits"]],
    ["crashes-after-lesson", "csc236", ["quits"]],
    ["starts-over", "comsc205", ["quits"]],
    ["never-learns", "comsc205", LEARNING],
    ["never-checks", "comsc205", ["asks whether the guess was right", ...LEARNING]],
  ])("%s in %s", (mistake, course, lost) => {
    expect(oracle(course, mistake)).toMatchObject({ status: 1, lost, looks: [] });
  });

  test.each([
    ["crashes-on-one-thing", ["learns at the root"]],
    ["crashes-after-win", ["learns a second time"]],
  ])("%s, in a conversation that was in step", (mistake, lost) => {
    expect(oracle("comsc205", mistake)).toMatchObject({ lost, looks: [] });
  });

  test("saving to another file, only in a course that says to replace the one that was read", () => {
    const lost = (savesInPlace) => oracle("cps100", "saves-copy", { savesInPlace }).lost;
    expect([lost(false), lost(true)]).toEqual([[], ["saves a file that reads back right"]]);
  });

  test("ignores-side in comsc205, whose lost point says what a side is", () => {
    const { lost, looks, stdout } = oracle("comsc205", "ignores-side");
    expect([lost, looks]).toEqual([LEARNING.slice(0, 2), []]);
    expect(stdout).toContain('The "yes side" is where the wrong');
  });

  test("a file name that is put together from pieces is found", () => {
    const files = { ...oracleFiles("comsc205", "hard-codes-in-pieces"), "trees/herd.txt": "a yak" };
    expect(grade(files, BY_CHECK)).toMatchObject({
      lost: ["reads the file it is given"],
      looks: [],
    });
  });

  test("a library that the grader's machine lacks costs no point", () => {
    expect(oracle("comsc205", "needs-library")).toMatchObject({ lost: [], looks: ["quits"] });
  });

  test("with only one round, what it learns cannot be seen", () => {
    expect(oracle("comsc205", "plays-once")).toMatchObject({
      lost: ["plays again"],
      looks: LEARNING,
    });
  });

  test("a lost point shows what was expected, what appeared and what was typed", () => {
    const { stdout, json, lost } = oracle("comsc205", "forgets-root");
    expect(lost).toEqual(["learns at the root"]);
    expect(stdout).toMatch(
      /work: 29\/30[^]*Expected: .*zeblox, then wuzgrim\n +Appeared: morzib[^]*Name it: «wuzgrim»\n +What/,
    );
    expect(stdout).toContain("Left to a person, outside the total: Comments, naming, style");
    expect(json.tests).toContainEqual(
      expect.objectContaining({
        score: 0,
        max_score: 1,
        output: expect.stringContaining("«wuzgrim»"),
      }),
    );
  });
});

describe("with the handout's letters", () => {
  const marked = (quirks) => oracle("comsc205", quirks, { version: 2 });

  test("a crash, or a lesson that is never asked for, is left to a person", () => {
    for (const quirk of ["crashes-after-win", "never-learns"]) {
      expect(marked(quirk).stdout).toContain("LOOK ?/25     Unrestricted Features");
    }
  });

  test("File Reading waits for a person if no tree was handed in, on Gradescope too", () => {
    const { stdout, json } = marked("");
    expect(stdout).toMatch(/HAND \?\/25 +File Reading[^]*No tree file with 16 different things/);
    expect(json.tests[0]).toMatchObject({ name: "File Reading", visibility: "hidden" });
  });
});

describe("one fault excuses no other", () => {
  const SAVES = "saves a file that reads back right";
  const course = { savesInPlace: true, newThingIs: "yes", points: { "learns a second time": 0 } };

  test.each([
    ["wrong-side saves-copy", "cps100", ["learns on the yes side", SAVES]],
    ["loses-old appends", "cps100", ["keeps the old thing", SAVES]],
    ["mirrored saves-copy", "cps100", ["reaches every leaf, with yes on the left", SAVES]],
  ])("%s in %s", (mistakes, name, lost) => {
    expect(oracle(name, mistakes, course).lost).toEqual(expect.arrayContaining(lost));
  });

  test("mirrored ignores-side in comsc205", () => {
    expect(oracle("comsc205", "mirrored ignores-side").lost).toContain("learns on the yes side");
  });

  test("and a lesson on the wrong side that is saved rightly costs nothing for saving", () => {
    const { lost, looks } = oracle("cps100", "wrong-side", { newThingIs: "yes" });
    expect([lost, looks]).toEqual([LEARNING.slice(0, 4), []]);
  });
});

describe("with only --course, it finds the program", () => {
  const java = { "Quiz.java": program("Quiz.java"), "Branch.java": program("Branch.java") };

  test("in Python, among mains that do not play or do not learn", () => {
    const restricted = program("oracle.py").replace('has("never-learns")', "True");
    const files = { ...oracleFiles("comsc205", ""), "game.py": restricted, "main.py": "print(1)" };
    const result = grade(under("lab 6/it's $(done)/", files), BY_CHECK);
    expect(result).toMatchObject(FULL_MARKS);
    expect(result.stdout).toContain("Run with: python3 oracle.py graded.txt");
  });

  test("in Java, in a package under src/, beside a file that does not compile", () => {
    const files = { ...under("src/edu/example/quiz/", java), "src/Draft.java": "class Draft {" };
    const result = grade(files, "cse143");
    expect(result).toMatchObject(FULL_MARKS);
    expect(result.stdout).toMatch(
      /Built with: javac .* Quiz.java Branch.java\n.*edu.example.quiz.Quiz\n/,
    );
    expect(result.starts).toBeLessThanOrEqual(15);
  });

  test("in Java that was written where case and byte-order marks do not matter", () => {
    const files = { "quiz.java": `\ufeff${java["Quiz.java"]}`, "Branch.java": java["Branch.java"] };
    expect(grade(files, "cse143")).toMatchObject(FULL_MARKS);
  });

  test("in Java, by the name of its class", () => {
    const source = java["Quiz.java"].replace(/public (final )?class/, "class");
    const files = { "Homework.java": source, "Branch.java": java["Branch.java"] };
    expect(grade(files, "cse143")).toMatchObject(FULL_MARKS);
  });

  test("in Python that imports a file by another case", () => {
    const files = { "main.py": "import oracle\nprint()", "Oracle.py": program("oracle.py") };
    const run = ["--run", "python3 -S main.py {}"];
    const wrapped = under("lab6/", { ...files, quirks: "comsc205" });
    expect(grade(wrapped, BY_CHECK, run)).toMatchObject(FULL_MARKS);
  });

  test("in the format of its own file, if that of a built-in course fails", () => {
    const files = { ...oracleFiles("cps100", ""), "mine.txt": "#Q:Big?\nwhale\nant\n" };
    const result = grade(files, "si507");
    expect([result.lost, result.stdout]).toEqual([
      [],
      expect.stringContaining("mine.txt (hash-q)"),
    ]);
  });

  test("in JavaScript with no start script, beside a module and a web page's script", () => {
    const files = {
      "src/play.mjs": 'import { play } from "./learner.mjs";\nawait play();',
      "src/learner.mjs": program("learner.mjs").replace(/^do \{[^]*/m, (loop) => {
        return `export async function play() {\n${loop.replace(/^/gm, "  ")}\n}`;
      }),
      "docs/main.js": 'document.write("Play again?");',
    };
    const result = grade(files, "csc236");
    expect(result).toMatchObject(FULL_MARKS);
    expect(result.stdout).toContain("Run with: node play.mjs");
  });

  test("in C++", () => {
    const files = { "menu.cpp": program("menu.cpp"), "draft.cpp": "not yet" };
    expect(grade(files, "csci262")).toMatchObject(FULL_MARKS);
  });

  test("in C", () => {
    expect(grade({ "plain.c": program("plain.c") }, "csc236")).toMatchObject(FULL_MARKS);
  });

  test("and either of --build and --run may be given alone", () => {
    const built = grade({ "plain.c": program("plain.c") }, "csc236", [
      "--build",
      "gcc *.c -o mine",
    ]);
    expect([built.status, built.stdout]).toEqual([0, expect.stringContaining("Run with: ./mine")]);
    expect(grade(java, "cse143", ["--run", "java edu.example.quiz.Quiz"])).toMatchObject(
      FULL_MARKS,
    );
  });

  test("and marks the main that learns, with a look at a check that only a better-scoring one passes", () => {
    const restricted = program("oracle.py")
      .replace('has("never-learns")', "True")
      .replace('has("never-lists")', "False");
    const files = { ...oracleFiles("comsc205", "never-lists"), "game.py": restricted };
    const points = { "lists the things": 5, "learns on the yes side": 1 };
    const result = grade(files, { format: "indented", points });
    expect(result).toMatchObject({ lost: [], looks: ["lists the things"] });
    expect(result.stdout).toContain("Run with: python3 oracle.py");
  });

  test("but gives no zero for not learning when the likelier main is broken", () => {
    const files = { ...oracleFiles("comsc205", "never-learns"), "Unrestricted.py": "main(" };
    expect(grade(files, BY_CHECK)).toMatchObject({ lost: [], looks: LEARNING });
  });

  test("nor for playing only once", () => {
    const files = { ...oracleFiles("csc236", "plays-once"), "Unrestricted.py": "main(" };
    const { lost, looks } = grade(files, "csc236");
    expect([lost, looks]).toEqual([[], expect.arrayContaining(["plays again"])]);
  });
});
