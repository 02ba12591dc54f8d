import { expect, test } from "vitest";
import { TEACH_BAT } from "../../helpers/programs.js";
import { playWith, sentences, stepsOf } from "./tracing.js";

/** Plays a lesson and a second round with this body for the root's `ask`. */
function withAsk(body) {
  const classes = `class Root extends core.QuestionNode {\n  ask(dialogue, hook) {\n${body}\n  }\n}`;
  return playWith(classes, `${TEACH_BAT}, y, y, y, y, n`);
}

test.each([
  [
    "a forgotten return",
    "dialogue.askQuestion(this.text);\nthis.yes = this.yes.ask(dialogue, (leaf) => void hook(leaf));\nreturn this;",
    /^A child is missing: since this line ran, this.yes holds undefined/,
    /^this.yes = this.yes.ask/,
  ],
  [
    "a dropped result",
    "dialogue.askQuestion(this.text);\nthis.yes.ask(dialogue, hook);\nreturn this;",
    /^"Is it furry\?" was returned to this line, and never stored/,
    /^this.yes.ask\(dialogue, hook\);/,
  ],
  [
    "a loop",
    "super.ask(dialogue, hook);\nthis.yes.no = this;\nreturn this;",
    /^The tree has a loop: .* the no side of "Is it furry\?" holds "Does it fly\?"/,
    /^this.yes.no = this;/,
  ],
  ["a TODO", 'throw new Error("TODO: write ask");', /^This is not written yet/, /^throw new/],
  ["a crash", "const cat = undefined;\nreturn cat.purr;", /^An error is thrown/, /^return cat/],
  [
    "endless recursion",
    "const same = this;\nreturn same.ask(dialogue, hook);",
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

test("a missing child is drawn in place of the old one, at the step that stored it", () => {
  const [round] = withAsk("super.ask(dialogue, hook);").rounds;
  expect(sentences(round, "return")).toContain(
    "Root.ask returns nothing to GuessingGame.playRound, which stores it in tree.root.",
  );
  const [link, ...others] = round.links.filter(({ from, until }) => from === 0 && !until);
  expect([round.nodes[link.to], others]).toMatchObject([{ kind: "missing" }, []]);
});

test("a crash in a method that is not followed is shown in that method", () => {
  const classes = `class Root extends core.QuestionNode {
  walk(visitor, depth) {
    if (new Error().stack.includes("things")) throw new Error("no legs");
    super.walk(visitor, depth);
  }
}`;
  const last = stepsOf(playWith(classes, "y").rounds[0]).at(-1);
  expect([last.stack[0], last.code]).toEqual(["Root.walk", expect.stringContaining("no legs")]);
});
