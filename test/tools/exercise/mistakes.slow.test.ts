/** Makes the mistakes that students make, and reads what comes back. */
import fs from "node:fs";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { filesOf, solvedStarter, type, withMistake } from "./project.js";

/** By exercise: the file, the right code, the wrong code, and the start of each test that fails. */
// prettier-ignore
const MISTAKES = {
  comsc205: [
    ["GuessingGame", "this.dialogue.greet();", "", "the player is greeted once"],
    ["GuessingGame", "this.dialogue.startRound(this.tree);", "", "a round begins with startRound"],
    ["GuessingGame", "(leaf) => this.onWrongGuess(leaf)", "this.onWrongGuess", "the hook that a round hands"],
    ["GuessingGame", "this.tree.root = this", "this", "a round asks the root"],
    ["GuessingGame", "while (this.dialogue.playAgain())", "while (!this.dialogue.playAgain())", "it plays a round, and then"],
    ["GuessingGame", "this.dialogue.giveUp();", "", "after a wrong guess it gives up"],
    ["QuestionNode", "this.no = this.no.ask", "this.no.ask", "a question passes the hook down"],
    ["QuestionNode", "if (dialogue.ask", "if (!dialogue.ask", "yes goes left"],
    ["QuestionNode", "return this;", "return this.yes;", "a question returns itself"],
    ["LeafNode", "return hook(this);", "hook(this); return this;", "a leaf returns itself if right"],
    ["LeafNode", "dialogue.celebrate();", "", "a leaf asks whether"],
    ["BinaryTree", "{ leaf:", "{ question:", "the things come from the tree"],
    ["UnrestrictedGuessingGame", "return lesson.answer", "return !lesson.answer", "the new thing goes on the side"],
    ["UnrestrictedGuessingGame", "if (lesson === undefined) return leaf;", "", "if askLesson returns undefined"],
    // A helper of the student's own is no mistake.
    ["UnrestrictedGuessingGame", "extends GuessingGame {", "extends GuessingGame { private helper() {}"],
  ],
  cps100: [
    ["HashQFormat", "(question, yes, no)", "(question, no, yes)", "#Q: starts a question"],
    ["HashQFormat", 'lines.textAfter("#Q:", line)', "line", "#Q: starts a question"],
    ["HashQFormat", "if (!isQuestion) return new LeafNode(lines.textOf(line));", "", "a line without #Q: is a leaf"],
    ["HashQFormat", "no = this.read(lines, depth + 1)", "no = this.read(lines, depth)", "a file that ends too soon"],
    ["HashQFormat", '"#Q:" + node.text', "node.text", "a written tree"],
    ["GuessingGame", "(leaf) => this.onWrongGuess(leaf)", "this.onWrongGuess", "the hook that a round hands"],
    ["QuestionNode", "this.yes = this.yes.ask", "this.yes.ask", "a question passes the hook down"],
    ["UnrestrictedGuessingGame", "return lesson.answer", "return !lesson.answer", "the new thing is the yes answer"],
    ["Cps100Dialogue", "please type a", "Type a", "a lesson is asked for"],
  ],
  csc236: [
    ["BinTree", "? tree.left : tree.right", "? tree.right : tree.left", "yes goes left"],
    ["BinTree", "tree.left = new", "tree.item = question; tree.left = new", "the leaf is overwritten"],
    ["BinTree", "terminal.say(GREETING);", "", "the player is greeted once"],
    ["BinTree", "playRound(tree, terminal);", "playRound(startingTree(), terminal);", "the next round knows"],
  ],
  bintree: [
    ["BinTree", "tree.left !== null && tree.right !== null", "true", "a node without children"],
    ["BinTree", "true for a ${animal}", "true for a ${wrongGuess}", "a wrong guess asks for the animal"],
  ],
  "design-the-hook": [
    ["GuessingGame", "this.tree.root = this", "this", "a tree of one leaf learns"],
    ["UnrestrictedGuessingGame", "extends GuessingGame {", "extends GuessingGame { override playRound() { super.playRound(); }", "the subclass is not running"],
    ["GuessingGame", "this.dialogue.giveUp();", "", "where the second game learns"],
  ],
  "keep-score": [
    ["ScoreKeepingGame", "return super.onWrongGuess(leaf);", "super.onWrongGuess(leaf); return leaf;", "the game still learns"],
    ["ScoreKeepingGame", "super.playRound()", "this.playRound()", "a right guess is a point"],
    ["ScoreKeepingGame", "this.losses++;", "", "a wrong guess is a point"],
  ],
  "explain-yourself": [
    ["ExplainingDialogue", "this.reasons = [];", "", "an earlier round's answers"],
    ["ExplainingDialogue", "super.startRound(tree);", "", "the wrapped dialogue still starts"],
    ["ExplainingDialogue", "return answer;", "return super.askQuestion(question);", "askQuestion asks once"],
    ["ExplainingDialogue", '"yes" : "no"', '"no" : "yes"', "the answers are shown in order"],
  ],
  "new-format": [
    ["PathFormat", "(entry.text, yes, no)", "(entry.text, no, yes)", "Y leads to the yes side"],
    ["PathFormat", "return new LeafNode(entry.text);", "{}", "a line with no lines beneath it"],
    ["PathFormat", "entries.has(path)", "false", "a path that comes twice"],
    ["PathFormat", "node: node.no,", "node: node.yes,", "each node is written"],
  ],
  "forget-a-thing": [
    ["ForgettingGame", "keyOf(node.text) === keyOf(thing)", "node.text === thing", "capitals and articles"],
    ["ForgettingGame", "this.tree.root = rest;", "", "a subtree or a leaf can become the root"],
    ["ForgettingGame", "node.no = no;", "", "on either side, its sibling"],
    ["ForgettingGame", "!(node instanceof QuestionNode)", "false", "on either side, its sibling"],
  ],
  "count-guesses": [
    ["CountingLeaf", "return super.ask(dialogue, hook);", "super.ask(dialogue, hook); return this;", "it still guesses"],
    ["CountingLeaf", "this.guesses++;", "", "every guess adds one"],
    ["CountingLeaf", "node.yes === leaf", "node.no === leaf", "on either side, the new thing"],
  ],
  maybe: [
    ["MaybeNode", "this.maybe = this.maybe.ask", "this.maybe.ask", "it passes the hook down"],
    ["MaybeNode", "this.maybe.walk(visitor, depth + 1)", "this.maybe.walk(visitor, depth)", "each child is one level deeper"],
    ["MaybeNode", "new MaybeNode(text, yes, no,", "new MaybeNode(text, no, yes,", "the marker says"],
    ["MaybeNode", 'if (line.startsWith("0")) return new LeafNode(text);', "", "a line marked 0 is a leaf"],
  ],
};

