import { expect, test } from "vitest";
import { plainText } from "../../../src/support/text/plainText.js";
import { folderWith } from "../../helpers/folder.js";
import { GAME, LEARNER, PETS_FILE, run, startInTerminal, typed } from "../../helpers/programs.js";

const pets = () => folderWith({ "pets.dat": PETS_FILE });

test("a terminal shows what the tree is about, and then just what a pipe's transcript shows", async () => {
  const game = startInTerminal(pets(), [GAME, "pets.dat"]);
  const steps = [
    ["fly? ", "n"],
    ["bark? ", "back"],
    ["fly? ", "y"],
    ["parrot? ", "y"],
    ["again? ", "n"],
  ];
  for (const [prompt, answer] of steps) {
    await game.sees(prompt);
    game.type(`${answer}\n`);
  }
  expect(await game.ended).toBe(0);
  const piped = run(pets(), [GAME, "pets.dat"], "n, back, y, y, n").stdout;
  expect(plainText(game.output)).toBe(`pets.dat: Pets\n${piped}`);
});

test("a terminal has colour unless NO_COLOR is set", async () => {
  const game = startInTerminal(pets(), [GAME, "pets.dat"], {});
  await game.sees("Does it fly?");
  expect(game.output).toContain("\x1b[32mWelcome");
});

test("typed text survives: !!, long non-Latin lines, and an arrow key pressed by mistake", async () => {
  const folder = pets();
  const game = startInTerminal(folder, [LEARNER, "pets.dat"]);
  const question = "飛".repeat(600);
  await game.sees("Does it fly?");
  game.type(typed(`y, n, !!, ${question}\x1b[D, y, n,`));
  await game.ended;
  expect(folder.read("pets.dat")).toContain(`#Q:${question}\n!!\nparrot`);
});
