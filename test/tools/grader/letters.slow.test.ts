/** Each fault that COMSC-205's handout names gets the handout's letter, whichever way it is marked. */
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { folderWith } from "../../helpers/folder.js";
import { under } from "../classroom/support.js";
import { filesOf, withMistake } from "../exercise/project.js";
import { gameTree } from "./support.js";

const LETTERS = { 100: "A", 85: "B", 75: "C", 65: "D" };
const [FILE, GAME, LEARNING] = ["File Reading", "Guessing Game", "Unrestricted Features"];
const LEARNER = "src/UnrestrictedGuessingGame.ts";
const KEY = filesOf("comsc205", "key");

// With the command given, the grader tries no second way to start a faulty program.
const WAYS = {
  course: ["--course", "comsc205", "--run", "node dist/UnrestrictedGuessingGame.js {}"],
  exercise: ["--exercise", "comsc205"],
};

/**
 * Each fault has its heading and its letter, and is one edit to the solved starter: a file,
 * a text in it and its replacement, or only a file to delete. With
 * `isLookInCourse`, playing cannot tell it from a fault with another letter, so a person decides.
 */
const FAULTS = {
  "the list of things is hard-coded": {
    heading: FILE,
    letter: "B",
    edit: ["src/BinaryTree.ts", "return things;", 'return ["owl", "dog", "cat"];'],
  },
  "the file has fewer than 16 things": {
    heading: FILE,
    letter: "B",
    edit: ["data/tree.txt", KEY["data/tree.txt"], "Is it big?\n\twhale\n\tant\n"],
    isLookInCourse: true,
  },
  "the file is missing": {
    heading: FILE,
    letter: "C",
    edit: ["data/tree.txt"],
    isLookInCourse: true,
  },
  "the tree is hard-coded": {
    heading: FILE,
    letter: "D",
    edit: [
      LEARNER,
      "extends GuessingGame {",
      `extends GuessingGame {
        override play(): void {
          this.tree.root = new QuestionNode("Is it big?", new LeafNode("whale"), new LeafNode("ant"));
          super.play();
        }`,
    ],
    isLookInCourse: true,
  },
  "the game does not replay": {
    heading: GAME,
    letter: "B",
    edit: ["src/GuessingGame.ts", "while (this.dialogue.playAgain())", "while (false)"],
  },
  "the game does not ask if it was right": {
    heading: GAME,
    letter: "B",
    edit: [
      "src/LeafNode.ts",
      "if (dialogue.guess(this.text))",
      "console.log(`It is ${this.text}.`);\nif (this.text)",
    ],
  },
  "the game navigates only some of the tree": {
    heading: GAME,
    letter: "C",
    edit: ["src/QuestionNode.ts", "this.no = this.no.ask", "this.yes = this.no.ask"],
    isLookInCourse: true,
  },
  "the game does not navigate the tree": {
    heading: GAME,
    letter: "D",
    edit: ["src/QuestionNode.ts", "askQuestion(this.text)", "askQuestion(this.text) || true"],
    isLookInCourse: true,
  },
  "the new thing is not added": {
    heading: LEARNING,
    letter: "D",
    edit: ["src/LeafNode.ts", "return hook(this);", "hook(this);\nreturn this;"],
  },
  "the new thing replaces the old one": {
    heading: LEARNING,
    letter: "C",
    edit: [LEARNER, "newLeaf, leaf)", "newLeaf, newLeaf)"],
  },
  "the new question replaces the old one": {
    heading: LEARNING,
    letter: "C",
    edit: [
      "src/QuestionNode.ts",
      "this.no = this.no.ask(dialogue, hook);",
      "const changed = this.no.ask(dialogue, hook);\nif (changed !== this.no) return changed;",
    ],
  },
  "the new thing always goes on yes": {
    heading: LEARNING,
    letter: "B",
    edit: [LEARNER, "return lesson.answer", "return lesson.answer || true"],
  },
};

/** Marks a hand-in in one way, and returns its row of the CSV. */
function rowFor(files, flags) {
  const folder = folderWith(under("work/", files));
  gameTree(folder, ["grade", "work", ...flags, "--csv", "marks.csv"]);
  return parse(folder.read("marks.csv"), { bom: true, columns: true })[0];
}

/** The letter on one of the handout's headings. The exercise splits File Reading into two lines. */
function letterOn(heading, row) {
  const lines = heading in row ? [heading] : ["The list of things", "Your own tree"];
  if (lines.some((line) => row[line] === "")) return "look";
  const percent = Math.round(4 * lines.reduce((sum, line) => sum + Number(row[line]), 0));
  return LETTERS[percent] ?? `${percent}%`;
}

test.each(["course", "exercise"])("by the %s, the key has three As, and style waits", (way) => {
  const row = rowFor(KEY, WAYS[way]);
  expect([FILE, GAME, LEARNING].map((heading) => letterOn(heading, row))).toEqual(["A", "A", "A"]);
  expect(row).toMatchObject({ score: "", max_score: "100", status: "waits for a person" });
});

test.each(Object.keys(FAULTS))("%s", (name) => {
  const { heading, letter, edit, isLookInCourse } = FAULTS[name];
  const [file, right, wrong] = edit;
  const { [file]: text, ...files } = KEY;
  if (right !== undefined) files[file] = withMistake(text, right, wrong);
  expect({
    course: letterOn(heading, rowFor(files, WAYS.course)),
    exercise: letterOn(heading, rowFor(files, WAYS.exercise)),
  }).toEqual({ course: isLookInCourse ? "look" : letter, exercise: letter });
});
