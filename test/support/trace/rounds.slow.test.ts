import { spawn } from "node:child_process";
import fs from "node:fs";
import readline from "node:readline";
import { describe, expect, onTestFailed, test } from "vitest";
import { folderWith, ROOT } from "../../helpers/folder.js";
import {
  LEARNER,
  PETS_FILE,
  run,
  shell,
  start,
  startInTerminal,
  TEACH_BAT,
} from "../../helpers/programs.js";
import { balanced } from "../../helpers/trees.js";
import {
  answersIn,
  fileOf,
  INDEX,
  pageIn,
  pictureAt,
  roundsIn,
  times,
  TRACE,
  traced,
} from "./tracing.js";

describe("which rounds the page holds", () => {
  test.each([
    ["back in a round", "y, back, n, y, y, n", ["no, yes, yes, no"]],
    ["back in a later round", "y, y, y, y, back, n, n, y, n", ["yes, yes, yes", "no, no, yes, no"]],
    ["back after the round", "y, y, back, back, n, n, y, n", ["no, no, yes, no"]],
    ["back after a lesson", `${TEACH_BAT}, back, n, n`, ["yes, no, bat, Is it furry?, no, no"]],
    ["back to the start, then quit", "y, y, back, back, quit", []],
    ["quit in a round", "y, y, y, n, quit", ["yes, yes, yes", "no"]],
    ["quit before any answer", "y, y, y, quit", ["yes, yes, yes"]],
    ["open, then back", "n, open tree.dat, n, back, y, y, n", ["no", "yes, yes, no"]],
  ])("%s", (_name, answers, expected) => {
    expect(traced(answers).rounds.map(answersIn)).toEqual(expected);
  });

  test("each file's reading comes just before its rounds", () => {
    const { folder, stderr } = traced("y, y, y, open other.dat, y, y, n", {
      "other.dat": "#Q:A?\nb\nc\n",
    });
    expect(pageIn(folder).map(({ title }) => title)).toEqual([
      "Reading tree.dat",
      "Round 1",
      "Reading other.dat",
      "Round 2",
    ]);
    expect(stderr).toContain("step through 2 rounds.");
  });

  test("when a game cannot go back, the page has what really happened, and not the replay", () => {
    const program = `import * as core from "${INDEX}";
let games = 0;
class Fickle extends core.GuessingGame {
  constructor(tree, dialogue) {
    super(games++ === 0 ? tree : new core.BinaryTree(new core.LeafNode("other")), dialogue);
  }
}
core.runIfMain(import.meta.url, Fickle);`;
    const { rounds, stdout } = traced(
      "y, y, y, n, back, n, n, y, n",
      { "game.mjs": program },
      "game.mjs",
    );
    expect(stdout).toContain("I cannot go back");
    expect(rounds.map(answersIn)).toEqual(["yes, yes, yes", "no", "no, no, yes, no"]);
  });

  test("Ctrl-C ends the round with a step that says so", async () => {
    const folder = folderWith({ "tree.dat": PETS_FILE });
    const game = startInTerminal(folder, [LEARNER, ...TRACE]);
    await game.sees("Does it fly? ");
    game.type("n\r");
    await game.sees("Does it bark? ");
    game.type("\x03");
    expect(await game.ended).toBe(130);
    expect(roundsIn(folder)[0].steps.at(-1).sentence).toContain("the game stops here");
  });

  test("a round is in the page before the next prompt, and an answer leaves it when it is taken back", async () => {
    const folder = folderWith({ "tree.dat": PETS_FILE });
    const game = start(folder, [LEARNER, ...TRACE]);
    game.type("y\ny\n");
    await game.sees("Play again?");
    expect(roundsIn(folder).map(answersIn)).toEqual(["yes, yes"]);
    game.type("back\nn\n");
    await game.sees("thinking of?");
    expect(roundsIn(folder).map(answersIn)).toEqual(["yes, no"]);
  });

  test("the last 20 rounds are kept", () => {
    const { rounds, stderr } = traced(times(21, "y, y, y"));
    expect([rounds.length, rounds[0].number]).toEqual([20, 2]);
    expect(stderr).toContain("20 of the 21 rounds");
  });

  test("16,384 things are folded around the path", () => {
    const { rounds, folder } = traced(`${times(15, "y")}, n`, { "tree.dat": fileOf(balanced(14)) });
    const [root, [child], folded] = pictureAt(rounds[0]).tree;
    expect([root, child, folded]).toEqual(["Is it x?", "Is it xy?", "… 8,192 things"]);
    expect(fs.statSync(folder.path("round.html")).size).toBeLessThan(100_000);
  });

  test("fewer rounds are kept if they are large", () => {
    const tree = `#Q:${"<".repeat(400)}\nyes\n`.repeat(40) + "no\n";
    const { rounds, folder } = traced(times(6, `${times(40, "n")}, y, y`), { "tree.dat": tree });
    expect(rounds.length).toBeLessThan(6);
    expect(rounds.slice(-2).map((round) => round.number)).toEqual([5, 6]);
    expect(fs.statSync(folder.path("round.html")).size).toBeLessThan(1_000_000);
  });
});

