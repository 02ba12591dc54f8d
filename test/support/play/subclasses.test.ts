/** A user's own games, nodes and formats, run as programs. The comforts must lose nothing of theirs. */
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { askChoice, DialogueDecorator, FORMATS } from "../../../src/index.js";
import { readFrom } from "../../helpers/files.js";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { GAME_TREE, PETS_FILE, PETS_WITH_BAT, run, TEACH_BAT } from "../../helpers/programs.js";
import { ScriptedTerminal } from "../../helpers/ScriptedTerminal.js";
import { PETS, shapeOf, treeOf } from "../../helpers/trees.js";
import {
  AGAIN,
  PARROT_WINS,
  RIGHT_GUESS,
  SAVE,
  script,
  STOP,
  TO_PARROT,
  WRONG_GUESS,
} from "../../helpers/scripts.js";

const MAYBE = `${ROOT}/dist/labs/MaybeNode.js`;
const COUNTING = `${ROOT}/dist/labs/CountingLeaf.js`;

/** Plays the class `Game` that `source` declares. Returns what was said, and the file afterwards. */
function playWith(source, answers, { tree = PETS_FILE, flags = [] } = {}) {
  const program = `import * as q from "${pathToFileURL(`${ROOT}/dist/index.js`)}";
    let extensions;
    ${source}
    q.runIfMain(import.meta.url, Game, extensions);`;
  const folder = folderWith({ f: tree, "game.mjs": program });
  return { ...run(folder, ["game.mjs", "f", ...flags], answers), saved: folder.read("f"), folder };
}

describe("back", () => {
  const ASKS_ONCE = `let hasAsked = false;
    class Game extends q.UnrestrictedGuessingGame {
      onWrongGuess(leaf) {
        if (!hasAsked) hasAsked = this.dialogue.terminal.askYesNo("May I learn? ");
        return super.onWrongGuess(leaf);
      }
    }`;

  test("keeps the tree, and says so, when the game asks something else the second time", () => {
    const teachBat = [...TO_PARROT, WRONG_GUESS, "y", "bat", "Is it furry?", "y"];
    const backTwice = [...TO_PARROT, "back", ...TO_PARROT, "back"];
    const answers = script(teachBat, AGAIN, backTwice, "y", RIGHT_GUESS, STOP, SAVE);
    const { stdout, saved } = playWith(ASKS_ONCE, answers);
    expect(stdout).toMatch(
      /cannot go back.*The tree stays as it is[^]*cannot go back.*\n2\. Is it furry\? y/,
    );
    expect(saved).toBe(PETS_WITH_BAT);
  });

  test.each([
    ["builds another tree", "return leaf;"],
    ["crashes", 'throw new Error("second time");'],
  ])("keeps the tree when the game asks the same but %s", (_name, secondTime) => {
    const source = `let times = 0;
      class Game extends q.UnrestrictedGuessingGame {
        onWrongGuess(leaf) {
          const node = super.onWrongGuess(leaf);
          if (times++ > 0) { ${secondTime} }
          return node;
        }
      }`;
    const { stdout, saved } = playWith(source, `${TEACH_BAT}, y, n, back, quit,`);
    expect([stdout.includes("cannot go back"), saved]).toEqual([true, PETS_WITH_BAT]);
  });

  test("never gives an answer to another question than the one it was typed for", () => {
    const source = `let times = 0;
      class Game extends q.GuessingGame {
        playRound() {
          this.dialogue.terminal.askYesNo(times++ === 0 ? "Ready? " : "Erase everything? ");
          super.playRound();
        }
      }`;
    expect(playWith(source, "y, n, back").stdout).toMatch(/cannot go back[^]*Erase everything/);
  });

  test("cannot reach an earlier round, even in a game that never announces its rounds", () => {
    const source = `class Game extends q.UnrestrictedGuessingGame {
      playRound() {
        this.tree.root = this.tree.root.ask(this.dialogue, (leaf) => this.onWrongGuess(leaf));
      }
    }`;
    const { stdout, saved } = playWith(source, `${TEACH_BAT}, y, back, quit,`);
    expect([stdout.includes("nothing to take back"), saved]).toEqual([true, PETS_WITH_BAT]);
  });

  test("gets private fields right, in a game that catches every error", () => {
    const source = `class Game extends q.UnrestrictedGuessingGame {
      #rounds = 0;
      playRound() {
        try { super.playRound(); } catch {}
        this.dialogue.terminal.say("Round " + ++this.#rounds);
      }
    }`;
    const { stdout, saved } = playWith(source, `${TEACH_BAT}, y, y, back, n, n, y, n,`);
    expect([stdout.match(/Round \d/g), saved]).toEqual([["Round 1", "Round 2"], PETS_WITH_BAT]);
  });

  test("takes back a count, and leaves the counts of earlier rounds", () => {
    const folder = folderWith({ f: "? Big?\n2 ox\n0 ant\n" });
    run(
      folder,
      [COUNTING, "f"],
      script("y", RIGHT_GUESS, AGAIN, "y", "back", "n", RIGHT_GUESS, STOP, SAVE),
    );
    expect(folder.read("f")).toBe("? Big?\n3 ox\n1 ant\n");
  });
});

