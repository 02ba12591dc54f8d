/** @file The `main` of the game: read the tree, make the dialogue, make the game, play. */
import type { Dialogue } from "../../../Dialogue.js";
import type { GuessingGame } from "../../../GuessingGame.js";
import { exitStatusFor, isMain, TreeFileError } from "../common/commandLine.js";
import { Comsc205Dialogue } from "../common/Comsc205Dialogue.js";
import { PlainTerminal } from "../common/PlainTerminal.js";
import { GameTreeReader } from "./GameTreeReader.js";

/** What a program may bring besides its game. */
interface Extensions {
  /** Given the usual dialogue, returns the one to use instead. */
  readonly dialogue?: (inner: Dialogue) => Dialogue;
}

/** Starts the game when its file is run with `node`, but not when another file imports it. */
export function runIfMain(url: string, Game: typeof GuessingGame, extra: Extensions = {}): void {
  try {
    if (isMain(url)) main(Game, extra);
  } catch (error) {
    process.exitCode = exitStatusFor(error, Game.name);
  }
}

/** Plays on the tree file that is named last on the command line. */
function main(Game: typeof GuessingGame, extra: Extensions): void {
  const filename = process.argv.slice(2).at(-1);
  if (filename === undefined) throw new TreeFileError("Name a tree file after the command.");

  const tree = new GameTreeReader(filename).getTree();
  let dialogue: Dialogue = new Comsc205Dialogue(new PlainTerminal());
  if (extra.dialogue !== undefined) dialogue = extra.dialogue(dialogue);
  const game = new Game(tree, dialogue);
  game.play();
}
