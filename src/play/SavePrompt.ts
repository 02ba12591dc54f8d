/** @file The save prompt: one question on the ordinary path, and care everywhere else. */
import fs from "node:fs";
import path from "node:path";
import { isSameFile } from "../files/files.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { GameTreeWriter } from "../GameTreeWriter.js";
import { typedName } from "../files/locate.js";
import type { OpenFile } from "./OpenFile.js";
import { EndOfInput, isQuit, parseYesNo, type PlainTerminal } from "../terminal/PlainTerminal.js";

/** Meant as a command or an answer. A file of such a name would hide the lessons, not save them. */
const NOT_A_NAME = /^(?:help|back|open|cancel|exit|\?)\.?$|^(?:open|yes|no),? /i;

/** Asks where to save until the tree is saved or discarded. It replaces nothing unasked. */
export class SavePrompt {
  private suggestion: string;
  private hasReportedChange = false;

  /** `unreadable` are files that failed to open. `isOutdated`: the tree predates its own file. */
  constructor(
    private readonly terminal: PlainTerminal,
    private readonly file: OpenFile,
    private readonly unreadable: readonly string[],
    private readonly isOutdated: boolean,
  ) {
    this.suggestion = file.saveName;
  }

  /** Returns when the lessons need no recovery file any more. Otherwise throws `EndOfInput`. */
  run(): void {
    for (;;) {
      const line = this.terminal.askLine(
        `\nSave to which file? (Enter for ${this.suggestion}, or "no" to discard) `,
      );
      const answer = parseYesNo(line);
      if (answer === false || /^discard$/i.test(line)) {
        this.terminal.say("Discarded: nothing was saved.");
        return;
      }
      if (isQuit(line)) throw new EndOfInput();
      if (NOT_A_NAME.test(line)) {
        this.warn('Type a file name, "no" to discard, or "quit" to leave the lessons for later.');
      } else if (this.save(line === "" || answer === true ? this.suggestion : typedName(line))) {
        return;
      }
    }
  }

  /** True if the tree is now in `name`. If not, the player has been told why. */
  private save(name: string): boolean {
    if (!this.mayWrite(name)) return false;
    try {
      new GameTreeWriter(name, this.file.style).write(this.file.tree);
    } catch (error) {
      if (!(error instanceof TreeFileError)) throw error;
      return this.warn(`Not saved. ${error.message}`);
    }
    this.terminal.say(`Saved to ${name}.`, "good");
    return true;
  }

  /** A new name is free, and so is the file that was read, unchanged. Any other file needs a yes. */
  private mayWrite(name: string): boolean {
    if (!fs.existsSync(name) || !fs.statSync(name).isFile()) return true;
    const isSource = isSameFile(name, this.file.location.path);
    if (isSource && this.file.location.isSample) {
      return this.offerAnother(`${name} is a sample, and samples are never changed.`);
    }
    if (!isSource && this.unreadable.some((other) => isSameFile(name, other))) {
      return this.offerAnother(`${name} could not be read, so I will not write over it.`);
    }
    if (isSource && !this.isOutdated && !this.file.hasChangedOnDisk()) return true;
    if (isSource && !this.hasReportedChange) {
      this.hasReportedChange = true;
      return this.offerAnother(`${name} has changed on disk since it was read.`);
    }
    if (this.terminal.askYesNo(`${name} already exists. Replace it? `)) return true;
    return name === this.suggestion && this.offerAnother(`${name} is left as it was.`);
  }

  /** Explains a refusal, and makes Enter stand for a name that is free: tree-2.txt, say. */
  private offerAnother(reason: string): false {
    const { dir, name, ext } = path.parse(this.file.saveName);
    for (let number = 2; fs.existsSync(this.suggestion); number++) {
      this.suggestion = path.join(dir, `${name}-${number}${ext}`);
    }
    return this.warn(`${reason} Please save under another name.`);
  }

  /** Tells the player what went wrong. False, for "not saved". */
  private warn(text: string): false {
    this.terminal.say(text, "warning");
    return false;
  }
}
