/** A file that is not UTF-8 has its encoding guessed. A wrong guess must do no harm. */
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../helpers/folder.js";
import { runHere } from "../../helpers/inProcess.js";
import { GAME_TREE, LEARNER, run, startInTerminal, typed } from "../../helpers/programs.js";
import { SAVE, script, STOP, teach } from "../../helpers/scripts.js";

const western = (text) => Buffer.from(text, "latin1");

/** The detector takes this for MacRoman, in which it says "cafÈ". */
const CAFE = "Is it an animal?\r\n\tDoes it bark?\r\n\t\tdog\r\n\t\tcat\r\n\tcafé\r\n";
const withLesson = (thing) => CAFE.replace("\tcafé", `\tWet?\r\n\t\t${thing}\r\n\t\tcafé`);
const lesson = (thing) => ["n", ...teach(thing, "Wet?", "y")];
const WESTERN = ["--encoding", "windows-1252"];

const cafe = () => folderWith({ "f.txt": western(CAFE) });
const bytesIn = (folder) => folder.list().map((name) => fs.readFileSync(folder.path(name)));
const play = (folder, answers, ...flags) => runHere(folder, [LEARNER, "f.txt", ...flags], answers);

test("the notice shows the first word in doubt, with its line, and names --encoding", async () => {
  const { stderr } = await play(cafe(), "");
  expect(stderr).toMatch(/as macintosh\. That gives "cafÈ" on line 5\..*--encoding windows-1252/);
});

test.each(["windows-1252", "CP1252", "latin1"])("--encoding %s ends the doubt", async (name) => {
  const game = await play(cafe(), "n", "--encoding", name);
  expect(game).toMatchObject({ stdout: expect.stringContaining("Is it a café?"), stderr: "" });
  const things = await runHere(cafe(), [GAME_TREE, "things", "f.txt", `--encoding=${name}`]);
  expect(things).toMatchObject({ stdout: "café\ncat\ndog\n", stderr: "" });
});

test("--encoding leaves a file in UTF-8 alone, and lists the names that it takes", async () => {
  const folder = folderWith({ "f.txt": CAFE });
  expect((await play(folder, "n", ...WESTERN)).stdout).toContain("Is it a café?");
  expect(await play(folder, "", "--encoding", "ansi")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no --encoding "ansi".*windows-1252/),
  });
});

test("--encoding utf-8 finds the line with a stray byte", async () => {
  const folder = folderWith({
    "f.txt": Buffer.concat([Buffer.from("Groß?\n\tBär\n"), western("\tcafé\n")]),
  });
  expect((await play(folder, "", "--encoding", "utf-8")).stderr).toMatch(/^f\.txt:3: .*Retype it/);
});

test("a lesson in plain letters is saved in place, beside the old bytes", async () => {
  const folder = cafe();
  await play(folder, script(lesson("eel"), STOP, SAVE));
  expect(bytesIn(folder)).toEqual([western(withLesson("eel"))]);
});

test("a recovery file keeps the old bytes, and is restored under the right encoding", async () => {
  const folder = cafe();
  run(folder, [LEARNER, "f.txt"], script(lesson("eel")));
  expect(bytesIn(folder)).toEqual([western(CAFE), western(withLesson("eel"))]);

  const game = startInTerminal(folder, [LEARNER, "f.txt", ...WESTERN]);
  await game.sees("Restore them?");
  game.type(typed(script("yes", "quit", SAVE)));
  await game.ended;
  expect(game.output).toContain("café");
  expect(bytesIn(folder)).toEqual([western(withLesson("eel"))]);
});

test("convert keeps the bytes of a guess, and writes UTF-8 once it is confirmed", async () => {
  const folder = cafe();
  const convert = [GAME_TREE, "convert", "f.txt", "g", "--to", "indented", "--force"];
  expect((await runHere(folder, convert)).stderr).toContain("--encoding");
  expect(bytesIn(folder)[1]).toEqual(western(CAFE));
  await runHere(folder, [...convert, ...WESTERN]);
  expect(folder.read("g")).toBe(CAFE);
});

describe("a lesson that the encoding cannot hold", () => {
  test.each(["猫", "jalapeño"])("is declined in a script, if it was guessed: %s", async (thing) => {
    const folder = cafe();
    const { stdout } = await play(folder, script(lesson(thing), STOP, SAVE));
    expect(stdout).toMatch(/cannot learn this.*"[猫ñ]".*--encoding/);
    expect(bytesIn(folder)).toEqual([western(CAFE)]);
  });

  test("is saved to a copy in UTF-8 if the encoding was stated", async () => {
    const folder = cafe();
    const { stdout } = await play(folder, script(lesson("猫"), STOP, SAVE), ...WESTERN);
    expect(stdout).toMatch(/windows-1252.* has no "猫"/);
    expect(bytesIn(folder)).toEqual([Buffer.from(withLesson("猫")), western(CAFE)]);
  });

  test("changes the file's own encoding only after a yes", async () => {
    const folder = cafe();
    const { stdout } = await play(folder, script(lesson("猫"), STOP, "f.txt", "yes"), ...WESTERN);
    expect(stdout).toContain("Replace it? yes");
    expect(folder.read("f.txt")).toBe(withLesson("猫"));
  });

  test("is asked for again at a keyboard, as soon as it is typed", async () => {
    const folder = cafe();
    const game = startInTerminal(folder, [LEARNER, "f.txt"]);
    await game.sees("1. Is it an animal?");
    game.type(typed(script("n", "n", "jalapeño")));
    await game.sees('cannot add "ñ"');
    game.type(typed(script("jalapeno", "Wet?", "y", STOP, SAVE)));
    await game.ended;
    expect(bytesIn(folder)).toEqual([western(withLesson("jalapeno"))]);
  });
});
