/** Lab 4, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { ForgettingGame } from "../../../../src/labs/ForgettingGame.js";
import { testAfter } from "../../../../test/helpers/attempt.js";
import { callOnGame } from "../../../../test/helpers/games.js";

const ANIMALS = ["Big?", "ox", ["Wet?", "eel", "ant"]];

const forget = (shape, thing) =>
  callOnGame(ForgettingGame, Comsc205Dialogue, shape, undefined, "forget", thing);

describe("Removes a leaf", () => {
  test("on either side, its sibling takes the question's place", () => {
    forget(ANIMALS, "eel").shouldLeave(["Big?", "ox", "ant"]);
    forget(ANIMALS, "ant").shouldLeave(["Big?", "ox", "eel"]);
    forget(["Big?", ["Wet?", "whale", "ox"], "ant"], "whale").shouldLeave(["Big?", "ox", "ant"]);
  });

  testAfter(["on either side"], "forget returns true when it has removed something", () => {
    forget(ANIMALS, "eel").shouldReturn(true);
  });

  testAfter(["on either side"], "capitals and articles make no difference to a name", () => {
    forget(ANIMALS, "The Eel").shouldLeave(["Big?", "ox", "ant"]);
    forget(["Big?", "ox", ["Wet?", "an eel", "ant"]], "eel").shouldLeave(["Big?", "ox", "ant"]);
  });

  testAfter(["on either side"], "a thing in several leaves goes from all of them", () => {
    const twice = ["Big?", ["Long?", "eel", "ox"], ["Wet?", "eel", "ant"]];
    forget(twice, "eel").shouldLeave(["Big?", "ox", "ant"]);
    const siblings = ["Big?", "ox", ["Wet?", ["Long?", "eel", "eel"], "ant"]];
    forget(siblings, "eel").shouldLeave(["Big?", "ox", "ant"]);
  });
});

describe("At the root", () => {
  testAfter(["on either side"], "a subtree or a leaf can become the root", () => {
    forget(ANIMALS, "ox").shouldLeave(["Wet?", "eel", "ant"]);
    forget(["Big?", "ox", "ant"], "ant").shouldLeave("ox");
  });
});

describe("Knows when not to", () => {
  testAfter(["on either side"], "an unknown thing changes nothing, and gives false", () => {
    forget(ANIMALS, "yeti").shouldLeave(ANIMALS);
    forget(ANIMALS, "yeti").shouldReturn(false);
  });

  testAfter(["on either side"], "a question is not a thing, so it cannot be forgotten", () => {
    forget(ANIMALS, "Wet?").shouldLeave(ANIMALS);
  });

  testAfter(["on either side"], "the only thing stays, and gives false", () => {
    for (const shape of ["cat", ["Big?", "cat", "cat"]]) {
      forget(shape, "cat").shouldLeave(shape);
      forget(shape, "cat").shouldReturn(false);
    }
  });
});
