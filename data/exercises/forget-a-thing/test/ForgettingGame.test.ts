/** Lab 4, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { ForgettingGame } from "../../../../src/labs/ForgettingGame.js";
import { testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { notationOf } from "../../../../test/helpers/notation.js";
import { callOnGame } from "../../../../test/helpers/games.js";

const ANIMALS = ["Big?", "ox", ["Wet?", "eel", "ant"]];

const forget = (shape, thing) =>
  callOnGame(ForgettingGame, Comsc205Dialogue, shape, undefined, "forget", thing);

describe("Removes a leaf", () => {
  test("on the no side of the root, a leaf's sibling takes their question's place", () => {
    forget(ANIMALS, "eel").shouldLeave(["Big?", "ox", "ant"]);
    forget(ANIMALS, "ant").shouldLeave(["Big?", "ox", "eel"]);
  });

  testAfter(["on the no side"], "on the yes side too", () => {
    forget(["Big?", ["Wet?", "whale", "ox"], "ant"], "whale").shouldLeave(["Big?", "ox", "ant"]);
  });

  testWhole(["on the no side"], "forget returns true when it has removed something", () => {
    forget(ANIMALS, "eel").shouldReturn(true);
  });

  testWhole(
    ["on the no side", "on the yes side"],
    "capitals and articles make no difference to a name",
    () => {
      forget(ANIMALS, "The Eel").shouldLeave(["Big?", "ox", "ant"]);
      forget(["Big?", "ox", ["Wet?", "an eel", "ant"]], "eel").shouldLeave(["Big?", "ox", "ant"]);
    },
  );

  testWhole(
    ["on the no side", "on the yes side"],
    "a thing in several leaves goes from all of them",
    () => {
      const twice = ["Big?", ["Long?", "eel", "ox"], ["Wet?", "eel", "ant"]];
      forget(twice, "eel").shouldLeave(["Big?", "ox", "ant"]);
      const siblings = ["Big?", "ox", ["Wet?", ["Long?", "eel", "eel"], "ant"]];
      forget(siblings, "eel").shouldLeave(["Big?", "ox", "ant"]);
    },
  );
});

describe("At the root", () => {
  testAfter(
    ["on the no side", "on the yes side"],
    "a subtree or a leaf can become the root",
    () => {
      forget(ANIMALS, "ox").shouldLeave(["Wet?", "eel", "ant"]);
      forget(["Big?", "ox", "ant"], "ant").shouldLeave("ox");
    },
  );
});

describe("Knows when not to", () => {
  /** Like `forget`. A method that never changes anything does not know when not to, so that fails. */
  function refuse(shape, thing) {
    const tries = ["ox", "eel", "ant"].map((known) => forget(ANIMALS, known));
    const isIdle = tries.every((run) => notationOf(run.given.tree) === notationOf(ANIMALS));
    if (isIdle) tries[1].shouldLeave(["Big?", "ox", "ant"]);
    return forget(shape, thing);
  }

  testAfter(
    ["on the no side", "on the yes side"],
    "an unknown thing changes nothing, and gives false",
    () => {
      refuse(ANIMALS, "yeti").shouldLeave(ANIMALS);
      refuse(ANIMALS, "yeti").shouldReturn(false);
    },
  );

  testAfter(
    ["on the no side", "on the yes side"],
    "a question is not a thing, so it cannot be forgotten",
    () => {
      refuse(ANIMALS, "Wet?").shouldLeave(ANIMALS);
    },
  );

  testAfter(["on the no side", "on the yes side"], "the only thing stays, and gives false", () => {
    for (const shape of ["cat", ["Big?", "cat", "cat"]]) {
      refuse(shape, "cat").shouldLeave(shape);
      refuse(shape, "cat").shouldReturn(false);
    }
  });
});
