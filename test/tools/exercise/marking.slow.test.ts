/** Follows docs/instructors/instructors.md, and marks the kinds of work that come back. */
import fs from "node:fs";
import { expect, test } from "vitest";
import { readFromRoot } from "../../../src/tools/exercise/checkout.js";
import { recordFor } from "../../../src/tools/exercise/supplied.js";
import { under, zipOf } from "../classroom/support.js";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { GAME_TREE, run, shell } from "../../helpers/programs.js";
import { filesOf, linkPackages, solvedStarter, type, withMistake } from "./project.js";

const example = (name) => readFromRoot(`docs/examples/height/${name}`);

test("the page for instructors, from a copy of an exercise to the upload", async () => {
  const page = readFromRoot("docs/instructors/instructors.md");
  const folder = folderWith({ "here/.keep": "" });
  const status = () => shell({ dir: ROOT }, "git status --porcelain").stdout;
  const before = status();
  /** Runs the page's command that has `words` in it, from a folder beside the instructor's files. */
  const follow = (words) => {
    const command = page.match(/^node dist.*/gm).find((line) => line.includes(words));
    return shell(folder, `cd here; ${command.replace("dist", `'${ROOT}/dist'`)}`);
  };

  expect(follow("exercise new").status).toBe(0);
  for (const file of page.match(/(?<=(Delete|and) `)(src|test)\/Score[^`]+/g)) {
    fs.rmSync(folder.path(`height/${file}`));
  }
  folder.write("height/README.md", "# Height\n\nAdd `height` to the nodes.\n");
  for (const [, file, method] of example("methods.txt").matchAll(
    /In (\S+)\n([^]*?)(?=\n\/\/|$)/g,
  )) {
    folder.write(
      `height/${file}`,
      folder.read(`height/${file}`).replace(/\}\n$/, `\n${method}}\n`),
    );
  }
  folder.write("height/test/height.test.ts", example("height.test.ts"));
  folder.write("height/exercise.json", example("exercise.json"));
  folder.write("height/samples.json", example("samples.json"));
  expect(follow("exercise check")).toMatchObject({ status: 0 });
  expect(follow("exercise starter").status).toBe(0);
  expect(folder.read("height-starter/src/QuestionNode.ts")).not.toContain("Math.max");
  expect(JSON.stringify(filesOf("comsc205", "key"))).not.toContain("height(): number");

  const key = filesOf(folder.path("height"), "key");
  const lopsided = withMistake(key["src/QuestionNode.ts"], "this.no.height()", "0");
  folder.write(
    "submissions.zip",
    await zipOf({
      "ann_1_51_lab.zip": await zipOf(under("lab/", key)),
      "bo_2_52_QuestionNode-1.ts": lopsided,
      "bo_2_53_LeafNode.ts": key["src/LeafNode.ts"],
    }),
  );
  folder.write("export.csv", "Student,ID,Tree lab (7)\nPoints Possible,,100\nAnn,1,\nBo,2,\n");
  follow("--upload");
  expect(folder.read("upload.csv")).toBe(folder.read("export.csv"));
  folder.write("height.csv", folder.read("height.csv").replace(",?,", ",2,").replace(",?,", ",1,"));
  follow("--upload");
  expect(folder.read("upload.csv")).toContain("Ann,1,100\nBo,2,54\n");
  expect(folder.read("feedback/Bo_2.txt")).toMatch(
    /Tree: +Big\?[^]*Expected: it returns 2\n +Happened: it returned 1/,
  );

  expect(follow("gradescope").stdout).toMatch(/points to 8[^]*"Style" out of 2/);
  shell(folder, "unzip -q autograder.zip -d source");
  for (const [file, text] of Object.entries(key)) folder.write(`submission/${file}`, text);
  shell(folder, 'AUTOGRADER="$PWD" source/run_autograder');
  expect(JSON.parse(folder.read("results/results.json"))).toMatchObject({
    score: 8,
    tests: [{}, {}],
  });
  expect(status()).toBe(before);
});

/** Stands still for two seconds, once, as a process does on a machine that is short of memory. */
const PAUSE_ONCE = `if (process.env.VITEST_WORKER_ID && !Reflect.has(globalThis, "hasPaused")) {
  Reflect.set(globalThis, "hasPaused", true);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
}`;

