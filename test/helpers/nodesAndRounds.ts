/** Tests of the nodes and of GuessingGame. `Wording` is a course's dialogue, which wins with `won`. */
import { test } from "vitest";
import { LeafNode } from "../../src/LeafNode.js";
import { QuestionNode } from "../../src/QuestionNode.js";
import { attempt, testWhole } from "./attempt.js";
import { callWithFakes, childAsked, FAKE_ROUND, fakeLeaf } from "./games.js";
import { notationOf } from "./notation.js";

function ask(Wording, node, typed, hook = (leaf) => leaf, note = "") {
  const call = `${node.constructor.name}.ask(dialogue, hook)${note}`;
  return attempt({ tree: node, call, typed }, (terminal) => node.ask(new Wording(terminal), hook));
}

const fly = (reply) =>
  new QuestionNode("Does it fly?", fakeLeaf("owl", reply), fakeLeaf("cat", reply));

/** What a game needs even if it never learns. */
export function testPlaying(Wording, won) {
  test("a leaf asks whether its guess is right", () => {
    ask(Wording, new LeafNode("cat"), "y").shouldSayTimes("Is it a cat", 1);
  });

  testWhole(["a leaf asks"], "a right guess is celebrated", () => {
    ask(Wording, new LeafNode("cat"), "y").shouldSayTimes(won, 1);
  });

  testWhole(["a leaf asks", "a right guess"], "a wrong guess is not celebrated", () => {
    ask(Wording, new LeafNode("cat"), "n").shouldNotSay(won);
  });

  testWhole(["a leaf asks", "a right guess"], "after a right guess, a leaf returns itself", () => {
    const cat = new LeafNode("cat");
    const note = ", with a hook that returns bat";
    ask(Wording, cat, "y", () => new LeafNode("bat"), note).shouldReturn(cat);
  });

  test("yes goes left and no goes right", () => {
    for (const [typed, chosen, other] of [
      ["y", "owl", "cat"],
      ["n", "cat", "owl"],
    ]) {
      const run = ask(Wording, fly(), typed);
      run.shouldSayTimes("Does it fly?", 1);
      run.shouldHappen(`${chosen} is asked`);
      run.shouldHappen(`${other} is asked`, 0);
    }
  });

  test("a question returns itself, so that it stays in the tree", () => {
    for (const typed of ["y", "n"]) {
      const question = fly();
      ask(Wording, question, typed).shouldReturn(question);
    }
  });

  test("a round asks the root", () => {
    callWithFakes(Wording, fakeLeaf("cat"), "playRound()").shouldHappen("cat is asked");
  });

  test("play starts with a round", () => {
    const run = callWithFakes(Wording, new LeafNode("cat"), "play()", "y, n", FAKE_ROUND);
    run.should(run.screen.includes("[a round is played]"), "it calls playRound", "it did not");
  });

  testWhole(["play starts"], "it plays again until the player says no", () => {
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

/**
 * How a lesson gets from `onWrongGuess` into the tree. These come after `testPlaying`.
 * `needs` are any earlier tests of what a question does with a lesson.
 */
export function testStoring(Wording, needs = []) {
  testWhole(
    ["a wrong guess is not"],
    "after a wrong guess, a leaf returns what the hook returns",
    () => {
      const hook = (leaf) => new LeafNode(`new ${leaf.text}`);
      const note = ", with a hook that turns cat into new cat";
      ask(Wording, new LeafNode("cat"), "n", hook, note).shouldReturn("new cat");
    },
  );

  testWhole(
    ["yes goes left", ...needs],
    "a question passes the hook down, and keeps what its child returns",
    () => {
      const note = ", where the child returns bat, which it gets from the hook";
      for (const [typed, usual] of [
        ["y", "owl"],
        ["n", "cat"],
      ]) {
        const question = fly((leaf, hook) => hook(leaf));
        const run = ask(Wording, question, typed, () => new LeafNode("bat"), note);
        const after = (thing) => (thing === childAsked(run, usual) ? "bat" : thing);
        run.shouldLeave(["Does it fly?", after("owl"), after("cat")]);
      }
    },
  );

  testWhole(
    ["a round asks"],
    "the hook that a round hands to the root calls the game's onWrongGuess",
    () => {
      let result;
      const root = fakeLeaf("cat", (leaf, hook) => (result = hook(leaf)));
      const run = callWithFakes(Wording, root, "playRound(), where cat calls the hook", undefined, {
        onWrongGuess(leaf) {
          this.dialogue.terminal.say(`[onWrongGuess gets ${leaf.text}]`);
          return new LeafNode("bat");
        },
      });
      run.shouldHappen("onWrongGuess gets cat");
      run.should(
        result?.text === "bat",
        "the hook returns what onWrongGuess returns",
        "it did not",
      );
    },
  );

  testWhole(["a round asks"], "what the root returns becomes the root", () => {
    const root = fakeLeaf("cat", () => new LeafNode("bat"));
    callWithFakes(Wording, root, "playRound(), where cat returns bat").shouldLeave("bat");
  });
}

/** Fails unless `run` returned a question that has `thing` as one of its two answers. */
export function shouldReturnQuestionWith(run, thing) {
  const isThere = [run.result?.yes?.text, run.result?.no?.text].includes(thing);
  const happened = `it returned ${notationOf(run.result)}`;
  run.should(isThere, `it returns a question that has ${thing} on one side`, happened);
}
