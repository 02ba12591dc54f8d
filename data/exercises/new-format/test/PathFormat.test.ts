/** Lab 3, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { PathFormat } from "../../../../src/labs/PathFormat.js";
import { attempt, testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { readWith, writeWith } from "../../../../test/helpers/formats.js";
import { balanced, PETS, treeOf } from "../../../../test/helpers/trees.js";
import {
  playProgram,
  shouldPlay,
  shouldRefuseFile,
  testProgram,
} from "../../../../test/helpers/wholeProgram.js";

const LINES = [" Does it fly?", "Y parrot", "N Does it bark?", "NY dog", "NN cat"];

const read = (lines) => readWith(new PathFormat(), lines);
const write = (shape) => writeWith(new PathFormat(), treeOf(shape));

function recognises(...lines) {
  const [first, ...next] = lines.map((line) => line.trim());
  const given = {
    file: lines.join("\n"),
    call: "PathFormat.recognises(firstLine, nextLines)",
  };
  return attempt(given, () => new PathFormat().recognises(first, next));
}

/** Every order in which `items` can come. */
function ordersOf(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

describe("Recognises its files", () => {
  test("it takes a file with paths, and not one without", () => {
    recognises(...LINES.slice(0, 3)).shouldReturn(true);
    recognises("Big?", "\tox", "\tant").shouldReturn(false);
  });

  testAfter(
    ["it takes a file"],
    "the root's line may be any of the first three, or come later",
    () => {
      for (const lines of ordersOf(LINES)) recognises(...lines.slice(0, 3)).shouldReturn(true);
    },
  );

  testAfter(
    ["it takes a file"],
    "words that start with Y or N are no paths, and one line is too few",
    () => {
      recognises("Nocturnal?", "\tYak", "\tNewt").shouldReturn(false);
      recognises("cat").shouldReturn(false);
    },
  );
});

describe("Reads", () => {
  test("a line with no lines beneath it is a leaf, and the recursion stops there", () => {
    read([" cat"]).shouldReturn("cat");
  });

  testAfter(["a line with no lines"], "Y leads to the yes side and N to the no side", () => {
    read(LINES).shouldReturn(PETS);
  });

  testWhole(["Y leads"], "the lines may come in any order", () => {
    for (const lines of ordersOf(LINES)) read(lines).shouldReturn(PETS);
  });
});

describe("Refuses a bad file", () => {
  testAfter(["a line with no lines"], "a path that comes twice, naming the second line", () => {
    read([...LINES, "NY fox"]).shouldRefuse("it throws lines.error(...) for line 6", "tree.txt:6:");
  });

  testAfter(["a line with no lines"], "a line that no question leads to, naming that line", () => {
    read(["YYY bat", ...LINES]).shouldRefuse(
      "it throws lines.error(...) for line 1",
      "tree.txt:1:",
    );
  });

  testAfter(["a line with no lines"], "a question with one answer, naming the missing path", () => {
    read(LINES.slice(0, -1)).shouldRefuse("it throws lines.error(...) and names the path NN", "NN");
    read(LINES.toSpliced(3, 1)).shouldRefuse(
      "it throws lines.error(...) and names the path NY",
      "NY",
    );
  });
});

describe("Writes", () => {
  const SHAPE = ["Big?", ["Wet?", "eel", "ox"], "ant"];
  const WRITTEN = [" Big?", "Y Wet?", "N ant", "YY eel", "YN ox"];

  test("each node is written with its path", () => {
    const run = write(SHAPE);
    if (String(run.result?.toSorted?.()) !== String(WRITTEN.toSorted())) run.shouldList(WRITTEN);
  });

  testAfter(["each node is written"], "the lines come level by level, with yes before no", () => {
    write(SHAPE).shouldList(WRITTEN);
  });

  testWhole(["Reads", "each node is written"], "what it writes reads back as the same tree", () => {
    for (const shape of [PETS, balanced(3)]) read(write(shape).result).shouldReturn(shape);
  });
});

// The tests below play the whole program. In each game, an <answer> is what the test types.

const ON_PETS = { file: `${LINES.toReversed().join("\n")}\n` };

const GAME = `
  Does it fly? <y>
  Is it a parrot? <n> <bat> <Is it furry?> <y>
  Play again? <y>
  Does it fly? <n>
  Does it bark? <y>
  Is it a dog? <y>
  Play again? <n>`;

describe("Reads", () => {
  testProgram(["Recognises its files", "Reads"], "npm start plays a file of paths", () => {
    shouldPlay(ON_PETS, GAME);
  });
});

describe("Recognises its files", () => {
  testProgram(["npm start plays"], "npm start turns away a file of another format", () => {
    shouldRefuseFile("Big?\n\tox\n\tant\n", "yn-paths");
  });
});

describe("Refuses a bad file", () => {
  testProgram(
    ["Refuses a bad file", "npm start plays"],
    "npm start says what is wrong with a file",
    () => {
      shouldRefuseFile([...LINES, "NY fox"].join("\n"), "pets.txt:6:");
    },
  );
});

describe("Writes", () => {
  testProgram(["Writes", "npm start plays"], "npm start saves what it has learned", () => {
    const saved = [" Does it fly?", "Y Is it furry?", "N Does it bark?", "YY bat", "YN parrot"];
    playProgram(ON_PETS, `${GAME} <saved.txt>`).shouldList([...saved, "NY dog", "NN cat"]);
  });
});
