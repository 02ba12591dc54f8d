/** Lab 1, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { ScoreKeepingGame } from "../../../../src/labs/ScoreKeepingGame.js";
import { LeafNode } from "../../../../src/LeafNode.js";
import { testAfter } from "../../../../test/helpers/attempt.js";
import { callOnGame } from "../../../../test/helpers/games.js";

/** Calls a method of a game that knows only a cat. */
const call = (typed, ...method) =>
  callOnGame(ScoreKeepingGame, Comsc205Dialogue, "cat", typed, ...method);

describe("Counts wins", () => {
  test("a right guess is a point for the computer, said after the round", () => {
    const run = call("y", "playRound");
    run.shouldSayTimes("Is it a cat?", 1);
    run.shouldSay("Score: me 1, you 0");
    const isLast = run.screen.endsWith("you 0\n");
    run.should(isLast, "the score comes last", "something came after it");
  });

  testAfter(["a right guess"], "the score carries over to the next round", () => {
    call("y, y, y, n", "play").shouldSay("Score: me 2, you 0");
  });
});

describe("Counts losses", () => {
  test("the game still learns", () => {
    const run = call("cod, Does it swim?, y", "onWrongGuess", new LeafNode("cat"));
    run.shouldReturn(["Does it swim?", "cod", "cat"]);
  });

  testAfter(
    ["Counts wins", "the game still learns"],
    "a wrong guess is a point for the player",
    () => {
      const run = call("n, cod, Does it swim?, y, y, y, y, n", "play");
      run.shouldSay("Score: me 0, you 1");
      run.shouldSay("Score: me 1, you 1");
    },
  );
});
