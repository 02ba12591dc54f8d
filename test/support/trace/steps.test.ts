import path from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { GAME, PETS_FILE, run, TEACH_BAT } from "../../helpers/programs.js";
import { balanced, PETS } from "../../helpers/trees.js";
import {
  answersIn,
  fileOf,
  INDEX,
  pictureAt,
  playGame,
  playWith,
  programWith,
  roundsIn,
  sentences,
  stepsOf,
  times,
  TRACE,
  traced,
} from "./tracing.js";

const lab = (name) => path.join(ROOT, `dist/labs/${name}.js`);

describe("the built-in classes", () => {
  test("a lesson is made loose, returned, and stored by the parent", () => {
    const [round] = traced(`${TEACH_BAT}, n`).rounds;
    const steps = stepsOf(round).map(({ kind, stack, code }) => `${kind} in ${stack[0]}: ${code}`);
    expect(
      steps.slice(
        steps.findIndex((step) => step.startsWith("new")),
        -3,
      ),
    ).toEqual([
      "new in UnrestrictedGuessingGame.onWrongGuess parrot: const newLeaf = new LeafNode(lesson.thing);",
      "new in UnrestrictedGuessingGame.onWrongGuess parrot: ? new QuestionNode(lesson.question, newLeaf, leaf)",
      "return in UnrestrictedGuessingGame.onWrongGuess parrot: return lesson.answer",
      "return in hook parrot: const hook: WrongGuessHook = (leaf) => this.onWrongGuess(leaf);",
      "return in LeafNode.ask parrot: return hook(this);",
      "store in QuestionNode.ask Does it fly?: this.yes = this.yes.ask(dialogue, hook);",
      "return in QuestionNode.ask Does it fly?: return this;",
      "store in GuessingGame.playRound: this.tree.root = this.tree.root.ask(this.dialogue, hook);",
    ]);
    expect(sentences(round, "return").slice(0, -2)).toEqual([
      'UnrestrictedGuessingGame.onWrongGuess returns the node "Is it furry?" to hook, which returns it in turn.',
      'hook returns the node "Is it furry?" to LeafNode.ask, which returns it in turn.',
      'LeafNode.ask returns the node "Is it furry?" to QuestionNode.ask, which stores it in this.yes.',
      'QuestionNode.ask returns its own node, "Does it fly?", to GuessingGame.playRound, which stores it in this.tree.root.',
    ]);
  });

  test("the stack names each frame's node, and the source is the whole TypeScript method", () => {
    const [round] = traced("n, y, n, n", {}, GAME).rounds;
    const giveUp = stepsOf(round, "talk").at(-2);
    expect(giveUp.stack).toEqual([
      "GuessingGame.onWrongGuess dog",
      "hook dog",
      "LeafNode.ask dog",
      "QuestionNode.ask Does it bark?",
      "QuestionNode.ask Does it fly?",
      "GuessingGame.playRound",
      "GuessingGame.play",
    ]);
    expect([giveUp.file, ...giveUp.lines]).toEqual([
      "GuessingGame.ts",
      "protected onWrongGuess(leaf: LeafNode): TreeNode {",
      "  this.dialogue.giveUp();",
      "  return leaf;",
      "}",
    ]);
  });

  test("a tree of one leaf gets a new root, and its text is kept as it was typed", () => {
    const [round] = traced("n, snowy  owl, Is it white?, y, n", { "tree.dat": "owl\n" }).rounds;
    expect(sentences(round, "store")).toEqual([
      'A link changes: this.tree.root now holds "Is it white?".',
    ]);
    expect(pictureAt(round).tree).toEqual(["Is it white?", "snowy  owl", "owl"]);
    expect(answersIn(round)).toContain("snowy  owl");
  });
});

describe("long work", () => {
  const COUNTS_FIRST = `function size(node) {
  return node instanceof core.LeafNode ? 1 : size(node.yes) + size(node.no);
}
class Game extends core.UnrestrictedGuessingGame {
  onWrongGuess(leaf) {
    const node = super.onWrongGuess(leaf);
    size(this.tree.root);
    for (let i = 0; i < 1e5; i++) this.last = new core.LeafNode("spare");
    return new core.QuestionNode(node.text, node.yes, leaf);
  }
}`;

  test("a plain function has frames until it has been shown enough, and only that is cut short", () => {
    const tree = { "tree.dat": fileOf(balanced(10)) };
    const [round] = playGame(COUNTS_FIRST, `${times(10, "y")}, n, bat, Furry?, y, n`, tree).rounds;
    const inSize = stepsOf(round, "return").filter(({ stack }) => stack[0].startsWith("size"));
    expect([inSize.length, inSize[0].sentence, inSize[0].lines[0]]).toEqual([
      25,
      "size returns 1 to size.",
      "function size(node) {",
    ]);
    expect(new Set(sentences(round, "skip"))).toEqual(
      new Set([
        "size has been shown 25 times. Its next calls are left out.",
        "This line has run 25 times. The rest of its work is left out.",
      ]),
    );
    expect(sentences(round, "new").at(-1)).toContain('"Furry?", joins "bat"');
    expect(sentences(round, "store")).toContain('A link changes: this.yes now holds "Furry?".');
  });

  test("a change that is made unseen shows in its folded box, from that step on", () => {
    const answers = `${times(11, "y")}, thing x${"n".repeat(10)}, n`;
    const { rounds } = traced(answers, { "tree.dat": fileOf(balanced(10)) }, lab("ForgettingGame"));
    expect(rounds[0].steps.length).toBeLessThan(300);
    expect(pictureAt(rounds[0], 0).tree[2]).toBe("… 512 things");
    expect(pictureAt(rounds[0]).tree[2]).toEqual(["Is it xn?", "… 256 things", "… 255 things"]);
  });
});

