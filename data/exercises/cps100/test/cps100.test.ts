/** CPS 100E, with one group of tests for each line of its rubric that a program can check. */
import fs from "node:fs";
import { describe, test } from "vitest";
import { Cps100Dialogue } from "../../../../src/support/dialogues/Cps100Dialogue.js";
import { GameTreeReader } from "../../../../src/GameTreeReader.js";
import { HashQFormat } from "../../../../src/HashQFormat.js";
import { LeafNode } from "../../../../src/LeafNode.js";
import { UnrestrictedGuessingGame } from "../../../../src/UnrestrictedGuessingGame.js";
import { attempt, testAfter } from "../../../../test/helpers/attempt.js";
import { ROOT } from "../../../../test/helpers/folder.js";
import { readWith, writeWith } from "../../../../test/helpers/formats.js";
import { callOnGame } from "../../../../test/helpers/games.js";
import { CPS100 } from "../../../../test/helpers/sampleRuns.js";
import { PETS, shapeOf, treeOf } from "../../../../test/helpers/trees.js";
import { testNodes, testRounds } from "../../../../test/helpers/playing.js";

const PETS_LINES = ["#Q:Does it fly?", "parrot", "#Q:Does it bark?", "dog", "cat"];

const read = (file) => readWith(new HashQFormat(), file.split("\n"));

describe("Writes File/Reads File", () => {
  test("a line without #Q: is a leaf, and the recursion stops there", () => {
    read("cat").shouldReturn("cat");
  });

  testAfter(
    ["a line without #Q:"],
    "#Q: starts a question, and its yes subtree comes first",
    () => {
      read(PETS_LINES.join("\n")).shouldReturn(PETS);
    },
  );

  testAfter(
    ["#Q: starts"],
    "a file that ends too soon is refused, naming the unfinished question",
    () => {
      const expected =
        'it refuses the file and names "Does it bark?". For that, takeAt needs the right depth';
      read(PETS_LINES.slice(0, -1).join("\n")).shouldRefuse(expected, 'Does it bark?"');
    },
  );

  test("a written tree has #Q: before each question, and yes before no", () => {
    writeWith(new HashQFormat(), treeOf(PETS)).shouldList(PETS_LINES);
  });
});

describe("Plays Game", () => {
  testNodes(Cps100Dialogue, "I win!!!");
  testRounds(Cps100Dialogue);
});

describe("Adds new information to tree", () => {
  /** Calls onWrongGuess on cat, with a dialogue that hands over `lesson` without asking. */
  function learn(lesson) {
    class Teacher extends Cps100Dialogue {
      askLesson(wrongGuess) {
        const reply = lesson ? `${lesson.thing}, ${lesson.question}, ${lesson.answer}` : lesson;
        this.terminal.say(`[askLesson about ${wrongGuess} returns ${reply}]`);
        return lesson;
      }
    }
    const cat = new LeafNode("cat");
    return callOnGame(UnrestrictedGuessingGame, Teacher, "cat", undefined, "onWrongGuess", cat);
  }

  test("the new thing is the yes answer to the new question", () => {
    const run = learn({ thing: "cod", question: "Does it swim?", answer: true });
    run.shouldSayTimes("askLesson about cat", 1);
    run.shouldReturn(["Does it swim?", "cod", "cat"]);
  });

  test("if askLesson returns undefined, the leaf stays", () => {
    learn(undefined).shouldReturn("cat");
  });
});

describe("User-interface", () => {
  const askLesson = () =>
    attempt({ call: 'Cps100Dialogue.askLesson("cat")', typed: "cod, does it swim" }, (terminal) =>
      new Cps100Dialogue(terminal).askLesson("cat"),
    );

  test("a lesson is asked for in the words of the sample run", () => {
    askLesson().shouldMatchRun(`I give up: what were you thinking of? cod
      please type a question
      that has a yes answer for a cod
      and a no answer for a cat: does it swim`);
  });

  test("askLesson returns the thing, the question, and true for its answer", () => {
    const run = askLesson();
    const { thing, question, answer } = run.result ?? {};
    const got = `thing: ${thing}, question: ${question}, answer: ${answer}`;
    const wanted = "thing: cod, question: does it swim, answer: true";
    run.should(got === wanted, wanted, got);
  });

  testAfter(
    ["#Q: starts", "Plays Game", "Adds new information to tree", "User-interface"],
    "the sample run appears word for word",
    () => {
      // The run teaches the kangaroo, so it starts from the saved tree without that lesson.
      const start = read(CPS100.savedTree().replace("#Q:does it hop\nkangaroo\n", "")).result;
      const Game = UnrestrictedGuessingGame;
      const run = callOnGame(
        Game,
        Cps100Dialogue,
        shapeOf({ root: start }),
        CPS100.answers,
        "play",
      );
      run.shouldMatchRun(CPS100.transcript().replace("file: animal.dat", ""));
      run.shouldLeave(read(CPS100.savedTree()).result);
    },
  );
});

describe("Sample Data Files", () => {
  testAfter(
    ["#Q: starts"],
    "a .dat file of your own has a description and at least 8 things",
    () => {
      const folders = [ROOT, `${ROOT}/data`].filter((folder) => fs.existsSync(folder));
      const files = folders.flatMap((folder) =>
        fs.readdirSync(folder).map((name) => `${folder}/${name}`),
      );
      const others = files.filter((file) => file.endsWith(".dat") && !file.endsWith("/animal.dat"));
      const run = attempt({ call: "GameTreeReader on each .dat file but animal.dat" }, () =>
        others.map((file) => new GameTreeReader(file).getTree()),
      );
      // A copy of the sample, saved under another name, is not a file of your own.
      const isOwn = (tree) => tree.root.text !== "Does it have feathers";
      const isEnough = (tree) => tree.description !== "" && tree.things().length >= 8;
      run.should(
        run.result?.some((tree) => isOwn(tree) && isEnough(tree)),
        "a new tree beside animal.dat, with a #C: line and 8 things or more",
        "there is none yet",
      );
    },
  );
});
