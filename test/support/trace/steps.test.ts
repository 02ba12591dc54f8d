import path from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../helpers/folder.js";
import { GAME, TEACH_BAT } from "../../helpers/programs.js";
import { balanced } from "../../helpers/trees.js";
import { fileOf, playWith, programWith, sentences, stepsOf, times, traced } from "./tracing.js";

const lab = (name) => path.join(ROOT, `dist/labs/${name}.js`);

describe("the built-in classes", () => {
  test("a lesson is made loose, returned, and stored by the parent", () => {
    const [round] = traced(`${TEACH_BAT}, n`).rounds;
    const steps = stepsOf(round).map(({ kind, stack, code }) => `${kind} in ${stack[0]}: ${code}`);
    expect(steps.slice(steps.findIndex((step) => step.startsWith("new")))).toEqual([
      "new in UnrestrictedGuessingGame.onWrongGuess: const newLeaf = new LeafNode(lesson.thing);",
      "new in UnrestrictedGuessingGame.onWrongGuess: ? new QuestionNode(lesson.question, newLeaf, leaf)",
      "return in UnrestrictedGuessingGame.onWrongGuess: return lesson.answer",
      "return in LeafNode.ask parrot: return hook(this);",
      "store in QuestionNode.ask Does it fly?: this.yes = this.yes.ask(dialogue, hook);",
      "return in QuestionNode.ask Does it fly?: return this;",
      "store in GuessingGame.playRound: this.tree.root = this.tree.root.ask(this.dialogue, hook);",
      "return in GuessingGame.playRound: }",
    ]);
    expect(sentences(round, "return")).toEqual([
      'UnrestrictedGuessingGame.onWrongGuess returns the node "Is it furry?" to hook, which returns it in turn.',
      'LeafNode.ask returns the node "Is it furry?" to QuestionNode.ask, which stores it in this.yes.',
      'QuestionNode.ask returns its own node, "Does it fly?", to GuessingGame.playRound, which stores it in tree.root.',
      "GuessingGame.playRound returns: the round is over.",
    ]);
  });

  test("the stack names each frame's node, and the source is the whole TypeScript method", () => {
    const [round] = traced("n, y, n, n", {}, GAME).rounds;
    const giveUp = stepsOf(round, "talk").at(-1);
    expect(giveUp.stack).toEqual([
      "GuessingGame.onWrongGuess",
      "hook",
      "LeafNode.ask dog",
      "QuestionNode.ask Does it bark?",
      "QuestionNode.ask Does it fly?",
      "GuessingGame.playRound",
    ]);
    expect([giveUp.file, ...giveUp.lines]).toEqual([
      "GuessingGame.ts",
      "protected onWrongGuess(leaf: LeafNode): TreeNode {",
      "  this.dialogue.giveUp();",
      "  return leaf;",
      "}",
    ]);
  });

  test("a tree of one leaf gets a new root", () => {
    const [round] = traced("n, bat, Is it furry?, y, n", { "tree.dat": "owl\n" }).rounds;
    expect(sentences(round, "store")).toEqual([
      'A link changes: tree.root now holds "Is it furry?".',
    ]);
  });
});

describe("labs", () => {
  test("a three-way node stores into its third child", () => {
    const tree = "3: Is it wet?\n0: trout\n0: dog\n0: frog\n";
    const { rounds } = traced(
      "maybe, n, newt, Tail?, y, n",
      { "tree.dat": tree },
      lab("MaybeNode"),
    );
    expect(stepsOf(rounds[0], "store")[0]).toMatchObject({
      sentence: 'A link changes: this.maybe now holds "Tail?".',
      stack: ["MaybeNode.ask Is it wet?", "GuessingGame.playRound"],
      code: expect.stringContaining("this.maybe = this.maybe.ask("),
    });
    expect(rounds[0].links.map((link) => link.answer).slice(1, 4)).toEqual(["yes", "no", "maybe"]);
  });

  test("a call of super has a frame of its own, and a result may go into a variable", () => {
    const { rounds } = traced(
      "n, bat, Furry?, y, n",
      { "tree.dat": "2 owl\n" },
      lab("CountingLeaf"),
    );
    const [first] = stepsOf(rounds[0], "return");
    expect(first.sentence).toMatch(
      /to CountingGame.onWrongGuess, which keeps it in the variable node/,
    );
    expect(first.stack.slice(3, 5)).toEqual(["LeafNode.ask owl", "CountingLeaf.ask owl"]);
  });

  test("a helper that visits 8,192 things is followed only at first, but its change is shown", () => {
    const answers = `${times(14, "y")}, thing x${"n".repeat(13)}, n`;
    const { rounds } = traced(answers, { "tree.dat": fileOf(balanced(13)) }, lab("ForgettingGame"));
    expect(rounds[0].steps.length).toBeLessThan(300);
    expect(rounds[0].nodes.map(({ text }) => text)).toContain("… 4,096 things, then 4,095 things");
  });
});

describe("a user's classes", () => {
  test("a private helper in plain JavaScript is marked on the line that really stores", () => {
    const classes = `class Root extends core.QuestionNode {
  ask(dialogue, hook) {
    if (dialogue.askQuestion(this.text)) this.#goYes(dialogue, hook);
    return this;
  }
  #goYes(dialogue, hook) {
    const child = this.yes.ask(dialogue, hook);
    this.yes = child;
  }
}`;
    const [round] = playWith(classes, `${TEACH_BAT}, n`).rounds;
    expect(stepsOf(round, "store")[0]).toMatchObject({
      file: "my game é.mjs",
      code: "this.yes = child;",
      stack: ["Root.#goYes Does it fly?", "Root.ask Does it fly?", "GuessingGame.playRound"],
    });
  });

  test("a long loop runs unseen, and no line is marked that might be wrong", () => {
    const classes = `class Root extends core.QuestionNode {
  ask(dialogue, hook) {
    this.sum();
    return super.ask(dialogue, hook);
  }
  sum() {
    let sum = 0;
    for (let i = 0; i < 1e6; i++) sum += i;
    return sum;
  }
}`;
    const [sum, leaf] = stepsOf(playWith(classes, "y, y, n").rounds[0], "return");
    expect(sum).toMatchObject({
      sentence: "Root.sum returns 499999500000 to Root.ask.",
      code: undefined,
    });
    expect(leaf.code).toBe("return this;");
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
    const said = stepsOf(traced("y, y, n", files, "game.mjs").rounds[0], "talk")[1];
    expect(said).toMatchObject({ file: "game.mts", code: 'dialogue.terminal.say("Hmm :-}");' });
    expect([said.lines[1], said.lines.length]).toEqual(["  dialogue: core.Dialogue,", 7]);
  });
});
