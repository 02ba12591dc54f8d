/** What is different at a keyboard: line editing, commands in a lesson, and second thoughts. */
import { expect, test } from "vitest";
import { plainText } from "../../../src/support/text/plainText.js";
import { folderWith } from "../../helpers/folder.js";
import {
  GAME,
  LEARNER,
  PETS_FILE,
  run,
  startInTerminal,
  TEACH_BAT,
  typed,
} from "../../helpers/programs.js";
import { AGAIN, SAVE, script, STOP, teach, TO_PARROT } from "../../helpers/scripts.js";

const [LEFT, HOME, END, BACKSPACE] = ["\x1b[D", "\x1b[H", "\x1b[F", "\x7f"];

/** Pastes all the answers at once. Returns what was shown, and the lesson that was saved. */
async function paste(answers, variables) {
  const folder = folderWith({ "pets.dat": PETS_FILE });
  const game = startInTerminal(folder, [LEARNER, "pets.dat"], variables);
  await game.sees("Does it fly?");
  game.type(typed(answers).replaceAll("\n", "\r"));
  const status = await game.ended;
  const lesson = /fly\?\n#Q:(.*)\n(.*)\nparrot/.exec(folder.read("pets.dat"))?.slice(1);
  return { shown: plainText(game.output), lesson, status, files: folder.list() };
}

test("the arrows, Home, End and Backspace edit the line, in any script", async () => {
  const { lesson } = await paste(
    `y, n, pengin${LEFT}${LEFT}u, s it 猫🐈${BACKSPACE}${HOME}I${END}?, y, n,`,
  );
  expect(lesson).toEqual(["Is it 猫?", "penguin"]);
});

test("Backspace and the arrows treat a joined emoji, a flag or an accent as one character", async () => {
  const { lesson } = await paste(
    `y, n, bat👨‍👩‍👧${BACKSPACE}, Is it e\u0301${BACKSPACE}🇳🇴${LEFT}from ${END}?, y, n,`,
  );
  expect(lesson).toEqual(["Is it from 🇳🇴?", "bat"]);
});

test("a terminal that cannot edit still plays", async () => {
  const { lesson, shown } = await paste(`${TEACH_BAT}, n,`, { TERM: "dumb" });
  expect([lesson, shown.includes("Saved")]).toEqual([["Is it furry?", "bat"], true]);
});

test("back goes from the side to the question, to the thing, to the guess", async () => {
  const { lesson } = await paste(
    `y, n, back, n, owl, back, bat, Is it wise?, back, Is it furry?, y, n,`,
  );
  expect(lesson).toEqual(["Is it furry?", "bat"]);
});

test("help says how to teach a thing called back, and that works", async () => {
  const { lesson, shown } = await paste(`y, n, help, "back", Is it yours?, y, n,`);
  expect([shown.includes("put it in quotation marks"), lesson]).toEqual([
    true,
    ["Is it yours?", "back"],
  ]);
});

test("quit works in the middle of a lesson", async () => {
  expect(await paste("y, n, bat, quit")).toMatchObject({ status: 0, files: ["pets.dat"] });
});

test.each(["How many legs has it?", "Is it red or blue?"])(
  "%s is asked for again, once",
  async (question) => {
    expect((await paste(`y, n, bat, ${question}, Is it furry?, y, n,`)).lesson[0]).toBe(
      "Is it furry?",
    );
    expect((await paste(`y, n, bat, ${question}, ${question}, y, n,`)).lesson[0]).toBe(question);
  },
);

test("one yes or no too many is not learned as a thing or a question", async () => {
  expect((await paste("y, n, n, bat, yes, Is it furry?, y, n,")).lesson).toEqual([
    "Is it furry?",
    "bat",
  ]);
});

test("a script's text stays text, and it meets no extra prompt", () => {
  const folder = folderWith({ f: PETS_FILE });
  const first = [...TO_PARROT, ...teach("quit", "How many?", "y")];
  const second = [...TO_PARROT, "y", ...teach('"help"', "back", "y")];
  run(folder, [LEARNER, "f"], script(first, AGAIN, second, STOP, SAVE));
  expect(folder.read("f")).toContain('#Q:How many?\n#Q:back\n"help"\nquit\nparrot');
});

test("yeah, yep, nope and nah are answers, even at the save prompt", async () => {
  const { lesson, files } = await paste("yeah, Nope, bat, Is it furry?, yep, nah, yeah");
  expect([lesson, files]).toEqual([["Is it furry?", "bat"], ["pets.dat"]]);
});

test("Ctrl-C says where the lessons are", async () => {
  const { shown, status, files } = await paste(`${TEACH_BAT}, \x03`);
  expect([status, shown]).toEqual([130, expect.stringContaining(files[1])]);
});

test("on 80 by 24, the commands are still in sight after the zoo's list", async () => {
  const game = startInTerminal(folderWith(), [GAME, "zoo"]);
  await game.sees("1. Is it a mammal?");
  expect(game.output.split("\n").slice(-24).join()).toContain("back, open, quit or help");
});

test("a list that fills the screen is shown once, and again when asked", async () => {
  const game = startInTerminal(folderWith(), [GAME, "zoo"]);
  await game.sees("1. Is it a mammal?");
  game.type("y\ry\ry\ry\ry\ry\r");
  await game.sees("Type list to see them.");
  expect(game.output.match(/zebra\b/g)).toHaveLength(1);
  game.type("list\r");
  await game.sees("zebra");
});

test("open takes a number from the list, and the tree says what it is about", async () => {
  const { shown } = await paste("open 4, quit");
  expect(shown).toContain("excuses.dat: Why the homework is late\n");
});

test("after the window is narrowed, the list and the editor use its new width", async () => {
  const question = "Does it have remarkably long whiskers?";
  const folder = folderWith({ f: `${question}\n\tSiamese cat\n\telectric eel\n` });
  const game = startInTerminal(folder, [GAME, "f"]);
  await game.sees("whiskers?");
  game.child.resize(20, 24);
  game.type(`yy${BACKSPACE}\r`);
  await game.sees("\x1b[2A"); // The prompt now takes three rows, and is redrawn from the first.
  game.type("y\ry\r");
  await game.sees("  electric eel\r\n  Siamese cat\r\n");
});

test("a narrow window breaks lines between words", async () => {
  const folder = folderWith({ f: "Does it have remarkably long whiskers?\n\tcat\n\teel\n" });
  const game = startInTerminal(folder, [GAME, "f"], undefined, { cols: 24 });
  await game.sees("whiskers?");
  expect(plainText(game.output)).toMatch(
    /^Welcome to Twenty\nQuestions!\n[^]*1\. Does it have\nremarkably long\nwhiskers\?/,
  );
});