/** Marks each piece of `work` in one run. Returns the rows of the CSV up to their last mark. */
function marksOf(exercise, work) {
  const folder = folderWith(
    Object.assign({}, ...Object.entries(work).map(([name, files]) => under(`${name}/`, files))),
  );
  const flags = ["--exercise", exercise, "--csv", "all.csv", "--feedback", "out"];
  run(folder, [GAME_TREE, "grade", ...Object.keys(work), ...flags]);
  return { folder, rows: folder.read("all.csv").match(/^[a-z]+,\d*,\d+,[a-z ]+,\d*,\d*/gm) };
}

test("a change to a supplied file neither earns nor costs a point without a look", () => {
  const key = filesOf("keep-score", "key");
  const [GAME, WORDING] = ["src/ScoreKeepingGame.ts", "src/support/Comsc205Dialogue.ts"];
  const changed = (files, file, right, wrong) => {
    return { ...files, [file]: withMistake(files[file], right, wrong) };
  };
  const broken = changed(key, WORDING, "return { thing,", 'return { thing: "yak",');
  const manifest = JSON.parse(key["package.json"]);
  const given = new Map(Object.entries(broken));
  manifest.starter.supplied = recordFor({ settings: {} }, new Map(), given).supplied;
  const withOwn = { ...key, "src/settings.json": '{ "step": 1 }', "trees/mine.txt": "1" };
  withOwn[GAME] = `import fs from "node:fs";
    import settings from "./settings.json" with { type: "json" };
    ${withMistake(key[GAME], "losses++", 'losses += settings.step * +fs.readFileSync("trees/mine.txt")')}`;
  const withBye = changed(key, WORDING, "  greet(): void {", "  bye(): void {}\n  greet(): void {");

  const { rows } = marksOf("keep-score", {
    costs: broken,
    earns: changed(withBye, GAME, "this.losses++;", "this.losses++; (this.dialogue as any).bye();"),
    harmless: withBye,
    mended: { ...broken, "package.json": JSON.stringify(manifest) },
    own: withOwn,
  });
  expect(rows).toEqual([
    "costs,,10,needs a look,4,",
    "earns,,10,needs a look,4,",
    ...["harmless", "mended", "own"].map((name) => `${name},,10,waits for a person,4,4`),
  ]);
});

