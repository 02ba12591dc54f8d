/** Files at the limits. Each takes seconds to make and to read. */
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { GAME_TREE, LEARNER, run } from "../../helpers/programs.js";

/** A balanced hash-q file with this many copies of `leaf`. */
function fileOf(leaves, leaf) {
  if (leaves === 1) return `${leaf}\n`;
  const half = fileOf(leaves >> 1, leaf);
  return `#Q:?\n${half}${leaves % 2 === 0 ? half : fileOf(leaves - (leaves >> 1), leaf)}`;
}

test("a lesson that would pass the size limit is declined", () => {
  const folder = folderWith({ f: fileOf(Math.floor(2 ** 27 / 4005), "x".repeat(3999)) });
  const answers = `${"y, ".repeat(15)}n, ${"z".repeat(4000)}, Big?, n`;
  const { stdout } = run(folder, [LEARNER, "f", "--course", "cps100"], answers);
  expect([stdout.includes("would pass the limit of 128 MB"), folder.list()]).toEqual([true, ["f"]]);
});

test.each([
  ["convert", "f", "-", "--to", "indented"],
  ["convert", "f", "out", "--to", "yn-paths"],
  ["convert", "f", "-", "--to", "yn-paths", "--load", `${ROOT}/dist/labs/PathFormat.js`],
  ["draw", "f", "--depth", "999"],
  ["draw", "f", "--depth", "999", "--format", "dot"],
])("a small, deep file whose text would be huge is refused: %s, case %$", (...args) => {
  const folder = folderWith({ f: "#Q:?\nx\n".repeat(980) + fileOf(2 ** 19, "x") });
  const { status, stderr } = run(folder, [GAME_TREE, ...args]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*limit of 128 MB a file.*\n$/)]);
});

test("a tree too large for Node's memory is refused, and the advice makes it play and save", () => {
  const folder = folderWith({ f: fileOf(2 ** 20, "x") });
  const answers = `${"y, ".repeat(20)}n, ox, Big?, y, n,`;
  const refused = run(folder, ["--max-old-space-size=64", LEARNER, "f"], answers);
  expect(refused).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("MB of memory"),
  });
  const [option] = /--max-old-space-size=\d+/.exec(refused.stderr);
  expect(run(folder, [option, LEARNER, "f"], answers).stdout).toContain("Saved to f.");
});
