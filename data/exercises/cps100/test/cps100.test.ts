/** CPS 100E, with one group of tests for each line of its rubric that a program can check. */
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "vitest";
import { Cps100Dialogue } from "../../../../src/support/dialogues/Cps100Dialogue.js";
import { HashQFormat } from "../../../../src/HashQFormat.js";
import { LeafNode } from "../../../../src/LeafNode.js";
import { TreeFileError } from "../../../../src/support/files/TreeFileError.js";
import { UnrestrictedGuessingGame } from "../../../../src/UnrestrictedGuessingGame.js";
import { attempt, testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { ROOT } from "../../../../test/helpers/folder.js";
import { readWith, writeWith } from "../../../../test/helpers/formats.js";
import { callOnGame } from "../../../../test/helpers/games.js";
import { CPS100 } from "../../../../test/helpers/sampleRuns.js";
import { PETS, shapeOf, treeOf } from "../../../../test/helpers/trees.js";
import {
  shouldReturnQuestionWith,
  testPlaying,
  testStoring,
} from "../../../../test/helpers/nodesAndRounds.js";
import { playProgram, shouldPlay, testProgram } from "../../../../test/helpers/wholeProgram.js";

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

  testWhole(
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
  testPlaying(Cps100Dialogue, "I win!!!");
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

  const COD = { thing: "cod", question: "Does it swim?", answer: true };

  test("a wrong guess starts a lesson", () => {
    const run = learn(COD);
    if (!run.screen.includes("[askLesson about")) {
      run.should(false, "it calls askLesson", "it did not");
    }
  });

  testAfter(
    ["a wrong guess starts"],
    "the new thing is added, after one lesson about the old",
    () => {
      const run = learn(COD);
      run.shouldHappen("askLesson about cat returns cod, Does it swim?, true");
      shouldReturnQuestionWith(run, "cod");
    },
  );

  testWhole(["the new thing is added"], "the old thing stays", () => {
    shouldReturnQuestionWith(learn(COD), "cat");
  });

  testWhole(["the old thing stays"], "the new thing is the yes answer to the new question", () => {
    learn(COD).shouldReturn(["Does it swim?", "cod", "cat"]);
  });

  test("if askLesson returns undefined, the leaf stays", () => {
    learn(undefined).shouldReturn("cat");
  });

  testStoring(Cps100Dialogue);
});

