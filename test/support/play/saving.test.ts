import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { folderWith, ROOT, unixTest } from "../../helpers/folder.js";
import { runHere } from "../../helpers/inProcess.js";
import {
  LEARNER,
  PETS_FILE,
  PETS_WITH_BAT,
  run,
  shell,
  start,
  startInTerminal,
  TEACH_BAT,
  typed,
} from "../../helpers/programs.js";
import {
  DISCARD,
  DO_NOT_REPLACE,
  ENTER,
  SAVE,
  script,
  STOP,
  TO_CAT,
  WRONG_GUESS,
} from "../../helpers/scripts.js";

const pets = (others = {}) => folderWith({ "pets.dat": PETS_FILE, ...others });
const teach = (folder, then, ...flags) =>
  runHere(folder, [LEARNER, "pets.dat", ...flags], `${TEACH_BAT}, ${then}`);
const recovered = (folder) =>
  folder
    .list()
    .filter((name) => name.includes("recovery"))
    .map(folder.read);

async function taught(program) {
  await program.sees("1. Does it fly?");
  program.type(typed(TEACH_BAT));
  await program.sees("Play again?");
  return program;
}

describe("saving", () => {
  test("Enter saves to the file that was read", async () => {
    const folder = pets();
    await teach(folder, "n,");
    expect([folder.list(), folder.read("pets.dat")]).toEqual([["pets.dat"], PETS_WITH_BAT]);
  });

  test("no discards, and --no-save neither asks nor writes", async () => {
    const folder = pets();
    expect((await teach(folder, "quit, no")).stdout).toContain("Discarded");
    expect(await teach(folder, "y", "--no-save")).toMatchObject({
      stderr: "",
      stdout: expect.not.stringContaining("Save"),
    });
    expect([folder.list(), folder.read("pets.dat")]).toEqual([["pets.dat"], PETS_FILE]);
  });

  test("a supplied tree is saved as a copy in this folder, and never over itself", async () => {
    const folder = folderWith();
    const supplied = `${ROOT}/data/csc236.dat`;
    const before = fs.readFileSync(supplied, "utf8");
    const { stdout } = await runHere(
      folder,
      [LEARNER, "csc236.dat"],
      `${TEACH_BAT}, n, ${supplied},`,
    );
    expect(stdout).toContain("those are never changed");
    expect(folder.read("csc236.dat")).toContain("bat");
    expect(fs.readFileSync(supplied, "utf8")).toBe(before);
  });

  test("replacing another file needs a yes", async () => {
    const folder = pets({ "a.txt": "keep\n", "b.txt": "replace\n" });
    await teach(folder, "n, a.txt, no, b.txt, yes");
    expect(["a.txt", "b.txt", "pets.dat"].map(folder.read)).toEqual([
      "keep\n",
      PETS_WITH_BAT,
      PETS_FILE,
    ]);
  });

  test("before it replaces another tree, it says how many things would be lost", async () => {
    const folder = pets({ "a.txt": "Big?\n\tox\n\tRed?\n\t\tant\n\t\tThe Cat\n" });
    expect((await teach(folder, "n, a.txt, no, no")).stdout).toContain(
      'would lose 2 things that only it knows, such as "ox".\na.txt already exists. Replace it? no',
    );
  });

  test("a supplied tree's saved copy is named to a script, and offered at a keyboard", async () => {
    const folder = folderWith({ "csc236.dat": "#Q:Do you fly?\nbat\nhamster\n" });
    const piped = await runHere(folder, [LEARNER, "--course", "csc236"], ", y, y, n");
    expect(piped.stderr).toContain(
      "saved copy of this supplied tree here: csc236.dat, with 2 things",
    );
    expect(piped.stdout).toContain("Are you a mammal?");

    const game = startInTerminal(folder, [LEARNER, "--course", "csc236"]);
    await game.sees("Play that instead?");
    game.type(typed("yes, "));
    await game.sees("Do you fly?");
  });

  test("a file that could not be read is never written over", async () => {
    const folder = pets({ "bad.txt": "a\nb\n" });
    expect((await teach(folder, "open bad.txt, n, bad.txt, yes")).stdout).toContain(
      "will not write over",
    );
    expect(folder.read("bad.txt")).toBe("a\nb\n");
  });

  test("a command at the save prompt is not taken for a file name", async () => {
    const folder = pets();
    await teach(folder, "n, open zoo.dat, cancel, no thanks, quit.");
    expect([folder.list().length, recovered(folder)]).toEqual([2, [PETS_WITH_BAT]]);
  });

  test("after declining to replace a file, Enter stands for a free name", async () => {
    const folder = folderWith({ "csc236.dat": "keep\n" });
    const round = [ENTER, "y", WRONG_GUESS, "bat", "Do you fly?", STOP];
    await runHere(
      folder,
      [LEARNER, "--course", "csc236"],
      script(round, SAVE, DO_NOT_REPLACE, SAVE),
    );
    expect(["csc236.dat", "csc236-2.dat"].map(folder.read)).toEqual([
      "keep\n",
      expect.stringContaining("bat"),
    ]);
  });

  test("a failed save is explained and asked again", async () => {
    const folder = pets();
    expect((await teach(folder, "n, gone/a.txt, ., a.txt")).stdout).toMatch(
      /no such file[^]*is a folder/,
    );
    expect(folder.read("a.txt")).toBe(PETS_WITH_BAT);
  });

  test("a file that changed on disk is not replaced: another name is offered", async () => {
    const folder = pets();
    const game = await taught(start(folder, [LEARNER, "pets.dat"]));
    folder.write("pets.dat", "theirs\n");
    game.type(typed("n, ,"));
    await game.ended;
    expect(game.output).toContain("pets.dat has changed on disk");
    expect(["pets.dat", "pets-2.dat"].map(folder.read)).toEqual(["theirs\n", PETS_WITH_BAT]);
  });

  test("a file that changed on disk is replaced after all if it is named again, with a yes", async () => {
    const folder = pets();
    const game = await taught(start(folder, [LEARNER, "pets.dat"]));
    folder.write("pets.dat", "theirs\n");
    game.child.stdin.end(typed("n, , pets.dat, yes"));
    await game.ended;
    expect([folder.list(), folder.read("pets.dat")]).toEqual([["pets.dat"], PETS_WITH_BAT]);
  });

  test("neither a folder's name nor the recovery file's is saved to", async () => {
    const folder = pets();
    const game = await taught(start(folder, [LEARNER, "pets.dat"]));
    game.child.stdin.end(typed(`n, sub/, ${folder.list()[1]}, yes`));
    await game.ended;
    expect(game.output).toMatch(/a folder's name[^]*name of a recovery file/);
    expect([folder.list(), folder.read("pets.dat")]).toEqual([["pets.dat"], PETS_WITH_BAT]);
  });

  unixTest(
    "when the disk takes only part of a file, it warns once and the original survives",
    () => {
      const original = PETS_FILE.replace("cat", "c".repeat(2000));
      const answers = typed(`${TEACH_BAT}, y, n, y, n, fox, Is it red?, y, n,`);
      const folder = folderWith({ "pets.dat": original, answers });
      const { stdout, stderr } = shell(folder, `ulimit -f 1; node ${LEARNER} pets.dat < answers`);
      expect(stderr.match(/Warning/g)).toHaveLength(1);
      expect(stdout).toMatch(/Now I know a fox[^]*Not saved[^]*Save to which file/);
      expect([folder.list(), folder.read("pets.dat")]).toEqual([["answers", "pets.dat"], original]);
    },
  );
});

/** Only a process that has ended leaves a recovery file that is no longer in use. */
const leaveLesson = (folder) => run(folder, [LEARNER, "pets.dat"], `${TEACH_BAT}, y`);

describe("recovery", () => {
  unixTest.each([
    ["Ctrl-C", (game) => game.type("\x03")],
    ["Ctrl-D", (game) => game.type("\x04")],
    ["closing the terminal", (game) => game.child.kill("SIGHUP")],
  ])("%s stops the game and loses no lesson", async (_name, stop) => {
    const folder = pets();
    const game = await taught(startInTerminal(folder, [LEARNER, "pets.dat"]));
    stop(game);
    await game.ended;
    expect([folder.read("pets.dat"), recovered(folder)]).toEqual([PETS_FILE, [PETS_WITH_BAT]]);
  });

  test("kill -9 loses no lesson, and two runs never share a recovery file", async () => {
    const folder = pets();
    const games = await Promise.all([1, 2].map(() => taught(start(folder, [LEARNER, "pets.dat"]))));
    for (const game of games) game.child.kill("SIGKILL");
    await Promise.all(games.map((game) => game.ended));
    expect(recovered(folder)).toEqual([PETS_WITH_BAT, PETS_WITH_BAT]);
  });

  test("a pipe that closes during a lesson does not lose it", async () => {
    const folder = pets();
    const game = start(folder, [LEARNER, "pets.dat"]);
    game.type(typed("y, n, bat, Is it furry?"));
    await game.sees("Is the answer");
    await new Promise((resolve) => game.child.stdout.destroy().on("close", resolve));
    game.type("y\n");
    expect([await game.ended, recovered(folder)]).toEqual([0, [PETS_WITH_BAT]]);
  });

  test("a recovery file that is deleted during play is written again", async () => {
    const folder = pets();
    const game = await taught(start(folder, [LEARNER, "pets.dat"]));
    fs.rmSync(folder.path(folder.list()[1]));
    game.type("y\n");
    await game.sees("1. Does it fly?");
    expect(recovered(folder)).toEqual([PETS_WITH_BAT]);
  });

  unixTest.each([
    ["links/mine.dat", "pets.dat"],
    ["pets.dat", "links/mine.dat"],
  ])("lessons taught to %s are found from %s, which is the same file", async (first, second) => {
    const folder = pets({ "links/other.txt": "" });
    fs.symlinkSync("../pets.dat", folder.path("links/mine.dat"));
    run(folder, [LEARNER, first], TEACH_BAT);
    expect(
      (await runHere(folder, [LEARNER, second])).stderr.match(/unsaved lessons/g),
    ).toHaveLength(1);
  });

  test("recovery files are not in the list of trees", async () => {
    const folder = pets();
    leaveLesson(folder);
    expect((await runHere(folder, [LEARNER])).stdout).toMatch(
      /folder:\n.*pets.dat +Pets\nSupplied/,
    );
  });

  test("another tree's recovery file is not offered", async () => {
    const folder = pets({ "zoo.dat": PETS_FILE });
    leaveLesson(folder);
    expect((await runHere(folder, [LEARNER, "zoo.dat"])).stderr).toBe("");
  });

  test("a recovery file with the name that release 1.0.0 gave it is restored and saved", async () => {
    const folder = pets({ "pets.dat.recovery-99999999-k3x9q0ab-1xh13pg": PETS_WITH_BAT });
    const game = startInTerminal(folder, [LEARNER, "pets.dat"]);
    await game.sees("Restore them?");
    game.type(typed("yes, quit,"));
    await game.sees("Saved to pets.dat");
    expect(folder.read("pets.dat")).toBe(PETS_WITH_BAT);
  });

  unixTest("the recovery file of a private tree is private", async () => {
    const folder = pets();
    fs.chmodSync(folder.path("pets.dat"), 0o600);
    leaveLesson(folder);
    expect(folder.list().map((name) => fs.statSync(folder.path(name)).mode & 0o777)).toEqual([
      0o600, 0o600,
    ]);
  });

  test("a script gets a notice on stderr, and no extra prompt", async () => {
    const folder = pets();
    const before = await runHere(folder, [LEARNER, "pets.dat"], "y, y, n");
    leaveLesson(folder);
    const after = await runHere(folder, [LEARNER, "pets.dat"], "y, y, n");
    expect(after.stdout).toBe(before.stdout);
    expect(after.stderr).toContain("unsaved lessons are in pets.dat.recovery-");
  });

  test.each([
    ["yes, quit,", PETS_WITH_BAT, []],
    ["yes, y, back, quit,", PETS_WITH_BAT, []],
    ["no, quit", PETS_FILE, [PETS_WITH_BAT]],
    ["maybe, quit", PETS_FILE, [PETS_WITH_BAT]],
    ["discard, quit", PETS_FILE, []],
  ])("the next start in a terminal offers to restore: %s", async (answers, saved, left) => {
    const folder = pets();
    leaveLesson(folder);
    const game = startInTerminal(folder, [LEARNER, "pets.dat"]);
    await game.sees("Restore them?");
    game.type(typed(answers));
    await game.ended;
    expect([folder.read("pets.dat"), recovered(folder)]).toEqual([saved, left]);
  });

  test("of two recovery files, the newer is offered first", async () => {
    const [older, newer] = ["a", "b"].map((tag) => `pets.dat.recovery-99999999-${tag}-1xh13pg`);
    for (const [first, second] of [
      [older, newer],
      [newer, older],
    ]) {
      const folder = pets({ [first]: PETS_WITH_BAT, [second]: PETS_WITH_BAT });
      fs.utimesSync(folder.path(second), 0, 0);
      const game = startInTerminal(folder, [LEARNER, "pets.dat"]);
      await game.sees("Restore them?");
      expect(game.output).toContain(first);
    }
  });

  test("a lesson taught to a recovery file is offered with its tree, and saved to it", async () => {
    const folder = pets();
    leaveLesson(folder);
    const opened = folder.list()[1];
    run(folder, [LEARNER, opened], "n, n, n, fox, Is it red?, y");
    const game = startInTerminal(folder, [LEARNER, "pets.dat"]);
    await game.sees("Restore them?");
    game.type(typed("yes, quit,"));
    await game.ended;
    expect(folder.read("pets.dat")).toMatch(/bat[^]*fox/);

    const teachOwl = [...TO_CAT, WRONG_GUESS, "owl", "Is it wise?", "y"];
    const answers = script(teachOwl, STOP, SAVE, DO_NOT_REPLACE, DISCARD);
    const { stdout } = run(folder, [LEARNER, opened], answers);
    expect(stdout).toMatch(/Enter for pets\.dat,[^]*would lose 1 thing/);
  });

  test("a recovery file of a recovery file, as an earlier release left them, is found", async () => {
    const name = "pets.dat.recovery-99999998-a-1xh13pg.recovery-99999999-b-zzz";
    const { stderr } = await runHere(pets({ [name]: PETS_WITH_BAT }), [LEARNER, "pets.dat"]);
    expect(stderr).toContain(`unsaved lessons are in ${name}`);
  });

  test("restored lessons do not silently replace a file that has changed since", async () => {
    const folder = pets();
    leaveLesson(folder);
    folder.write("pets.dat", "#C:Pets\ntheirs\n");
    const game = startInTerminal(folder, [LEARNER, "pets.dat"]);
    await game.sees("Restore them?");
    game.type(typed("yes, quit, ,"));
    await game.ended;
    expect(["pets.dat", "pets-2.dat"].map(folder.read)).toEqual([
      "#C:Pets\ntheirs\n",
      PETS_WITH_BAT,
    ]);
  });

  test("the recovery file of a game that is still running is left to it", async () => {
    const folder = pets();
    await taught(start(folder, [LEARNER, "pets.dat"]));
    const second = startInTerminal(folder, [LEARNER, "pets.dat"]);
    await second.sees("1. Does it fly?");
    expect(second.output).toContain("another game on this tree");
  });
});
