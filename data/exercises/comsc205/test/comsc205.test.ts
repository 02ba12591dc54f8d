/** COMSC-205, with one group of tests for each line of its rubric that a program can check. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { GameTreeReader } from "../../../../src/GameTreeReader.js";
import { GuessingGame } from "../../../../src/GuessingGame.js";
import { LeafNode } from "../../../../src/LeafNode.js";
import { QuestionNode } from "../../../../src/QuestionNode.js";
import { UnrestrictedGuessingGame } from "../../../../src/UnrestrictedGuessingGame.js";
import { attempt, testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { ROOT } from "../../../../test/helpers/folder.js";
import { callOnGame, callWithFakes, FAKE_ROUND, fakeLeaf } from "../../../../test/helpers/games.js";
import { notationOf } from "../../../../test/helpers/notation.js";
import { PETS, treeOf } from "../../../../test/helpers/trees.js";
import {
  shouldReturnQuestionWith,
  testPlaying,
  testStoring,
} from "../../../../test/helpers/nodesAndRounds.js";
import { playProgram, shouldPlay, testProgram } from "../../../../test/helpers/wholeProgram.js";

const wrongGuess = (Game, typed, Wording = Comsc205Dialogue) =>
  callOnGame(Game, Wording, "cat", typed, "onWrongGuess", new LeafNode("cat"));

describe("The list of things", () => {
  const THINGS = ["parrot", "dog", "cat"];
  const things = (shape) => {
    const tree = treeOf(shape);
    return attempt({ tree, call: "BinaryTree.things()" }, () => tree.things());
  };

  test("things returns a list of names", () => {
    const run = things(PETS);
    if (!Array.isArray(run.result) || typeof run.result[0] !== "string") run.shouldList(THINGS);
  });

  testAfter(["things returns"], "the things come from the tree", () => {
    for (const [shape, wanted] of [
      [PETS, THINGS],
      ["yak", ["yak"]],
    ]) {
      const run = things(shape);
      if (!wanted.every((thing) => run.result?.includes?.(thing))) run.shouldList(wanted);
    }
  });

  testWhole(["the things come"], "nothing else is in the list", () => {
    const run = things(PETS);
    if (run.result?.length !== THINGS.length) run.shouldList(THINGS);
  });

  testWhole(["the things come", "nothing else"], "they are listed from left to right", () => {
    things(PETS).shouldList(THINGS);
  });
});

describe("Guessing Game", () => {
  testPlaying(Comsc205Dialogue, "I got it");

  /** Answers yes all the way down a tree of four questions. Fails if more than `most` are left out. */
  function shouldSkipAtMost(most) {
    const questions = ["Alive?", "Big?", "Wet?", "Blue?"];
    let root = new LeafNode("whale");
    for (const text of questions.toReversed()) {
      root = new QuestionNode(text, root, new LeafNode("cat"));
    }
    const run = callWithFakes(Comsc205Dialogue, root, "playRound()", "y, y, y, y, y");
    const skipped = questions.filter((text) => !run.screen.includes(`. ${text} y`));
    const happened = `it left out: ${skipped.join(" ")}`;
    run.should(skipped.length <= most, "it asks each question on the way down", happened);
  }

  testWhole(["yes goes left", "a round asks"], "a round asks the questions on its way", () =>
    shouldSkipAtMost(1),
  );

  testWhole(["a round asks the questions"], "no question is skipped", () => shouldSkipAtMost(0));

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
    const run = learn(TEACH_COD);
    if (run.result?.text !== "cod") shouldReturnQuestionWith(run, "cod");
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

  testWhole(["yes goes left"], "a lesson from further down is not lost", () => {
    const learner = (thing) => fakeLeaf(thing, (leaf, hook) => hook(leaf));
    const call = "QuestionNode.ask(dialogue, hook), where the child returns bat from the hook";
    for (const typed of ["y", "n"]) {
      const tree = new QuestionNode("Does it fly?", learner("owl"), learner("cat"));
      const run = attempt({ tree, call, typed }, (terminal) =>
        tree.ask(new Comsc205Dialogue(terminal), () => new LeafNode("bat")),
      );
      const isKept = [tree, run.result].some((node) => notationOf(node).includes("bat"));
      run.should(isKept, "the question stores what its child returns", "bat is not in the tree");
    }
  });

  testStoring(Comsc205Dialogue, ["a lesson from further down"]);
});

const SUPPLIED = ["owl", "dog", "cat", "carrot", "bicycle"];
const keyOf = (text) => text.toLowerCase().replace(/[?.! ]+$/, "");

/** Reads tree.txt. A thing is `stranded` if the way to it answers one question both yes and no. */
function readTree() {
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
  const added = [...things].filter((thing) => !SUPPLIED.includes(thing)).length;
  return {
    run,
    isOwn: added >= 3 || added > things.size / 2,
    has: `it has ${things.size}: ${[...things].join(", ")}`,
    count: things.size,
    stranded: [...things].filter((thing) => !reached.has(thing)),
  };
}

