/** The small keyboard, readers and mains, tried inside solved starters. */
import fs from "node:fs";
import { expect, test } from "vitest";
import { run, shell, start, startInTerminal, typed } from "../../helpers/programs.js";
import { solvedStarter, type, withMistake } from "./project.js";
import {
  AGAIN,
  DISCARD,
  RIGHT_GUESS,
  SAVE,
  script,
  STOP,
  WRONG_GUESS,
} from "../../helpers/scripts.js";

const LEARNER = "dist/UnrestrictedGuessingGame.js";

async function built(name) {
  const folder = solvedStarter(name);
  expect(await type(folder, "npm run build")).toEqual({ ok: true, output: "" });
  return folder;
}

/** Starts `program` on a file with each content, and expects each refusal. */
function expectRefusals(folder, program, refusals) {
  for (const [content, message] of refusals) {
    folder.write("f", content);
    const { status, stderr } = run(folder, [program, "f"]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).not.toContain("    at ");
  }
}

test("the keyboard takes typed and piped answers, and the reader explains a bad file", async () => {
  const folder = await built("comsc205");
  folder.write("f", "\ufeffBig?\r\n\tox\r\n\r\n\télan");

  const typing = startInTerminal(folder, [LEARNER, "f"]);
  // prettier-ignore
  const turns = [["Big? ", "perhaps\r"], ["yes or no.", "\x1b[DY\r"], ["an ox? ", "no\r"],
    ["thinking of? ", "\r"], ["blank", "!!\r"], ["tell a !! from an ox", "\x04"]];
  for (const [prompt, keys] of turns) {
    await typing.sees(prompt);
    typing.type(keys);
  }
  expect(await typing.ended).toBe(0);

  const piping = start(folder, [LEARNER, "f"]);
  await piping.sees("I know: ox, élan.\n1. Big? ");
  piping.type("n\r\nn\r\npi\ufffdata\r\n猫\r\n");
  await piping.sees("without accents");
  await piping.sees("Help me tell a 猫 from");
  piping.child.stdin.end();
  expect(await piping.ended).toBe(0);
  expect(shell(folder, `printf 'y\\ny' | node ${LEARNER} f`).stdout).toContain(
    "I got it in 2 questions!",
  );
  const endless = shell(
    folder,
    `yes | timeout 60 node ${LEARNER} f | head -1; echo \${PIPESTATUS[1]}`,
  );
  expect(endless).toMatchObject({ stdout: "Welcome to Twenty Questions!\n0\n", stderr: "" });

  const known = run(folder, [LEARNER, "f"], "n, n, ox, n, y").stdout;
  expect(known).toMatch(/I already know that one[^]*I know: ox, élan\./);
  expect(run(folder, [LEARNER]).stderr).toContain("Name a tree file");
  expect(run(folder, [LEARNER, "gone"]).stderr).toContain("gone: I cannot open this file");
  const deep = Array.from({ length: 1002 }, (_, depth) => `${"\t".repeat(depth)}Deep?`).join("\n");
  expectRefusals(folder, LEARNER, [
    ["\n", "f:1: the file is empty"],
    ["Big?\n  ox\n  ant\n", "f:2: use tabs, not spaces"],
    ["Big?\n\tWet?\n\t\teel\n\tant\n", "f:2: this question has only one answer"],
    ["Big?\n\tox\n", 'f:1: the file ends without both answers to "Big?"'],
    ["Big?\n\t\tox\n\tant\n", "f:2: this line has too many tabs"],
    [
      "Big?\n\tWet?\n\t\teel\n\t\tox\n\t\tyak\n\tant\n",
      "f:5: this line has too many tabs, or is a third",
    ],
    ["Big?\n\tox\n\tant\n\teel\n", "f:4: this line is left over"],
    [Buffer.from("\ufeffcat", "utf16le"), "not UTF-8"],
    [deep, "is too deep"],
  ]);
});

test("the cps100 main asks again after a bad name, and saves before it reads another file", async () => {
  const folder = await built("cps100");
  folder.write("pets.dat", "   #C:Pets\r\n   #Q:Big?\r\n   ox\r\n   ant\r\n");
  folder.write("short.dat", "#Q:Big?\nox\n");
  folder.write("long.dat", "ox\nant\n");
  folder.write("deep.dat", "#Q:Deep?\n".repeat(20_000));
  const badFiles = ["gone.dat", "short.dat", "long.dat", "deep.dat"];
  const teachEel = ["y", WRONG_GUESS, "#Q:eel", "eel", "Wet?"];
  const first = ["pets.dat", ...teachEel, STOP, "no/such/folder.dat", SAVE];
  const second = ["pets.dat", "y", "y", RIGHT_GUESS, STOP, "copy.dat"];
  const { stdout, status } = run(folder, [LEARNER], script(badFiles, first, AGAIN, second, STOP));
  expect(status).toBe(0);
  for (const text of [
    "pets.dat  Pets\n",
    "gone.dat: I cannot open",
    'short.dat:1: the file ends without both answers to "#Q:Big?"',
    'long.dat:1: this is not a "hash-q" file',
    "deep.dat:1001: the tree is too deep",
    'without "#Q:"',
    "no/such/folder.dat: I cannot write",
  ]) {
    expect(stdout).toContain(text);
  }
  expect(folder.read("pets.dat")).toBe("#C:Pets\r\n#Q:Big?\r\n#Q:Wet?\r\neel\r\nox\r\nant\r\n");
  expect(folder.read("copy.dat")).toBe(folder.read("pets.dat"));
});

