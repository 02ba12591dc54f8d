/** @file The file that holds unsaved lessons, because no code runs after Ctrl-C or a crash. */
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import { errorCode } from "../files/errorCode.js";
import { uniqueTag, writeText } from "../files/files.js";
import { spell } from "../formats/serialise.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { GameTreeReader } from "../GameTreeReader.js";
import { listQuietly } from "../files/locate.js";
import type { OpenFile } from "./OpenFile.js";
import { stderr } from "../terminal/output.js";
import { EndOfInput, isQuit, parseYesNo, type PlainTerminal } from "../terminal/PlainTerminal.js";

/** `TREE.recovery-PROCESS-RANDOM-CHECKSUM`, where the checksum is of the file that was read. */
export const RECOVERY_NAME = /^(.*)\.recovery-(\d+)-\w+-(\w+)$/;

/** An ordinary tree file beside the default save target, with a name that is this run's alone. */
export class RecoveryFile {
  /** Its name, while it exists. */
  path: string | undefined;
  /** Whether it lacks a lesson, because the last write failed. */
  isBehind = false;
  private hasWarned = false;
  /** The checksum of the text that restored lessons were first added to. */
  private restoredFrom: string | undefined;

  /** Nothing is written until something is learned. */
  constructor(private readonly file: OpenFile) {}

  /** Whether the tree holds an earlier run's lessons. */
  get isRestored(): boolean {
    return this.restoredFrom !== undefined;
  }

  /** Whether the restored lessons are built on an older version of the file than today's. */
  get isOutdated(): boolean {
    return this.isRestored && this.restoredFrom !== checksum(this.file.text);
  }

  /**
   * Writes the whole tree. If that fails it warns, once, and the game goes on. A player is waiting,
   * so it is not read back as a save is: each lesson was tried out at its prompt.
   */
  write(): void {
    const name = this.path ?? this.newName();
    try {
      writeText(name, spell(this.file.tree, this.file.style), this.file.mode);
      this.path = name;
      this.isBehind = false;
    } catch (error) {
      if (!(error instanceof TreeFileError)) throw error;
      this.isBehind = true;
      if (this.hasWarned) return;
      this.hasWarned = true;
      stderr.say(
        `Warning: I cannot keep a recovery file beside ${this.file.saveName}: ${error.reason}\n` +
          "You can play on. To keep your lessons, type quit and save them somewhere else.",
        "warning",
      );
    }
  }

  /** For when the lessons are saved, discarded or taken back. */
  remove(): void {
    if (this.path !== undefined) removeQuietly(this.path);
    this.path = undefined;
  }

  /** Offers what earlier runs left, newest first. A script gets a notice and never a prompt. */
  offerEarlier(terminal: PlainTerminal): void {
    for (const { name, isInUse } of this.findEarlier()) {
      if (isInUse) {
        stderr.say(`Note: another game on this tree has unsaved lessons in ${name}.`);
      } else if (this.isRestored) {
        stderr.say(`Note: other unsaved lessons are in ${name}. They will be offered next time.`);
      } else if (!terminal.isKeyboard) {
        stderr.say(`Note: unsaved lessons are in ${name}. Play in a terminal to restore them.`);
      } else {
        this.offer(name, terminal);
      }
    }
  }

  /** Asks about one file. Only the word "discard" deletes it. */
  private offer(name: string, terminal: PlainTerminal): void {
    terminal.say(`An earlier game left unsaved lessons in ${name}.`, "warning");
    for (;;) {
      const line = terminal.askLine("Restore them? (yes, no to leave them for later, or discard) ");
      const answer = parseYesNo(line);
      if (answer === false) return;
      if (answer === true) return this.restore(name);
      if (/^discard$/i.test(line)) return removeQuietly(name);
      if (isQuit(line)) throw new EndOfInput();
      terminal.say("Please type yes, no, discard or quit.", "warning");
    }
  }

  /** Takes over the tree in an earlier file. That file goes only once this run's own is written. */
  private restore(name: string): void {
    try {
      this.file.tree.root = new GameTreeReader(name, this.file.formats).getTree().root;
    } catch (error) {
      if (!(error instanceof TreeFileError)) throw error;
      stderr.say(error.message, "warning");
      return;
    }
    this.restoredFrom = RECOVERY_NAME.exec(name)?.[3];
    this.write();
    if (this.isBehind) this.path = name;
    else removeQuietly(name);
  }

  /** The recovery files of this tree, newest first. */
  private findEarlier(): { name: string; isInUse: boolean }[] {
    const folder = path.dirname(this.file.saveName);
    const found = [];
    for (const entry of listQuietly(folder)) {
      const match = RECOVERY_NAME.exec(entry);
      if (match?.[1] !== path.basename(this.file.saveName)) continue;
      const name = path.join(folder, entry);
      const time = fs.lstatSync(name, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      found.push({ name, time, isInUse: isRunning(Number(match[2])) });
    }
    return found.sort((a, b) => b.time - a.time);
  }

  /** A name that matches `RECOVERY_NAME`. */
  private newName(): string {
    const base = this.restoredFrom ?? checksum(this.file.text);
    return `${this.file.saveName}.recovery-${uniqueTag()}-${base}`;
  }
}

/** A short tag that differs, all but surely, for different texts. */
function checksum(text: string): string {
  return zlib.crc32(text).toString(36);
}

/** Whether another process has this id. Signal 0 only asks; it sends nothing. */
function isRunning(id: number): boolean {
  try {
    return id !== process.pid && process.kill(id, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** A recovery file that cannot be removed does no harm: it will be offered again. */
function removeQuietly(name: string): void {
  try {
    if (fs.existsSync(name)) fs.unlinkSync(name);
  } catch {
    stderr.say(`Note: ${name} is no longer needed, but I could not remove it.`);
  }
}