describe("Your own tree", () => {
  /** Like `readTree`, but fails unless the tree is your own. */
  function ownTree() {
    const tree = readTree();
    tree.run.should(tree.isOwn, "a tree with things of your own", tree.has);
    return tree;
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

  testWhole(["tree.txt is"], "it has at least 16 things", () => {
    const { run, has, count } = ownTree();
    run.should(count >= 16, "16 different things or more", has);
  });

  testWhole(["tree.txt is"], "its questions tell most of the things apart", () =>
    shouldStrandAtMost(0.25),
  );

  testWhole(["its questions tell"], "every thing can be guessed", () => shouldStrandAtMost(0));
});

// The tests below play the whole program. In each game, an <answer> is what the test types.

const PETS_FILE = "Does it fly?\n\tparrot\n\tDoes it bark?\n\t\tdog\n\t\tcat\n";
const PLAIN = { script: "restricted", file: PETS_FILE };
const LEARNER = { script: "start", file: PETS_FILE };

const TWO_WINS = `
  Does it fly? <y>
  Is it a parrot? <y>
  I got it
  Play again? <y>
  Does it fly? <n>
  Does it bark? <y>
  Is it a dog? <y>
  I got it
  Play again?`;

const PLAIN_GAME = `${TWO_WINS} <y>
  Does it fly? <n>
  Does it bark? <n>
  Is it a cat? <n>
  I give up
  Play again? <y>
  Does it fly? <y>
  Is it a parrot? <n>
  I give up
  Play again? <y>
  Does it fly? <n>
  Does it bark? <n>
  Is it a cat? <y>
  I got it
  Play again? <n>`;

const LEARNING_GAME = `${TWO_WINS} <y>
  Does it fly? <y>
  Is it a parrot? <n>
  What were you thinking of? <bat> <Is it furry?> <y>
  Play again? <y>
  Does it fly? <n>
  Does it bark? <n>
  Is it a cat? <n>
  What were you thinking of? <cod> <Does it purr?> <n>
  Play again? <y>
  Does it fly? <y>
  Is it furry? <y>
  Is it a bat? <y>
  I got it
  Play again? <y>
  Does it fly? <y>
  Is it furry? <n>
  Is it a parrot? <y>
  I got it
  Play again? <y>
  Does it fly? <n>
  Does it bark? <n>
  Does it purr? <n>
  Is it a cod? <y>
  I got it
  Play again? <n>`;

/** The things that each round of a game listed. */
const listsIn = (run) => run.screen.match(/(?<=I know: ).*(?=\.)/g) ?? [];

describe("Your own tree", () => {
  testProgram(
    ["things returns", "play starts", "a round asks the root"],
    "npm start plays the tree in tree.txt",
    () => {
      const run = playProgram(LEARNER, LEARNING_GAME);
      if (/Does it (fly|bark)\?|Is it a parrot\?/.test(run.screen)) return;
      // A game that asks nothing may have another fault. Without a tree of your own, nothing else is known.
      const isClear = !run.error && run.screen.includes("1. ") && readTree().isOwn;
      run.fail("it plays on the tree in its file", "it did not", isClear ? "Error" : "NeedsALook");
    },
  );
});

describe("Guessing Game", () => {
  testProgram(
    ["things returns", "Guessing Game", "npm start plays the tree"],
    "npm run restricted wins, gives up and plays on, and keeps its whole tree",
    () => shouldPlay(PLAIN, PLAIN_GAME).shouldSayTimes("Play again?", 5),
  );
});

describe("The list of things", () => {
  testProgram(["The list of things", "Guessing Game"], "every round lists each thing once", () => {
    const run = playProgram(PLAIN, PLAIN_GAME);
    const wrong = listsIn(run).find((list) => list !== "parrot, dog, cat");
    const expected = "each round lists: parrot, dog, cat. Each call of things starts a new list";
    run.should(wrong === undefined, expected, `one listed: ${wrong}`);
  });
});

describe("Unrestricted Features", () => {
  const learn = () => playProgram(LEARNER, LEARNING_GAME);
  const NODES = ["a leaf asks", "a right guess", "yes goes left", "no question is"];
  const GAME = ["things returns", "a round", "play starts", "the player is", "npm start plays the"];
  const ONE_ROUND = [...NODES, ...GAME];
  const MORE_ROUNDS = ["a question returns", "it plays again", "the game that learns"];
  const HOOK = ["a wrong guess starts", "the hook", "after a wrong guess, a", "a question passes"];

  testProgram(ONE_ROUND, "the game that learns can be played again", () => {
    const run = learn();
    if (/Play again\? y\s+\S/.test(run.screen)) return;
    run.should(false, "a second round follows the first", "there was none");
  });

  testProgram(
    [...ONE_ROUND, ...MORE_ROUNDS, ...HOOK],
    "npm start runs the game that learns",
    () => {
      const run = learn();
      if (!run.screen.includes("What were you")) run.shouldSay("What were you thinking of?");
    },
  );

  testProgram(
    [...ONE_ROUND, "Guessing Game", "the game that learns"],
    "it plays as before while its guesses are right",
    () => {
      const [first, second] = playProgram(PLAIN, PLAIN_GAME).screen.split("Play again?");
      const [run, wins] = [learn(), `${first}Play again?${second}`];
      if (!run.screen.startsWith(wins)) run.shouldSay(wins);
    },
  );

  testProgram(
    [...ONE_ROUND, "Guessing Game", "Unrestricted Features"],
    "later rounds guess both the new things and the old",
    () => shouldPlay(LEARNER, LEARNING_GAME),
  );

  testProgram(
    ["The list of things", "Guessing Game", "it plays as before", "later rounds guess"],
    "later rounds list the new things",
    () => {
      const [run, wanted] = [learn(), "bat, parrot, dog, cat, cod"];
      const last = listsIn(run).at(-1);
      run.should(last === wanted, `the last round lists: ${wanted}`, `it listed: ${last}`);
    },
  );
});
