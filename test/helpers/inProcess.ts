/** Runs a game or `game-tree` inside the test's own process, which is far quicker than a new one. */
import fs from "node:fs";
import { vi } from "vitest";
import { GuessingGame, UnrestrictedGuessingGame } from "../../src/index.js";
import { runGame } from "../../src/support/play/runIfMain.js";
import { runCommand } from "../../src/tools/runCommand.js";
import { GAME, GAME_TREE, LEARNER, typed } from "./programs.js";

const MAINS = {
  [GAME]: (args) => runGame(GuessingGame, {}, args),
  [LEARNER]: (args) => runGame(UnrestrictedGuessingGame, {}, args),
  [GAME_TREE]: runCommand,
};

/** Like `run`, for one of the three programs. */
export function runHere(folder, [program, ...args], answers = "") {
  return capturing(folder, answers, () => MAINS[program](args));
}

/** Runs `main` in `folder`. It stands in for the three standard streams, and for no other file. */
export async function capturing(folder, answers, main) {
  const { readSync, writeSync } = fs;
  const home = process.cwd();
  const output = { 1: [], 2: [] };
  let input = Buffer.from(typed(answers));
  const spies = [
    vi.spyOn(fs, "readSync").mockImplementation((descriptor, buffer, ...rest) => {
      if (descriptor !== 0) return readSync(descriptor, buffer, ...rest);
      const count = input.copy(buffer);
      input = input.subarray(count);
      return count;
    }),
    vi.spyOn(fs, "writeSync").mockImplementation((descriptor, bytes, ...rest) => {
      if (!(descriptor in output)) return writeSync(descriptor, bytes, ...rest);
      output[descriptor].push(bytes);
      return bytes.length;
    }),
  ];
  process.chdir(folder.dir);
  try {
    const status = await main();
    const [stdout, stderr] = [1, 2].map((stream) => Buffer.concat(output[stream]).toString());
    return { status, stdout, stderr };
  } finally {
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
