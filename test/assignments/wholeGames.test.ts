/** What the assignments ask of the finished program, beyond the parts that a starter leaves out. */
import { expect, test } from "vitest";
import { GameTreeReader, GuessingGame, UnrestrictedGuessingGame } from "../../src/index.js";
import { folderWith } from "../helpers/folder.js";
import { play } from "../helpers/play.js";
import { PETS, shapeOf } from "../helpers/trees.js";
import { AGAIN, PARROT_WINS, RIGHT_GUESS, script, STOP, TO_CAT } from "../helpers/scripts.js";

const learn = (shape, answers) => play(UnrestrictedGuessingGame, shape, answers);

test("getTree builds the tree in the file, with yes first", () => {
  const folder = folderWith({
    "pets.txt": "Does it fly?\n\tparrot\n\tDoes it bark?\n\t\tdog\n\t\tcat\n",
  });
  expect(shapeOf(new GameTreeReader(folder.path("pets.txt")).getTree())).toEqual(PETS);
});

test("the things are shown before the first question", () => {
  expect(play(GuessingGame, PETS, "y, y, n").transcript).toMatch(/cat +dog +parrot\s+1\. Does/);
});

test("yes goes left, no goes right, and every thing can be reached", () => {
  expect(play(GuessingGame, PETS, "y, y, n").transcript).toContain("2. Is it a parrot?");
  expect(play(GuessingGame, PETS, "n, y, y, n").transcript).toContain("3. Is it a dog?");
  expect(play(GuessingGame, PETS, "n, n, y, n").transcript).toContain("3. Is it a cat?");
});

test("it plays again from the root until the player says no", () => {
  const { transcript } = play(
    GuessingGame,
    PETS,
    script(PARROT_WINS, AGAIN, TO_CAT, RIGHT_GUESS, STOP),
  );
  expect(transcript.match(/1\. Does it fly\?/g)).toHaveLength(2);
});

test("a lesson has the three prompts of COMSC-205", () => {
  expect(learn("cat", "n, cod, Does it swim?, y, n").transcript).toMatch(
    /What were you thinking of\? cod[^]*a yes\/no question[^]*Is the answer to your question/,
  );
});

test("it learns at the root", () => {
  expect(learn("cat", "n, cod, New?, y, n").shape).toEqual(["New?", "cod", "cat"]);
  expect(learn("cat", "n, cod, New?, n, n").shape).toEqual(["New?", "cat", "cod"]);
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
