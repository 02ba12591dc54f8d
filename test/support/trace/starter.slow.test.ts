import { describe, expect, test } from "vitest";
import { EXERCISE_NAMES } from "../../../src/tools/exercise/Exercise.js";
import { folderWith } from "../../helpers/folder.js";
import { run, start, startInTerminal, TEACH_BAT } from "../../helpers/programs.js";
import { filesOf, linkPackages, type } from "../../tools/exercise/project.js";
import { builtStarter, startArguments } from "./starters.js";
import {
  answersIn,
  pageIn,
  pictureAt,
  readingIn,
  roundsIn,
  sentences,
  stepsOf,
  times,
} from "./tracing.js";

const TRACE = ["--trace", "round.html"];
const LESSON = `${TEACH_BAT}, n`;
const LION = ", y, n, lion, Do you roar?, y, , y, y, y, n";

/** Plays a starter, on a small tree if it reads one. */
function play(folder, options, answers) {
  folder.write("data/tree.txt", "Does it fly?\n\tparrot\n\tdog\n");
  folder.write("pets.dat", "#Q:Big?\n#Q:Wet?\nwhale\nox\nant\n");
  const { stdout, stderr } = run(folder, startArguments(folder, ...options), answers);
  return stdout + stderr;
}

test("every starter has the tracer, which holds none of the classes that students write", () => {
  for (const name of EXERCISE_NAMES) {
    const tools = Object.keys(filesOf(name, "starter")).filter((file) =>
      file.startsWith(".tools/"),
    );
    expect(tools).toContain(".tools/support/trace/starter.js");
    expect(tools.join()).not.toMatch(/(Node|Game|Format|Bin(ary)?Tree)\.js/);
  }
});

