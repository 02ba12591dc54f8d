import { expect, test } from "vitest";
import { shown } from "../../../src/support/trace/words.js";
import { ROOT } from "../../helpers/folder.js";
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
    `1: ${format}.read returns the node "Big?", which becomes the root.`,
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

test("a format that takes all its lines first has none marked while it builds", () => {
  const files = { "tree.dat": " Big?\nY whale\nN ant\n" };
  const read = readingIn(traced("quit", files, `${ROOT}/dist/labs/PathFormat.js`).folder);
  const marks = (kind) => stepsOf(read, kind).map(({ said }) => said);
  expect([marks("take"), marks("new")]).toEqual([
    [1, 2, 3],
    [0, 0, 0],
  ]);
  expect(sentences(read, "return").join()).toContain("readEntries returns a Map with 3 keys");
});

test.each([
  [[{ path: "Y" }, { path: "N" }], "a list of 2 items"],
  [new Set([{ path: "Y" }]), "a Set of 1 item"],
  [{ yes: { path: "Y" } }, "an object"],
  [{ thing: "bat" }, "{ thing: 'bat' }"],
  [["Y", "N"], "[ 'Y', 'N' ]"],
])("the result %o is worded as %s", (value, words) => {
  expect(shown(value)).toBe(words);
});

test("a large file is followed for 40 lines, and a mistake beyond them is said to be there", () => {
  const { steps, file } = reading(fileOf(balanced(6)).replace(/.*\n$/, ""));
  const [skip, stop] = steps.slice(-2);
  expect(skip.sentence).toContain("The rest of the file is left out.");
  expect(stop.sentence).toMatch(/part that is left out.*at its line 125: the file ends before/);
  expect(file[stop.said - 1]).toBe("… the rest is left out");
});

test("a line that is left over is marked, and no line of code is", () => {
  const read = reading("#Q:Big?\nwhale\nant\neel\n");
  const { said, code, sentence } = stepsOf(read).at(-1);
  expect([read.file[said - 1], code]).toEqual(["eel", undefined]);
  expect(sentence).toContain("the tree is already complete");
});
