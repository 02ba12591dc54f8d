/** Courses without files, where the tree is in the program and only the course file describes it. */
import { describe, expect, test } from "vitest";
import { FULL_MARKS, oracle } from "./support.js";

const NEW_THING = ["learns on the yes side", "learns on the no side", "learns a second time"];
const ONE_THING = { startingTree: "snake" };

describe("a new thing that is always a no", () => {
  test("needs a look if the course does not say, since its prompt may", () => {
    const { lost, looks, stdout } = oracle("csc236", "no-in-french");
    expect([lost, looks]).toEqual([[], NEW_THING]);
    expect(stdout).toContain('"newThingIs"');
  });

  test("gets full marks if the course says no", () => {
    const result = oracle("csc236", "no-in-french", { newThingIs: "no" });
    expect(result).toMatchObject({ ...FULL_MARKS, starts: 5 });
  });

  test("loses points if the course says yes, whatever its prompt says", () => {
    const result = oracle("csc236", "no-for-new", { newThingIs: "yes" });
    expect(result).toMatchObject({ lost: NEW_THING, looks: [] });
  });
});

test.each(["false-friends", "wins-again"])(
  "a prompt that is misread costs no point: %s",
  (habit) => {
    const { lost, looks } = oracle("csc236", habit);
    expect([lost, looks]).toEqual([[], expect.arrayContaining(NEW_THING)]);
  },
);

describe("no round begins", () => {
  test.each([{}, ONE_THING])("when the tree is only shown, in the course %j", (course) => {
    const habits = course.startingTree ? "shows-tree one-thing" : "shows-tree";
    expect(oracle("csc236", habits, course)).toMatchObject(FULL_MARKS);
  });

  test.each([
    ["scolds letters", {}],
    ["asks-guess-twice", {}],
    ["scolds letters one-thing", ONE_THING],
  ])("when a guess is asked again: %s", (habits, course) => {
    const { lost, looks } = oracle("csc236", `${habits} plays-once`, course);
    expect([lost, looks.includes("quits")]).toEqual([["plays again"], false]);
  });
});

test.each(["win-ends-it", "lesson-ends-it", "stays-at-guess"])(
  "%s does not pass for playing again, and costs no point for learning",
  (fault) => {
    const { lost, looks } = oracle("csc236", fault);
    expect([...lost, ...looks]).toContain("plays again");
    expect(lost.filter((check) => check !== "plays again")).toEqual([]);
  },
);

test("quitting after a lesson costs a correct program no start", () => {
  expect(oracle("csc236", "")).toMatchObject({ ...FULL_MARKS, starts: 5 });
});

describe("a starting tree", () => {
  const startingTree = ["vuela", ["caza", "aguila", "gorrión"], ["caza", "tiburón", "ñu"]];
  const marked = (...things) => {
    const [a, b, c, d] = things.map((thing) => `\t\t${thing}\n`);
    const tree = `¿Vuela?\n\t¿Caza?\n${a}${b}\t¿Caza?\n${c}${d}`;
    return oracle("csc236", "own-tree", { startingTree }, { tree });
  };

  test("may be of any size, and either side may leave out its accents", () => {
    expect(marked("Águila", "gorrion", "tiburón", "ñu")).toMatchObject(FULL_MARKS);
  });

  test("with two things exchanged loses its points", () => {
    expect(marked("águila", "gorrión", "ñu", "tiburón").lost).toEqual([
      "reaches every leaf, with yes on the left",
    ]);
  });
});
