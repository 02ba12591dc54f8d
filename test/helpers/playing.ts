/**
 * Copies of comsc205 and cps100 in version 1 of the exercise folder import these tests, and their
 * marks depend on how many there are. So none may be added, split or removed. For a new exercise,
 * use nodesAndRounds.ts.
 */
import { test } from "vitest";
import { LeafNode } from "../../src/LeafNode.js";
import { QuestionNode } from "../../src/QuestionNode.js";
import { attempt } from "./attempt.js";
import { callWithFakes, childAsked, FAKE_ROUND, fakeLeaf } from "./games.js";

export { callWithFakes, FAKE_ROUND };

/** The nodes ask themselves. */
export function testNodes(Wording, won) {
  const ask = (node, typed, hook = (leaf) => leaf, note = "") => {
    const call = `${node.constructor.name}.ask(dialogue, hook)${note}`;
    return attempt({ tree: node, call, typed }, (terminal) =>
      node.ask(new Wording(terminal), hook),
    );
  };
  const fly = (reply) =>
    new QuestionNode("Does it fly?", fakeLeaf("owl", reply), fakeLeaf("cat", reply));

  test("a leaf asks whether its guess is right, and celebrates only if it is", () => {
    const right = ask(new LeafNode("cat"), "y");
    right.shouldSayTimes("Is it a cat", 1);
    right.shouldSayTimes(won, 1);
    ask(new LeafNode("cat"), "n").shouldNotSay(won);
  });

  test("a leaf returns itself if right, and what the hook returns if wrong", () => {
    const hook = (leaf) => new LeafNode(`new ${leaf.text}`);
    const note = ", with a hook that turns cat into new cat";
    ask(new LeafNode("cat"), "y", hook, note).shouldReturn("cat");
    ask(new LeafNode("cat"), "n", hook, note).shouldReturn("new cat");
  });

  test("yes goes left and no goes right", () => {
    for (const [typed, chosen, other] of [
      ["y", "owl", "cat"],
      ["n", "cat", "owl"],
    ]) {
      const run = ask(fly(), typed);
      run.shouldSayTimes("Does it fly?", 1);
      run.shouldHappen(`${chosen} is asked`);
      run.shouldHappen(`${other} is asked`, 0);
    }
  });

  test("a question passes the hook down, and keeps what its child returns", () => {
    const note = ", where the child returns bat, which it gets from the hook";
    for (const typed of ["y", "n"]) {
      const run = ask(
        fly((leaf, hook) => hook(leaf)),
        typed,
        () => new LeafNode("bat"),
        note,
      );
      const wentLeft = childAsked(run, typed === "y" ? "owl" : "cat") === "owl";
      run.shouldLeave(wentLeft ? ["Does it fly?", "bat", "cat"] : ["Does it fly?", "owl", "bat"]);
    }
  });

  test("a question returns itself, so that it stays in the tree", () => {
    for (const typed of ["y", "n"]) {
      const question = fly();
      ask(question, typed).shouldReturn(question);
    }
  });
}

/** The game starts rounds, and keeps going. */
export function testRounds(Wording) {
  test("a round asks the root, and what the root returns becomes the root", () => {
    const root = fakeLeaf("cat", () => new LeafNode("bat"));
    const run = callWithFakes(Wording, root, "playRound(), where cat returns bat");
    run.shouldHappen("cat is asked");
    run.shouldLeave("bat");
  });

  test("the hook that a round hands to the root calls the game's onWrongGuess", () => {
    let result;
    const root = fakeLeaf("cat", (leaf, hook) => (result = hook(leaf)));
    const run = callWithFakes(Wording, root, "playRound(), where cat calls the hook", undefined, {
      onWrongGuess(leaf) {
        this.dialogue.terminal.say(`[onWrongGuess gets ${leaf.text}]`);
        return new LeafNode("bat");
      },
    });
    run.shouldHappen("onWrongGuess gets cat");
    run.should(result?.text === "bat", "the hook returns what onWrongGuess returns", "it did not");
  });

  test("it plays a round, and then another until the player says no", () => {
    for (const [typed, rounds] of [
      ["n", 1],
      ["y, y, n", 3],
    ]) {
      const run = callWithFakes(Wording, new LeafNode("cat"), "play()", typed, FAKE_ROUND);
      run.shouldHappen("a round is played", rounds);
      run.shouldFinish();
    }
  });
}