test("a program that does not start needs a look, and npm test says so, with no test of it", async () => {
  const folder = folderWith();
  run(folder, [GAME_TREE, "exercise", "new", "lab", "--from", "keep-score"]);
  const tests = "lab/test/ScoreKeepingGame.test.ts";
  folder.write(tests, folder.read(tests).split("// The tests below play the whole")[0]);
  folder.write(
    "lab/exercise.json",
    folder.read("lab/exercise.json").replace(/,\s+"npm start.*/g, ""),
  );
  const work = filesOf(folder.path("lab"), "key");
  work["src/ScoreKeepingGame.ts"] = work["src/ScoreKeepingGame.ts"].replace(/^runIfMain.*/m, "");

  const marked = marksOf(folder.path("lab"), { silent: work });
  expect(marked.rows).toEqual(["silent,,10,needs a look,,"]);
  expect(marked.folder.read("out/silent.txt")).toContain("first prompt: it prints nothing");
  const home = folderWith(work);
  linkPackages(home);
  expect(await type(home, "npm test")).toEqual({
    ok: false,
    output: expect.stringMatching(
      /it prints nothing[^]*\nNext: make "npm start" start your game\n$/,
    ),
  });
});

test("a method that is unfinished, crashes or never ends loses its own tests and no others", () => {
  const [starter, key] = [filesOf("keep-score", "starter"), filesOf("keep-score", "key")];
  const [GAME, TESTS] = ["src/ScoreKeepingGame.ts", "test/ScoreKeepingGame.test.ts"];
  const counting = (code) => ({ ...key, [GAME]: withMistake(key[GAME], "this.losses++;", code) });
  const work = {
    cheats: { ...starter, [TESTS]: key[TESTS].replace(/run\.should.*|\.shouldSay.*/g, ";") },
    copied: { ...counting(""), "src/ScoreKeepingGame (1).ts": key[GAME] },
    crashes: counting("(this.tree.root as any).yes.text;"),
    exits: counting('process.kill(process.pid, "SIGKILL");'),
    grows: counting("for (const all = []; ; ) all.push(new Array(1e6).fill(0));"),
    loops: counting('for (;;) console.log("again");'),
    mistyped: counting("this.losses++; const count: string = 1;"),
    paused: counting(`this.losses++; ${PAUSE_ONCE}`),
    unclosed: counting("{"),
    unfinished: counting('throw new Error("TODO: write it in src/A.ts");'),
  };
  const { folder, rows } = marksOf("keep-score", work);
  expect(rows).toEqual([
    "cheats,,10,waits for a person,0,0",
    "copied,,10,needs a look,4,",
    ...["crashes", "exits", "grows", "loops"].map((name) => `${name},,10,waits for a person,4,0`),
    "mistyped,,10,needs a look,,",
    "paused,,10,waits for a person,4,4",
    "unclosed,,10,needs a look,,",
    "unfinished,,10,waits for a person,4,0",
  ]);
  expect(folder.read("out/cheats.txt")).toContain(`so ours were used: ${TESTS}.`);
  expect(folder.read("out/mistyped.txt")).toMatch(
    /1 error[^]*ScoreKeepingGame.ts:\d+: Type 'number'/,
  );
});

test("check names each way in which an exercise is unsound, and a plain test that hangs is survived", () => {
  const folder = folderWith();
  run(folder, [GAME_TREE, "exercise", "new", "lab", "--from", "keep-score"]);
  const tests = (body) => `import { describe, expect, test } from "vitest";
    import { ScoreKeepingGame } from "../../src/ScoreKeepingGame.js";\n${body}`;
  const good = folder.read("lab/README.md");
  folder.write("lab/README.md", `${good}\n// this.losses++; return super.onWrongGuess( leaf );\n`);
  folder.write(
    "lab/test/hidden/a.test.ts",
    tests(`describe("Extra", () => {
    test("is free", () => expect(ScoreKeepingGame).toBeDefined());
    test("is wrong", () => expect(1).toBe(2)); });`),
  );
  const { status, stdout } = run(folder, [GAME_TREE, "exercise", "check", "lab"]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(
      /FAIL is wrong[^]*It passes "is free"[^]*"Extra" earn nothing[^]*README.md holds the body of ScoreKeepingGame.onWrongGuess/,
    ),
  ]);
  expect(run(folder, [GAME_TREE, "grade", "lab", "--exercise", "lab"]).stderr).toContain(
    "cannot be marked yet",
  );

  folder.write(
    "lab/test/hidden/a.test.ts",
    tests(`describe("Counts wins", () => {
    test("has a name", () => expect(ScoreKeepingGame.title()).toBe("Score")); });`),
  );
  const source = folder.read("lab/src/ScoreKeepingGame.ts");
  const titled = (body) => source.replace("  private rounds", `  static title() { ${body} }\n$&`);
  folder.write("lab/src/ScoreKeepingGame.ts", titled('return "Score";'));
  folder.write("work/ScoreKeepingGame.ts", titled("for (;;);"));
  const marked = run(folder, [
    GAME_TREE,
    "grade",
    "work",
    "--exercise",
    "lab",
    "--timeout",
    "3",
    "--json",
    "r.json",
  ]);
  expect(marked.stdout).toMatch(
    /LOST 3.2\/4 +Counts wins\n.*has a name \(a hidden test\)\n +Kept from the student:[^]*It never finished[^]*ok +4\/4/,
  );
  expect(marked.stdout).toContain('Passed every visible test of "Counts wins", but no hidden one');
  expect(JSON.parse(folder.read("r.json")).tests[0]).toMatchObject({
    visibility: "after_published",
    output: "FAIL has a name (a hidden test)",
  });
});

