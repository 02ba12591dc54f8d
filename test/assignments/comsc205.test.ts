/** COMSC-205, one group of tests for each line of its rubric. */
import { describe, expect, test } from "vitest";
import { GameTreeReader } from "../../src/GameTreeReader.js";
import { GuessingGame } from "../../src/GuessingGame.js";
import { UnrestrictedGuessingGame } from "../../src/UnrestrictedGuessingGame.js";
import { folderWith, ROOT } from "../support/folder.js";
import { play } from "../support/play.js";
import { PETS, shapeOf, treeOf } from "../support/trees.js";

describe("File Reading", () => {
  test("getTree builds the tree in the file, with yes first", () => {
    const folder = folderWith({
      "pets.txt": "Does it fly?\n\tparrot\n\tDoes it bark?\n\t\tdog\n\t\tcat\n",
    });
    expect(shapeOf(new GameTreeReader(folder.path("pets.txt")).getTree())).toEqual(PETS);
  });

  test("the things come from the tree, left to right", () => {
    expect(treeOf(PETS).things()).toEqual(["parrot", "dog", "cat"]);
  });

  test("tree.txt has at least 16 things", () => {
    const tree = new GameTreeReader(`${ROOT}/data/tree.txt`).getTree();
    expect(tree.things().length).toBeGreaterThanOrEqual(16);
  });
});

describe("Guessing Game", () => {
  test("the things are shown before the first question", () => {
    expect(play(GuessingGame, PETS, "y, y, n").transcript).toMatch(/cat +dog +parrot\s+1\. Does/);
  });

  test("yes goes left, no goes right, and every thing can be reached", () => {
    expect(play(GuessingGame, PETS, "y, y, n").transcript).toContain("2. Is it a parrot?");
    expect(play(GuessingGame, PETS, "n, y, y, n").transcript).toContain("3. Is it a dog?");
    expect(play(GuessingGame, PETS, "n, n, y, n").transcript).toContain("3. Is it a cat?");
  });

  test("it asks whether the guess was right", () => {
    expect(play(GuessingGame, PETS, "y, y, n").transcript).toContain("I got it");
    expect(play(GuessingGame, PETS, "y, n, n").transcript).toContain("I give up");
  });

  test("a wrong guess leaves the tree as it was", () => {
    expect(play(GuessingGame, PETS, "n, n, n, n").shape).toEqual(PETS);
  });

  test("it plays again from the root until the player says no", () => {
    const { transcript } = play(GuessingGame, PETS, "y, y, y, n, n, y, n");
    expect(transcript.match(/1\. Does it fly\?/g)).toHaveLength(2);
    expect(transcript.match(/Welcome/g)).toHaveLength(1);
  });
});

describe("Unrestricted Features", () => {
  const learn = (shape, answers) => play(UnrestrictedGuessingGame, shape, answers);

  test("it plays as before while its guesses are right", () => {
    expect(learn(PETS, "n, y, y, n")).toEqual(play(GuessingGame, PETS, "n, y, y, n"));
  });

  test("it asks for the thing, a question and its answer", () => {
    expect(learn("cat", "n, cod, Does it swim?, y, n").transcript).toMatch(
      /What were you thinking of\? cod[^]*a yes\/no question[^]*Is the answer to your question/,
    );
  });

  test("the new thing goes on the side the player says, and the old thing stays", () => {
    const pets = ["Does it fly?", "owl", "cat"];
    const yesSide = (answer) => learn(pets, `y, n, bat, New?, ${answer}, n`).shape;
    const noSide = (answer) => learn(pets, `n, n, cod, New?, ${answer}, n`).shape;
    expect(yesSide("y")).toEqual(["Does it fly?", ["New?", "bat", "owl"], "cat"]);
    expect(yesSide("n")).toEqual(["Does it fly?", ["New?", "owl", "bat"], "cat"]);
    expect(noSide("y")).toEqual(["Does it fly?", "owl", ["New?", "cod", "cat"]]);
    expect(noSide("n")).toEqual(["Does it fly?", "owl", ["New?", "cat", "cod"]]);
  });

  test("it learns at the root", () => {
    expect(learn("cat", "n, cod, New?, y, n").shape).toEqual(["New?", "cod", "cat"]);
    expect(learn("cat", "n, cod, New?, n, n").shape).toEqual(["New?", "cat", "cod"]);
  });

  test("the next round lists the new thing, and both things can be guessed", () => {
    const { transcript } = learn("cat", "n, cod, Does it swim?, y, y, y, y, y, n, y, n");
    expect(transcript).toMatch(/cat +cod[^]*Is it a cod\? y[^]*Is it a cat\? y/);
  });

  test("declining to add a thing that is already known changes nothing", () => {
    expect(learn(PETS, "y, n, dog, n, n").shape).toEqual(PETS);
  });

  test("the subclass declares the wrong-guess hook and nothing else", () => {
    expect(Object.getPrototypeOf(UnrestrictedGuessingGame)).toBe(GuessingGame);
    expect(Object.getOwnPropertyNames(UnrestrictedGuessingGame.prototype)).toEqual([
      "constructor",
      "onWrongGuess",
    ]);
  });
});