test("a lab's own format is read, saved when a name is typed, and explains a bad file", async () => {
  const folder = await built("maybe");
  const program = "dist/MaybeNode.js";
  const answers = "perhaps, M, n, otter, Furry?, y, n, no/such/folder.txt, new.txt";
  const { stdout } = run(folder, [program, "data/maybe.txt"], answers);
  expect(stdout).toMatch(
    /Please type one of: yes, no, maybe[^]*no\/such\/folder.txt: I cannot write/,
  );
  expect(folder.read("new.txt")).toBe(
    folder.read("data/maybe.txt").replace("0: frog", "2: Furry?\n0: otter\n0: frog"),
  );
  expectRefusals(folder, program, [
    ["Big?\n\tox\n\tant\n", 'f:1: this is not a "maybe" file'],
    ["2: Big?\n\n0: ox\n", "f:3: a line is missing"],
    ["0: ox\n0: ant\n", "f:2: this line is left over"],
    ["2: Deep?\n".repeat(1001), "f:1001: the tree is too deep"],
  ]);
});

test("no slip of a student's can replace the supplied tree, or save a file that will not open", async () => {
  const folder = await built("cps100");
  const sample = folder.read("animal.dat");
  const round = ["animal.dat", "y", "y", RIGHT_GUESS, STOP];
  const careful = run(folder, [LEARNER], script(round, "./animal.dat", SAVE, STOP));
  expect(careful.stdout).toContain("./animal.dat: this tree came with the project");
  expect(folder.read("learned.dat")).toBe(sample);

  const format = "dist/HashQFormat.js";
  folder.write(format, withMistake(folder.read(format), '"#Q:" + node.text', "node.text"));
  const faulty = run(folder, [LEARNER], script(round, SAVE, DISCARD, STOP));
  expect(faulty.stdout).toContain("Make read and write agree");
  expect(["animal.dat", "learned.dat"].map(folder.read)).toEqual([sample, sample]);
});

test("a starter saves over no work unasked, and says when a lesson is dropped", async () => {
  const folder = await built("cps100");
  const teach = (thing, file = "animal.dat") => [file, "n", "n", WRONG_GUESS, thing, "Wet?", STOP];
  const play = (...answers) => run(folder, [LEARNER], script(...answers)).stdout;

  play(teach("eel"), SAVE, STOP);
  play(teach("cod"), "y", STOP);
  expect(folder.read("learned.dat")).toContain("eel");
  expect(folder.read("learned-2.dat")).toContain("cod");

  const before = ["README.md", "src/HashQFormat.ts"].map(folder.read);
  const names = folder.list();
  const careful = play(teach("eel"), "README.md", "n", "src/HashQFormat.ts", "n", "help", "quit");
  expect(careful.match(/already exists\. Replace it\?/g)).toHaveLength(2);
  expect(careful).toContain("were not saved");
  expect(["README.md", "src/HashQFormat.ts"].map(folder.read)).toEqual(before);
  expect(folder.list()).toEqual(names);

  expect(play(teach("eel").slice(0, -1))).toContain("The changes to the tree were not saved.");
  expect(play("animal.dat", "n")).not.toContain("not saved");

  folder.write("data/mine.txt", folder.read("animal.dat"));
  expect(play(teach("eel", "data/mine.txt"), SAVE, STOP)).toContain("Saved to data/mine.txt.");

  const large = `#C:${"long ".repeat(400)}\n#Q:Big?\nox\n#Q:Red?\nfox\nant\n`;
  folder.write("large.dat", large);
  folder.write("answers", typed(script(teach("eel", "large.dat"), SAVE)));
  const full = shell(folder, `ulimit -f 1; node ${LEARNER} < answers`).stdout;
  expect(full).toMatch(/Not saved\. large\.dat: .*too large/);
  expect(folder.read("large.dat")).toBe(large);
  expect(folder.list().filter((name) => name.endsWith(".tmp"))).toEqual([]);

  const game = start(folder, [LEARNER]);
  game.type(typed(script(teach("eel", "large.dat").slice(0, -1))));
  await game.sees("play again?");
  folder.write("large.dat", large.replace("fox", "edited meanwhile"));
  game.type(typed(script(STOP, SAVE, STOP)));
  await game.ended;
  expect(folder.read("large.dat")).toContain("edited meanwhile");
  expect(folder.read("learned-3.dat")).toContain("eel");
});

test("npm start plays the source as it is now, whatever its date, and says what a copy lacks", async () => {
  const folder = solvedStarter("csc236");
  const file = "src/BinTree.ts";
  const older = folder.read(file);
  folder.write(file, withMistake(older, "Are you a mammal?", "Are you discarded?"));
  expect((await type(folder, "npm start", ", y")).output).toContain("Are you discarded?");
  folder.write(file, older);
  fs.utimesSync(folder.path(file), 1, 1);
  expect((await type(folder, "npm start", ", y")).output).toContain("Are you a mammal?");

  shell(folder, "rm -r .[a-z]*");
  expect(await type(folder, "npm run build")).toEqual({ ok: true, output: "" });
  expect((await type(folder, "npm start")).output).toMatch(
    /^The hidden folder ".tools" is missing/,
  );
});
