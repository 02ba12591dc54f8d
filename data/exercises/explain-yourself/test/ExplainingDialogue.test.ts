/** Lab 2, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { ExplainingDialogue } from "../../../../src/labs/ExplainingDialogue.js";
import { attempt, testWhole } from "../../../../test/helpers/attempt.js";
import { PETS, treeOf } from "../../../../test/helpers/trees.js";
import { playProgram, shouldPlay, testProgram } from "../../../../test/helpers/wholeProgram.js";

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

// The tests below play the whole program. In each game, an <answer> is what the test types.

const PETS_FILE = "Does it fly?\n\tparrot\n\tDoes it bark?\n\t\tdog\n\t\tcat\n";

const GAME = `
  Does it fly? <n>
  Does it bark? <y>
  Is it a dog? <y>
  I got it
  Play again? <y>
  Does it fly? <y>
  Is it a parrot? <n>
  What were you thinking of? <bat> <Is it furry?> <y>
  Play again? <y>
  Does it fly? <y>
  Is it furry? <y>
  Is it a bat? <y>
  I got it
  Play again? <n>`;

describe("Works as before", () => {
  testProgram(["Works as before"], "npm start still wins, loses and learns", () => {
    shouldPlay({ file: PETS_FILE }, GAME);
  });
});

describe("Explains a guess", () => {
  testProgram(["Explains a guess", "npm start still"], "npm start explains every guess", () => {
    const run = playProgram({ file: PETS_FILE }, GAME);
    run.shouldSayTimes(BECAUSE, 3);
    run.shouldSay("no to: Does it fly?\nyes to: Does it bark?");
    run.shouldSay("yes to: Does it fly?\nyes to: Is it furry?");
  });
});

describe("This round only", () => {
  testProgram(
    ["This round only", "npm start explains"],
    "npm start gives each round's own reasons",
    () => {
      playProgram({ file: PETS_FILE }, GAME).shouldSayTimes("to: Does it fly?", 3);
    },
  );
});
