/** The programs on Windows' own Node, in a console, under Wine. `.ci/windows-node` sets that up. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import pty from "@lydell/node-pty";
import { expect, test } from "vitest";
import { folderWith } from "./helpers/folder.js";
import { GAME_TREE, LEARNER, PETS_FILE, watchTerminal } from "./helpers/programs.js";

const HOME = path.join(process.env.XDG_CACHE_HOME ?? `${os.homedir()}/.cache`, "twenty-questions");
const NODE = `${HOME}/windows-node/node.exe`;

const onWindows = (file) => `Z:${file.replaceAll("/", "\\")}`;

/** Runs Windows Node in a console, whose code page is 437, as on an American PC. */
function inConsole(folder, script, ...args) {
  expect(fs.existsSync(NODE), "Run .ci/windows-node first.").toBe(true);
  const env = {
    ...process.env,
    WINEPREFIX: `${HOME}/wine`,
    WINEDEBUG: "-all",
    LANG: "C.UTF-8",
    TERM: "xterm",
  };
  const command = ["cmd", "/c", onWindows(NODE), onWindows(script), ...args];
  return watchTerminal(pty.spawn("wine", command, { cwd: folder.dir, env, cols: 120, rows: 40 }));
}

/** Answers each prompt once its last word is on the screen. Wine draws spaces as cursor moves. */
async function converse(game, ...steps) {
  for (const [word, keys] of steps) {
    await game.sees(word);
    game.type(`${keys}\r`);
  }
}

const TEACH = [
  ["fly?", "y"],
  ["parrot?", "n"],
  ["of?", "piñta\x1b[D\x1b[Da"],
  [">", "¿Cuelga?"],
  ["piñata?", "y"],
];
const TAUGHT = PETS_FILE.replace("parrot", "#Q:¿Cuelga?\npiñata\nparrot");

test("it plays, learns an accented thing, draws it, traces it and saves it", async () => {
  const folder = folderWith({ "pets.dat": PETS_FILE });
  const game = inConsole(folder, LEARNER, "pets", "--show-tree", "--trace", "round.html");
  await converse(game, ...TEACH, ["again?", "n"], ["discard)", "sub/"], ["discard)", ""]);
  await game.ended;
  expect(game.output).toContain("└─");
  expect([folder.list(), folder.read("pets.dat")]).toEqual([["pets.dat", "round.html"], TAUGHT]);
  expect(folder.read("round.html")).toContain('this.yes now holds \\"¿Cuelga?');

  const drawing = inConsole(folder, GAME_TREE, "draw", "*.DAT");
  await drawing.ended;
  expect(drawing.output).toMatch(/├─[^]*\[piñata\]/);
});

test("lessons are found under another letter case, and a save waits for a file that is open", async () => {
  const hold =
    'require("fs").openSync("pets.dat"); console.log("holding"); process.stdin.once("data", process.exit);';
  const folder = folderWith({ "pets.dat": PETS_FILE, "hold.cjs": hold });
  const first = inConsole(folder, LEARNER, "PETS.DAT");
  await converse(first, ...TEACH, ["again?", "n"], ["discard)", "quit"]);
  await first.ended;

  const holder = inConsole(folder, folder.path("hold.cjs"));
  await holder.sees("holding");
  const game = inConsole(folder, LEARNER, "pets.dat");
  await converse(game, ["discard)", "yes"], ["fly?", "quit"], ["discard)", ""]);
  await game.sees("discard)");
  expect(game.output).toMatch(/another.*program.*has.*this.*file.*open/);

  holder.type("\r");
  await holder.ended;
  game.type("\r");
  await game.ended;
  expect([folder.list(), folder.read("pets.dat")]).toEqual([["hold.cjs", "pets.dat"], TAUGHT]);
});