describe("--trace", () => {
  test("ends at the first TODO of an untouched starter", async () => {
    const folder = folderWith(filesOf("comsc205", "starter"));
    linkPackages(folder);
    expect((await type(folder, "npm start -- --trace round.html")).output).toContain(
      "Open round.html",
    );
    expect(stepsOf(roundsIn(folder).at(-1)).at(-1).code).toContain("TODO: write GuessingGame.play");
  });

  test("needs no name: not of the children, nor of ask, nor of playRound", () => {
    const names = { yes: "left", no: "right", ask: "visit", playRound: "oneGo" };
    const rename = (text) =>
      text.replace(
        /(?<=\.|public | {2}|override )(yes|no|ask|playRound)\b/g,
        (name) => names[name],
      );
    const folder = builtStarter("design-the-hook", rename);
    play(folder, TRACE, `${TEACH_BAT}, y, n, y, n`);
    const rounds = roundsIn(folder);
    expect(rounds.map(answersIn)).toEqual(["yes, no, bat, Is it furry?, yes, yes", "no, yes, no"]);
    expect(sentences(rounds[0], "return")).toContain(
      'LeafNode.visit returns the node "Is it furry?" to QuestionNode.visit, which stores it in this.left.',
    );
    expect(pictureAt(rounds[0])).toEqual({
      tree: ["Does it fly?", ["Is it furry?", "bat", "parrot"], "dog"],
      loose: [],
    });
  });

  test("shows a student's reader once for each call, and the line of their dialogue that talks", () => {
    const folder = builtStarter("cps100");
    play(folder, TRACE, "pets.dat, n, n, eel, Long?, n, no, n");
    const lastTake = stepsOf(readingIn(folder), "take").at(-1);
    expect([lastTake.file, ...lastTake.stack]).toEqual([
      "HashQFormat.ts",
      "HashQFormat.read",
      "HashQFormat.read",
    ]);
    expect(stepsOf(roundsIn(folder)[0], "talk")[2].stack[0]).toBe("Cps100Dialogue.askLesson");
  });

  test("blames the student's own call when a reader peeks and never takes", () => {
    const folder = builtStarter("cps100", ["HashQFormat", "lines.takeAt(depth)", "lines.peek()"]);
    const line = folder.read("src/HashQFormat.ts").split("const yes")[0].split("\n").length;
    for (const options of [[], TRACE]) {
      const [firstPlace] = /^ +at .*/m.exec(play(folder, options, "pets.dat"));
      expect(firstPlace).toContain(`HashQFormat.ts:${line}:`);
    }
    expect(stepsOf(readingIn(folder)).at(-1)).toMatchObject({
      sentence: expect.stringContaining("The recursion never ends"),
      code: "const yes = this.read(lines, depth + 1);",
    });
  });

  test("follows BinTree, which has no TreeNode and no Dialogue", () => {
    const folder = builtStarter("csc236");
    play(folder, TRACE, LION);
    const [first, second] = roundsIn(folder);
    expect(sentences(first, "store")).toEqual([
      'A link changes: tree.left now holds "lion".',
      'A link changes: tree.right now holds "hamster".',
      'A node\'s text changes: tree.item was "hamster", and is now "Do you roar?".',
    ]);
    expect(pictureAt(second, 0).tree).toEqual([
      "Are you a mammal?",
      ["Do you roar?", "lion", "hamster"],
      "snake",
    ]);
  });

  test("marks the line that puts a BinTree lesson into a parameter", () => {
    const lesson = "tree = new BinTree(question, new BinTree(animal), tree);";
    const folder = builtStarter("csc236", [
      "BinTree",
      "tree.left = new BinTree(animal);",
      `${lesson}\nreturn;`,
    ]);
    play(folder, TRACE, LION);
    expect(stepsOf(roundsIn(folder).at(-1)).at(-1)).toMatchObject({
      code: lesson,
      sentence: expect.stringContaining('variable tree here, but the tree still holds "hamster"'),
    });
  });

  test.each([
    ["null", (text) => text],
    [
      "unset",
      (text) => text.replace(/public (left|right): BinTree \| null = null/g, "public $1?: BinTree"),
    ],
  ])("keeps left on the left when right is set first, and both were %s", (_name, edit) => {
    const folder = builtStarter("csc236", edit, [
      "BinTree",
      'return new BinTree("Are you a mammal?", new BinTree("hamster"), new BinTree("snake"));',
      `const root = new BinTree("Are you a mammal?");
       root.right = new BinTree("snake");
       root.left = new BinTree("hamster");
       return root;`,
    ]);
    play(folder, TRACE, ", y");
    const sides = roundsIn(folder)[0].links.filter(({ from }) => from !== 0);
    expect(new Set(sides.map(({ name, index }) => `${name} ${index}`))).toEqual(
      new Set(["left 0", "right 1"]),
    );
  });

  test("ends a round as usual when the check before a save finds that write is wrong", () => {
    const folder = builtStarter("cps100", [
      "HashQFormat",
      "leaf: (node) => lines.push(node.text),",
      "",
    ]);
    play(folder, TRACE, "pets.dat, n, y, n, saved.dat, no, n");
    const [round] = roundsIn(folder);
    expect([round.isBroken, sentences(round).at(-1)]).toEqual([
      false,
      "GuessingGame.play returns nothing.",
    ]);
  });

  const ASKS_FOR_EVER = ["QuestionNode", "this.yes.ask(", "this.ask("];

  test("holds everything up to the last prompt after Ctrl-C", async () => {
    const folder = builtStarter("comsc205", ASKS_FOR_EVER);
    const game = startInTerminal(folder, startArguments(folder, ...TRACE));
    for (const number of [1, 2]) {
      await game.sees(`${number}. `);
      game.type("y\r");
    }
    await game.sees("3. ");
    game.type("\x03");
    await game.ended;
    expect(sentences(roundsIn(folder)[0]).at(-1)).toMatch(/^The game asks "3\. .* and waits/);
  });

  test("does so when the answers come through a pipe too, and never leaves an earlier page", async () => {
    const folder = builtStarter("cps100", ASKS_FOR_EVER);
    play(folder, TRACE, `pets.dat, ${times(30, "y")}`);
    const game = start(folder, startArguments(folder, ...TRACE));
    await game.sees("file: ");
    expect(pageIn(folder)).toEqual([]);
    game.type("pets.dat\ny\n");
    await game.sees("y\nBig?");
    game.child.kill("SIGINT");
    await game.ended;
    expect(roundsIn(folder).map(answersIn)).toEqual(["yes"]);
  });
});

describe("the rounds of a BinTree game", () => {
  const READY = 'terminal.askLine("\\nThink of an animal. When you\'re ready, press return.\\n");';
  const ASKS = "return terminal.askYesNo(`\\n${question} [Please type y or n] => `);";
  const AGAIN = 'ask("Shall we play again?", terminal)';
  const ROUNDS = ["y, n, lion, Do you roar?, y", "y, y, y, y", "n, y, y", "y, n, y, n"];
  const withEnter = ROUNDS.map((answers) => `, ${answers}`);
  const LOOP = `while (tree.left) tree = ask(tree.item, terminal) ? tree.left : tree.right;
    if (tree.left !== null`;

  test.each([
    [
      "each prompt is said, and then a bare line is read",
      withEnter,
      [READY, 'terminal.say("Ready?");\nterminal.askLine("");'],
      [ASKS, 'terminal.say(question);\nreturn terminal.askLine("") === "y";'],
    ],
    [
      "the greeting is part of the first prompt",
      withEnter,
      ["terminal.say(GREETING);", "let start = GREETING;"],
      [READY, 'terminal.askLine(start + "Ready?");\nstart = "";'],
    ],
    ["a round opens with the root's question", ROUNDS, [READY, ""]],
    [
      "the first round is played before the loop",
      ROUNDS,
      [READY, ""],
      ["do {", `playRound(tree, terminal);\nwhile (${AGAIN}) {`],
      [`} while (${AGAIN});`, "}"],
    ],
    [
      "play repeats by recursion",
      withEnter,
      [
        "play(terminal: Terminal): void {\n  const tree = startingTree();",
        "play(terminal, tree = startingTree()) {",
      ],
      ["terminal.say(GREETING);", ""],
      [`} while (${AGAIN});`, `} while (false);\nif (${AGAIN}) play(terminal, tree);`],
    ],
    ["a loop walks down the tree", withEnter, ["if (tree.left !== null", LOOP]],
    [
      "a bad answer is asked for again",
      withEnter.map((answers) => answers.replace(", ", ", what, ")),
      [
        ASKS,
        'for (;;) {\nterminal.say(question);\nconst line = terminal.askLine("");\nif (line !== "what") return line === "y";\n}',
      ],
    ],
  ])("are told apart when %s", (_name, rounds, ...edits) => {
    const folder = builtStarter("csc236", ...edits.map((edit) => ["BinTree", ...edit]));
    play(folder, TRACE, rounds.join(", "));
    const short = (round) => answersIn(round).replace(/\b(y)es|\b(n)o\b/g, "$1$2");
    expect(roundsIn(folder).map(short)).toEqual(rounds);
  });
});

describe("--show-tree", () => {
  test("draws a lesson, and a child that is missing", () => {
    expect(play(builtStarter("comsc205"), ["--show-tree"], LESSON)).toMatch(
      /BEFORE[^]*\[bat\] ◀ new/,
    );
    const noReturn = ["UnrestrictedGuessingGame", "return lesson.answer", "lesson.answer"];
    expect(play(builtStarter("comsc205", noReturn), ["--show-tree"], LESSON)).toContain(
      "MISSING: undefined",
    );
  });

  test("draws a BinTree before and after a lesson", () => {
    expect(play(builtStarter("bintree"), ["--show-tree"], LION)).toMatch(
      /BEFORE\n.*\n├─ left: \[hamster\][^]*AFTER\n.*\n├─ left: Do you roar\?\n.*left: \[lion\]/,
    );
  });
});

test("a reader that stops too soon is blamed, and not its file", () => {
  const folder = builtStarter("cps100", [
    "HashQFormat",
    "this.read(lines, depth + 1);\n    return",
    "yes;\n    return",
  ]);
  expect(play(folder, [], "pets.dat")).toMatch(
    /mistake is in your code[^]*pets.dat:4: [^]*3 {2}whale\nThe subtrees[^]*Wet\?\n.*\[whale\]/,
  );
});
