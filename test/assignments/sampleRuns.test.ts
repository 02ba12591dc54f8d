import { expect, test } from "vitest";
import { folderWith } from "../helpers/folder.js";
import { LEARNER, run } from "../helpers/programs.js";
import { CPS100, CSC236 } from "../helpers/sampleRuns.js";
import { words } from "../helpers/ScriptedTerminal.js";

test("--course cps100 gives the example run, and saves the tree that the handout prints", () => {
  const folder = folderWith();
  const { stdout, stderr } = run(
    folder,
    [LEARNER, "--course", "cps100"],
    `animal.dat, ${CPS100.answers},`,
  );
  expect(words(stdout)).toContain(`${words(CPS100.transcript())} Save to which file?`);
  expect(stderr).toBe("");
  expect(folder.read("animal.dat").replace(/^#C:.+\n/, "")).toBe(CPS100.savedTree());
});

test("--course csc236 gives the example run, from its one-question tree", () => {
  const { stdout } = run(
    folderWith(),
    [LEARNER, "--course", "csc236", "--no-save"],
    CSC236.answers,
  );
  expect(words(stdout)).toBe(words(CSC236.transcript()));
});

test.each([
  ["comsc205", "n, cod, Does it swim?, y, n,"],
  ["cps100", "n, cod, Does it swim?, n,"],
  ["csc236", ", n, cod, Does it swim?, n,"],
])(
  "every course plays the FILE it is given, learns on the yes side, and offers to save: %s",
  (course, answers) => {
    const folder = folderWith({ "pets.txt": "cat\n" });
    run(folder, [LEARNER, "pets.txt", "--course", course], answers);
    expect(folder.read("pets.txt")).toBe("Does it swim?\n\tcod\n\tcat\n");
  },
);
