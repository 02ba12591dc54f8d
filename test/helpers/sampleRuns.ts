/** The handouts' example runs, and what the player types in each. */
import fs from "node:fs";

const read = (name) => fs.readFileSync(new URL(name, import.meta.url), "utf8");

export const CPS100 = {
  answers: "yes, yes, yes, y, no, yes, no, no, kangaroo, does it hop, y, no, yes, no, yes, yes, n",
  transcript: () => read("cps100-run.txt"),
  savedTree: () => read("cps100-after-run.dat"),
};

export const CSC236 = {
  answers:
    ", y, n, lion, Do you roar?, y, , n, n, spider, Do you have legs?, y, " +
    ", n, y, n, eagle, Do you have wings?, y, , y, y, y, n",
  transcript: () => read("csc236-run.txt"),
};
