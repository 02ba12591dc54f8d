import { describe, test } from "vitest";
import { attempt } from "./support/attempt.js";
import { treeOf } from "./support/trees.js";

function heightOf(shape) {
  const tree = treeOf(shape);
  return attempt({ tree, call: "tree.root.height()" }, () => tree.root.height());
}

describe("A leaf", () => {
  test("a leaf has height 0", () => heightOf("cat").shouldReturn(0));
});

describe("A question", () => {
  test("a question is one higher than its leaves", () => {
    heightOf(["Big?", "ox", "ant"]).shouldReturn(1);
  });

  test("the higher side counts", () => {
    heightOf(["Big?", "ox", ["Wet?", "eel", "ant"]]).shouldReturn(2);
    heightOf(["Big?", ["Wet?", "whale", "ox"], "ant"]).shouldReturn(2);
  });
});
