/** @file The `main` of the game: read the tree in the lab's format, play, and offer to save. */
import fs from "node:fs";
import { BinaryTree } from "../../../BinaryTree.js";
import type { GuessingGame } from "../../../GuessingGame.js";
import { exitStatusFor, isMain, readText, TreeFileError } from "../common/commandLine.js";
import { Comsc205Dialogue } from "../common/Comsc205Dialogue.js";
import { PlainTerminal } from "../common/PlainTerminal.js";
import { Lines, type TreeFormat } from "./TreeFormat.js";

const terminal = new PlainTerminal();

/** Starts the game when its file is run with `node`, but not when another file imports it. */
export function runIfMain(
  url: string,
  Game: typeof GuessingGame,
  extra?: { formats: [TreeFormat] },
): void {
  try {
    if (isMain(url)) main(Game, extra?.formats[0]);
  } catch (error) {
    process.exitCode = exitStatusFor(error, Game.name);
  }
}

/** Plays on the tree file that is named last on the command line. */
function main(Game: typeof GuessingGame, format: TreeFormat | undefined): void {
  const filename = process.argv.slice(2).at(-1);
  if (filename === undefined || format === undefined) {
    throw new TreeFileError('This game needs a file and its format. Start it with "npm start".');
  }
  const tree = readTree(filename, format);
  const game = new Game(tree, new Comsc205Dialogue(terminal));
  game.play();
  offerToSave(tree, format);
}

/** Has `format` read the whole file, once it has recognised the first three lines. */
function readTree(filename: string, format: TreeFormat): BinaryTree {
  const text = readText(filename);
  const lines = new Lines(text, filename);
  const [first = "", ...next] = text.trim().split(/\s*\n\s*/, 3);
  if (!format.recognises(first, next)) {
    throw lines.error(`this is not a "${format.name}" file. Compare it with the one in README.md.`);
  }
  const root = format.read(lines);
  if (lines.take() !== undefined) {
    throw lines.error("the tree has already ended. Remove this line.");
  }
  return new BinaryTree(root);
}

/** Saves only under a name that the player types, so a faulty format cannot spoil the sample. */
function offerToSave(tree: BinaryTree, format: TreeFormat): void {
  const filename = terminal.askLine("Save to which file? (Enter for none) ");
  if (filename === "") return;
  const text = `${format.write(tree).join("\n")}\n`;
  try {
    fs.writeFileSync(filename, text);
  } catch {
    terminal.say(`${filename}: I cannot write this file. Try another name.`);
    offerToSave(tree, format);
  }
}