test("design-the-hook accepts another design, with other names", () => {
  const work = filesOf("design-the-hook", "starter");
  const edit = (file, right, wrong) =>
    (work[`src/${file}.ts`] = withMistake(work[`src/${file}.ts`], right, wrong));
  edit(
    "GuessingGame",
    "this.tree.root.ask(this.dialogue);",
    `
    let [parent, side, node]: any[] = [this.tree, "root", this.tree.root];
    while (node.yes) {
      [parent, side] = [node, this.dialogue.askQuestion(node.text) ? "yes" : "no"];
      node = parent[side];
    }
    if (this.dialogue.guess(node.text)) this.dialogue.celebrate();
    else this.missed(parent, side);
  }
  protected missed(_parent: any, _side: string): void { this.dialogue.giveUp();`,
  );
  edit(
    "UnrestrictedGuessingGame",
    "GuessingGame {}",
    `GuessingGame {
    protected override missed(parent: any, side: string): void {
      const lesson = this.dialogue.askLesson(parent[side].text);
      if (!lesson) return;
      const [old, added] = [parent[side], new LeafNode(lesson.thing)];
      parent[side] = new QuestionNode(lesson.question, lesson.answer ? added : old, lesson.answer ? old : added);
    } }
    import { LeafNode } from "./LeafNode.js";
    import { QuestionNode } from "./QuestionNode.js";`,
  );
  const { stdout } = run(folderWith(work), [
    GAME_TREE,
    "grade",
    ".",
    "--exercise",
    "design-the-hook",
  ]);
  expect(stdout).toContain("16/16 so far");
});

test("a folder that the tests cannot run in is named in one sentence", async () => {
  const folder = folderWith(under("Assignment #6/", filesOf("csc236", "starter")));
  expect(await type(folder, 'cd "Assignment #6" && npm test')).toEqual({
    ok: false,
    output: 'Rename the folder "Assignment #6" without #, % or ?, and the tests will run.\n',
  });
});

test("a compiler error ends with what to do next, and the handouts' code compiles", async () => {
  const folder = solvedStarter("comsc205");
  const source = folder.read("src/BinaryTree.ts");
  folder.write("src/BinaryTree.ts", withMistake(source, "things: string[] = []", "things = []"));
  expect((await type(folder, "npm test")).output).toMatch(
    /TS7034[^]*\nNext: mend line \d+ of src\/BinaryTree.ts. .*const list: string\[\] = \[\];.*\n$/,
  );
  const blocks = folder.read("README.md").match(/(?<=```(ts|js)\n)[^]*?(?=```)/g);
  folder.write("src/BinaryTree.ts", [source, ...blocks].join("\n"));
  expect(await type(folder, "npm run build")).toEqual({ ok: true, output: "" });
});

test("check finds a test that does not run, a limit with no test, and a sample that is marked wrongly", () => {
  const folder = folderWith();
  run(folder, [GAME_TREE, "exercise", "new", "lab", "--from", "keep-score"]);
  const edit = (file, right, wrong) =>
    folder.write(file, withMistake(folder.read(file), right, wrong));
  const check = () => run(folder, [GAME_TREE, "exercise", "check", "lab"]);

  edit("lab/exercise.json", '"a wrong guess is a point"', '"a bad guess"');
  expect(check()).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /starts with "a bad guess"[^]*counts no losses +Counts losses +25% +50% +<- WRONG/,
    ),
  });
  edit("lab/test/ScoreKeepingGame.test.ts", 'test("the game still', 'test.only("the game still');
  expect(check().stdout).toMatch(/"a right guess .* does not run. Look for .only/);
});

test("an error in beforeAll is a look that gives its cause", () => {
  const folder = folderWith({
    "work/Lab.ts": 'export const twice = (n: number): number => { throw new Error("boom"); };',
  });
  folder.write("lab/README.md", "Double it.");
  folder.write("lab/src/Lab.ts", "export const twice = (n: number): number => 2 * n;");
  folder.write(
    "lab/exercise.json",
    JSON.stringify({
      programs: { start: "Lab.ts" },
      leftToStudent: ["twice"],
      rubric: { Doubles: 2 },
    }),
  );
  folder.write(
    "lab/test/a.test.ts",
    `import { beforeAll, describe, expect, test } from "vitest";
    import { twice } from "../src/Lab.js";
    describe("Doubles", () => {
      let four;
      beforeAll(() => { four = twice(2); });
      test("two", () => expect(four).toBe(4));
    });`,
  );
  const { stdout } = run(folder, [GAME_TREE, "grade", "work", "--exercise", "lab"]);
  expect(stdout).toMatch(/LOOK.*\n +Its tests could not run. boom\n +At: +src\/Lab.ts:1/);
});