describe("User-interface", () => {
  const askLesson = () =>
    attempt({ call: 'Cps100Dialogue.askLesson("cat")', typed: "cod, does it swim" }, (terminal) =>
      new Cps100Dialogue(terminal).askLesson("cat"),
    );

  test("a lesson is asked for in the words of the example run", () => {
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

  testWhole(
    ["#Q: starts", "Plays Game", "Adds new information to tree", "User-interface"],
    "the example run appears word for word",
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

const SUPPLIED = "chicken,owl,crow,turkey,eagle,tiger,elephant,gila monster".split(",");
const LEFT_OVER =
  "this line comes after the end of the tree. Does each question above it start with #Q:, and is #C: the first line?";

/** What a file holds. This only counts lines, so it works before your own reader does. */
function contentsOf(file) {
  const all = fs
    .readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.trim());
  const numbers = all.flatMap((line, i) => (line === "" ? [] : [i + 1]));
  const hasDescription = /^#C:/i.test(all[numbers[0] - 1]);
  const description = hasDescription ? all[numbers.shift() - 1].slice(3).trim() : "";
  const lines = numbers.map((number) => all[number - 1]);
  const isQuestion = (line) => /^#Q:/i.test(line);
  // Each line fills one empty place, and each question makes two more.
  let [empty, fault] = [1, undefined];
  for (const [i, line] of lines.entries()) {
    if (empty === 0) fault ??= [numbers[i], LEFT_OVER];
    empty += isQuestion(line) ? 1 : -1;
  }
  if (empty > 0) {
    fault ??= [numbers.at(-1), "the file ends, but a question still lacks an answer."];
  }
  const things = new Set(lines.filter((line) => !isQuestion(line)));
  const questions = new Set(lines.filter(isQuestion));
  return {
    name: path.basename(file),
    text: all.join("\n"),
    lines,
    root: lines[0],
    fault,
    description,
    things,
    questions,
  };
}

/** Whether a file is mostly made of the things in animal.dat. */
function isMostlySupplied({ things }) {
  const shared = [...things].filter((thing) => SUPPLIED.includes(thing.toLowerCase())).length;
  return shared > SUPPLIED.length / 2 && shared > things.size / 2;
}

/** The best file of your own. A copy of animal.dat, saved under another name, is not one. */
function ownFile() {
  const inner = fs.readdirSync(ROOT).filter((name) => !/^(\.|node_modules|dist|test)/.test(name));
  const folders = [ROOT, ...inner.map((name) => `${ROOT}/${name}`)].filter((folder) =>
    fs.lstatSync(folder).isDirectory(),
  );
  const files = folders.flatMap((folder) =>
    fs.readdirSync(folder).map((name) => `${folder}/${name}`),
  );
  const own = files
    .filter((file) => /\.(dat|txt)$/i.test(file))
    .map(contentsOf)
    .filter(({ name, questions }) => /\.dat$/i.test(name) || questions.size > 0)
    .filter(({ root = "Does it have feathers" }) => !root.endsWith("Does it have feathers"));
  const rank = (one) =>
    isMostlySupplied(one) ? 0 : Math.min(one.things.size, 8) + (one.description === "" ? 0 : 2);
  const [best] = own.filter(({ fault }) => fault === undefined).sort((a, b) => rank(b) - rank(a));
  const run = attempt({ call: "a look at each .dat file beside animal.dat" }, () => {
    if (best || own.length === 0) return best;
    throw new TreeFileError(own[0].name, ...own[0].fault);
  });
  run.shouldBeUnderstood("a file that holds one whole tree");
  run.should(best !== undefined, "a file with a first question of your own", "there is none yet");
  if (isMostlySupplied(best)) {
    const happened = `most of the things in ${best.name} are those of animal.dat`;
    run.fail("a file with things of your own", happened, "NeedsALook");
  }
  return { run, ...best };
}

describe("Sample Data Files", () => {
  test("there is a .dat file of your own", () => void ownFile());

  testAfter(["there is a .dat"], "it has a description", () => {
    const { run, name, description } = ownFile();
    run.should(description !== "", "its first line starts with #C:", `${name} has no such line`);
  });

  testAfter(["there is a .dat"], "it has at least 8 things", () => {
    const { run, name, things } = ownFile();
    run.should(things.size >= 8, "8 different things or more", `${name} has ${things.size}`);
  });

  testAfter(
    ["there is a .dat"],
    "it has enough different questions to tell its things apart",
    () => {
      const { run, name, things, questions } = ownFile();
      const needed = Math.ceil(Math.log2(things.size));
      run.should(
        questions.size >= needed,
        `${needed} different questions or more`,
        `${name} has ${questions.size}`,
      );
    },
  );
});

// The tests below play the whole program. In each game, an <answer> is what the test types.

const ON_PETS = { file: `${PETS_LINES.join("\n")}\n` };

const WINS = `
  file: <tree.dat>
  Does it fly? <n>
  Does it bark? <n>
  Is it a cat <y>
  I win!!!
  play again? <y>
  Does it fly? <y>
  Is it a parrot <y>
  I win!!!
  play again? <y>
  Does it fly? <n>
  Does it bark? <y>
  Is it a dog <y>
  I win!!!
  play again? <n>`;

const LESSONS = `
  file: <tree.dat>
  Does it fly? <y>
  Is it a parrot <n> <bat> <Is it furry?>
  play again? <y>
  Does it fly? <n>
  Does it bark? <n>
  Is it a cat <n> <cod> <Does it swim?>
  play again? <y>
  Does it fly? <y>
  Is it furry? <y>
  Is it a bat <y>
  I win!!!
  play again? <y>
  Does it fly? <n>
  Does it bark? <n>
  Does it swim? <n>
  Is it a cat <y>
  I win!!!
  play again? <n>`;

describe("Plays Game", () => {
  testProgram(
    ["a line without #Q:", "#Q: starts", "Plays Game"],
    "npm start finds each thing, round after round",
    () => shouldPlay(ON_PETS, WINS),
  );
});

describe("Adds new information to tree", () => {
  testProgram(
    ["Plays Game", "Adds new information to tree", "askLesson returns"],
    "npm start learns, and later rounds guess both the new things and the old",
    () => shouldPlay(ON_PETS, LESSONS),
  );
});

describe("User-interface", () => {
  testProgram(
    ["User-interface", "npm start learns"],
    "npm start names the things of each lesson",
    () => {
      const run = playProgram(ON_PETS, LESSONS);
      run.shouldSay("that has a yes answer for a bat\nand a no answer for a parrot:");
      run.shouldSay("that has a yes answer for a cod\nand a no answer for a cat:");
    },
  );
});

describe("Writes File/Reads File", () => {
  testProgram(
    ["Writes File/Reads File", "npm start learns"],
    "npm start saves what it has learned",
    () => {
      const flying = ["#Q:Does it fly?", "#Q:Is it furry?", "bat", "parrot"];
      const others = ["#Q:Does it bark?", "dog", "#Q:Does it swim?", "cod", "cat"];
      playProgram(ON_PETS, `${LESSONS} <saved.txt>`).shouldList([...flying, ...others]);
    },
  );
});

describe("Sample Data Files", () => {
  testProgram(["there is a .dat", "npm start finds"], "npm start can play your file", () => {
    const { text, lines } = ownFile();
    const yeses = lines.findIndex((line) => !/^#Q:/i.test(line));
    const round = `${"<y>".repeat(yeses)} <y>\nI win!!!`;
    shouldPlay({ file: text }, `<tree.dat> ${round} <y> ${round} <n>`);
  });
});
