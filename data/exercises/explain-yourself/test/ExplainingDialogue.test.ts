/** Lab 2, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { ExplainingDialogue } from "../../../../src/labs/ExplainingDialogue.js";
import { attempt, testWhole } from "../../../../test/helpers/attempt.js";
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

/**
 * Calls `action` with an ExplainingDialogue around one that needs no player. That says no only to
 * "Does it fly?", and `isRight` to a guess.
 */
function explaining(call, isRight, action) {
  return attempt({ call }, (terminal) => {
    const inner = new Comsc205Dialogue(terminal);
    inner.askQuestion = (question) => question !== "Does it fly?";
    inner.guess = (thing) => {
      terminal.say(`[${thing} is guessed]`);
      return isRight;
    };
    action(new ExplainingDialogue(inner), terminal);
  });
}

function guessDog(dialogue) {
  dialogue.askQuestion("Does it fly?");
  dialogue.askQuestion("Does it bark?");
  dialogue.guess("dog");
}

describe("Explains a guess", () => {
  const CALL = 'askQuestion for "Does it fly?" (no) and "Does it bark?" (yes), then guess("dog")';
  const REASONS = `${BECAUSE}\n  no to: Does it fly?\n  yes to: Does it bark?`;

  test("with no questions there is nothing to explain", () => {
    call("guess", "cat", "y").shouldNotSay(BECAUSE);
  });

  test("each question is shown as a reason", () => {
    const run = explaining(CALL, true, guessDog);
    run.shouldSay("Does it fly?");
    run.shouldSay("Does it bark?");
  });

  testWhole(["each question is"], "the answers are shown in order, after the guess", () => {
    const run = explaining(CALL, true, guessDog);
    run.shouldSay(REASONS);
    run.should(
      run.screen.startsWith("[dog is guessed]"),
      "the guess comes first",
      "the reasons did",
    );
  });

  testWhole(["the answers are shown"], "a wrong guess is explained too", () => {
    explaining(`${CALL}, which is wrong`, false, guessDog).shouldSay(REASONS);
  });
});

describe("This round only", () => {
  testWhole(["each question is"], "an earlier round's answers are forgotten", () => {
    const run = explaining("two rounds, for a dog and a parrot", true, (dialogue, terminal) => {
      dialogue.startRound(treeOf(PETS));
      guessDog(dialogue);
      terminal.say("[the second round starts]");
      dialogue.startRound(treeOf(PETS));
      dialogue.askQuestion("Can it talk?");
      dialogue.guess("parrot");
    });
    const second = run.screen.split("[the second round starts]")[1] ?? "";
    const isRight = second.includes("Can it talk?") && !second.includes("Does it");
    run.should(isRight, 'the second round gives one reason, "Can it talk?"', "it did not");
  });
});
