import { describe, expect, test } from "vitest";
import { BinTree, play, playRound, startingTree } from "../../src/labs/BinTree.js";
import { CSC236 } from "../support/sampleRuns.js";
import { transcriptOf, words } from "../support/ScriptedTerminal.js";

const round = (tree, ...answers) => transcriptOf(answers, (terminal) => playRound(tree, terminal));
const pets = () =>
  new BinTree(
    "Do you fly?",
    new BinTree("bat"),
    new BinTree("Do you bark?", new BinTree("dog"), new BinTree("cat")),
  );

describe("Starting tree", () => {
  test("it has one question and two guesses, on public links", () => {
    const { item, left, right } = startingTree();
    expect([item, left.item, right.item]).toEqual(["Are you a mammal?", "hamster", "snake"]);
  });
});

describe("Plays a round", () => {
  test("yes goes left and no goes right, down to a guess", () => {
    expect(round(pets(), "y", "y")).toMatch(/Are you a bat\?[^]*Got it/);
    expect(round(pets(), "n", "y", "y")).toContain("Are you a dog?");
    expect(round(pets(), "n", "n", "y")).toContain("Are you a cat?");
  });
});

describe("Learns", () => {
  test("the leaf is overwritten in place: new animal left, old animal right", () => {
    const tree = pets();
    const leaf = tree.left;
    round(tree, "y", "n", "owl", "Do you hoot?");
    expect(tree.left).toBe(leaf);
    expect(leaf).toEqual(new BinTree("Do you hoot?", new BinTree("owl"), new BinTree("bat")));
  });
});

describe("Plays again", () => {
  test("the handout's sample run appears word for word", () => {
    expect(words(transcriptOf(CSC236.answers.split(/,\s*/), play))).toBe(
      words(CSC236.transcript()),
    );
  });
});
