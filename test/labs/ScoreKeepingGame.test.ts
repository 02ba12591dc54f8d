import { describe, expect, test } from "vitest";
import { ScoreKeepingGame } from "../../src/labs/ScoreKeepingGame.js";
import { play } from "../support/play.js";
import { PETS } from "../support/trees.js";

const scores = (answers) => play(ScoreKeepingGame, PETS, answers).transcript.match(/^Score.*/gm);

describe("Counts wins", () => {
  test("the score is said after each round, and carries over", () => {
    expect(scores("y, y, y, y, y, n")).toEqual(["Score: me 1, you 0", "Score: me 2, you 0"]);
  });
});

describe("Counts losses", () => {
  test("a wrong guess is a point for the player", () => {
    expect(scores("y, n, bat, Is it furry?, y, y, n, n, y, n")).toEqual([
      "Score: me 0, you 1",
      "Score: me 1, you 1",
    ]);
  });

  test("the game still learns", () => {
    const { shape } = play(ScoreKeepingGame, "cat", "n, cod, Does it swim?, y, n");
    expect(shape).toEqual(["Does it swim?", "cod", "cat"]);
  });
});
