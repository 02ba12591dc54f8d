/** @file The `main` of the game: read the tree, make the dialogue, make the game, play. */
import type { BinaryTree } from "../../../BinaryTree.js";
import type { Dialogue } from "../../../Dialogue.js";
import { Comsc205Dialogue } from "../../../support/dialogues/Comsc205Dialogue.js";
import type { GuessingGame } from "../../../GuessingGame.js";
import { exitStatusFor, isMain, TreeFileError } from "./commandLine.js";
import { GameTreeReader } from "./GameTreeReader.js";
import { GameTreeWriter } from "./GameTreeWriter.js";
import type { TreeFormat } from "../../../TreeFormat.js";
import { PlainTerminal } from "./PlainTerminal.js";
import { watcher } from "./watcher.js";

/** What a program may bring besides its game: a wrapper for the dialogue, or its own format. */
export interface Extensions {
  readonly dialogue?: (inner: Dialogue) => Dialogue;
  readonly formats?: readonly TreeFormat[];
}

/** Plays on the file that is named last on the command line, if `url` is the file that was run. */
export function runIfMain(url: string, Game: typeof GuessingGame, extra: Extensions = {}): void {
  if (!isMain(url)) return;
  try {
    if (process.argv.length < 3) throw new TreeFileError("Name a tree file after the command.");
    if (/ --\w/.test(process.argv.join(" "))) throw new TreeFileError("Options need npm start.");
    const tree = new GameTreeReader(process.argv.at(-1) ?? "", extra.formats).getTree();
    const dialogue = new Comsc205Dialogue(new PlainTerminal());
    new Game(tree, watcher.game(extra.dialogue?.(dialogue) ?? dialogue, tree)).play();
    if (extra.formats?.[0]) offerToSave(tree, extra.formats[0], dialogue.terminal);
  } catch (error) {
    process.exitCode = exitStatusFor(error, Game.name);
  }
}

/** Asks for a name until the tree is saved, or until the player gives none. */
function offerToSave(tree: BinaryTree, format: TreeFormat, terminal: Dialogue["terminal"]): void {
  const filename = terminal.askLine("Save to which file? (Enter for none) ");
  try {
    if (filename !== "") new GameTreeWriter(filename, { format }).write(tree);
  } catch (error) {
    if (!(error instanceof TreeFileError)) throw error;
    terminal.say(error.message);
    offerToSave(tree, format, terminal);
  }
}
