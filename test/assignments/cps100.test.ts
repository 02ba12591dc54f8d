/** CPS 100E, one group of tests for each line of its rubric that a program can check. */
import { describe, expect, test } from "vitest";
import { Cps100Dialogue } from "../../src/dialogues/Cps100Dialogue.js";
import { HASH_Q } from "../../src/builtInFormats.js";
import { GameTreeReader } from "../../src/GameTreeReader.js";
import { GameTreeWriter } from "../../src/GameTreeWriter.js";
import { LeafNode } from "../../src/LeafNode.js";
import { UnrestrictedGuessingGame } from "../../src/UnrestrictedGuessingGame.js";
import { folderWith, ROOT } from "../support/folder.js";
import { play } from "../support/play.js";
import { CPS100 } from "../support/sampleRuns.js";
import { transcriptOf, words } from "../support/ScriptedTerminal.js";
import { PETS, shapeOf, treeOf } from "../support/trees.js";

const PETS_FILE = "#Q:Does it fly?\nparrot\n#Q:Does it bark?\ndog\ncat\n";
const game = (shape, answers) =>
  play(UnrestrictedGuessingGame, shape, answers, (terminal) => new Cps100Dialogue(terminal));
const read = (text) => new GameTreeReader(folderWith({ f: text }).path("f")).getTree();

describe("Plays Game", () => {
  test("it follows the answers to a guess", () => {
    expect(game(PETS, "no, yes, yes, n").transcript).toContain("a dog [yes/no] yes\nI win!!!");
  });

  test("it plays several games", () => {
    expect(game(PETS, "yes, yes, y, no, no, yes, n").transcript.match(/I win/g)).toHaveLength(2);
  });
});

describe("Writes File/Reads File", () => {
  test("#Q: starts a question, and its yes subtree comes first", () => {
    expect(shapeOf(read(PETS_FILE))).toEqual(PETS);
  });

  test("a file that ends too soon is refused, naming the unfinished question", () => {
    expect(() => read("#Q:Does it fly?\nparrot\n")).toThrow('"Does it fly?"');
  });

  test("a written tree keeps its markers and its description", () => {
    const folder = folderWith();
    new GameTreeWriter(folder.path("pets.dat"), { format: HASH_Q }).write(treeOf(PETS, "Pets"));
    expect(folder.read("pets.dat")).toBe(`#C:Pets\n${PETS_FILE}`);
  });
});

describe("Adds new information to tree", () => {
  test("the new thing is the yes answer to the new question", () => {
    const pets = ["Does it fly?", "owl", "cat"];
    expect(game(pets, "yes, no, bat, New?, n").shape[1]).toEqual(["New?", "bat", "owl"]);
    expect(game(pets, "no, no, cod, New?, n").shape[2]).toEqual(["New?", "cod", "cat"]);
  });

  test("a tree of one thing can learn", () => {
    expect(game("cat", "no, cod, New?, n").shape).toEqual(["New?", "cod", "cat"]);
  });
});

describe("User-interface", () => {
  test("the sample run appears word for word", () => {
    const start = shapeOf(new GameTreeReader(`${ROOT}/data/animal.dat`).getTree());
    const { transcript, shape } = game(start, CPS100.answers);
    expect(words(`file: animal.dat ${transcript}`)).toBe(words(CPS100.transcript()));
    expect(shape).toEqual(shapeOf(read(CPS100.savedTree())));
  });
});

describe("Extra credit: nodes that ask themselves", () => {
  const ask = (node, answers, hook) => {
    let result;
    transcriptOf(answers, (terminal) => (result = node.ask(new Cps100Dialogue(terminal), hook)));
    return result;
  };

  test("a leaf returns itself if right, and what the hook returns if wrong", () => {
    const [cat, other] = [new LeafNode("cat"), new LeafNode("other")];
    expect(ask(cat, ["yes"], () => other)).toBe(cat);
    expect(ask(cat, ["no"], () => other)).toBe(other);
  });

  test("a question keeps what its child returns, and returns itself", () => {
    const [{ root }, other] = [treeOf(PETS), new LeafNode("other")];
    expect(ask(root, ["yes", "no"], () => other)).toBe(root);
    expect(root.yes).toBe(other);
  });
});