describe("the game and the file", () => {
  test("the game says and saves the same with --trace and without", () => {
    const [plain, withTrace] = [[], ["--trace", "round.html"]].map((options) => {
      const folder = folderWith({ "tree.dat": PETS_FILE });
      const args = [LEARNER, "tree.dat", "--show-tree", ...options];
      const { stdout } = run(folder, args, `n, back, what, ${TEACH_BAT}, n, `);
      return { stdout, tree: folder.read("tree.dat") };
    });
    expect(withTrace).toEqual(plain);
    expect(plain.tree).toContain("bat");
  });

  test.each([
    ["mine.html", 1, "mine.html: this file was not made by --trace"],
    ["folder.html", 1, "this is a folder"],
    ["missing/round.html", 1, "no such file or folder"],
    ["tree.dat", 2, "must end in .html"],
  ])("--trace %s is refused before play starts", (name, status, message) => {
    const folder = folderWith({ "tree.dat": PETS_FILE, "mine.html": "mine", "folder.html/a": "" });
    const result = run(folder, [LEARNER, "tree.dat", "--trace", name], "y, y, n");
    expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
    expect([folder.read("mine.html"), folder.read("tree.dat")]).toEqual(["mine", PETS_FILE]);
  });

  test("the BinTree lab, which has a main of its own, plays the same and writes its page", () => {
    const folder = folderWith();
    const [plain, withTrace] = [[], ["--trace", "round.html"]].map((options) =>
      run(folder, [`${ROOT}/dist/labs/BinTree.js`, ...options], ", y, y, y, , n, y, n"),
    );
    expect(withTrace.stdout).toBe(plain.stdout);
    expect(withTrace.stderr).toContain("step through 2 rounds");
    expect(pictureAt(roundsIn(folder)[1]).tree).toEqual(["Are you a mammal?", "hamster", "snake"]);
  });

  test.each([
    ["waits for an answer", "super.playRound();"],
    ["loops for ever", "for (;;);"],
  ])("SIGTERM ends the second Node too, while the game %s", async (_name, body) => {
    const program = `import * as core from "${INDEX}";
class Game extends core.GuessingGame {
  playRound() {
    this.dialogue.terminal.say("Process " + process.pid + " plays.");
    ${body}
  }
}
core.runIfMain(import.meta.url, Game);`;
    const folder = folderWith({ "tree.dat": PETS_FILE, "game.mjs": program });
    // Node closes its pipe to a child that ends, but a person's keyboard stays open. So does this.
    shell(folder, "mkfifo keys");
    const keys = fs.openSync(folder.path("keys"), "r+");
    const first = spawn(process.execPath, ["game.mjs", ...TRACE], {
      cwd: folder.dir,
      stdio: [keys, "pipe"],
    });
    fs.closeSync(keys);
    let second;
    for await (const line of readline.createInterface(first.stdout)) {
      if (!line.startsWith("Process")) continue;
      second = parseInt(line.split(" ")[1]);
      onTestFailed(() => void process.kill(second));
      first.kill("SIGTERM");
    }
    // The output has ended, so no process is left that could write to it.
    expect(second).toBeGreaterThan(0);
    expect(second).not.toBe(first.pid);
  });

  test("a tree may come through a pipe that the shell names", () => {
    const folder = folderWith({ "tree.dat": PETS_FILE });
    shell(folder, `yes | head -2 | node "${LEARNER}" <(cat tree.dat) --trace round.html`);
    expect(roundsIn(folder).map(answersIn)).toEqual(["yes, yes"]);
  });

  test("an earlier page is replaced, but only once there is something to put in it", () => {
    const { folder } = traced("y, y, n");
    run(folder, [LEARNER, "missing.dat", "--trace", "round.html"]);
    expect(roundsIn(folder).map(answersIn)).toEqual(["yes, yes, no"]);
    run(folder, [LEARNER, ...TRACE], "n, n, y, n");
    expect(roundsIn(folder).map(answersIn)).toEqual(["no, no, yes, no"]);
  });

  test("a file that takes the page's name during play is left alone, and the game goes on", async () => {
    const folder = folderWith({ "tree.dat": PETS_FILE });
    const game = start(folder, [LEARNER, ...TRACE]);
    await game.sees("Does it fly?");
    folder.write("round.html", "mine");
    game.type("y\ny\nn\n");
    await game.ended;
    expect(game.output).toContain("Play again? n");
    expect(game.output).toContain("The trace could not be written");
    expect(folder.read("round.html")).toBe("mine");
  });
});
