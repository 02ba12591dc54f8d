/** Lab 1, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { ScoreKeepingGame } from "../../../../src/labs/ScoreKeepingGame.js";
import { LeafNode } from "../../../../src/LeafNode.js";
import { testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { callOnGame } from "../../../../test/helpers/games.js";
import { shouldPlay, testProgram } from "../../../../test/helpers/wholeProgram.js";

/** Calls a method of a game that knows only a cat. */
const call = (typed, ...method) =>
  callOnGame(ScoreKeepingGame, Comsc205Dialogue, "cat", typed, ...method);

/** Fails unless `run` gives these `scores` for one side, 0 or 1. Any line with two numbers is a score. */
function shouldScore(run, side, scores) {
  const lines = run.screen.split("\n").filter((line) => !line.includes("?"));
  const said = lines.map((line) => line.match(/-?\d+/g) ?? []).filter((all) => all.length === 2);
  const got = said.map((numbers) => numbers[side]).join(", then ");
  const whose = ["the computer's", "the player's"][side];
  const wanted = scores.join(", then ");
  const happened = got ? `it was ${got}` : run.whyNotSaid("Score", "no score was said");
  run.should(got === wanted, `${whose} score is ${wanted}`, happened);
}

const [ME, YOU] = [0, 1];
const TWO_WINS = "y, y, y, n";
const LOSS_THEN_WIN = "n, cod, Does it swim?, y, y, y, y, n";

describe("Counts wins", () => {
  test("a right guess is a point for the computer", () => {
    const run = call("y", "playRound");
    run.shouldSayTimes("Is it a cat?", 1);
    shouldScore(run, ME, [1]);
  });

  testAfter(["a right guess"], "the score carries over to the next round", () => {
    shouldScore(call(TWO_WINS, "play"), ME, [1, 2]);
  });

  testWhole(["a right guess"], "the score is said last, in the words of the example run", () => {
    const run = call("y", "playRound");
    run.shouldSay("Score: me 1, you 0");
    run.should(run.screen.endsWith("you 0\n"), "the score comes last", "something came after it");
  });
});

describe("Counts losses", () => {
  test("the game still learns", () => {
    const run = call("cod, Does it swim?, y", "onWrongGuess", new LeafNode("cat"));
    run.shouldReturn(["Does it swim?", "cod", "cat"]);
  });

  testWhole(["a right guess"], "a wrong guess is a point for the player", () => {
    shouldScore(call("n, cod, Does it swim?, y", "playRound"), YOU, [1]);
  });

  testWhole(
    ["the score carries", "the game still", "a wrong guess"],
    "a wrong guess is no point for the computer, and is remembered",
    () => {
      const run = call(LOSS_THEN_WIN, "play");
      shouldScore(run, ME, [0, 1]);
      shouldScore(run, YOU, [1, 1]);
    },
  );
});

// The tests below play the whole program. In each game, an <answer> is what the test types.

const WIN_LOSS_WIN = `
  Is it a cat? <y>
  Play again? <y>
  Is it a cat? <n> <cod> <Does it swim?> <y>
  Play again? <y>
  Does it swim? <y>
  Is it a cod? <y>
  Play again?`;

const ANOTHER_LOSS = `${WIN_LOSS_WIN} <y>
  Does it swim? <n>
  Is it a cat? <n> <dog> <Does it bark?> <y>
  Play again? <n>`;

describe("Counts losses", () => {
  testProgram(
    ["a right guess", "the score carries", "Counts losses"],
    "npm start counts the losses of a whole game",
    () => shouldScore(shouldPlay({ file: "cat\n" }, ANOTHER_LOSS), YOU, [0, 1, 1, 2]),
  );
});

describe("Counts wins", () => {
  testProgram(
    ["Counts wins", "the game still", "a wrong guess"],
    "npm start counts the wins of a whole game",
    () => {
      shouldScore(shouldPlay({ file: "cat\n" }, `${WIN_LOSS_WIN} <n>`), ME, [1, 1, 2]);
    },
  );
});
