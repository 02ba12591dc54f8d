import { expect, test } from "vitest";
import { TEACH_BAT } from "../../helpers/programs.js";
import { pictureAt, playWith, sentences, stepsOf } from "./tracing.js";

/** Plays a lesson and a second round with this body for the root's `ask`. */
function withAsk(body) {
  const classes = `class Root extends core.QuestionNode {\n  ask(dialogue, hook) {\n${body}\n  }\n}`;
  return playWith(classes, `${TEACH_BAT}, y, y, y, y, n`);
}

test.each([
  [
    "a forgotten return",
    "dialogue.askQuestion(this.text);\nthis.yes = this.yes.ask(dialogue, (leaf) => void hook(leaf));\nreturn this;",
    /^A child is missing: \(unnamed function\) returned nothing here, and that was stored in this.yes/,
    /void hook/,
  ],
  [
    "a child that is wiped out",
    "super.ask(dialogue, hook);\nthis.no = null;\nreturn this;",
    /^A child is missing: since this line ran, this.no holds null/,
    /^this.no = null/,
  ],
  [
    "a dropped result",
    "dialogue.askQuestion(this.text);\nthis.yes.ask(dialogue, hook);\nreturn this;",
    /^"Is it furry\?" was returned to this line, and never stored/,
    /^this.yes.ask\(dialogue, hook\);/,
  ],
  [
    "a child's result that is returned",
    "dialogue.askQuestion(this.text);\nreturn this.yes.ask(dialogue, hook);",
    /^The tree has lost "Does it fly\?": Root.ask returned its child's result here, and that was stored in this.tree.root/,
    /^return this.yes.ask/,
  ],
  [
    "a child that is stored and then returned",
    "dialogue.askQuestion(this.text);\nthis.yes = this.yes.ask(dialogue, hook);\nreturn this.yes;",
    /^The tree has lost "Does it fly\?"/,
    /^return this.yes;/,
  ],
  [
    "a result that goes into a variable",
    "let next = dialogue.askQuestion(this.text) ? this.yes : this.no;\nnext = next.ask(dialogue, hook);\nreturn this;",
    /^"Is it furry\?" was put in the variable next here, but the tree still holds "parrot"/,
    /^next = next.ask/,
  ],
  [
    "a loop",
    "super.ask(dialogue, hook);\nthis.yes.no = this;\nreturn this;",
    /^The tree has a loop: .* this.yes.no holds "Does it fly\?"/,
    /^this.yes.no = this;/,
  ],
  ["a TODO", 'throw new Error("TODO: write ask");', /^This is not written yet/, /^throw new/],
  ["a crash", "const cat = undefined;\nreturn cat.purr;", /^An error is thrown/, /^return cat/],
  [
    "endless recursion",
    "const same = [this].find((node) => node.text);\nreturn same.ask(dialogue, hook);",
    /^The recursion never ends/,
    /^return same.ask/,
  ],
])("after %s, the page ends at the line that went wrong", (_name, body, sentence, code) => {
  const { rounds, stderr } = withAsk(body);
  expect(rounds).toHaveLength(1);
  expect(stepsOf(rounds[0]).at(-1)).toMatchObject({
    sentence: expect.stringMatching(sentence),
    code: expect.stringMatching(code),
  });
  expect(stderr).toContain("It ends at the line that went wrong");
});

test("a missing root is drawn, and the method that returned nothing is named", () => {
  const [round] = withAsk("super.ask(dialogue, hook);").rounds;
  expect(sentences(round, "return")).toContain(
    "Root.ask returns nothing to GuessingGame.playRound, which stores it in this.tree.root.",
  );
  expect(pictureAt(round).tree).toBe("undefined");
  expect(stepsOf(round).at(-1)).toMatchObject({
    code: "}",
    sentence: expect.stringContaining("Root.ask returned nothing"),
  });
});

test("a lesson that is kept in a variable and left out is noted, and no line is blamed", () => {
  const { rounds } = withAsk(
    "dialogue.askQuestion(this.text);\nconst child = this.yes.ask(dialogue, hook);\nreturn this;",
  );
  expect(rounds.map((round) => round.isBroken)).toEqual([false, false, false]);
  expect(stepsOf(rounds[0]).at(-1)).toMatchObject({
    code: undefined,
    sentence: '"Is it furry?" was made in this round, but the tree does not hold it.',
  });
});

test("a line that drops a node is not said to have been handed it, if it made the node itself", () => {
  const [round] = withAsk('new core.LeafNode("spare");\nreturn super.ask(dialogue, hook);').rounds;
  expect(round.isBroken).toBe(false);
  expect(sentences(round).at(-1)).toBe(
    '"spare" was made in this round, but the tree does not hold it.',
  );
});

test("a crash in a method that is not followed is shown in that method", () => {
  const classes = `class Root extends core.QuestionNode {
  walk(visitor, depth) {
    if (new Error().stack.includes("things")) throw new Error("no legs");
    super.walk(visitor, depth);
  }
}`;
  const last = stepsOf(playWith(classes, "y").rounds[0]).at(-1);
  expect([last.stack[0], last.code]).toEqual([
    "Root.walk Does it fly?",
    expect.stringContaining("no legs"),
  ]);
});
