/** Lab 2, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { GuessingGame } from "../../../../src/GuessingGame.js";
import { ExplainingDialogue } from "../../../../src/labs/ExplainingDialogue.js";
import { attempt, testAfter } from "../../../../test/helpers/attempt.js";
import { callOnGame } from "../../../../test/helpers/games.js";
import { PETS, treeOf } from "../../../../test/helpers/trees.js";

const BECAUSE = "I guessed that because you said";

/** An ExplainingDialogue around the usual one. */
class Wrapped extends ExplainingDialogue {
  constructor(terminal) {
    super(new Comsc205Dialogue(terminal));
  }
}

function call(method, argument, typed) {
  const shown = `ExplainingDialogue.${method}(${argument.root ? "tree" : `"${argument}"`})`;
  return attempt({ call: shown, typed }, (terminal) => new Wrapped(terminal)[method](argument));
}

describe("Works as before", () => {
  test("askQuestion asks once, and returns the answer", () => {
    call("askQuestion", "Does it fly?", "y").shouldSayTimes("Does it fly?", 1);
    call("askQuestion", "Does it fly?", "y").shouldReturn(true);
    call("askQuestion", "Does it fly?", "n").shouldReturn(false);
  });

  test("guess asks once, and returns whether it was right", () => {
    call("guess", "cat", "y").shouldSayTimes("Is it a cat?", 1);
    call("guess", "cat", "y").shouldReturn(true);
    call("guess", "cat", "n").shouldReturn(false);
  });

  test("the wrapped dialogue still starts each round", () => {
    call("startRound", treeOf(PETS)).shouldSayTimes("Think of something", 1);
  });
});

describe("Explains a guess", () => {
  const reasons = `${BECAUSE}\n  no to: Does it fly?\n  yes to: Does it bark?`;
  const round = (typed) => callOnGame(GuessingGame, Wrapped, PETS, typed, "playRound");

  test("with no questions there is nothing to explain", () => {
    call("guess", "cat", "y").shouldNotSay(BECAUSE);
  });

  testAfter(
    ["askQuestion asks", "guess asks"],
    "the answers are shown in order, after the guess",
    () => {
      round("n, y, y").shouldSay(`Is it a dog? y\n${reasons}`);
    },
  );

  testAfter(["the answers are shown"], "a wrong guess is explained too", () => {
    round("n, y, n").shouldSay(reasons);
  });
});

describe("This round only", () => {
  testAfter(["the answers are shown"], "an earlier round's answers are forgotten", () => {
    const run = callOnGame(GuessingGame, Wrapped, PETS, "n, y, y, y, y, y, n", "play");
    run.shouldSay(`Is it a parrot? y\n${BECAUSE}\n  yes to: Does it fly?\nI got it`);
  });
});
