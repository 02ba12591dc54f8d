/** @file The `main` of the game: ask for a file, read it, play, and save. */
import fs from "node:fs";
import { Cps100Dialogue } from "../../../../../src/support/dialogues/Cps100Dialogue.js";
import type { GuessingGame } from "../../../../../src/GuessingGame.js";
import {
  exitStatusFor,
  isMain,
  TreeFileError,
} from "../../../../../src/tools/exercise/standIns/commandLine.js";
import { PlainTerminal } from "../../../../../src/tools/exercise/standIns/PlainTerminal.js";
import { GameTreeReader } from "../../../../../src/tools/exercise/standIns/GameTreeReader.js";
import { watcher } from "../../../../../src/tools/exercise/standIns/watcher.js";
import { FORMATS } from "./builtInFormats.js";
import {
  GameTreeWriter,
  isSample,
} from "../../../../../src/tools/exercise/standIns/GameTreeWriter.js";

/** Refuses a thing that would turn into a question when the tree is saved and read again. */
class CarefulTerminal extends PlainTerminal {
  /** Asks as before, and again if the answer starts with `#Q:`. */
  override askText(prompt: string, role: string): string {
    const text = super.askText(prompt, role);
    if (!text.toUpperCase().startsWith("#Q:")) return text;
    this.say('Please type it without "#Q:", which marks the questions in a file.');
    return this.askText(prompt, role);
  }
}

const terminal = new CarefulTerminal();

/** Starts the game when its file is run with `node`, but not when another file imports it. */
export function runIfMain(url: string, Game: typeof GuessingGame): void {
  try {
    if (isMain(url)) main(Game);
  } catch (error) {
    process.exitCode = exitStatusFor(error, Game.name);
  }
}

/** Plays on one file after another, and saves each tree before it moves on. */
function main(Game: typeof GuessingGame): void {
  do {
    listFiles();
    let filename = "";
    const tree = untilItWorks(() => {
      filename = terminal.askText("file: ", "name of a file");
      return new GameTreeReader(filename).getTree();
    });
    new Game(tree, watcher.game(new Cps100Dialogue(terminal), tree)).play();
    const usual = isSample(filename) ? "learned.dat" : filename;
    untilItWorks(() => {
      const typed = terminal.askLine(`Save to which file? [${usual}, or "no"] `);
      if (/^no?$/i.test(typed)) return;
      new GameTreeWriter(typed === "" ? usual : typed, { format: FORMATS[0] }).write(tree);
    });
  } while (terminal.askYesNo("Read another file? [y/n] "));
}

/** Shows each `.dat` file in this folder, with its description. */
function listFiles(): void {
  for (const name of fs.readdirSync(".").filter((one) => one.endsWith(".dat"))) {
    try {
      terminal.say(`${name}  ${/^\s*#C:(.*)/.exec(fs.readFileSync(name, "utf8"))?.[1] ?? ""}`);
    } catch {
      terminal.say(`${name}  (cannot be read)`);
    }
  }
}

/** Calls `action`. Each time that it finds a bad file, this says why and calls it again. */
function untilItWorks<Result>(action: () => Result): Result {
  for (;;) {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof TreeFileError)) throw error;
      terminal.say(error.message);
    }
  }
}
