/** @file Asks where to save the tree, and takes care not to overwrite anybody's work. */
import fs from "node:fs";
import path from "node:path";
import type { BinaryTree } from "../../BinaryTree.js";
import { whyNotEncodable } from "../files/encodings.js";
import { attempt, explainingFailure } from "../files/failures.js";
import { followLinks, isSameFile, typedName } from "../files/locate.js";
import { readBytes } from "../files/read.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { takingTurns } from "../files/turns.js";
import type { FileStyle } from "../../TreeFormat.js";
import { GameTreeWriter } from "../../GameTreeWriter.js";
import {
  commandIn,
  EndOfInput,
  parseYesNo,
  type PlainTerminal,
} from "../terminal/PlainTerminal.js";
import { distinctThings, keyOf } from "../text/names.js";
import { counted, quoted } from "../text/plainText.js";
import { OpenFile } from "./OpenFile.js";
import { parseRecoveryName } from "./recoveryNames.js";

/** Matches replies such as "help" or "yes please", which are surely not meant as file names. */
const NOT_A_NAME = /^(?:help|back|open|cancel|exit|\?)\.?$|^(?:open|yes|yeah|yep|no|nope|nah),? /i;

/** Asks where to save until the tree is saved or discarded. It replaces no file without consent. */
export class SavePrompt {
  private suggestion: string;
  private style: FileStyle;
  private hasReportedChange = false;

  /**
   * `unreadable` lists files that failed to open, which must not be replaced. `isOutdated` is true
   * if the tree was restored from a recovery file, and its own file has changed since.
   */
  constructor(
    private readonly terminal: PlainTerminal,
    private readonly file: OpenFile,
    private readonly unreadable: readonly string[],
    private readonly isOutdated: boolean,
  ) {
    this.suggestion = file.saveName;
    this.style = file.style;
  }

  /** Asks until `tree` is saved or discarded. Throws `EndOfInput` if the player leaves first. */
  run(tree: BinaryTree): void {
    this.chooseStyle(tree);
    for (;;) {
      const line = this.terminal.askLine(
        `\nSave to which file? (Enter for ${this.suggestion}, or "no" to discard) `,
      );
      const answer = parseYesNo(line, true);
      if (answer === false || /^discard$/i.test(line)) {
        return this.terminal.say("Discarded: nothing was saved.");
      }
      if (commandIn(line) === "quit") throw new EndOfInput();
      if (NOT_A_NAME.test(line)) {
        this.warn('Type a file name, "no" to discard, or "quit" to leave the lessons for later.');
        continue;
      }
      const name = line === "" || answer === true ? this.suggestion : typedName(line);
      const result = attempt(() => explainingFailure(name, () => this.save(tree, name)));
      if (result === true) return this.terminal.say(`Saved to ${name}.`, "good");
      if (result instanceof TreeFileError) this.warn(`Not saved. ${result.message}`);
    }
  }

  /** If the file's own format or encoding would lose something, the save becomes a copy in another. */
  private chooseStyle(tree: BinaryTree): void {
    const { saveName, style } = this.file;
    this.style = this.file.styleFor(tree);
    if (this.style !== style) {
      this.offerCopy(
        `${saveName} is in the ${style.format.name} format, which cannot hold all that this game ` +
          `has learned. I will use the ${this.style.format.name} format.`,
      );
    } else if (style.encoding !== undefined) {
      const text = this.file.textOf(tree);
      const cause = whyNotEncodable(text, style);
      if (cause === undefined || this.file.whyNotKeep(text) !== undefined) return;
      this.style = { ...style, encoding: undefined };
      this.offerCopy(`${saveName} cannot hold the lessons: ${cause}. I will use UTF-8.`);
    }
  }

  /** Says why the style must change. A supplied tree is saved as a copy anyway, so its name will do. */
  private offerCopy(reason: string): void {
    if (fs.existsSync(this.suggestion)) this.offerAnother(reason);
    else this.warn(reason);
  }

  /** Tries to save as `name`, and returns true if it did. If not, it says why or throws. */
  private save(tree: BinaryTree, name: string): boolean {
    if (parseRecoveryName(followLinks(name))) {
      return this.warn("That is the name of a recovery file, and those get deleted. Use another.");
    }
    const before = versionOf(name);
    if (!this.mayWrite(tree, name)) return false;
    // Another game may have saved while this one was checking, or while the player was deciding.
    return takingTurns(name, () => {
      if (versionOf(name) !== before) return this.reportChange(name);
      new GameTreeWriter(name, this.style).write(tree);
      return true;
    });
  }

  /**
   * Whether `name` may be written. A new file may, and so may the file that was read, if it has not
   * changed. Supplied trees and unreadable files never may. For any other, this asks the player.
   */
  private mayWrite(tree: BinaryTree, name: string): boolean {
    if (!fs.existsSync(name) || !fs.statSync(name).isFile()) return true;
    const isSource = isSameFile(name, this.file.location.path);
    if (isSource && this.file.location.isSupplied) {
      return this.offerAnother(`${name} is a supplied tree, and those are never changed.`);
    }
    if (!isSource && this.unreadable.some((other) => isSameFile(name, other))) {
      return this.offerAnother(`${name} could not be read, so I will not write over it.`);
    }
    if (isSource) {
      // Compare the bytes, because a file's modification time can be wrong.
      const bytes = attempt(() => readBytes(name));
      const hasChanged =
        this.isOutdated || bytes instanceof TreeFileError || !bytes.equals(this.file.bytes);
      if (!hasChanged && this.style === this.file.style) return true;
      if (hasChanged && !this.hasReportedChange) return this.reportChange(name);
    }
    this.warnOfLoss(tree, name);
    if (this.terminal.askYesNo(`${name} already exists. Replace it? `)) return true;
    return name === this.suggestion && this.offerAnother(`${name} is left as it was.`);
  }

  /** If the file `name` is a tree that knows things which `tree` does not, this says how many. */
  private warnOfLoss(tree: BinaryTree, name: string): void {
    const other = attempt(() => new OpenFile({ path: name, isSupplied: false }, this.file.options));
    if (other instanceof TreeFileError) return;
    const lost = distinctThings(other.tree.things());
    for (const thing of tree.things()) lost.delete(keyOf(thing));
    const [example] = lost.values();
    if (example === undefined) return;
    const count = counted(lost.size, "thing");
    this.warn(
      `Replacing ${name} would lose ${count} that only it knows, such as ${quoted(example)}.`,
    );
  }

  /** Says that the file has changed on disk. If the player names it again, they may replace it. */
  private reportChange(name: string): false {
    if (isSameFile(name, this.file.location.path)) this.hasReportedChange = true;
    return this.offerAnother(`${name} has changed on disk since it was read.`);
  }

  /** Says why a name was refused, and suggests an unused one such as tree-2.txt. */
  private offerAnother(reason: string): false {
    const { dir, name, ext } = path.parse(this.file.saveName);
    for (let number = 2; fs.existsSync(this.suggestion); number++) {
      this.suggestion = path.join(dir, `${name}-${number}${ext}`);
    }
    return this.warn(`${reason} Please save under another name.`);
  }

  /** Tells the player what went wrong. It returns false, which callers pass on as "not saved". */
  private warn(text: string): false {
    this.terminal.say(text, "warning");
    return false;
  }
}

/** Returns a stamp that changes whenever the file is saved, since each save makes a new file. */
function versionOf(name: string): string {
  const stats = fs.statSync(name, { throwIfNoEntry: false, bigint: true });
  return [stats?.ino, stats?.size, stats?.mtimeNs].join();
}
