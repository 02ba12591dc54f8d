/** These tests only play the games and listen to the dialogue, so any design and any names will do. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { GameTreeReader } from "../../../../src/GameTreeReader.js";
import { GuessingGame } from "../../../../src/GuessingGame.js";
import { UnrestrictedGuessingGame } from "../../../../src/UnrestrictedGuessingGame.js";
import { attempt, testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { folderWith } from "../../../../test/helpers/folder.js";
import { playProgram, shouldPlay, testProgram } from "../../../../test/helpers/wholeProgram.js";

const PETS = "Does it fly?\n\tparrot\n\tDoes it bark?\n\t\tdog\n\t\tcat\n";
const TEACH_BAT = "y, n, bat, Is it furry?, y";

function play(Game, file, typed, Wording = Comsc205Dialogue) {
  const name = folderWith({ "tree.txt": file }).path("tree.txt");
  return attempt({ file, call: `${Game.name}.play()`, typed }, (terminal) => {
    new Game(new GameTreeReader(name).getTree(), new Wording(terminal)).play();
  });
}

const learn = (file, typed, Wording) => play(UnrestrictedGuessingGame, file, typed, Wording);

/** Plays a lesson, and starts the next round. Notes each call to the dialogue that comes by way of the subclass. */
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
  const run = learn(PETS, `${TEACH_BAT}, y`, Listener);
  run.shouldSay("What were you thinking of?");
  return { run, calls };
}

/** Fails unless the last round of `run` starts with a list that has all these `things`. */
function shouldKnow(run, ...things) {
  const list = run.screen.split("Think of something").at(-1).split("1. ")[0];
  const missing = things.filter((thing) => !list.includes(thing)).join(", ");
  run.should(
    missing === "",
    `the last round knows ${things.join(", ")}`,
    `it does not know ${missing}`,
  );
}

describe("Learns", () => {
  const TEACH_COD = "n, n, n, cod, Does it purr?, n";

  test("a wrong guess asks for a lesson", () => {
    learn(PETS, `${TEACH_BAT}, n`).shouldSay("Help me tell a bat from a parrot.");
  });

  testAfter(["a wrong guess"], "it does not give up as well", () => {
    const run = learn(PETS, `${TEACH_BAT}, n`);
    run.shouldNotSay("I give up");
    run.shouldFinish();
  });

  testAfter(["a wrong guess"], "the next round knows the new thing", () => {
    shouldKnow(learn(PETS, `${TEACH_BAT}, y`), "bat");
    shouldKnow(learn(PETS, `${TEACH_COD}, y`), "cod");
  });

  testWhole(
    ["the next round knows"],
    "the old thing and the rest of the tree are still there",
    () => {
      shouldKnow(learn(PETS, `${TEACH_BAT}, y`), "bat", "parrot", "dog", "cat");
      shouldKnow(learn(PETS, `${TEACH_COD}, y`), "cod", "parrot", "dog", "cat");
    },
  );

  testWhole(["the old thing and"], "the new thing is on the side that the player named", () => {
    learn(PETS, `${TEACH_BAT}, y, y, y`).shouldSay("2. Is it furry? y\n3. Is it a bat?");
    learn(PETS, `${TEACH_BAT}, y, y, n`).shouldSay("2. Is it furry? n\n3. Is it a parrot?");
    learn(PETS, `${TEACH_COD}, y, n, n, n`).shouldSay("3. Does it purr? n\n4. Is it a cod?");
  });

  testWhole(["the old thing and"], "a tree of one leaf learns, and then learns again", () => {
    const [teachCod, teachEel] = ["n, cod, Wet?, y", "y, n, eel, Long?, y"];
    shouldKnow(learn("cat\n", `${teachCod}, y`), "cat", "cod");
    shouldKnow(learn("cat\n", `${teachCod}, y, ${teachEel}, y`), "cat", "cod", "eel");
  });

  testAfter(["a wrong guess"], "if askLesson returns undefined, the tree stays as it is", () => {
    const [declineDog, parrotWins] = ["y, n, dog, n", "y, y"];
    const run = learn(PETS, `${declineDog}, y, ${parrotWins}, n`);
    run.shouldSay("Add it here anyway? n");
    run.shouldSay("2. Is it a parrot? y\nI got it");
  });
});

/** Loses a round of the first game, and wins the next. The second game must have begun to learn. */
function playFirstGame() {
  learn(PETS, `${TEACH_BAT}, n`).shouldSay("What were you thinking of?");
  const [parrotLoses, parrotWins] = ["y, n", "y, y"];
  return play(GuessingGame, PETS, `${parrotLoses}, y, ${parrotWins}, n`);
}

describe("The first game stays as it is", () => {
  testAfter(["a wrong guess"], "where the second game learns, the first plays on", () => {
    const run = playFirstGame();
    run.shouldSay("2. Is it a parrot? y\nI got it");
    run.shouldFinish();
  });

  testAfter(["where the second"], "the first game still gives up", () => {
    playFirstGame().shouldSayTimes("I give up", 1);
  });
});

describe("Inherits", () => {
  testAfter(["a wrong guess"], "the lesson is asked for by the subclass", () => {
    const { run, calls } = callsFromSubclass();
    const expected = "askLesson is called from UnrestrictedGuessingGame.ts";
    run.should(calls.has("askLesson"), expected, "it was called from elsewhere");
  });

  testAfter(["a wrong guess"], "the subclass is not running while the game is played", () => {
    const { run, calls } = callsFromSubclass();
    const isSubclass = UnrestrictedGuessingGame.prototype instanceof GuessingGame;
    run.should(isSubclass, "UnrestrictedGuessingGame extends GuessingGame", "it does not");
    const others = [...calls].filter((method) => method !== "askLesson");
    const happened = `it was also running during ${others.join(", ")}`;
    run.should(others.length === 0, "the subclass runs only after a wrong guess", happened);
  });
});

// The tests below play the whole program. In each game, an <answer> is what the test types.

const LEARNING_GAME = `
  Does it fly? <y>
  Is it a parrot? <n>
  What were you thinking of? <bat> <Is it furry?> <y>
  Play again? <y> <y>
  Is it furry? <y>
  Is it a bat? <y>
  I got it
  Play again? <y> <n> <y>
  Is it a dog? <y>
  I got it
  Play again? <n>`;

const PLAIN_GAME = `
  Does it fly? <n> <n>
  Is it a cat? <n>
  I give up
  Play again? <y> <y>
  Is it a parrot? <y>
  I got it
  Play again? <y> <n> <n>
  Is it a cat? <y>
  I got it
  Play again? <n>`;

describe("Learns", () => {
  testProgram(["Learns"], "npm start learns, and plays on", () => {
    shouldPlay({ file: PETS }, LEARNING_GAME);
  });
});

describe("The first game stays as it is", () => {
  testProgram(
    ["The first game stays as it is"],
    "npm run restricted gives up, and keeps its whole tree",
    () => {
      playFirstGame();
      shouldPlay({ script: "restricted", file: PETS }, PLAIN_GAME);
    },
  );
});

describe("Inherits", () => {
  testProgram(
    ["npm start learns", "npm run restricted"],
    "both programs play a win in the same words",
    () => {
      const [plain, learner] = ["restricted", "start"].map((script) =>
        playProgram({ script, file: PETS }, "<y> <y> <y> <n> <n> <y> <n>"),
      );
      playFirstGame();
      learner.shouldMatchRun(plain.screen);
    },
  );
});
