import { describe, expect, test } from "vitest";
import { ForgettingGame } from "../../src/labs/ForgettingGame.js";
import { play } from "../support/play.js";
import { PETS, shapeOf, treeOf } from "../support/trees.js";

function forget(shape, thing) {
  const tree = treeOf(shape);
  return [new ForgettingGame(tree, undefined).forget(thing), shapeOf(tree)];
}

describe("Removes a leaf", () => {
  test("on either side, its sibling takes the question's place", () => {
    expect(forget(PETS, "dog")).toEqual([true, ["Does it fly?", "parrot", "cat"]]);
    expect(forget(["Big?", ["Wet?", "eel", "ox"], "ant"], "The Ox")).toEqual([
      true,
      ["Big?", "eel", "ant"],
    ]);
  });

  test("a thing in two leaves goes from both", () => {
    expect(forget(["Big?", ["Wet?", "ox", "ox"], "ant"], "ox")).toEqual([true, "ant"]);
  });

  test("the next round no longer asks its question", () => {
    expect(play(ForgettingGame, PETS, "y, y, dog, y, n, y, , n").transcript).toContain(
      "2. Is it a cat?",
    );
  });
});

describe("At the root", () => {
  test("a whole subtree can become the root", () => {
    expect(forget(PETS, "parrot")).toEqual([true, PETS[2]]);
  });

  test("a leaf can become the root", () => {
    expect(forget(["Big?", "ox", "ant"], "ant")).toEqual([true, "ox"]);
  });
});

describe("Knows when not to", () => {
  test("an unknown thing changes nothing", () => {
    expect(forget(PETS, "yeti")).toEqual([false, PETS]);
  });

  test("the only thing stays", () => {
    expect(forget("cat", "cat")).toEqual([false, "cat"]);
  });
});