describe("a tree has changed whenever the writer would write it differently", () => {
  test("so a new count is kept in the recovery file", () => {
    const folder = folderWith({ f: "? Big?\n2 ox\n0 ant\n" });
    run(folder, [COUNTING, "f"], "y, y");
    expect(folder.list().map(folder.read)).toEqual([
      "? Big?\n2 ox\n0 ant\n",
      "? Big?\n3 ox\n0 ant\n",
    ]);
  });

  test("so a new shape is saved, even with the same texts in the same order", () => {
    const source = `class Game extends q.GuessingGame {
      playRound() {
        super.playRound();
        const [a, b, c] = ["x", "x", "x"].map((text) => new q.LeafNode(text));
        this.tree.root = new q.QuestionNode("x", new q.QuestionNode("x", a, b), c);
      }
    }`;
    const { saved } = playWith(source, "y, y, n,", { tree: "#Q:x\nx\n#Q:x\nx\nx\n" });
    expect(saved).toBe("#Q:x\n#Q:x\nx\nx\nx\n");
  });

  test("and a file that is merely untidy has not changed", () => {
    const { stdout } = playWith("const Game = q.UnrestrictedGuessingGame;", "y, y, n", {
      tree: "#Q:Big?\n\nox\nant",
    });
    expect(stdout).toMatch(/Play again\? n\n$/);
  });
});

