import { expect, test } from "vitest";
import { layOut } from "../../../src/support/trace/layout.js";
import { balanced } from "../../helpers/trees.js";
import { fileOf, INDEX, readingIn, sentences, stepsOf, traced } from "./tracing.js";

const reading = (text) => readingIn(traced("quit", { "tree.dat": text }).folder);

test.each([
  ["HashQFormat", "#Q:Big?\nwhale\nant\n"],
  ["IndentedFormat", "Big?\n\twhale\n\tant\n"],
])("%s takes a line, reads two loose subtrees, and joins them", (format, text) => {
  const read = reading(text);
  const steps = stepsOf(read).filter(({ kind }) => kind !== "call" && kind !== "start");
  expect(steps.map(({ sentence, stack }) => `${stack.length}: ${sentence}`)).toEqual([
    `1: ${format}.read has taken line 1 of the file.`,
    `2: ${format}.read has taken line 2 of the file.`,
    '2: A new LeafNode, "whale", is made, and is loose until the tree holds it.',
    `2: ${format}.read returns the node "whale" to ${format}.read, which keeps it in the variable yes.`,
    `2: ${format}.read has taken line 3 of the file.`,
    '2: A new LeafNode, "ant", is made, and is loose until the tree holds it.',
    `2: ${format}.read returns the node "ant" to ${format}.read, which keeps it in the variable no.`,
    '1: A new QuestionNode, "Big?", joins "whale" and "ant".',
    `1: ${format}.read returns the node "Big?": that is the root.`,
  ]);
  expect(steps[1].code).toContain("lines.takeAt(depth)");
});

test("a user's format is followed, even one that is a plain object", () => {
  const program = `import * as core from "${INDEX}";
const starred = {
  name: "starred",
  recognises: (line) => line.startsWith("*"),
  read(lines) {
    const line = lines.take();
    if (!line.startsWith("*")) return new core.LeafNode(line);
    return new core.QuestionNode(line.slice(1), this.read(lines), this.read(lines));
  },
};
core.runIfMain(import.meta.url, core.GuessingGame, { formats: [starred] });`;
  const { folder } = traced(
    "quit",
    { "tree.dat": "*Big?\nwhale\nant\n", "g.mjs": program },
    "g.mjs",
  );
  expect(sentences(readingIn(folder), "new").at(-1)).toContain('joins "whale" and "ant"');
});

test("a large file shows its first steps, and says that the rest is left out", () => {
  const { steps, file } = reading(fileOf(balanced(12)));
  expect([steps.at(-1).sentence, file.length]).toEqual([expect.stringContaining("left out"), 41]);
});

test("a file that is refused ends its reading with the reason", () => {
  expect(reading("#Q:Big?\nwhale\n").steps.at(-1).sentence).toContain("the file ends before");
});

test("cousins that both want the middle of their row are moved apart", () => {
  const nodes = Array.from({ length: 8 }, () => ({ text: "a long question", row: 0 }));
  const parents = [0, 1, 1, 2, 2, 3, 3];
  layOut(
    nodes,
    parents.map((from, i) => ({ from, to: i + 1, index: i === 0 ? 0 : (i + 1) % 2 })),
  );
  const leaves = nodes.slice(4);
  const gaps = leaves.slice(1).map((leaf, i) => leaf.x - leaves[i].x);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(leaves[0].width - 0.002);
});
