/** COMSC-205, with one group of tests for each line of its rubric that a program can check. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { GameTreeReader } from "../../../../src/GameTreeReader.js";
import { GuessingGame } from "../../../../src/GuessingGame.js";
import { LeafNode } from "../../../../src/LeafNode.js";
import { UnrestrictedGuessingGame } from "../../../../src/UnrestrictedGuessingGame.js";
import { attempt, testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { ROOT } from "../../../../test/helpers/folder.js";
import { callOnGame, callWithFakes, FAKE_ROUND, fakeLeaf } from "../../../../test/helpers/games.js";
import { PETS, treeOf } from "../../../../test/helpers/trees.js";
import {
  shouldReturnQuestionWith,
  testPlaying,
  testStoring,
} from "../../../../test/helpers/nodesAndRounds.js";

const wrongGuess = (Game, typed, Wording = Comsc205Dialogue) =>
  callOnGame(Game, Wording, "cat", typed, "onWrongGuess", new LeafNode("cat"));
const play = (Game, shape, typed) => callOnGame(Game, Comsc205Dialogue, shape, typed, "play");

describe("The list of things", () => {
  const THINGS = ["parrot", "dog", "cat"];
  const things = (shape) => {
    const tree = treeOf(shape);
    return attempt({ tree, call: "BinaryTree.things()" }, () => tree.things());
  };

  test("the things come from the tree", () => {
    for (const [shape, wanted] of [
      [PETS, THINGS],
      ["yak", ["yak"]],
    ]) {
      const run = things(shape);
      if (!wanted.every((thing) => run.result?.includes?.(thing))) run.shouldList(wanted);
    }
  });

  testAfter(["the things come"], "nothing else is in the list", () => {
    const run = things(PETS);
    if (run.result?.length !== THINGS.length) run.shouldList(THINGS);
  });

  testWhole(["nothing else"], "they are listed from left to right", () => {
    things(PETS).shouldList(THINGS);
  });
});

describe("Guessing Game", () => {
  testPlaying(Comsc205Dialogue, "I got it");

  test("a round begins with startRound, which shows the things", () => {
    const run = callWithFakes(Comsc205Dialogue, fakeLeaf("cat"), "playRound()");
    run.shouldSayTimes("Think of something", 1);
    const isFirst = run.screen.trimStart().startsWith("Think of something");
    run.should(isFirst, "the things are shown before the root is asked", "they came later");
  });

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
  const learn = (typed) => wrongGuess(UnrestrictedGuessingGame, typed);
  const TEACH_COD = "cod, Does it swim?, y";

  test("a wrong guess starts a lesson", () => {
    const run = learn(TEACH_COD);
    const hasAsked = run.terminal.unused.length < 3;
    if (!hasAsked) run.should(false, "it asks for the player's thing", "it asked for nothing");
  });

  testAfter(
    ["a wrong guess starts"],
    "it asks once for the thing, a question and its answer",
    () => {
      const run = learn(TEACH_COD);
      run.shouldSayTimes("What were you thinking of?", 1);
      run.shouldSay("Help me tell a cod from a cat.");
      run.shouldNotSay("I give up");
    },
  );

  testWhole(["it asks once"], "the new thing is added", () => {
    shouldReturnQuestionWith(learn(TEACH_COD), "cod");
  });

  testWhole(["the new thing is added"], "the old thing stays", () => {
    shouldReturnQuestionWith(learn(TEACH_COD), "cat");
  });

  testWhole(["the old thing stays"], "the new thing goes on the side that the player says", () => {
    learn(TEACH_COD).shouldReturn(["Does it swim?", "cod", "cat"]);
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

  testStoring(Comsc205Dialogue);

  testWhole(
    ["The list of things", "Guessing Game"],
    "it plays as before while its guesses are right",
    () => {
      const before = play(GuessingGame, PETS, "n, y, y, n");
      play(UnrestrictedGuessingGame, PETS, "n, y, y, n").shouldMatchRun(before.screen);
    },
  );

  testWhole(
    ["The list of things", "Guessing Game", "Unrestricted Features"],
    "the next round lists the new thing, and both things can be guessed",
    () => {
      const [codWins, catWins] = ["y, y", "n, y"];
      const run = play(
        UnrestrictedGuessingGame,
        "cat",
        `n, ${TEACH_COD}, y, ${codWins}, y, ${catWins}, n`,
      );
      run.shouldLeave(["Does it swim?", "cod", "cat"]);
      const list = run.screen.split("Think of something")[2]?.split("Does it swim?")[0] ?? "";
      run.should(list.includes("cod"), "the second round lists cod", "it did not");
      run.shouldSayTimes("I got it", 2);
    },
  );
});

describe("Your own tree", () => {
  const SAMPLE = ["owl", "dog", "cat", "carrot", "bicycle"];
  const keyOf = (text) => text.toLowerCase().replace(/[?.! ]+$/, "");

  /** Reads tree.txt. A thing is `stranded` if the way to it answers one question both yes and no. */
  function ownTree() {
    const run = attempt({ call: "GameTreeReader on data/tree.txt" }, () =>
      new GameTreeReader(`${ROOT}/data/tree.txt`).getTree(),
    );
    run.shouldBeUnderstood("a file that the game can read");
    const [things, reached] = [new Set(), new Set()];
    const ways = new Map([[run.result.root, []]]);
    run.result.walk({
      question(node) {
        for (const side of ["yes", "no"]) {
          ways.set(node[side], [...ways.get(node), [keyOf(node.text), side]]);
        }
      },
      leaf(node) {
        const answers = new Map(ways.get(node));
        things.add(keyOf(node.text));
        if (ways.get(node).every(([question, side]) => answers.get(question) === side)) {
          reached.add(keyOf(node.text));
        }
      },
    });
    const isOwn = [...things].filter((thing) => !SAMPLE.includes(thing)).length >= 3;
    const has = `it has ${things.size}: ${[...things].join(", ")}`;
    run.should(isOwn, "a tree with things of your own", has);
    return {
      run,
      has,
      count: things.size,
      stranded: [...things].filter((thing) => !reached.has(thing)),
    };
  }

  /** Fails if more than this `share` of the things cannot be guessed. */
  function shouldStrandAtMost(share) {
    const { run, count, stranded } = ownTree();
    const happened = `a question is asked twice, and must get two different answers, on the way to: ${stranded.join(", ")}`;
    run.should(
      stranded.length <= share * count,
      "a player who tells the truth can reach each thing",
      happened,
    );
  }

  test("tree.txt is a tree of your own", () => void ownTree());

  testAfter(["tree.txt is"], "it has at least 16 things", () => {
    const { run, has, count } = ownTree();
    run.should(count >= 16, "16 different things or more", has);
  });

  testAfter(["tree.txt is"], "its questions tell most of the things apart", () =>
    shouldStrandAtMost(0.25),
  );

  testAfter(["its questions tell"], "every thing can be guessed", () => shouldStrandAtMost(0));
});
