import { describe, expect, test } from "vitest";
import { grade, program } from "./support.js";
import { COURSE, wordingFile, wordings } from "./wordings.js";

const SIDES = ["learns on the yes side", "learns on the no side"];

function gradeWorded(wording) {
  const files = { "game.py": program("reworded.py"), wording: wordingFile(wording) };
  return grade(files, COURSE, ["--run", "python3 -S game.py"]);
}

describe.each(["English", "Spanish", "nonsense"])("in %s", (language) => {
  test.each(wordings(language, 4))("a correct program gets full marks in wording %#", (wording) => {
    const { starts, ...result } = gradeWorded(wording);
    expect(result).toMatchObject({ status: 0, lost: [], looks: [] });
    expect(starts).toBeLessThanOrEqual(30);
  });
});

test.each([
  ["mirrored", "Spanish", ["reaches every leaf, with yes on the left"]],
  ["swaps sides", "English", SIDES],
  ["swaps sides", "nonsense", SIDES],
  ["drops lessons", "nonsense", [...SIDES, "keeps the old thing"]],
])("a program with the fault %j loses its points in %s", (fault, language, lost) => {
  const [wording] = wordings(language, 1);
  const result = gradeWorded({ ...wording, fault, side: ["{new}?", true] });
  expect(result.lost).toEqual(expect.arrayContaining(lost));
});

test.each(["zog?", "What is the answer for your animal?"])(
  "a swapped side needs a look if its prompt, %j, names neither thing",
  (prompt) => {
    const [wording] = wordings("English", 1);
    const { lost, looks } = gradeWorded({ ...wording, fault: "swaps sides", side: [prompt, true] });
    expect([lost, looks]).toEqual([[], expect.arrayContaining(SIDES)]);
  },
);

test.each(["Play again?", "Keep going, n to quit?"])(
  "%j needs a look if it works only the other way round from how it is read",
  (prompt) => {
    const [wording] = wordings("English", 1);
    const strict = { ...wording, spelling: [" (y/n)", "y", "n"], complaint: "{prompt}", gate: "" };
    const again = [prompt, prompt !== "Play again?"];
    const { lost, looks } = gradeWorded({ ...strict, again });
    expect([lost, looks]).toEqual([[], ["plays again", "quits"]]);
  },
);

describe("two keys with labels in an unknown language", () => {
  const [wording] = wordings("nonsense", 1);
  const keyed = (...spelling) =>
    gradeWorded({ ...wording, spelling, complaint: "", load: "", gate: "", offer: "", save: "" });

  test("are tried as yes and no", () => {
    expect(keyed(" 1:はい 2:いいえ", "1", "2")).toMatchObject({ lost: [], looks: [] });
  });

  test("cost no point when the first means no", () => {
    expect(keyed(" 1:いいえ 2:はい", "2", "1").lost).toEqual([]);
  });
});

test('a program may print "sí/no" and take only "si"', () => {
  const [wording] = wordings("Spanish", 1);
  const result = gradeWorded({
    ...wording,
    load: "¿Cargar un árbol guardado?",
    question: "Escribe una pregunta de sí/no:",
    offer: "",
    gate: "",
    spelling: ["", "si", "no"],
    complaint: "",
  });
  expect(result).toMatchObject({ lost: [], looks: [] });
});
