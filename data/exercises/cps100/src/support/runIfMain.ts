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
import { Lines } from "../../../../../src/support/formats/Lines.js";
import {
  GameTreeReader,
  readText,
  takeDescription,
} from "../../../../../src/tools/exercise/standIns/GameTreeReader.js";
import { watcher } from "../../../../../src/tools/exercise/standIns/watcher.js";
import { Saver } from "../../../../../src/tools/exercise/standIns/Saver.js";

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
  if (!isMain(url)) return;
  try {
    main(Game);
  } catch (error) {
    process.exitCode = exitStatusFor(error, Game.name);
  }
}

/** Plays on one file after another. */
function main(Game: typeof GuessingGame): void {
  do {
    listFiles();
    playOneFile(Game);
  } while (terminal.askYesNo("Read another file? [y/n] "));
}

/** Asks for a file until one can be read. Then it plays on that tree, and offers to save it. */
function playOneFile(Game: typeof GuessingGame): void {
  let filename = "";
  let reader: GameTreeReader | undefined;
  while (reader === undefined) {
    filename = terminal.askText("file: ", "name of a file");
    reader = tryToRead(filename);
  }
  const tree = reader.getTree();
  const dialogue = watcher.game(new Cps100Dialogue(terminal), tree);
  const game = new Game(tree, dialogue);
  const saver = new Saver(tree, filename, reader.getStyle(), terminal);
  try {
    game.play();
    saver.offerToSave();
  } finally {
    saver.warnIfUnsaved();
  }
}

/** Reads the file, or says what is wrong with it and returns undefined. */
function tryToRead(filename: string): GameTreeReader | undefined {
  try {
    return new GameTreeReader(filename);
  } catch (error) {
    if (!(error instanceof TreeFileError)) throw error;
    terminal.say(error.message);
    return undefined;
  }
}

/** Shows each `.dat` file in this folder, with its description. */
function listFiles(): void {
  for (const filename of fs.readdirSync(".")) {
    if (filename.endsWith(".dat")) terminal.say(`${filename}  ${descriptionIn(filename)}`);
  }
}

/** What the file's `#C:` line says. This does not read the tree, so it works before `read` does. */
function descriptionIn(filename: string): string {
  try {
    const lines = new Lines(readText(filename), filename);
    return takeDescription(lines);
  } catch {
    return "(cannot be read)";
  }
}