describe("a user's classes", () => {
  test("a private helper, a private field and a map of children are all seen", () => {
    const classes = `class Root extends core.TreeNode {
  #sides;
  constructor(text, yes, no) {
    super(text);
    this.#sides = new Map([["up", yes], ["down", no]]);
  }
  ask(dialogue, hook) {
    this.#go(dialogue.askQuestion(this.text) ? "up" : "down", dialogue, hook);
    return this;
  }
  #go(side, dialogue, hook) {
    const child = this.#sides.get(side).ask(dialogue, hook);
    this.#sides.set(side, child);
  }
  walk(visitor, depth) {
    visitor.question?.(this, depth);
    for (const child of this.#sides.values()) child.walk(visitor, depth + 1);
  }
}`;
    const [round] = playWith(classes, `${TEACH_BAT}, n`).rounds;
    expect(stepsOf(round, "store")[0]).toMatchObject({
      sentence: 'A link changes: the up side of "Does it fly?" now holds "Is it furry?".',
      file: "my game é.mjs",
      code: "this.#sides.set(side, child);",
      stack: expect.arrayContaining(["Root.#go Does it fly?", "Root.ask Does it fly?"]),
    });
    expect(sentences(round, "return")).toContain(
      'LeafNode.ask returns the node "Is it furry?" to Root.#go, which keeps it in the variable child.',
    );
  });

  test("a new text is shown, a parent is no child, a caught error is no fault, and no getter runs", () => {
    const source = `let reads = 0;
class Game extends core.GuessingGame {
  bestScore() {
    throw new Error("no scores yet");
  }
  playRound() {
    try { this.bestScore(); } catch {}
    const { root } = this.tree;
    root.yes.parent = root;
    Object.defineProperty(root, "hint", { enumerable: true, configurable: true, get: () => reads++ });
    super.playRound();
    this.dialogue.terminal.say("Reads: " + reads);
  }
  onWrongGuess(leaf) {
    leaf.text = this.dialogue.terminal.askText("What was it? ");
    return leaf;
  }
}`;
    const { rounds, stdout } = playGame(source, "y, n, bat, y, y, y, n");
    expect(stdout.match(/Reads: \d+/g)).toEqual(["Reads: 0", "Reads: 0"]);
    expect(rounds.map((round) => round.isBroken)).toEqual([false, false]);
    expect(stepsOf(rounds[0], "throw")[0].code).toBe('throw new Error("no scores yet");');
    expect(sentences(rounds[0], "catch")).toEqual([
      "Game.playRound catches the error, and goes on.",
    ]);
    expect(pictureAt(rounds[0], 0).tree).toEqual(PETS);
    expect(pictureAt(rounds[0]).tree).toEqual(["Does it fly?", "bat", PETS[2]]);
  });

  test("a program's own statements run once, and its exit status is kept", () => {
    const program = `import * as core from "${INDEX}";
console.log("Hello");
process.exitCode = 7;
core.runIfMain(import.meta.url, core.GuessingGame);`;
    const folder = folderWith({ "tree.dat": PETS_FILE, "game.mjs": program });
    const { stdout, status } = run(folder, ["game.mjs", ...TRACE], "y, y, n");
    expect([stdout.match(/Hello/g), status, roundsIn(folder).length]).toEqual([["Hello"], 7, 1]);
  });

  test("a program in CommonJS has its rounds", () => {
    const program = `const core = require(${JSON.stringify(path.join(ROOT, "dist/index.js"))});
class Game extends core.GuessingGame {
  playRound() { super.playRound(); }
}
core.runIfMain(require("node:url").pathToFileURL(__filename).href, Game);`;
    const { rounds } = traced("y, y, n", { "game.cjs": program }, "game.cjs");
    expect(stepsOf(rounds[0], "talk").at(-2).stack[0]).toBe("LeafNode.ask parrot");
  });

  test.each([
    ["a map beside it", { sourceMap: true }],
    ["a map inside it", { inlineSourceMap: true, inlineSources: true }],
  ])("TypeScript with %s shows its types", (_name, options) => {
    const source = programWith(`interface Unused {}
class Root extends core.QuestionNode {
  override ask(
    dialogue: core.Dialogue,
    hook: core.WrongGuessHook,
  ): core.TreeNode {
    dialogue.terminal.say("Hmm :-}");
    return super.ask(dialogue, hook);
  }
}`);
    const compilerOptions = { ...options, target: "es2023", module: "esnext" };
    const built = ts.transpileModule(source, { fileName: "game.mts", compilerOptions });
    const files = {
      "game.mts": source,
      "game.mjs": built.outputText,
      "game.mjs.map": built.sourceMapText ?? "",
    };
    const said = stepsOf(traced("y, y, n", files, "game.mjs").rounds[0], "talk")[2];
    expect(said).toMatchObject({ file: "game.mts", code: 'dialogue.terminal.say("Hmm :-}");' });
    expect([said.lines[1], said.lines.length]).toEqual(["  dialogue: core.Dialogue,", 7]);
  });
});
