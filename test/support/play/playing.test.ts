import fs from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { Comsc205Dialogue } from "../../../src/index.js";
import { COURSES } from "../../../src/support/play/courses.js";
import { folderWith, ROOT, unixTest } from "../../helpers/folder.js";
import { runHere } from "../../helpers/inProcess.js";
import {
  GAME,
  LEARNER,
  PETS_FILE,
  PETS_WITH_BAT,
  run,
  shell,
  TEACH_BAT,
} from "../../helpers/programs.js";
import { AGAIN, PARROT_WINS, script, TO_PARROT } from "../../helpers/scripts.js";

const pets = () => folderWith({ "pets.dat": PETS_FILE });
const playPets = async (answers) =>
  (await runHere(pets(), [LEARNER, "pets.dat", "--no-save"], answers)).stdout;

describe("starting", () => {
  test("a bare name that is not here is a supplied tree, and the game says so", async () => {
    const { status, stdout } = await runHere(folderWith(), [GAME, "tree.txt"], "y, y, y, y, n");
    expect(stdout).toContain("this is the supplied tree from data/");
    expect(stdout).toContain("4. Is it an elephant? y\nI got it in 4 questions!");
    expect(status).toBe(0);
  });

  test("a name may leave off .dat or .txt, and this folder comes before the supplied trees", async () => {
    expect((await runHere(folderWith(), [GAME, "zoo"])).stdout).toContain("no zoo.dat here");
    expect((await runHere(folderWith({ "zoo.txt": "yeti\n" }), [GAME, "zoo"])).stdout).toContain(
      "Is it a yeti?",
    );
  });

  test("the list has this folder's trees and the supplied trees, each with its description", async () => {
    const folder = folderWith({ pets: PETS_FILE, "notes.txt": "a\nb\n", "bad.dat": "#Q:Big?\n" });
    const { stdout } = await runHere(folder, [GAME], "0, , gone, 1, 2, quit");
    expect(stdout).toMatch(
      /1 {2}bad.dat +\(has a fault.*\n +2 {2}pets +Pets\nSupplied.*\n +3 {2}animal.dat +Animals/,
    );
    expect(stdout).not.toContain("notes.txt");
    expect(stdout).toMatch(
      /a number from 1 to[^]*gone: there is no such[^]*bad.dat:1:[^]*1\. Does it fly/,
    );
  });

  test("a .txt file that starts like a tree is listed even with a fault", async () => {
    expect((await runHere(folderWith({ "mine.txt": "Big?\n\tox\n" }), [GAME])).stdout).toMatch(
      /mine.txt +\(has a fault/,
    );
  });

  test("a large file is listed by its first lines", async () => {
    const big = `#C:Huge\n${`#Q:Big?\n${"x".repeat(3999)}\n`.repeat(600)}ant\n`;
    const folder = folderWith({ "big.dat": big, "log.txt": "line\n".repeat(500_000) });
    expect((await runHere(folder, [GAME])).stdout).toMatch(
      /folder:\n +1 {2}big.dat {2}Huge\nSupplied/,
    );
  });

  unixTest("it runs through a link, and without its .js", () => {
    const folder = folderWith();
    fs.symlinkSync(GAME, folder.path("link"));
    const { version } = JSON.parse(fs.readFileSync(`${ROOT}/package.json`, "utf8"));
    expect(run(folder, ["link", "--version"]).stdout).toBe(`${version}\n`);
    expect(run(folder, [GAME.replace(/\.js$/, ""), "--help"]).stdout).toContain("--no-save");
  });

  test.each([
    [["gone.txt"], 1, "gone.txt: there is no such file"],
    [["--course", "cs1"], 2, "Choose from: comsc205, cps100, csc236"],
    [["--colour"], 2, "Unknown option '--colour'"],
    [["a.txt", "b.txt"], 2, "one FILE at most"],
  ])("%j exits with status %i", async (args, status, message) => {
    const result = await runHere(folderWith(), [GAME, ...args]);
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });
});

describe("the program that the guide opens with", () => {
  const MAIN = `${ROOT}/docs/examples/main.mjs`;

  test("plays and learns, and offers no command that it lacks", () => {
    const { stdout, status } = run(pets(), [MAIN, "pets.dat"], `${TEACH_BAT}, y, y, y, y, n`);
    expect(stdout).toMatch(/^Welcome.*\nAnswer yes or no.\n[^]*Is it a bat\? y\nI got it/);
    expect(status).toBe(0);
  });

  test("stops quietly when its input ends", () => {
    expect(run(pets(), [MAIN, "pets.dat"], "y")).toMatchObject({ status: 0, stderr: "" });
  });
});

describe("answering", () => {
  test("yes and no may have any case, stray spaces or a full stop", async () => {
    expect(await playPets("  NO. , Yes, y.,n")).toMatch(/Is it a dog\? y\.\nI got it/);
  });

  test("anything else is asked again, and never taken for no", async () => {
    const stdout = await playPets("not sure, , nope, y");
    expect(stdout.match(/Please answer yes or no/g)).toHaveLength(3);
    expect(stdout).toContain("2. Is it a parrot?");
  });

  test("a blank thing or question is asked again", async () => {
    expect(
      (await playPets("y, n, , bat,  , Is it furry?, y")).match(/That was blank/g),
    ).toHaveLength(2);
  });

  test("input may end at any prompt", async () => {
    const answers = `${TEACH_BAT}, n`.split(", ");
    for (let count = 0; count <= answers.length; count++) {
      const folder = pets();
      const { status, stderr } = await runHere(
        folder,
        [LEARNER, "pets.dat"],
        answers.slice(0, count).join(),
      );
      expect([status, folder.read("pets.dat")]).toEqual([0, PETS_FILE]);
      expect(stderr).toMatch(count < 5 ? /^$/ : /^Your unsaved lessons are in/);
    }
  });

  unixTest("a line that is too long is asked again, and an endless one ends the game", async () => {
    expect(await playPets(`${"y".repeat(4001)}, y`)).toMatch(/4,000 characters[^]*Is it a parrot/);
    const { status, stderr } = shell(pets(), `node ${GAME} pets.dat < /dev/zero`);
    expect([status, stderr]).toEqual([1, expect.stringContaining("4,000 characters")]);
  });

  unixTest("endless answers stop when nobody reads the output", () => {
    const { stdout, stderr } = shell(pets(), `yes | node ${GAME} pets.dat | head -n 1`);
    expect([stdout, stderr]).toEqual(["Welcome to Twenty Questions!\n", ""]);
  });
});

describe("commands", () => {
  test("back takes back one answer at a time, also from the guess", async () => {
    expect(await playPets("n, y, back, back, back, y")).toContain(
      "3. Is it a dog? back\n2. Does it bark? back\n1. Does it fly? back\n" +
        "There is nothing to take back in this round.\n1. Does it fly? y\n2. Is it a parrot?",
    );
  });

  test("back at play-again takes back the lesson's answer, and then the lesson", async () => {
    const folder = pets();
    const { stdout } = await runHere(
      folder,
      [LEARNER, "pets.dat"],
      `${TEACH_BAT}, back, back, y, n`,
    );
    expect(stdout).toMatch(
      /again\? back\nThat lesson is undone\.\nIs the answer.* back\n2\. Is it a parrot\? y/,
    );
    expect(stdout).not.toContain("Save");
    expect(folder.list()).toEqual(["pets.dat"]);
  });

  test("back keeps the lessons of earlier rounds, and stays within its own round", async () => {
    const folder = pets();
    const { stdout } = await runHere(
      folder,
      [LEARNER, "pets.dat"],
      `${TEACH_BAT}, y, n, back, back, quit,`,
    );
    expect(stdout).toContain("nothing to take back");
    expect(folder.read("pets.dat")).toBe(PETS_WITH_BAT);
  });

  test("back still works after thousands of rounds", async () => {
    const folder = pets();
    const rounds = "y, y, y, y, ".repeat(2600);
    await runHere(
      folder,
      [LEARNER, "pets.dat", "--course", "cps100"],
      `y, n, bat, Is it furry?, y, ${rounds}y, back, quit,`,
    );
    expect(folder.read("pets.dat")).toBe(PETS_WITH_BAT);
  });

  test("back leaves a course's own count of rounds right", async () => {
    class Counting extends Comsc205Dialogue {
      rounds = 0;
      startRound(tree) {
        this.terminal.say(`Round ${++this.rounds}`);
        super.startRound(tree);
      }
    }
    COURSES.push({ name: "counting", Wording: Counting, filePrompt: "" });
    onTestFinished(() => COURSES.pop());
    const answers = script(PARROT_WINS, AGAIN, PARROT_WINS, AGAIN, "n", "back", PARROT_WINS, AGAIN);
    const { stdout } = await runHere(pets(), [GAME, "pets.dat", "--course", "counting"], answers);
    expect(stdout.match(/Round \d/g)).toEqual(["Round 1", "Round 2", "Round 3", "Round 4"]);
  });

  test("back takes back the first answer of a round in which nothing is listed", async () => {
    const args = [GAME, "pets.dat", "--course", "cps100"];
    const { stdout } = await runHere(pets(), args, script("n", "back", TO_PARROT));
    expect(stdout).toMatch(/back\nDoes it fly.* y\n.*parrot/);
  });

  test("back does not repeat the csc236 pause", async () => {
    const { stdout } = await runHere(folderWith(), [GAME, "--course", "csc236"], ", y, back, n");
    expect(stdout.match(/press return/g)).toHaveLength(1);
    expect(stdout).toContain("Are you a snake?");
  });

  test("open offers to save, then switches trees", async () => {
    const folder = pets();
    const { stdout } = await runHere(
      folder,
      [LEARNER, "pets.dat"],
      `${TEACH_BAT}, open, , zoo.dat, open tree.txt`,
    );
    expect(stdout).toMatch(/Saved to pets.dat[^]*pets.dat +Pets[^]*zebra[^]*umbrella/);
    expect(folder.read("pets.dat")).toBe(PETS_WITH_BAT);
  });

  test("open with a bad name leaves the round as it was", async () => {
    expect(await playPets("n, open gone.txt, help")).toMatch(
      /no such file.*\n2\. Does it bark\? help\n.*yes, no/,
    );
  });
});

describe("text stays text", () => {
  test("shell-like text and commands are taught as typed, and control codes are dropped", async () => {
    const folder = pets();
    const answers = "y, n, \x1b[Aback, $<cwd>\t${x} !!\x07, y, n,";
    expect((await runHere(folder, [LEARNER, "pets.dat"], answers)).stdout).not.toContain("\x1b");
    expect(folder.read("pets.dat")).toContain("#Q:$<cwd>\t${x} !!\nback\nparrot");
  });

  test("a thing that the file could not hold is declined with the reason", async () => {
    expect(await playPets("y, n, #Q:x, bat")).toMatch(
      /"#Q:x" would not read back.*marker[^]*tell a bat/,
    );
  });

  test("depth is counted afresh in each round", async () => {
    const folder = pets();
    await runHere(folder, [LEARNER, "pets.dat"], `${"y, y, y, ".repeat(1000)}${TEACH_BAT}, n,`);
    expect(folder.read("pets.dat")).toBe(PETS_WITH_BAT);
  });

  test("a lesson is learned at the depth limit, and declined past it", async () => {
    const folder = folderWith({ "deep.dat": `${"#Q:Big?\nox\n".repeat(999)}ant\n` });
    const down = "n, ".repeat(1000);
    const { stdout } = await runHere(
      folder,
      [LEARNER, "deep.dat"],
      `${down}bee, Buzz?, y, y, ${down}n, n,`,
    );
    expect(stdout).toMatch(/Now I know a bee[^]*cannot learn this.*1,000 questions[^]*Saved/);
  });
});
