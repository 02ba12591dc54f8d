import { describe, expect, test } from "vitest";
import { Cps100Dialogue } from "../../src/dialogues/Cps100Dialogue.js";
import { GuessingGame } from "../../src/GuessingGame.js";
import { ExplainingDialogue } from "../../src/labs/ExplainingDialogue.js";
import { play } from "../support/play.js";
import { PETS } from "../support/trees.js";

const explaining = (terminal) => new ExplainingDialogue(new Cps100Dialogue(terminal));
const transcript = (shape, answers) => play(GuessingGame, shape, answers, explaining).transcript;

describe("Explains a guess", () => {
  const reasons =
    "I guessed that because you said\n  no to: Does it fly?\n  yes to: Does it bark?\n";

  test("the answers are shown in order, after the guess", () => {
    expect(transcript(PETS, "n, y, y, n")).toContain(`a dog [yes/no] y\n${reasons}I win`);
  });

  test("a wrong guess is explained too, and is still wrong", () => {
    expect(transcript(PETS, "n, y, n, n")).toContain(`${reasons}I give up`);
  });

  test("with no questions there is nothing to explain", () => {
    expect(transcript("cat", "y, n")).not.toContain("because");
  });
});

describe("This round only", () => {
  test("an earlier round's answers are forgotten", () => {
    expect(transcript(PETS, "n, y, y, y, y, y, n")).toContain(
      "you said\n  yes to: Does it fly?\nI win",
    );
  });

  test("the wrapped dialogue still starts each round", () => {
    let rounds = 0;
    const counting = (terminal) =>
      Object.assign(new Cps100Dialogue(terminal), { startRound: () => rounds++ });
    play(
      GuessingGame,
      "cat",
      "y, y, y, n",
      (terminal) => new ExplainingDialogue(counting(terminal)),
    );
    expect(rounds).toBe(2);
  });
});
