/** @file Keeps unsaved lessons on disk as they are made, so that they survive a crash. */
import fs from "node:fs";
import path from "node:path";
import { BinaryTree } from "../../BinaryTree.js";
import { decode, encode, forCopy } from "../files/encodings.js";
import { attempt } from "../files/failures.js";
import { followLinks, isSameFile, listQuietly } from "../files/locate.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { isRunning, removeAbandonedSaves, uniqueTag } from "../files/turns.js";
import { writeFile } from "../files/write.js";
import { stderr } from "../terminal/output.js";
import {
  commandIn,
  EndOfInput,
  parseYesNo,
  type PlainTerminal,
} from "../terminal/PlainTerminal.js";
import { crc32, fingerprintOf, OpenFile } from "./OpenFile.js";
import { parseRecoveryName } from "./recoveryNames.js";

/** An ordinary tree file, kept beside the original. Each run uses a different name. */
export class RecoveryFile {
  /** The recovery file's name, or undefined while there is no such file. */
  path: string | undefined;
  /** Whether the recovery file is missing a lesson, because the last write failed. */
  isBehind = false;
  private hasWarned = false;
  private written: string | undefined;
  /** The earlier run's file, if its lessons were restored. */
  private restored: OpenFile | undefined;
  /** The tree's own file. A symbolic link is followed, so that every name finds the same lessons. */
  private readonly treeName: string;

  /** Nothing is written until something is learned. */
  constructor(private readonly file: OpenFile) {
    const { saveName } = file;
    const isLink = fs.existsSync(saveName) && fs.lstatSync(saveName).isSymbolicLink();
    this.treeName = isLink ? followLinks(saveName) : saveName;
  }

  /** Whether the tree holds an earlier run's lessons. */
  get isRestored(): boolean {
    return this.restored !== undefined;
  }

  /** Whether the tree's own file has changed since the restored lessons were made. */
  get isOutdated(): boolean {
    if (!this.isRestored) return false;
    // A recovery file's name may hold the checksum of the bytes, or of the text that they gave.
    const { bytes, style } = this.file;
    const { text } = decode(bytes, "", style.encoding);
    return ![checksum(bytes), checksum(text)].includes(this.baseChecksum());
  }

  /** A new copy of the earlier run's tree, if the player chose to restore it. */
  restoredTree(): BinaryTree | undefined {
    return this.restored && new BinaryTree(this.restored.reread().root, this.file.tree.description);
  }

  /**
   * Makes sure that the file exists and holds `text`. If that fails it warns once, and the game
   * goes on. To be quick it does not read the text back, as each lesson was checked when typed.
   */
  keep(text: string): void {
    const fingerprint = fingerprintOf(text);
    if (fingerprint === this.written && this.path !== undefined && fs.existsSync(this.path)) return;
    const name = this.path ?? `${this.treeName}.recovery-${uniqueTag()}-${this.baseChecksum()}`;
    const { style, mode } = this.file;
    const error = attempt(() => writeFile(name, encode(text, forCopy(style), name), mode));
    this.isBehind = error instanceof TreeFileError;
    if (!(error instanceof TreeFileError)) {
      this.path = name;
      this.written = fingerprint;
    } else if (!this.hasWarned) {
      this.hasWarned = true;
      stderr.tell(
        `Warning: I cannot keep a recovery file beside ${this.file.saveName}: ${error.reason}\n` +
          "You can play on. To keep your lessons, type quit and save them somewhere else.",
        "warning",
      );
    }
  }

  /** Deletes the recovery file. Call this when the lessons are saved, discarded or taken back. */
  remove(): void {
    if (this.path !== undefined) removeQuietly(this.path);
    this.path = undefined;
  }

  /** Offers to restore earlier runs' lessons, newest first. A script only gets a notice. */
  offerEarlier(terminal: PlainTerminal): void {
    removeAbandonedSaves(path.dirname(this.treeName));
    for (const { name, isInUse } of this.findEarlier()) {
      if (isInUse) {
        stderr.tell(`Note: another game on this tree has unsaved lessons in ${name}.`);
      } else if (this.isRestored) {
        stderr.tell(`Note: other unsaved lessons are in ${name}. They will be offered next time.`);
      } else if (!terminal.isKeyboard) {
        stderr.tell(`Note: unsaved lessons are in ${name}. Play in a terminal to restore them.`);
      } else {
        this.offer(name, terminal);
      }
    }
  }

  /** Asks whether to restore one recovery file. It is thrown away only if they type "discard". */
  private offer(name: string, terminal: PlainTerminal): void {
    terminal.say(`An earlier game left unsaved lessons in ${name}.`, "warning");
    for (;;) {
      const line = terminal.askLine("Restore them? (yes, no to leave them for later, or discard) ");
      const answer = parseYesNo(line, true);
      if (answer === false) return;
      if (answer === true) return this.restore(name);
      if (/^discard$/i.test(line)) return removeQuietly(name);
      if (commandIn(line) === "quit") throw new EndOfInput();
      terminal.say("Please type yes, no, discard or quit.", "warning");
    }
  }

  /** Loads an earlier recovery file, and deletes it only after this run's own has been written. */
  private restore(name: string): void {
    const earlier = attempt(() => this.open(name));
    if (earlier instanceof TreeFileError) return stderr.tell(earlier.message, "warning");
    this.restored = earlier;
    this.keep(earlier.textOf(earlier.tree));
    if (this.isBehind) this.path = name;
    else removeQuietly(name);
  }

  /** Reads an earlier recovery file as the original was read, so that their words agree. */
  private open(name: string): OpenFile {
    const { options, style } = this.file;
    const encoding = options.encoding ?? style.encoding ?? "utf-8";
    return new OpenFile({ path: name, isSupplied: false }, { ...options, encoding });
  }

  /** The recovery files of this tree, under any of its names, newest first. */
  private findEarlier(): { name: string; isInUse: boolean }[] {
    const { saveName } = this.file;
    const folders = [path.dirname(this.treeName), path.dirname(saveName)];
    if (isSameFile(path.dirname(this.treeName), path.dirname(saveName))) folders.pop();
    const found = [];
    for (const folder of folders) {
      for (const entry of listQuietly(folder)) {
        const name = path.join(folder, entry);
        const parts = parseRecoveryName(name);
        if (parts === undefined || isSameFile(name, this.file.location.path)) continue;
        // The second test finds a name in other capitals, on a disk that ignores letter case.
        if (!isSameFile(parts.tree, saveName) && !fs.existsSync(saveName + parts.suffix)) continue;
        const time = fs.lstatSync(name, { throwIfNoEntry: false })?.mtimeMs ?? 0;
        found.push({ name, time, isInUse: isRunning(parts.processId) });
      }
    }
    return found.sort((a, b) => b.time - a.time);
  }

  /** The checksum of the file that the lessons were first added to. */
  private baseChecksum(): string {
    const { location } = this.restored ?? this.file;
    return parseRecoveryName(location.path)?.checksum ?? checksum(this.file.bytes);
  }
}

/** Returns a short code for a file's contents. Different ones almost always get different codes. */
function checksum(content: Buffer | string): string {
  return crc32(content).toString(36);
}

/** Deletes a recovery file, or prints a note if it cannot. It will then be offered again. */
function removeQuietly(name: string): void {
  try {
    if (fs.existsSync(name)) fs.unlinkSync(name);
  } catch {
    stderr.tell(`Note: ${name} is no longer needed, but I could not remove it.`);
  }
}
