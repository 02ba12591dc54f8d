/** What the checks conclude about a game that needs only a shell. */
import { expect } from "vitest";
import { unixTest as test } from "../../helpers/folder.js";
import { grade, program } from "./support.js";

const READS = "reads the file it is given";

/** Marks one check. notes.py is where the grader looks for a file name that is fixed in the source. */
function marked(check, quirk) {
  const files = { "quick.sh": program("quick.sh"), "notes.py": '"mine.txt"' };
  const course = { format: "qa", points: { [check]: 1 } };
  const { lost, looks } = grade(files, course, ["--run", `QUIRK=${quirk} sh quick.sh {}`]);
  return lost.length > 0 ? "lost" : looks.length > 0 ? "look" : "passed";
}

test.each([
  [READS, "none", "passed"],
  [READS, "fixed-name", "lost"],
  ["plays again", "none", "passed"],
  ["plays again", "one-round", "lost"],
  ["plays again", "riddle", "look"],
])("%s, with the quirk %s: %s", (check, quirk, outcome) => {
  expect(marked(check, quirk)).toBe(outcome);
});
