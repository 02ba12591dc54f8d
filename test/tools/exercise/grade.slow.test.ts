import { expect, test } from "vitest";
import { GAME_TREE, run } from "../../helpers/programs.js";
import { folderWith } from "../../helpers/folder.js";
import { filesOf, solvedStarter } from "./project.js";

test.each(["comsc205", "cps100", "csc236"])(
  "a solved %s starter gets full marks with only --course",
  (course) => {
    const { stdout } = run(solvedStarter(course), [GAME_TREE, "grade", ".", "--course", course]);
    expect(stdout).toMatch(/^\S+: (\d+)\/\1(, full marks| so far)/); // Style may wait for a person.
  },
);

test("--course sends an unfinished starter to --exercise, and takes no point from it", () => {
  const folder = folderWith(filesOf("csc236", "starter"));
  const { stdout } = run(folder, [GAME_TREE, "grade", ".", "--course", "csc236"]);
  expect(stdout).toContain("with --exercise in place of --course");
  expect(stdout).not.toContain("LOST");
});
