/** The animal game on a BinTree, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { BinTree, play, playRound, startingTree } from "../../../../src/labs/BinTree.js";
import { attempt, testAfter } from "../../../../test/helpers/attempt.js";
import { CSC236 } from "../../../../test/helpers/sampleRuns.js";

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
  test("a node without children is a guess, and a right guess ends the round", () => {
    const run = round("cat", "y");
    run.shouldSayTimes("Are you a cat?", 1);
    run.shouldSayTimes("Got it!!!", 1);
    run.shouldFinish();
  });

  testAfter(["a node without"], "yes goes left and no goes right, down to a guess", () => {
    round(["Do you fly?", "bat", "cat"], "y, y").shouldSay("Are you a bat?");
    round(PETS, "n, y, y").shouldSay("Are you a dog?");
    round(PETS, "n, n, y").shouldSay("Are you a cat?");
  });
});

describe("Learns", () => {
  testAfter(
    ["a node without"],
    "a wrong guess asks for the animal and a question, in the words of the sample run",
    () => {
      const run = round("bat", "n, owl, Do you hoot?");
      run.shouldSay("I give up. What are you?\nowl");
      run.shouldSay("Please enter a question that is true for a owl\nand false for a bat.");
      run.shouldSay("Thanks for teaching me a new animal!");
    },
  );

  testAfter(
    ["a node without"],
    "the leaf is overwritten in place: new animal left, old animal right",
    () => {
      round("bat", "n, owl, Do you hoot?").shouldLeave(["Do you hoot?", "owl", "bat"]);
    },
  );
});

describe("Plays again", () => {
  testAfter(
    ["Starting tree", "Plays a round"],
    "each round waits for return, and rounds go on until the player says no",
    () => {
      const run = game(", y, y, y, , n, y, n");
      run.shouldSayTimes("When you're ready, press return.", 2);
      run.shouldFinish();
    },
  );

  testAfter(
    ["each round waits"],
    "the player is greeted once, however many rounds there are",
    () => {
      game(", y, y, y, , n, y, n").shouldSayTimes("I will ask you a series of yes/no questions", 1);
    },
  );

  testAfter(
    ["Learns", "each round waits"],
    "the next round knows what the last one learned",
    () => {
      game(", y, n, lion, Do you roar?, y, , y, y, y, n").shouldSay("Are you a lion?");
    },
  );

  testAfter(["Learns", "Plays again"], "the handout's sample run appears word for word", () => {
    game(CSC236.answers).shouldMatchRun(CSC236.transcript());
  });
});
