import { expect, test } from "vitest";
import { COURSES } from "../../../src/support/play/courses.js";
import { GuessingGame, UnrestrictedGuessingGame } from "../../../src/index.js";
import { play } from "../../helpers/play.js";
import { balanced, PETS } from "../../helpers/trees.js";
import { RIGHT_GUESS, script, STOP } from "../../helpers/scripts.js";

test.each([
  ["comsc205", "n, owl, Is it wise?, y, n"],
  ["cps100", "n, owl, Is it wise?, n"],
  ["csc236", ", n, owl, Is it wise?, n"],
])("%s asks a whole-question leaf as it stands, and names it sensibly", (name, answers) => {
  const { Wording } = COURSES.find((course) => course.name === name);
  const newDialogue = (terminal) => new Wording(terminal);
  const { transcript } = play(UnrestrictedGuessingGame, "Is it a hen", answers, newDialogue);
  expect(transcript.match(/Is it a hen/g)).toHaveLength(1);
  expect(transcript).toMatch(/(for|from) a hen/);
  expect(transcript).not.toContain("a Is it");
});

test("a question gets its question mark on screen, not in the tree", () => {
  const { transcript, shape } = play(GuessingGame, ["does it hop", "frog", "eel"], "n, y, n");
  expect(transcript).toContain("1. does it hop? n\n2. Is it an eel? y");
  expect(shape[0]).toBe("does it hop");
});

test("above 200 things, a round starts with a count and a few examples", () => {
  const { transcript } = play(
    GuessingGame,
    balanced(8),
    script(Array(8).fill("y"), RIGHT_GUESS, STOP),
  );
  const start = transcript.slice(0, transcript.indexOf("1. "));
  expect(start).toContain("I have 256 guesses");
  expect(start.match(/thing\s+x/g)).toHaveLength(5);
});

test("teaching a known thing shows where the answers left its path", () => {
  const { transcript } = play(UnrestrictedGuessingGame, PETS, "n, n, n, The DOG, n, n");
  expect(transcript).toContain('I already know a dog. We parted at question 2, "Does it bark?"');
  expect(transcript).toContain("You said no, and for a dog I have yes.");
});

test("of several copies of a known thing, the nearest is named", () => {
  const shape = ["Big?", "ox", ["Wet?", "ox", ["Red?", "ant", "bee"]]];
  const { transcript } = play(UnrestrictedGuessingGame, shape, "n, n, n, n, ox, n, n");
  expect(transcript).toContain('We parted at question 2, "Wet?"');
});

test("a known thing can be added anyway", () => {
  const { shape } = play(UnrestrictedGuessingGame, "cat", "n, cat, y, Is it wild?, y, n");
  expect(shape).toEqual(["Is it wild?", "cat", "cat"]);
});
