/** @file The `main` of the game: read the tree, make the dialogue, make the game, play. */
import type { Dialogue } from "../../../Dialogue.js";
import { Comsc205Dialogue } from "../../../support/dialogues/Comsc205Dialogue.js";
import type { GuessingGame } from "../../../GuessingGame.js";
import type { TreeFormat } from "../../../TreeFormat.js";
import { exitStatusFor, isMain, TreeFileError } from "./commandLine.js";
import { GameTreeReader } from "./GameTreeReader.js";
import { PlainTerminal } from "./PlainTerminal.js";
import { Saver } from "./Saver.js";
import { watcher } from "./watcher.js";

/** What a program may bring besides its game: a wrapper for the dialogue, or its own format. */
export interface Extensions {
  readonly dialogue?: (inner: Dialogue) => Dialogue;
  readonly formats?: readonly TreeFormat[];
}

/** Starts the game when its file is run with `node`, but not when another file imports it. */
export function runIfMain(url: string, Game: typeof GuessingGame, extra: Extensions = {}): void {
  if (!isMain(url)) return;
  try {
    main(Game, extra);
  } catch (error) {
    process.exitCode = exitStatusFor(error, Game.name);
  }
}

/** Plays on one file. A program that brings its own format saves, too. */
function main(Game: typeof GuessingGame, extra: Extensions): void {
  const filename = filenameFromCommand();
  const reader = new GameTreeReader(filename, extra.formats);
  const tree = reader.getTree();

  const terminal = new PlainTerminal();
  let dialogue: Dialogue = new Comsc205Dialogue(terminal);
  if (extra.dialogue !== undefined) dialogue = extra.dialogue(dialogue);
  const game = new Game(tree, watcher.game(dialogue, tree));
  if (extra.formats === undefined) {
    game.play();
    return;
  }

  const saver = new Saver(tree, filename, reader.getStyle(), terminal);
  try {
    game.play();
    saver.offerToSave();
  } finally {
    saver.warnIfUnsaved();
  }
}

/** The last word of the command, so that `npm start mine.txt` plays on that file. */
function filenameFromCommand(): string {
  const words = process.argv.slice(2); // The first two are Node and the program.
  for (const word of words) {
    if (word.startsWith("--")) throw new TreeFileError("Options need npm start.");
  }
  const filename = words.at(-1);
  if (filename === undefined) throw new TreeFileError("Name a tree file after the command.");
  return filename;
}
