import { expect, test } from "vitest";
import { GAME_TREE, run } from "../support/programs.js";
import { solvedStarter } from "./project.js";

test.each(["comsc205", "cps100", "csc236"])(
  "a solved %s starter gets full marks with only --course",
  (course) => {
    const { status, stdout } = run(solvedStarter(course), [
      GAME_TREE,
      "grade",
      ".",
      "--course",
      course,
    ]);
    expect(status, stdout).toBe(0); // The grader exits with 0 only on full marks.
  },
);
