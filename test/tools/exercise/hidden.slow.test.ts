/** Makes a hidden test fail in every way, and searches all that a student receives for its secrets. */
import { expect, test } from "vitest";
import { feedbackComment, feedbackText } from "../../../src/tools/classroom/feedback.js";
import { gradescopeJson } from "../../../src/tools/classroom/gradescopeJson.js";
import { fullReport } from "../../../src/tools/classroom/reports.js";
import { exerciseMarker } from "../../../src/tools/exercise/mark.js";
import { folderWith } from "../../helpers/folder.js";
import { filesOf } from "./project.js";

const SECRET = "zorblat";

/** The student's `way` says how the hidden tests are to go. No visible test depends on that. */
const workFor = (way) => `export const twice = (n: number): number => 2 * n;
  export const way = (): string => "${way}";`;

const VISIBLE = `import { describe, expect, test } from "vitest";
  import { twice } from "../src/Lab.js";
  describe("Small", () => test("one", () => expect(twice(1)).toBe(2)));
  describe("Large", () => test("ten", () => expect(twice(10)).toBe(20)));`;

const HIDDEN = `import fs from "node:fs";
  import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
  import { way } from "../../src/Lab.js";
  import { attempt } from "../support/attempt.js";
  const secret = fs.readFileSync(new URL("${SECRET}.txt", import.meta.url), "utf8");
  const check = (place) => { if (way() === place) expect("").toBe(secret); };
  check("loading");
  if (way() === "dying at the start") process.kill(process.pid, "SIGKILL");
  describe("Large", () => {
    beforeAll(() => check("beforeAll"));
    beforeEach(() => check("beforeEach"));
    afterEach(() => check("afterEach"));
    afterAll(() => check("afterAll"));
    test("more", ({ skip }) => {
      console.log(secret);
      check("a comparison");
      if (way() === "a skip") skip(secret);
      if (way() === "a rejection") void Promise.reject(new Error(secret));
      if (way() === "dying") process.kill(process.pid, "SIGKILL");
      attempt({ call: secret, file: secret, typed: secret }, () => {
        if (way() === "a doubt") throw new ReferenceError(secret);
        while (way() === "a loop");
      }).shouldReturn(undefined);
    });
  });`;

const WAYS = HIDDEN.match(/(?<=way\(\) === "|check\(")[^"]+/g);

test("however a hidden test fails, no student learns what it holds, or yet that it failed", async () => {
  const lab = folderWith({
    "README.md": "Double it.",
    "src/Lab.ts": workFor("right"),
    "test/a.test.ts": VISIBLE,
    [`test/Hidden/${SECRET}.test.ts`]: HIDDEN,
    [`test/Hidden/${SECRET}.txt`]: SECRET,
    "exercise.json": JSON.stringify({
      programs: { start: "Lab.ts" },
      leftToStudent: ["twice", "way"],
      rubric: { Small: 1, Large: 2 },
    }),
  });
  expect(JSON.stringify(filesOf(lab.dir, "starter"))).not.toContain(SECRET);

  const marker = await exerciseMarker(lab.dir, 15);
  const results = new Map();
  for (const way of ["right", ...WAYS]) {
    const work = folderWith({ "Lab.ts": workFor(way) });
    results.set(way, { label: "Ann", ...(await marker.mark(work.dir, folderWith().dir)) });
  }
  const beforePublishing = (result) => {
    const { output, tests } = JSON.parse(gradescopeJson(result, marker));
    return { output, tests: tests.filter(({ visibility }) => visibility === undefined) };
  };
  const usual = beforePublishing(results.get("right"));
  expect(usual.tests).toMatchObject([{ name: "Small", score: 1 }]);
  for (const [way, result] of results) {
    const received = [gradescopeJson, feedbackText, feedbackComment].map((f) => f(result, marker));
    expect(received.join("\n"), way).not.toContain(SECRET);
    expect(beforePublishing(result), way).toEqual(usual);
  }

  const outcomeOf = (way) => results.get(way).marks[1].outcome;
  const some = ["right", "a comparison", "a loop", "beforeAll", "dying at the start"];
  expect(some.map(outcomeOf)).toEqual([
    "passed",
    "failed",
    "failed",
    "needs a look",
    "needs a look",
  ]);
  expect(fullReport(results.get("beforeAll"))).toContain(SECRET);
}, 300_000);
