import { expect, test } from "vitest";
import { loadCourse } from "../../../src/tools/grader/course.js";
import { marksByLine } from "../../../src/tools/grader/lines.js";

const COURSE = loadCourse("comsc205");

/** The mark for Unrestricted Features, when these checks have these outcomes and the rest pass. */
function learningMark(outcomes) {
  const marks = COURSE.items.map(({ check, name, points }) => {
    return { name, points, score: 0, outcome: outcomes[check] ?? "passed", why: `game: ${check}` };
  });
  return marksByLine(COURSE, marks).find(({ name }) => name === "Unrestricted Features");
}

test("the lowest limit counts, however many checks fail, and its game is shown", () => {
  const mark = learningMark({
    "learns on the yes side": "failed",
    "learns on the no side": "failed",
    "keeps the old thing": "failed",
  });
  expect(mark).toMatchObject({ outcome: "failed", score: 18.75, points: 25 });
  expect(mark.why).toMatch(
    /^It fails "keeps the old thing", .* 75% at most[^]*game: keeps the old/,
  );
});

test("one check that needs a look leaves the whole line to a person", () => {
  const mark = learningMark({
    "adds the new thing": "failed",
    "learns at the root": "needs a look",
  });
  expect(mark).toMatchObject({ outcome: "needs a look", score: 0 });
});
