/** Correct code that looks like a mistake. The trace must blame none of it. */
import fs from "node:fs";
import { expect, test } from "vitest";
import { ROOT } from "../../helpers/folder.js";
import { TEACH_BAT } from "../../helpers/programs.js";
import { playGame, playWith, sentences, times } from "./tracing.js";

/** Each sign of a fault in `rounds`: a last word about it, or a red box. */
function blameIn(rounds) {
  return rounds.flatMap((round) => [
    ...sentences(round, "stop"),
    ...sentences(round, "note"),
    ...round.nodes.flatMap(({ labels }) => labels.filter(({ kind }) => kind === "missing")),
  ]);
}

test("a question remembers its last child and that one's result, and then clears both", () => {
  const classes = `class Root extends core.QuestionNode {
  ask(dialogue, hook) {
    this.went = dialogue.askQuestion(this.text) ? this.yes : this.no;
    this.result = this.went.ask(dialogue, hook);
    if (this.went === this.yes) this.yes = this.result;
    else this.no = this.result;
    this.went = this.result = undefined;
    return this;
  }
}`;
  const { rounds } = playWith(classes, `${TEACH_BAT}, y, y, y, y, y, n, n, y, n`);
  expect([rounds.length, blameIn(rounds)]).toEqual([3, []]);
  expect(sentences(rounds[0], "store").join()).not.toContain("went");
});

const FORGETS = `class Game extends core.UnrestrictedGuessingGame {
  playRound() {
    super.playRound();
    const thing = this.dialogue.terminal.askLine("Forget what? ");
    this.backup = this.copy(this.tree.root);
    this.tree.root = this.without(this.tree.root, thing);
  }
  copy(node) {
    if (node instanceof core.LeafNode) return new core.LeafNode(node.text);
    return new core.QuestionNode(node.text, this.copy(node.yes), this.copy(node.no));
  }
  without(node, thing) {
    if (node instanceof core.LeafNode) return node;
    if (node.yes.text === thing) return this.without(node.no, thing);
    if (node.no.text === thing) return this.without(node.yes, thing);
    node.yes = this.without(node.yes, thing);
    node.no = this.without(node.no, thing);
    return node;
  }
}`;

test.each([
  ["an old thing", "y, y, dog, n", undefined],
  ["the thing that was just taught", `${TEACH_BAT}, bat, n`, undefined],
  ["a thing in a large tree", `${times(5, "y")}, walrus, n`, "data/zoo.dat"],
])("a game keeps a backup, and returns a child's result to forget %s", (_name, answers, file) => {
  const files = file && { "tree.dat": fs.readFileSync(`${ROOT}/${file}`, "utf8") };
  const { rounds } = playGame(FORGETS, answers, files);
  expect([rounds.length, blameIn(rounds)]).toEqual([1, []]);
});

test("a game that turns a lesson down gets a note, and no line is blamed", () => {
  const source = `class Game extends core.UnrestrictedGuessingGame {
  onWrongGuess(leaf) {
    let node = leaf;
    node = super.onWrongGuess(leaf);
    if (!this.dialogue.terminal.askYesNo("Sure? ")) node = leaf;
    return node;
  }
}`;
  expect(blameIn(playGame(source, `${TEACH_BAT}, n, n`).rounds)).toEqual([
    '"Is it furry?" was made in this round, but the tree does not hold it.',
  ]);
});

test("a game finds its leaf by a recursion that hands it up, and learns by building a new tree", () => {
  const source = `class Game extends core.GuessingGame {
  playRound() {
    const leaf = this.leafUnder(this.tree.root);
    if (this.dialogue.guess(leaf.text)) return;
    const { thing, question } = this.dialogue.askLesson(leaf.text);
    const lesson = new core.QuestionNode(question, new core.LeafNode(thing), leaf);
    this.tree.root = this.rebuilt(this.tree.root, leaf, lesson);
  }
  leafUnder(node) {
    if (node instanceof core.LeafNode) return node;
    return this.leafUnder(this.dialogue.askQuestion(node.text) ? node.yes : node.no);
  }
  rebuilt(node, leaf, lesson) {
    if (node instanceof core.LeafNode) return node === leaf ? lesson : node;
    const [yes, no] = [node.yes, node.no].map((child) => this.rebuilt(child, leaf, lesson));
    return new core.QuestionNode(node.text, yes, no);
  }
}`;
  const { rounds } = playGame(source, `${TEACH_BAT}, y, y, y, y, n`);
  expect([rounds.length, blameIn(rounds)]).toEqual([2, []]);
});
