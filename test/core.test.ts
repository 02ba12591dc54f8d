import fc from "fast-check";
import fs from "node:fs";
import { expect, test } from "vitest";
import * as api from "../src/index.js";
import {
  BinaryTree,
  Comsc205Dialogue,
  GuessingGame,
  LeafNode,
  QuestionNode,
  UnrestrictedGuessingGame,
} from "../src/index.js";
import { Cps100Dialogue } from "../src/support/dialogues/Cps100Dialogue.js";
import { placesOf, stepsTo, yesOrNo } from "../src/support/drawing/paths.js";
import { folderWith, ROOT } from "./helpers/folder.js";
import { run } from "./helpers/programs.js";
import { ScriptedTerminal } from "./helpers/ScriptedTerminal.js";
import { PETS, treeOf } from "./helpers/trees.js";

/** "Does it fly?", with an owl for yes and a cat for no. */
function owlOrCat() {
  return new BinaryTree(new QuestionNode("Does it fly?", new LeafNode("owl"), new LeafNode("cat")));
}

/** Plays one round of `Game`, in which the player types these `answers`. Returns the screen. */
function playRound(Game, tree, answers) {
  const terminal = new ScriptedTerminal(answers);
  new Game(tree, new Comsc205Dialogue(terminal)).playRound();
  return terminal.transcript;
}

test("the computer wins when its guess is right", () => {
  const screen = playRound(GuessingGame, owlOrCat(), ["yes", "yes"]);

  expect(screen).toContain("Is it an owl? yes");
  expect(screen).toContain("I got it");
});

test("the plain game gives up when its guess is wrong, and its tree stays the same", () => {
  const tree = owlOrCat();
  const screen = playRound(GuessingGame, tree, ["no", "no"]);

  expect(screen).toContain("Is it a cat? no");
  expect(screen).toContain("I give up");
  expect(tree.things()).toEqual(["owl", "cat"]);
});

test("a lesson whose answer is yes puts the new thing on the yes side", () => {
  const tree = owlOrCat();
  playRound(UnrestrictedGuessingGame, tree, ["yes", "no", "bat", "Is it furry?", "yes"]);

  expect(tree.root.yes.text).toBe("Is it furry?");
  expect(tree.root.yes.yes.text).toBe("bat");
  expect(tree.root.yes.no.text).toBe("owl");
});

test("a lesson whose answer is no puts the new thing on the no side", () => {
  const tree = owlOrCat();
  playRound(UnrestrictedGuessingGame, tree, ["no", "no", "dog", "Does it purr?", "no"]);

  expect(tree.root.no.text).toBe("Does it purr?");
  expect(tree.root.no.yes.text).toBe("cat");
  expect(tree.root.no.no.text).toBe("dog");
});

test("a lesson at the root gives the tree a new root", () => {
  const tree = new BinaryTree(new LeafNode("cat"));
  playRound(UnrestrictedGuessingGame, tree, ["no", "cod", "Does it swim?", "yes"]);

  expect(tree.root.text).toBe("Does it swim?");
  expect(tree.things()).toEqual(["cod", "cat"]);
});

test("a walk is in pre-order, and knows each node's depth", () => {
  const seen = [];
  treeOf(PETS).walk({
    question: (node, depth) => seen.push(`${depth} ${node.text}`),
    leaf: (node, depth) => seen.push(`${depth} [${node.text}]`),
  });
  expect(seen).toEqual(["0 Does it fly?", "1 [parrot]", "1 Does it bark?", "2 [dog]", "2 [cat]"]);
});

test("after any lessons, each thing is where its lesson put it and none is lost", () => {
  const lessons = fc.array(fc.tuple(fc.infiniteStream(fc.boolean()), fc.boolean()));
  const property = fc.property(lessons, (rounds) => {
    const tree = treeOf("first");
    rounds.forEach(([answers, answer], n) => {
      const steps = [];
      const dialogue = Object.assign(new Cps100Dialogue(new ScriptedTerminal([])), {
        askQuestion: (question) =>
          steps[steps.push({ question, answer: answers.next().value }) - 1].answer,
        guess: () => false,
        askLesson: () => ({ thing: `thing ${n}`, question: `${n}?`, answer }),
      });
      const before = tree.things();
      new UnrestrictedGuessingGame(tree, dialogue).playRound();
      steps.push({ question: `${n}?`, answer });
      expect(stepsTo(placesOf(tree, `thing ${n}`)[0])).toEqual(
        steps.map((step) => ({ ...step, answer: yesOrNo(step.answer) })),
      );
      expect(tree.things().filter((thing) => thing !== `thing ${n}`)).toEqual(before);
    });
  });
  fc.assert(property, { seed: 20 });
});

test("importing a game starts nothing", () => {
  const folder = folderWith({ "main.mjs": `import "${ROOT}/dist/index.js";` });
  expect(run(folder, ["main.mjs", "tree.txt"])).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "",
  });
});

test("the public API keeps everything it has promised", () => {
  expect(Object.keys(api).sort()).toEqual([
    "BinaryTree",
    "Comsc205Dialogue",
    "DialogueDecorator",
    "FORMATS",
    "GameTreeReader",
    "GameTreeWriter",
    "GuessingGame",
    "LeafNode",
    "PlainTerminal",
    "QuestionNode",
    "TreeFileError",
    "TreeNode",
    "UnrestrictedGuessingGame",
    "askChoice",
    "runIfMain",
  ]);
});

test("tree.txt suits the course's reader, which only counts tabs", () => {
  const lines = fs.readFileSync(`${ROOT}/data/tree.txt`, "utf8").trimEnd().split("\n");
  const expected = [];
  const tree = new api.GameTreeReader(`${ROOT}/data/tree.txt`).getTree();
  const add = (node, depth) => expected.push([depth, node.text]);
  tree.walk({ question: add, leaf: add });
  expect(lines.map((line) => [line.split("\t").length - 1, line.trim()])).toEqual(expected);
  expect(tree.things().length).toBeGreaterThanOrEqual(32);
});

test("zoo.dat has at least 128 animals, at most 12 questions deep", () => {
  const depths = [];
  const tree = new api.GameTreeReader(`${ROOT}/data/zoo.dat`).getTree();
  tree.walk({ leaf: (_node, depth) => depths.push(depth) });
  expect(new Set(tree.things()).size).toBeGreaterThanOrEqual(128);
  expect(Math.max(...depths)).toBeLessThanOrEqual(12);
});

test("each of our own .dat files is a described tree of at least 16 things", () => {
  for (const name of ["excuses.dat", "fridge.dat"]) {
    const tree = new api.GameTreeReader(`${ROOT}/data/${name}`).getTree();
    expect(tree.description).not.toBe("");
    expect(tree.things().length).toBeGreaterThanOrEqual(16);
  }
});
