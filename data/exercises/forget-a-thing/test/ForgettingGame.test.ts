/** Lab 4, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { ForgettingGame } from "../../../../src/labs/ForgettingGame.js";
import { attempt, testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { notationOf } from "../../../../test/helpers/notation.js";
import { callOnGame } from "../../../../test/helpers/games.js";
import { treeOf } from "../../../../test/helpers/trees.js";
import { shouldPlay, testProgram } from "../../../../test/helpers/wholeProgram.js";

const ANIMALS = ["Big?", "ox", ["Wet?", "eel", "ant"]];

const forget = (shape, thing) =>
  callOnGame(ForgettingGame, Comsc205Dialogue, shape, undefined, "forget", thing);

/** Fails unless `thing` goes from a tree of this `shape`. It is enough that `without` returns the `rest`. */
function shouldRemove(shape, thing, rest) {
  const run = forget(shape, thing);
  if (run.error === undefined && notationOf(run.given.tree) === notationOf(rest)) return;
  const tree = treeOf(shape);
  const helper = attempt({ tree }, (terminal) =>
    new ForgettingGame(tree, new Comsc205Dialogue(terminal)).without(tree.root, thing),
  );
  if (notationOf(helper.result) !== notationOf(rest)) run.shouldLeave(rest);
}

describe("Removes a leaf", () => {
  test("on the no side of the root, a leaf's sibling takes their question's place", () => {
    shouldRemove(ANIMALS, "eel", ["Big?", "ox", "ant"]);
    shouldRemove(ANIMALS, "ant", ["Big?", "ox", "eel"]);
  });

  testAfter(["on the no side"], "on the yes side too", () => {
    shouldRemove(["Big?", ["Wet?", "whale", "ox"], "ant"], "whale", ["Big?", "ox", "ant"]);
  });

  testWhole(["on the no side"], "forget puts what is left into the game's tree", () => {
    forget(ANIMALS, "eel").shouldLeave(["Big?", "ox", "ant"]);
  });

  testWhole(["forget puts"], "forget returns true when it has removed something", () => {
    forget(ANIMALS, "eel").shouldReturn(true);
  });

  testWhole(
    ["on the no side", "on the yes side"],
    "capitals and articles make no difference to a name",
    () => {
      shouldRemove(ANIMALS, "The Eel", ["Big?", "ox", "ant"]);
      shouldRemove(["Big?", "ox", ["Wet?", "an eel", "ant"]], "eel", ["Big?", "ox", "ant"]);
    },
  );

  testWhole(
    ["on the no side", "on the yes side"],
    "a thing in several leaves goes from all of them",
    () => {
      const twice = ["Big?", ["Long?", "eel", "ox"], ["Wet?", "eel", "ant"]];
      shouldRemove(twice, "eel", ["Big?", "ox", "ant"]);
      const siblings = ["Big?", "ox", ["Wet?", ["Long?", "eel", "eel"], "ant"]];
      shouldRemove(siblings, "eel", ["Big?", "ox", "ant"]);
    },
  );
});

describe("At the root", () => {
  testAfter(["on the no side", "on the yes side"], "the root's own question can go", () => {
    shouldRemove(ANIMALS, "ox", ["Wet?", "eel", "ant"]);
    shouldRemove(["Big?", "ox", "ant"], "ant", "ox");
  });

  testAfter(["the root's own", "forget puts"], "a subtree or a leaf can become the root", () => {
    forget(ANIMALS, "ox").shouldLeave(["Wet?", "eel", "ant"]);
    forget(["Big?", "ox", "ant"], "ant").shouldLeave("ox");
  });
});

/** Like `forget`. A method that never changes anything does not know when not to, so that fails. */
function refuse(shape, thing) {
  const tries = ["ox", "eel", "ant"].map((known) => forget(ANIMALS, known));
  const isIdle = tries.every((run) => notationOf(run.given.tree) === notationOf(ANIMALS));
  if (isIdle) tries[1].shouldLeave(["Big?", "ox", "ant"]);
  return forget(shape, thing);
}

describe("Knows when not to", () => {
  testAfter(
    ["on the yes side", "forget puts"],
    "an unknown thing changes nothing, and gives false",
    () => {
      refuse(ANIMALS, "yeti").shouldLeave(ANIMALS);
      refuse(ANIMALS, "yeti").shouldReturn(false);
    },
  );

  testAfter(
    ["on the yes side", "forget puts"],
    "a question is not a thing, so it cannot be forgotten",
    () => {
      refuse(ANIMALS, "Wet?").shouldLeave(ANIMALS);
    },
  );

  testAfter(["on the yes side", "forget puts"], "the only thing stays, and gives false", () => {
    for (const shape of ["cat", ["Big?", "cat", "cat"]]) {
      refuse(shape, "cat").shouldLeave(shape);
      refuse(shape, "cat").shouldReturn(false);
    }
  });
});

// The tests below play the whole program. In each game, an <answer> is what the test types.

const ON_ANIMALS = { file: "Big?\n\tox\n\tWet?\n\t\teel\n\t\tant\n" };

describe("Removes a leaf", () => {
  const GAME = `
    Big? <y>
    Is it an ox? <y>
    Name a thing to forget <eel>
    Forgotten.
    Play again? <y>
    I know: ox, ant.
    Big? <n>
    Is it an ant? <n> <bee> <Does it fly?> <y>
    Name a thing to forget <ant>
    Forgotten.
    Play again? <y>
    I know: ox, bee.`;

  testProgram(["Removes a leaf"], "npm start forgets an old thing, and one beside a lesson", () => {
    shouldPlay(ON_ANIMALS, GAME);
  });
});

describe("At the root", () => {
  const GAME = `
    Big? <y>
    Is it an ox? <y>
    Name a thing to forget <ox>
    Play again? <y>
    I know: eel, ant.
    1. Wet? <y>
    Is it an eel? <n> <cod> <Is it short?> <y>
    Name a thing to forget <ant>
    Play again? <y>
    1. Is it short?`;

  testProgram(["At the root", "npm start forgets"], "npm start plays on from the new root", () => {
    shouldPlay(ON_ANIMALS, GAME);
  });
});

describe("Knows when not to", () => {
  const GAME = `
    Is it a cat? <y>
    Name a thing to forget <cat>
    I cannot
    Play again? <y>
    Is it a cat? <n> <cod> <Wet?> <y>
    Name a thing to forget <yeti>
    I cannot
    Play again? <y>
    I know: cod, cat.`;

  testProgram(
    ["Knows when not to", "npm start forgets"],
    "npm start says when it cannot forget",
    () => {
      refuse("cat", "cat");
      shouldPlay({ file: "cat\n" }, GAME);
    },
  );
});
