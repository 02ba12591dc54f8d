/** Lab 6, with one group of tests for each line of its rubric. A counting leaf is shown as "2 cat". */
import { describe, test } from "vitest";
import { BinaryTree } from "../../../../src/BinaryTree.js";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { CountingGame, CountingLeaf, CountsFormat } from "../../../../src/labs/CountingLeaf.js";
import { LeafNode } from "../../../../src/LeafNode.js";
import { QuestionNode } from "../../../../src/QuestionNode.js";
import { attempt, testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { readWith, writeWith } from "../../../../test/helpers/formats.js";
import { playProgram, shouldPlay, testProgram } from "../../../../test/helpers/wholeProgram.js";

const LINES = ["? Does it fly?", "2 parrot", "? Does it bark?", "15 dog", "0 cat"];
const pets = () => new BinaryTree(readWith(new CountsFormat(), LINES).result);

/** Asks a cat that has been guessed twice. After a wrong guess, the hook returns bat. */
function ask(typed) {
  const cat = new CountingLeaf("cat", 2);
  const call = "CountingLeaf.ask(dialogue, hook), with a hook that returns bat";
  return attempt({ tree: cat, call, typed }, (terminal) =>
    cat.ask(new Comsc205Dialogue(terminal), () => new LeafNode("bat")),
  );
}

/** Tells the game that its guess of that cat was wrong. */
function wrongGuess(typed, Wording = Comsc205Dialogue) {
  const tree = new BinaryTree(new CountingLeaf("cat", 2));
  return attempt({ tree, call: "CountingGame.onWrongGuess(cat)", typed }, (terminal) =>
    new CountingGame(tree, new Wording(terminal)).onWrongGuess(tree.root),
  );
}

describe("Counts", () => {
  test("every guess adds one, whether it is right or wrong", () => {
    ask("y").shouldLeave("3 cat");
    ask("n").shouldLeave("3 cat");
  });

  testWhole(["every guess"], "the new count is said before the guess", () => {
    const run = ask("y");
    const said = "This is guess 3 for this thing.";
    run.shouldSay(said);
    run.should(run.screen.startsWith(said), "the count comes first", "the guess came first");
  });

  test("it still guesses, and returns what any leaf would", () => {
    const right = ask("y");
    right.shouldSayTimes("Is it a cat?", 1);
    right.shouldReturn(right.given.tree);
    ask("n").shouldReturn("bat");
  });
});

describe("New things count too", () => {
  test("a lesson makes a CountingLeaf for the new thing", () => {
    const runs = ["cod, Does it swim?, y", "cod, Does it purr?, n"].map((typed) =>
      wrongGuess(typed),
    );
    const isNew = (node) => node instanceof CountingLeaf && node.text === "cod";
    const hasOne = runs.some(({ result }) => isNew(result?.yes) || isNew(result?.no));
    if (!hasOne) runs[0].shouldReturn(["Does it swim?", "0 cod", "2 cat"]);
  });

  testAfter(
    ["a lesson makes"],
    "on either side, the new thing starts at 0 and the old one keeps its count",
    () => {
      wrongGuess("cod, Does it swim?, y").shouldReturn(["Does it swim?", "0 cod", "2 cat"]);
      wrongGuess("cod, Does it purr?, n").shouldReturn(["Does it purr?", "2 cat", "0 cod"]);
    },
  );

  test("if askLesson returns undefined, the leaf stays", () => {
    class NoLesson extends Comsc205Dialogue {
      askLesson() {
        this.terminal.say("[askLesson returns undefined]");
      }
    }
    wrongGuess(undefined, NoLesson).shouldReturn("2 cat");
  });
});

describe("Saves the counts", () => {
  test("each thing is written with its count", () => {
    writeWith(new CountsFormat(), pets()).shouldList(LINES);
  });

  testAfter(["each thing is written"], "a plain LeafNode is written with 0", () => {
    const root = new QuestionNode("Big?", new LeafNode("ox"), new CountingLeaf("ant", 1));
    writeWith(new CountsFormat(), new BinaryTree(root)).shouldList(["? Big?", "0 ox", "1 ant"]);
  });
});

// The tests below play the whole program. In each game, an <answer> is what the test types.

const ON_PETS = { file: `${LINES.join("\n")}\n` };

const GUESSES = `
  Does it fly? <y>
  This is guess 3 for this thing. <y>
  Play again? <y> <n> <n>
  This is guess 1 for this thing. <y>
  Play again? <y> <y>
  This is guess 4 for this thing. <n>`;

const LESSON = `
  Does it fly? <y>
  Is it a parrot? <n> <bat> <Is it furry?> <y>
  Play again? <y> <y>
  Is it furry? <y>
  This is guess 1 for this thing.
  Is it a bat? <y>
  Play again? <y> <y>
  Is it furry? <n>
  This is guess 4 for this thing.
  Is it a parrot? <y>
  Play again? <n>`;

describe("Counts", () => {
  testProgram(["Counts"], "npm start counts each thing by itself, round after round", () => {
    shouldPlay(ON_PETS, GUESSES);
  });
});

describe("New things count too", () => {
  testProgram(
    ["Counts", "New things count too"],
    "npm start counts a thing that it has learned",
    () => {
      shouldPlay(ON_PETS, LESSON);
    },
  );
});

describe("Saves the counts", () => {
  testProgram(
    ["Saves the counts", "npm start counts"],
    "npm start saves the counts of a whole game",
    () => {
      const saved = ["? Does it fly?", "? Is it furry?", "1 bat", "4 parrot", ...LINES.slice(2)];
      playProgram(ON_PETS, `${LESSON} <saved.txt>`).shouldList(saved);
    },
  );
});
