/** COMSC-205, with one group of tests for each line of its rubric that a program can check. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { GameTreeReader } from "../../../../src/GameTreeReader.js";
import { GuessingGame } from "../../../../src/GuessingGame.js";
import { LeafNode } from "../../../../src/LeafNode.js";
import { UnrestrictedGuessingGame } from "../../../../src/UnrestrictedGuessingGame.js";
import { attempt, testAfter } from "../../../../test/helpers/attempt.js";
import { ROOT } from "../../../../test/helpers/folder.js";
import { callOnGame, fakeLeaf } from "../../../../test/helpers/games.js";
import { PETS, treeOf } from "../../../../test/helpers/trees.js";
import {
  callWithFakes,
  FAKE_ROUND,
  testNodes,
  testRounds,
} from "../../../../test/helpers/playing.js";

const wrongGuess = (Game, typed, Wording = Comsc205Dialogue) =>
  callOnGame(Game, Wording, "cat", typed, "onWrongGuess", new LeafNode("cat"));
const play = (Game, shape, typed) => callOnGame(Game, Comsc205Dialogue, shape, typed, "play");

describe("The list of things", () => {
  test("the things come from the tree, left to right", () => {
    const tree = treeOf(PETS);
    const run = attempt({ tree, call: "BinaryTree.things()" }, () => tree.things());
    run.shouldList(["parrot", "dog", "cat"]);
  });
});

describe("Guessing Game", () => {
  testNodes(Comsc205Dialogue, "I got it");

  test("a round begins with startRound, which shows the things", () => {
    const run = callWithFakes(Comsc205Dialogue, fakeLeaf("cat"), "playRound()");
    run.shouldSayTimes("Think of something", 1);
    const isFirst = run.screen.trimStart().startsWith("Think of something");
    run.should(isFirst, "the things are shown before the root is asked", "they came later");
  });

  testRounds(Comsc205Dialogue);

  test("the player is greeted once, however many rounds there are", () => {
    const run = callWithFakes(Comsc205Dialogue, new LeafNode("cat"), "play()", "y, n", FAKE_ROUND);
    run.shouldSayTimes("Welcome to Twenty Questions!", 1);
  });

  test("after a wrong guess it gives up, and keeps the leaf", () => {
    const run = wrongGuess(GuessingGame);
    run.shouldSay("I give up");
    run.shouldReturn("cat");
  });
});

describe("Unrestricted Features", () => {
  test("it asks for the thing, a question and its answer", () => {
    const run = wrongGuess(UnrestrictedGuessingGame, "cod, Does it swim?, y");
    run.shouldSayTimes("What were you thinking of?", 1);
    run.shouldSay("Help me tell a cod from a cat.");
    run.shouldNotSay("I give up");
  });

  test("the new thing goes on the side the player says, and the old thing stays", () => {
    const learn = (typed) => wrongGuess(UnrestrictedGuessingGame, typed);
    learn("cod, Does it swim?, y").shouldReturn(["Does it swim?", "cod", "cat"]);
    learn("cod, Does it purr?, n").shouldReturn(["Does it purr?", "cat", "cod"]);
  });

  test("if askLesson returns undefined, the leaf stays", () => {
    class NoLesson extends Comsc205Dialogue {
      askLesson() {
        this.terminal.say("[askLesson returns undefined]");
      }
    }
    wrongGuess(UnrestrictedGuessingGame, undefined, NoLesson).shouldReturn("cat");
  });

  testAfter(
    ["The list of things", "Guessing Game"],
    "it plays as before while its guesses are right",
    () => {
      const before = play(GuessingGame, PETS, "n, y, y, n");
      play(UnrestrictedGuessingGame, PETS, "n, y, y, n").shouldMatchRun(before.screen);
    },
  );

  testAfter(
    ["The list of things", "Guessing Game", "Unrestricted Features"],
    "the next round lists the new thing, and both things can be guessed",
    () => {
      const typed = "n, cod, Does it swim?, y, y, y, y, y, n, y, n";
      const run = play(UnrestrictedGuessingGame, "cat", typed);
      run.shouldLeave(["Does it swim?", "cod", "cat"]);
      const list = run.screen.split("Think of something")[2]?.split("Does it swim?")[0] ?? "";
      run.should(list.includes("cod"), "the second round lists cod", "it did not");
      run.shouldSayTimes("I got it", 2);
    },
  );
});

describe("Your own tree", () => {
  test("tree.txt has at least 16 things", () => {
    const things = new Set();
    const run = attempt({ call: "GameTreeReader on data/tree.txt" }, () => {
      const tree = new GameTreeReader(`${ROOT}/data/tree.txt`).getTree();
      tree.walk({ leaf: (node) => things.add(node.text) });
    });
    const happened = `it has ${things.size}: ${[...things].join(", ")}`;
    run.should(things.size >= 16, "a tree of your own, with 16 different things or more", happened);
  });
});
