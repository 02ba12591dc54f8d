/** Files at the limits. Each takes seconds to make and to read. */
import { expect, test } from "vitest";
import { folderWith } from "../support/folder.js";
import { LEARNER, run } from "../support/programs.js";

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
