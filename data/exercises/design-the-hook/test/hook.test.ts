/** These tests only play the games and listen to the dialogue, so any design and any names will do. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { GameTreeReader } from "../../../../src/GameTreeReader.js";
import { GuessingGame } from "../../../../src/GuessingGame.js";
import { UnrestrictedGuessingGame } from "../../../../src/UnrestrictedGuessingGame.js";
import { attempt, testAfter } from "../../../../test/helpers/attempt.js";
import { folderWith } from "../../../../test/helpers/folder.js";

const PETS = "Does it fly?\n\tparrot\n\tDoes it bark?\n\t\tdog\n\t\tcat\n";
const TEACH_BAT = "y, n, bat, Is it furry?, y";

function play(Game, file, typed, Wording = Comsc205Dialogue) {
  const name = folderWith({ "tree.txt": file }).path("tree.txt");
  return attempt({ file, call: `${Game.name}.play()`, typed }, (terminal) => {
    new Game(new GameTreeReader(name).getTree(), new Wording(terminal)).play();
  });
}

const learn = (file, typed, Wording) => play(UnrestrictedGuessingGame, file, typed, Wording);

/** Plays a lesson and a win. Notes each call to the dialogue that comes by way of the subclass. */
function callsFromSubclass() {
  const calls = new Set();
  class Listener extends Comsc205Dialogue {}
  for (const method of ["greet", "startRound", "askQuestion", "guess", "askLesson", "playAgain"]) {
    Listener.prototype[method] = function (...args) {
      Error.stackTraceLimit = 100;
      if (new Error().stack.includes("UnrestrictedGuessingGame.ts")) calls.add(method);
      return Comsc205Dialogue.prototype[method].apply(this, args);
    };
  }
  const run = learn(PETS, `${TEACH_BAT}, y, y, y, y, n`, Listener);
  run.shouldSay("Is it a bat? y");
  return { run, calls };
}

describe("Learns", () => {
  test("a wrong guess asks for a lesson, in place of giving up", () => {
    const run = learn(PETS, `${TEACH_BAT}, n`);
    run.shouldSay("Help me tell a bat from a parrot.");
    run.shouldNotSay("I give up");
    run.shouldFinish();
  });

  testAfter(["a wrong guess"], "the new thing is on the side that the player named", () => {
    learn(PETS, `${TEACH_BAT}, y, y, y, y, n`).shouldSay("2. Is it furry? y\n3. Is it a bat?");
    const run = learn(PETS, "n, n, n, cod, Does it purr?, n, y, n, n, n, y, n");
    run.shouldSay("3. Does it purr? n\n4. Is it a cod?");
  });

  testAfter(["a wrong guess"], "the old thing and the rest of the tree are still there", () => {
    const run = learn(PETS, `${TEACH_BAT}, y, y, n, y, y, n, y, y, n`);
    run.shouldSay("2. Is it furry? n\n3. Is it a parrot?");
    run.shouldSay("2. Does it bark? y\n3. Is it a dog?");
  });

  testAfter(["a wrong guess"], "a tree of one leaf learns, and then learns again", () => {
    const run = learn("cat\n", "n, cod, Wet?, y, y, y, n, eel, Long?, y, y, y, y, y, n");
    run.shouldSay("1. Wet? y\n2. Long? y\n3. Is it an eel?");
  });

  testAfter(["a wrong guess"], "if askLesson returns undefined, the tree stays as it is", () => {
    const run = learn(PETS, "y, n, dog, n, y, y, y, n");
    run.shouldSay("Add it here anyway? n");
    run.shouldSay("2. Is it a parrot? y\nI got it");
  });
});

describe("The first game stays as it is", () => {
  testAfter(["a wrong guess"], "where the second game learns, the first gives up", () => {
    learn(PETS, `${TEACH_BAT}, n`).shouldSay("What were you thinking of?");
    const run = play(GuessingGame, PETS, "y, n, y, y, y, n");
    run.shouldSayTimes("I give up", 1);
    run.shouldSay("2. Is it a parrot? y\nI got it");
    run.shouldFinish();
  });
});

describe("Inherits", () => {
  testAfter(["the new thing is"], "the lesson is asked for by the subclass", () => {
    const { run, calls } = callsFromSubclass();
    const expected = "askLesson is called from UnrestrictedGuessingGame.ts";
    run.should(calls.has("askLesson"), expected, "it was called from elsewhere");
  });

  testAfter(["the new thing is"], "the subclass is not running while the game is played", () => {
    const { run, calls } = callsFromSubclass();
    const isSubclass = UnrestrictedGuessingGame.prototype instanceof GuessingGame;
    run.should(isSubclass, "UnrestrictedGuessingGame extends GuessingGame", "it does not");
    const others = [...calls].filter((method) => method !== "askLesson");
    const happened = `it was also running during ${others.join(", ")}`;
    run.should(others.length === 0, "the subclass runs only after a wrong guess", happened);
  });
});