describe("a node with three answers", () => {
  const TREE = "3: Wet?\n0: frog\n2: Big?\n0: ox\n0: ant\n0: frog\n";
  const play = (answers, ...flags) =>
    run(folderWith({ f: TREE }), [MAYBE, "f", "--no-save", ...flags], answers).stdout;
  const tool = (...args) => run(folderWith({ f: TREE }), [GAME_TREE, ...args, "--load", MAYBE]);

  test("is numbered, and obeys back, help and quit", () => {
    expect(play("perhaps, help, M, back, quit")).toMatch(
      /perhaps\nPlease type one of: yes, no, maybe[^]*back +take[^]*2\. Is it a frog\? back\n1\. Wet\? \(yes\/no\/maybe\) quit\n$/,
    );
  });

  test("--show-tree marks the leaf that was guessed, not its twin", () => {
    const stdout = play("maybe, n, newt, Tail?, y, n", "--show-tree");
    expect(stdout).toContain(
      "Wet?\n┠─ yes: [frog]\n┠─ no: … 2 things\n┗━ maybe: [frog] ◀ my guess\n",
    );
    expect(stdout).toMatch(/┗━ maybe: Tail\?\n +┡━ yes: \[newt\] ◀ new/);
  });

  test("the notice of a known thing gives the true answers", () => {
    expect(play("maybe, n, ant, n")).toContain(
      'question 1, "Wet?"\nYou said maybe, and for an ant I have no.',
    );
  });

  test("paths stay true if it asks in its own way and walks in its own order", () => {
    const source = `class Colour extends q.TreeNode {
        sides = new Map(["red", "green", "blue"].map((name) => [name, new q.LeafNode(name + " pen")]));
        ask(dialogue, hook) { this.sides.get(dialogue.terminal.askLine("? ")).ask(dialogue, hook); return this; }
        walk(visitor, depth) { visitor.question?.(this, depth); this.sides.forEach((side) => side.walk(visitor, depth + 1)); }
      }
      class Game extends q.UnrestrictedGuessingGame {
        play() { this.tree.root = new Colour("Which colour?"); super.play(); }
      }`;
    const { stdout } = playWith(source, "green, n, blue pen, n, n, new.txt", {
      flags: ["--show-tree"],
    });
    expect(stdout).toContain('at "Which colour?"\nYou said green, and for a blue pen I have blue.');
    expect(stdout).toContain("┡━ green: [green pen] ◀ my guess");
    expect(stdout).toMatch(/Not saved.*gives every question two answers/);
  });

  test("game-tree loads its format", () => {
    expect(tool("path", "f", "frog").stdout).toBe(
      "1. Wet? yes\n=> frog\n\n1. Wet? maybe\n=> frog\n",
    );
    expect(tool("draw", "f", "--format", "dot").stdout).toContain('label=" maybe "');
    expect(tool("check", "f").stdout).toMatch(/^f:6: warning: "frog" is a duplicate.*line 2/);
    expect(JSON.parse(tool("stats", "f", "--json").stdout)).toMatchObject({
      format: "maybe",
      questions: 2,
      leaves: 4,
      bestAverageQuestions: 1.5,
    });
    expect(tool("convert", "csc236.dat", "-", "--to", "maybe").stdout).toMatch(/^2: Are you/);
  });

  test.each([
    ["gone.mjs", "no file"],
    ["empty.mjs", "exports no format"],
    ["f", "Give a JavaScript module"],
  ])("game-tree --load %s is explained", (name, message) => {
    const result = run(folderWith({ f: TREE, "empty.mjs": "" }), [
      GAME_TREE,
      "stats",
      "f",
      `--load=${name}`,
    ]);
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test("can be asked on a terminal and a dialogue that know nothing of choices", () => {
    const terminal = new ScriptedTerminal(["b", "Black."]);
    const dialogue = new DialogueDecorator({ terminal });
    expect(askChoice(dialogue, "Colour", ["blue", "black"])).toBe("black");
    expect(terminal.transcript).toContain(
      "Colour? (blue/black) b\nPlease type one of: blue, black.",
    );
  });
});

describe("a node's own data", () => {
  const FACTS = `${ROOT}/dist/labs/FactLeaf.js`;
  const WITH_FACT = "#C:Pets\n? Does it fly?\n? Is it furry?\nbat | this | that\nparrot\n";
  const lesson = [TEACH_BAT, "this | that"];

  test("goes to a copy in the program's format, if the file's own would drop it", () => {
    const folder = folderWith({ "f.dat": PETS_FILE });
    const { stdout } = run(folder, [FACTS, "f.dat"], script(lesson, STOP, SAVE));
    expect(stdout).toMatch(/f\.dat is in the hash-q format.*facts format[^]*Saved to f-2\.dat/);
    expect(folder.read("f.dat")).toBe(PETS_FILE);
    expect(folder.read("f-2.dat")).toContain(WITH_FACT);
    expect(run(folder, [FACTS, "f-2.dat"], "y, y").stdout).toContain("A hint: this | that");
  });

  test("leaves the file in its format, if there is none to keep", () => {
    const folder = folderWith({ f: PETS_FILE });
    run(folder, [FACTS, "f"], script(TEACH_BAT, "", STOP, SAVE));
    expect([folder.list(), folder.read("f")]).toEqual([["f"], PETS_WITH_BAT]);
  });

  test("is in the recovery file too", () => {
    const folder = folderWith({ f: PETS_FILE });
    run(folder, [FACTS, "f"], script(lesson));
    expect(folder.read(folder.list()[1])).toContain(WITH_FACT);
  });

  test("is kept for a count as well", () => {
    const folder = folderWith({ f: PETS_FILE });
    run(folder, [COUNTING, "f"], script(TEACH_BAT, AGAIN, "y", "y", RIGHT_GUESS, STOP, SAVE));
    expect(folder.read("f-2")).toContain("1 bat");
  });

  test("is not called saved if its format cuts it short on reading", () => {
    const source = `import { FactFormat, FactGame as Game } from "${pathToFileURL(FACTS)}";
      class Cutting extends FactFormat {
        read(lines, depth) {
          const node = super.read(lines, depth);
          if (node.fact) node.fact = node.fact.split(" | ")[0];
          return node;
        }
      }
      extensions = { formats: [new Cutting()] };`;
    const tree = "? Does it fly?\nparrot\ncat\n";
    const { stdout, saved } = playWith(source, script(lesson, STOP, SAVE, "no"), { tree });
    expect(stdout).toMatch(/Not saved.*"bat \| this \| that" would not read back whole/);
    expect(saved).toBe(tree);
  });
});

describe("a user's format", () => {
  test.each(FORMATS)("may borrow the read and write of $name", (format) => {
    const borrowed = { name: "mine", recognises: () => true, read: (lines) => format.read(lines) };
    const { tree } = readFrom(format.write(treeOf(PETS)).join("\n"), [borrowed]);
    expect(shapeOf(tree)).toEqual(PETS);
  });

  test("need not be able to write, for a game that does not learn", () => {
    const source = `const Game = q.GuessingGame;
      extensions = { formats: [{ name: "mine", recognises: () => true, read: (l) => q.FORMATS[0].read(l) }] };`;
    expect(
      playWith(source, script(PARROT_WINS, AGAIN, "n", "back", PARROT_WINS, STOP)),
    ).toMatchObject({ status: 0, stderr: "" });
  });
});

test("a crash names the TypeScript line, and the lessons are kept", () => {
  const source = `class Game extends q.UnrestrictedGuessingGame {
    playRound() { super.playRound(); this.tree.root.no.ask(undefined); }
  }`;
  const { status, stderr } = playWith(source, TEACH_BAT);
  const line = fs
    .readFileSync(`${ROOT}/src/QuestionNode.ts`, "utf8")
    .split("\n")
    .findIndex((text) => text.includes("dialogue.askQuestion"));
  expect(stderr).toMatch(new RegExp(`^Your unsaved lessons[^]*src.QuestionNode\\.ts:${line + 1}:`));
  expect(status).toBe(1);
});

describe("a method that returns no node", () => {
  const TEACH_EEL = "n, n, n, eel, Is it long?, y";
  const WITH_BOTH = PETS_WITH_BAT.replace("cat", "#Q:Is it long?\neel\ncat");

  /** Plays `source`, and returns what it said and what its recovery file holds. */
  function crash(source, answers, tree = PETS_FILE) {
    const { status, stderr, folder } = playWith(source, answers, { tree });
    expect([status, stderr.includes("    at ")]).toEqual([1, false]);
    const recovery = folder.list().find((name) => name.includes("recovery"));
    expect(stderr).toContain(`Your unsaved lessons are in ${recovery}`);
    return { stderr, kept: folder.read(recovery) };
  }

  const hookThat = (secondTime) => `let times = 0;
    class Game extends q.UnrestrictedGuessingGame {
      onWrongGuess(leaf) {
        const node = super.onWrongGuess(leaf);
        return times++ === 0 ? node : ${secondTime};
      }
    }`;

  test.each([
    ["undefined", "Game.onWrongGuess returned nothing"],
    ["node.text", "Game.onWrongGuess returned 'Is it long?', which is no node"],
  ])("is named when the hook returns %s, and both lessons are kept", (result, message) => {
    const { stderr, kept } = crash(hookThat(result), `${TEACH_BAT}, y, ${TEACH_EEL}, y`);
    expect([stderr.includes(message), kept]).toEqual([true, WITH_BOTH]);
  });

  test("is named when the root is one leaf", () => {
    const source = `class Game extends q.UnrestrictedGuessingGame {
      onWrongGuess(leaf) { super.onWrongGuess(leaf); }
    }`;
    expect(crash(source, "n, bat, Furry?, n", "owl\n").kept).toBe("Furry?\n\towl\n\tbat\n");
  });

  test.each(["tree.root", "tree.root.no", "tree.root.no.no"])(
    "is named when it is the ask of %s, even if the game then crashes by itself",
    (node) => {
      const source = `class Game extends q.UnrestrictedGuessingGame {
        constructor(tree, dialogue) {
          super(tree, dialogue);
          class Careless extends ${node}.constructor {
            ask(dialogue, hook) {
              const node = super.ask(dialogue, hook);
              if (!tree.things().includes("eel") && node.text !== "Is it long?") return node;
            }
          }
          Object.setPrototypeOf(${node}, Careless.prototype);
        }
        playRound() { super.playRound(); this.tree.things(); }
      }`;
      const { stderr, kept } = crash(source, `${TEACH_BAT}, y, n, back, ${TEACH_EEL}`);
      expect([stderr.includes("Careless.ask returned nothing"), kept]).toEqual([true, WITH_BOTH]);
    },
  );

  test("is looked for without undoing an ask that the game gives to one node", () => {
    const source = `class Game extends q.GuessingGame {
      play() {
        const { root } = this.tree;
        root.ask = (dialogue) => (dialogue.terminal.say("Mine"), root);
        super.play();
      }
    }`;
    expect(playWith(source, "y, n").stdout.match(/Mine/g)).toHaveLength(2);
  });

  test("is no mistake in a game that does not store what it returns", () => {
    const source = `class Game extends q.GuessingGame {
      playRound() { this.tree.root.ask(this.dialogue, (leaf) => this.onWrongGuess(leaf)); }
      onWrongGuess() { this.dialogue.giveUp(); }
    }`;
    expect(playWith(source, "n, y, n, n", { tree: "owl\n" })).toMatchObject({
      status: 0,
      stderr: "",
    });
  });
});