test.each(Object.entries(MISTAKES))(
  "in %s, one mistake fails the test that is about it",
  async (name, mistakes) => {
    // Each mistake gets a starter of its own, and one run of vitest tests them all.
    const folder = folderWith();
    const solved = filesOf(name, "key");
    fs.symlinkSync(`${ROOT}/node_modules`, folder.path("node_modules"));
    for (const [at, [base, right, wrong]] of mistakes.entries()) {
      const write = (file, text) => folder.write(`try${at}/${file}`, text);
      for (const [file, text] of Object.entries(solved)) write(file, text);
      write(`src/${base}.ts`, withMistake(solved[`src/${base}.ts`], right, wrong));
    }
    await type(
      folder,
      "node node_modules/vitest/vitest.mjs run --no-isolate --reporter json --outputFile results.json",
    );

    const { testResults } = JSON.parse(folder.read("results.json"));
    for (const [at, [, , wrong, ...expected]] of mistakes.entries()) {
      const { assertionResults } = testResults.find((file) => file.name.includes(`/try${at}/`));
      const failed = assertionResults.filter(({ status }) => status === "failed");
      expect(assertionResults).not.toEqual([]);
      expect
        .soft(
          failed.map(({ title }) => title),
          wrong,
        )
        .toEqual(expected.map((start) => expect.stringContaining(start)));
      for (const { failureMessages } of failed) {
        expect.soft(failureMessages[0]).toMatch(/Call: [^]*\nExpected: [^]*\nHappened: /);
      }
    }
  },
);

test("the report shows prints, the line of a crash, and its likely cause", async () => {
  const folder = solvedStarter("comsc205");
  const edit = (file, right, wrong) =>
    folder.write(file, withMistake(folder.read(file), right, wrong));
  edit("src/GuessingGame.ts", "(leaf) => this.onWrongGuess(leaf)", "this.onWrongGuess");
  edit("src/BinaryTree.ts", "return things;", 'console.log("found", things); return things;');
  edit("src/QuestionNode.ts", "this.no = this.no.ask", "this.no.ask");
  edit("src/UnrestrictedGuessingGame.ts", "return leaf;", "return this.onWrongGuess(leaf);");
  edit("src/GuessingGame.ts", "this.dialogue.giveUp();", "while (leaf.text !== '') continue;");
  folder.write("data/tree.txt", filesOf("comsc205", "starter")["data/tree.txt"]);
  const lineOf = (file, code) => folder.read(file).split(code)[0].split("\n").length;

  const { output } = await type(folder, "npm test");
  const report = output.replace(/^ +/gm, "");
  expect(report).toContain("Printed:  found [ 'parrot', 'dog', 'cat' ]");
  expect(report).toContain("wrap it in an arrow function");
  expect(report).toContain("it never finished");
  expect(report).toContain("it has 5: owl, dog, cat, carrot, bicycle");
  const recursion = lineOf("src/UnrestrictedGuessingGame.ts", "return this.onWrongGuess");
  expect(report).toContain("Is there a base case");
  expect(report).toContain(
    `src/UnrestrictedGuessingGame.ts:${recursion}  if (lesson === undefined)`,
  );
  expect(report).toMatch(/Tree: +Does it fly\? \(owl, cat\)\nCall: .*\nTyped: +n\n/);
  expect(report).toContain(
    "Expected: the tree is Does it fly? (owl, bat)\nHappened: the tree did not change",
  );

  const crash = await type(folder, "npm start", "n, n, n");
  const askLesson = lineOf("src/UnrestrictedGuessingGame.ts", "this.dialogue.askLesson");
  expect(crash.output).toContain(`src/UnrestrictedGuessingGame.ts:${askLesson}:`);
});
