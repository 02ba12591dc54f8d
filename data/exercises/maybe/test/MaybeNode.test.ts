/** Lab 7, with one group of tests for each line of its rubric. */
import { describe, test } from "vitest";
import { Comsc205Dialogue } from "../../../../src/support/dialogues/Comsc205Dialogue.js";
import { MaybeFormat, MaybeNode } from "../../../../src/labs/MaybeNode.js";
import { LeafNode } from "../../../../src/LeafNode.js";
import { attempt, testAfter, testWhole } from "../../../../test/helpers/attempt.js";
import { readWith } from "../../../../test/helpers/formats.js";
import { childAsked, fakeLeaf } from "../../../../test/helpers/games.js";
import { playProgram, shouldPlay, testProgram } from "../../../../test/helpers/wholeProgram.js";

const THINGS = { yes: "trout", no: "cat", maybe: "frog" };
const LINES = ["3: Wet?", "0: trout", "2: Does it bark?", "0: dog", "0: cat", "0: frog"];

const read = (lines) => readWith(new MaybeFormat(), lines);
const wet = (reply) =>
  new MaybeNode("Wet?", ...Object.values(THINGS).map((one) => fakeLeaf(one, reply)));

function ask(node, typed, note = "") {
  return attempt({ tree: node, call: `MaybeNode.ask(dialogue, hook)${note}`, typed }, (terminal) =>
    node.ask(new Comsc205Dialogue(terminal), () => new LeafNode("bat")),
  );
}

/** Walks from depth 2, and notes each node with the depth that the visitor is told. */
function walk(describeNode) {
  const [node, seen] = [wet(), []];
  const note = (visited, depth) => seen.push(describeNode(visited, depth));
  return attempt({ tree: node, call: "MaybeNode.walk(visitor, 2), listing what it visits" }, () => {
    node.walk({ question: note, leaf: note }, 2);
    return seen;
  });
}

describe("Asks", () => {
  test("it offers three answers, and each leads to its own child", () => {
    for (const [typed, thing] of Object.entries(THINGS)) {
      const run = ask(wet(), typed);
      run.shouldSayTimes("Wet? (yes/no/maybe)", 1);
      for (const one of Object.values(THINGS)) {
        run.shouldHappen(`${one} is asked`, one === thing ? 1 : 0);
      }
    }
  });

  test("it passes the hook down, and keeps what its child returns", () => {
    const note = ", where the child returns bat, which it gets from the hook";
    for (const typed of Object.keys(THINGS)) {
      const run = ask(
        wet((leaf, hook) => hook(leaf)),
        typed,
        note,
      );
      const after = (thing) => (thing === childAsked(run, THINGS[typed]) ? "bat" : thing);
      run.shouldLeave(["Wet?", ...Object.values(THINGS).map(after)]);
    }
  });

  test("it returns itself, so that it stays in the tree", () => {
    for (const typed of Object.keys(THINGS)) {
      const node = wet();
      ask(node, typed).shouldReturn(node);
    }
  });
});

describe("Walks", () => {
  test("the question comes first, then yes, no and maybe", () => {
    walk((node) => node.text).shouldList(["Wet?", "trout", "cat", "frog"]);
  });

  testWhole(
    ["the question comes first"],
    "each child is one level deeper than the question",
    () => {
      const run = walk((node, depth) => `${node.text} at depth ${depth}`);
      run.shouldList(["Wet? at depth 2", "trout at depth 3", "cat at depth 3", "frog at depth 3"]);
    },
  );
});

describe("Reads", () => {
  test("a line marked 0 is a leaf, and the recursion stops there", () => {
    read(["0: cat"]).shouldReturn("cat");
  });

  testAfter(
    ["a line marked 0"],
    "the marker says how many children follow, and they come as yes, no, maybe",
    () => {
      read(LINES).shouldReturn(["Wet?", "trout", ["Does it bark?", "dog", "cat"], "frog"]);
      read(["2: Big?", "0: ox", "0: ant"]).shouldReturn(["Big?", "ox", "ant"]);
    },
  );

  testAfter(["a line marked 0"], "a file that ends too soon is refused", () => {
    read(LINES.slice(0, -1)).shouldRefuse("it throws lines.error(...)", "tree.txt:");
  });

  testAfter(["a line marked 0"], "a line with no marker is refused, naming that line", () => {
    read(LINES.with(3, "dog")).shouldRefuse("it throws lines.error(...) for line 4", "tree.txt:4:");
  });
});

// The tests below play the whole program. In each game, an <answer> is what the test types.

const ON_WET = { file: `${LINES.join("\n")}\n` };

const GAME = `
  Wet? <maybe>
  Is it a frog? <n> <otter> <Is it furry?> <y>
  Play again? <y>
  Wet? <maybe>
  Is it furry? <y>
  Is it an otter? <y>
  Play again? <y>
  Wet? <no>
  Does it bark? <n>
  Is it a cat? <y>
  Play again? <y>
  Wet? <yes>
  Is it a trout? <y>
  Play again? <n>`;

describe("Reads", () => {
  testProgram(["Reads", "Asks", "Walks"], "npm start plays a file that has a third answer", () => {
    const run = playProgram(ON_WET, GAME);
    if (!run.screen.includes("Is it a frog?")) run.shouldSay("Is it a frog?");
  });
});

describe("Asks", () => {
  testProgram(["Asks", "Reads"], "npm start learns on the maybe side, and keeps the others", () => {
    shouldPlay(ON_WET, GAME);
  });
});

describe("Walks", () => {
  testProgram(
    ["Walks", "npm start learns"],
    "npm start lists the things on all three sides",
    () => {
      const run = playProgram(ON_WET, GAME);
      run.shouldSayTimes("I know: trout, dog, cat, frog.", 1);
      run.shouldSayTimes("I know: trout, dog, cat, otter, frog.", 3);
    },
  );
});
