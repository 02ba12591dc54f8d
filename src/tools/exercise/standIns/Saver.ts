/** @file Asks where to save a tree, and replaces no other work without a yes. */
import fs from "node:fs";
import path from "node:path";
import { inspect } from "node:util";
import type { BinaryTree } from "../../../BinaryTree.js";
import type { FileStyle } from "../../../TreeFormat.js";
import { TreeFileError } from "./commandLine.js";
import { GameTreeWriter, isSample } from "./GameTreeWriter.js";
import { EndOfInput, parseYesNo, type Terminal } from "./PlainTerminal.js";

/** Looks after one tree, from the moment that it has been read. */
export class Saver {
  private readonly fileAtStart: string;
  private readonly treeAtStart: string;
  private isSaved = false;

  /** Make it before the game starts, so that it can tell what has changed since. */
  constructor(
    private readonly tree: BinaryTree,
    private readonly opened: string,
    private readonly style: FileStyle,
    private readonly terminal: Terminal,
  ) {
    this.fileAtStart = fs.readFileSync(opened, "utf8");
    this.treeAtStart = this.snapshot();
  }

  /** Asks for a name until the tree is saved, or until the player says no. */
  offerToSave(): void {
    while (!this.isSaved) {
      const usual = this.usualName();
      const typed = this.terminal.askLine(`Save to which file? [${usual}, or "no"] `);
      const answer = parseYesNo(typed);
      if (answer === false) return;
      if (typed.toLowerCase() === "quit") throw new EndOfInput();

      if (typed === "" || answer === true) this.save(usual);
      else if (/\.\w+$/.test(typed)) this.save(typed);
      else this.terminal.say(`Type "no", or a name that has an ending, such as ${usual}.`);
    }
  }

  /** Call this however the game ends, so that no lesson is dropped without a word. */
  warnIfUnsaved(): void {
    if (!this.isSaved && this.snapshot() !== this.treeAtStart) {
      this.terminal.say("The changes to the tree were not saved.");
    }
  }

  /** Tries to save as `filename`. If that fails, it says why. */
  private save(filename: string): void {
    if (!this.mayReplace(filename)) return;
    try {
      new GameTreeWriter(filename, this.style).write(this.tree);
      this.isSaved = true;
      this.terminal.say(`Saved to ${filename}.`);
    } catch (error) {
      if (!(error instanceof TreeFileError)) throw error;
      this.terminal.say(`Not saved. ${error.message}`);
    }
  }

  /** Asks the player, if a file of this name holds something that the tree does not. */
  private mayReplace(filename: string): boolean {
    if (!fs.existsSync(filename)) return true;
    if (isSample(filename)) return true; // The writer refuses these, so do not ask.
    if (filename === this.opened && this.isFileUnchanged()) return true;
    return this.terminal.askYesNo(`${filename} already exists. Replace it? `);
  }

  /** The file that was opened, if it is safe to replace. Otherwise a name that no file has. */
  private usualName(): string {
    if (!isSample(this.opened) && this.isFileUnchanged()) return this.opened;
    const ending = path.extname(this.opened);
    let name = `learned${ending}`;
    for (let number = 2; fs.existsSync(name); number++) {
      name = `learned-${number}${ending}`;
    }
    return name;
  }

  /** False if the file has been edited or deleted while the game was running. */
  private isFileUnchanged(): boolean {
    return fs.existsSync(this.opened) && fs.readFileSync(this.opened, "utf8") === this.fileAtStart;
  }

  /** Every field of every node, as the text that `console.log` would show. */
  private snapshot(): string {
    return inspect(this.tree, { depth: Infinity });
  }
}
