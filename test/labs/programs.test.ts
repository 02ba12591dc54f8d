/** A lab's last line makes it a program, with all the comforts and no code for them. */
import { expect, test } from "vitest";
import { folderWith, ROOT } from "../helpers/folder.js";
import { PETS_FILE, run } from "../helpers/programs.js";
import { CSC236 } from "../helpers/sampleRuns.js";
import { words } from "../helpers/ScriptedTerminal.js";
import { AGAIN, PARROT_WINS, script, teach } from "../helpers/scripts.js";

const lab = (name) => `${ROOT}/dist/labs/${name}.js`;

test("back takes a point off the score", () => {
  const answers = script(
    PARROT_WINS,
    AGAIN,
    PARROT_WINS,
    "back",
    teach("bat", "Is it furry?", "y"),
  );
  const { stdout } = run(folderWith({ f: PETS_FILE }), [lab("ScoreKeepingGame"), "f"], answers);
  expect(stdout.match(/me \d, you \d/g)).toEqual(["me 1, you 0", "me 2, you 0", "me 1, you 1"]);
});

test("an answer that was taken back is not given as a reason", () => {
  const { stdout } = run(
    folderWith({ f: PETS_FILE }),
    [lab("ExplainingDialogue"), "f"],
    "n, back, y, y",
  );
  expect(stdout).toContain("you said\n  yes to: Does it fly?\nI got it");
});

test("a file in the new format is played, and saved in that format", () => {
  const folder = folderWith({ f: "N ant\n Big?\nY ox\n" });
  run(folder, [lab("PathFormat"), "f"], "y, n, eel, Wet?, y, n,");
  expect(folder.read("f")).toBe(" Big?\nY Wet?\nN ant\nYY eel\nYN ox\n");
});

test("forgetting is saved like any lesson, even away from the round's path", () => {
  const folder = folderWith({ f: PETS_FILE });
  run(folder, [lab("ForgettingGame"), "f"], "y, y, dog, n,");
  expect(folder.read("f")).toBe("#C:Pets\n#Q:Does it fly?\nparrot\ncat\n");
});

test("BinTree gives the example run, and stops quietly if input ends", () => {
  expect(words(run(folderWith(), [lab("BinTree")], CSC236.answers).stdout)).toBe(
    words(CSC236.transcript()),
  );
  expect(run(folderWith(), [lab("BinTree")], ", y")).toMatchObject({ status: 0, stderr: "" });
});
