import fc from "fast-check";
import { expect, test } from "vitest";
import { grade, program } from "./support.js";

const COURSE = { extends: "si507", format: "qa-two-line", points: { "lists the things": 1 } };

const choices = Object.entries(JSON.parse(program("wordings.json")));
const anyWording = fc.record(
  Object.fromEntries(choices.map(([prompt, texts]) => [prompt, fc.constantFrom(...texts)])),
);

function gradeWorded(wording) {
  // Escaping each "?" keeps the grader from taking this file for a tree.
  const text = JSON.stringify(wording).replaceAll("?", "\\u003f");
  const files = { "game.py": program("reworded.py"), wording: text };
  return grade(files, COURSE, ["--run", "python3 -S game.py"]);
}

test.each(fc.sample(anyWording, { seed: 20, numRuns: 20, unbiased: true }))(
  "a correct program gets full marks in wording %#",
  (wording) => {
    expect(gradeWorded(wording)).toMatchObject({ status: 0, lost: [], looks: [] });
  },
);

test("a prompt that the grader gets the wrong way round costs no point", () => {
  const plain = Object.fromEntries(choices.map(([prompt, [first]]) => [prompt, first]));
  const { lost, looks } = gradeWorded({
    ...plain,
    thanks: "Learned: {text}",
    again: ["Is that all?", false],
  });
  expect([lost, looks]).toEqual([[], expect.arrayContaining(["quits"])]);
});
