/** The animal game on a BinTree, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { BinTree, play, playRound, startingTree } from "../../../../src/labs/BinTree.js";
import { attempt, testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { notationOf } from "../../../../test/helpers/notation.js";
import { CSC236 } from "../../../../test/helpers/sampleRuns.js";
import { playProgram, shouldPlay, testProgram } from "../../../../test/helpers/wholeProgram.js";

const PETS = ["Do you fly?", "bat", ["Do you bark?", "dog", "cat"]];

function binTreeOf(shape) {
  if (typeof shape === "string") return new BinTree(shape);
  return new BinTree(shape[0], ...shape.slice(1).map(binTreeOf));
}

function round(shape, typed) {
  const tree = binTreeOf(shape);
  return attempt({ tree, call: "playRound(tree, terminal)", typed }, (t) => playRound(tree, t));
}

const game = (typed) => attempt({ call: "play(terminal)", typed }, play);

describe("Starting tree", () => {
  test("it has one question and two guesses, on public links", () => {
    const run = attempt({ call: "startingTree()" }, startingTree);
    run.shouldReturn(["Are you a mammal?", "hamster", "snake"]);
  });
});

describe("Plays a round", () => {
  /** Fails unless `animal` is the only one that `run` names. */
  function shouldGuess(run, animal) {
    const named = ["bat", "dog", "cat"].filter((one) => run.screen.includes(one));
    run.should(
      named.join() === animal,
      `it guesses ${animal}`,
      `it guessed ${named.join(" and ") || "nothing"}`,
    );
  }

  test("a node without children is a guess, and a right guess ends the round", () => {
    const run = round("cat", "y");
    shouldGuess(run, "cat");
    run.shouldFinish();
  });

  testAfter(["a node without"], "the guess and the win are in the words of the example run", () => {
    const run = round("cat", "y");
    run.shouldSayTimes("Are you a cat?", 1);
    run.shouldSayTimes("Got it!!!", 1);
  });

  testAfter(["a node without"], "yes goes left and no goes right, down to a guess", () => {
    shouldGuess(round(["Do you fly?", "bat", "cat"], "y, y"), "bat");
    shouldGuess(round(PETS, "n, y, y"), "dog");
    shouldGuess(round(PETS, "n, n, y"), "cat");
  });
});

describe("Learns", () => {
  const teachOwl = () => round("bat", "n, owl, Do you hoot?");

  testAfter(["a node without"], "a wrong guess asks for the animal and a question", () => {
    teachOwl().shouldFinish();
  });

  testAfter(["a wrong guess asks"], "the lesson is in the words of the example run", () => {
    const run = teachOwl();
    run.shouldSay("I give up. What are you?\nowl");
    run.shouldSay("Please enter a question that is true for a owl\nand false for a bat.");
    run.shouldSay("Thanks for teaching me a new animal!");
  });

  testAfter(
    ["a wrong guess asks"],
    "the leaf is overwritten in place, and neither animal is lost",
    () => {
      const run = teachOwl();
      const isMirrored = notationOf(run.given.tree) === "Do you hoot? (bat, owl)";
      if (!isMirrored) run.shouldLeave(["Do you hoot?", "owl", "bat"]);
    },
  );

  testWhole(["the leaf is overwritten"], "the new animal goes left, and the old one right", () => {
    teachOwl().shouldLeave(["Do you hoot?", "owl", "bat"]);
  });
});

describe("Plays again", () => {
  const TWO_WINS = [", y, y", "y", ", n, y", "n"].join(", ");

  testWhole(
    ["Starting tree", "a node without", "yes goes left"],
    "rounds go on until the player says no, and each waits for return",
    () => {
      game(TWO_WINS).shouldFinish();
    },
  );

  testWhole(
    ["rounds go on"],
    "the player is greeted once, and each round starts as in the example run",
    () => {
      const run = game(TWO_WINS);
      run.shouldSayTimes("I will ask you a series of yes/no questions", 1);
      run.shouldSayTimes("When you're ready, press return.", 2);
      run.shouldFinish();
    },
  );
});

// The tests below play the whole program. In each game, an <answer> is what the test types.

const WINS = `
  <>
  Are you a mammal? <y>
  hamster <y> <y> <>
  Are you a mammal? <n>
  snake <y> <n>`;

const LESSON = `
  <> <y> <n> <lion> <Do you roar?> <y> <>
  Do you roar?
  Are you a mammal? <y>
  Do you roar? <y> <y> <y> <> <y>
  Do you roar? <n> <y> <n>`;

describe("Starting tree", () => {
  testProgram(
    ["Starting tree", "Plays a round", "rounds go on"],
    "npm start begins with that tree",
    () => {
      const run = playProgram({}, WINS);
      for (const text of ["Are you a mammal?", "hamster"]) {
        if (!run.screen.includes(text)) run.shouldSay(text);
      }
    },
  );
});

describe("Plays a round", () => {
  testProgram(
    ["Starting tree", "Plays a round", "rounds go on"],
    "npm start plays each round from the root",
    () => shouldPlay({}, WINS),
  );
});

describe("Learns", () => {
  testProgram(
    ["a wrong guess asks", "the leaf is overwritten", "Starting tree", "rounds go on"],
    "later rounds know what an earlier one learned",
    () => shouldPlay({}, LESSON),
  );
});

describe("Plays again", () => {
  testProgram(
    ["Starting tree", "Plays a round", "Learns", "Plays again"],
    "the handout's example run appears word for word",
    () => {
      const answers = CSC236.answers.split(/,\s*/).map((answer) => `<${answer}>`);
      playProgram({}, answers.join(" ")).shouldMatchRun(CSC236.transcript());
    },
  );
});
