/** @file One student's folder, played in fresh copies so that no game can affect the next. */
import fs from "node:fs";
import path from "node:path";
import { listQuietly } from "../files/locate.js";
import { runProgram, type Run } from "./runProgram.js";

/** Folders too big to copy for every game. They are copied once, and linked to. */
const LIBRARIES = new Set(["node_modules", "venv", ".venv"]);

/** After this many games time out, the rest are not worth waiting for. */
const MOST_TIMEOUTS = 2;

const MOST_SAVED_BYTES = 65536;

/** How to start a submission. */
export interface Launch {
  /** A shell command, with the tree file's name already in place of `{}`. */
  readonly command: string;
  /** A shell command to run once beforehand, such as a compiler. */
  readonly build: string | undefined;
  /** How long one game may take. */
  readonly seconds: number;
}

/** A finished game. `written` is the text of each small file that it made or changed in its folder. */
export interface Game extends Run {
  readonly written: readonly string[];
}

/** Thrown when the grader cannot go on with a submission. A person must look at it. */
export class CannotFollow extends Error {
  /** `run` is the evidence, if the program got as far as running. */
  constructor(
    reason: string,
    readonly run?: Run,
    readonly typed: readonly string[] = [],
  ) {
    super(reason);
  }
}

/** Plays games with a submission. The student's own folder is only ever read. */
export class Submission {
  private readonly games = new Map<string, Game>();
  private readonly master: string;
  /** What the master holds once it is built, for telling which files a game has written. */
  private masterFiles: Record<string, string> = {};
  private timeouts = 0;

  /** Everything happens inside `scratch`, an empty folder. */
  constructor(
    private readonly scratch: string,
    private readonly launch: Launch,
  ) {
    this.master = path.join(scratch, "master");
  }

  /** Copies the student's folder, and builds it if asked to. */
  async prepare(folder: string): Promise<void> {
    copyFolder(folder, this.master, false);
    const { build, seconds } = this.launch;
    if (build !== undefined) {
      const run = await runProgram(build, this.master, "/dev/null", seconds * 4);
      if (run.end !== "finished") throw new CannotFollow("The --build command failed.", run);
    }
    this.masterFiles = smallFiles(this.master);
  }

  /** Types `lines` into a fresh copy that has `files`. A game is never played twice. */
  async play(lines: readonly string[], files: Record<string, string>): Promise<Game> {
    const key = JSON.stringify([lines, files]);
    const game = this.games.get(key) ?? (await this.playAfresh(lines, files));
    this.games.set(key, game);
    if (this.timeouts >= MOST_TIMEOUTS) {
      throw new CannotFollow(`It hangs: games timed out after ${this.launch.seconds} s.`, game);
    }
    return game;
  }

  /** One run, in one copy. */
  private async playAfresh(lines: readonly string[], files: Record<string, string>): Promise<Game> {
    const [copy, input] = [path.join(this.scratch, "game"), path.join(this.scratch, "input")];
    fs.rmSync(copy, { recursive: true, force: true });
    copyFolder(this.master, copy, true);
    for (const [name, text] of Object.entries(files)) {
      fs.rmSync(path.join(copy, name), { recursive: true, force: true }); // It might be a link.
      fs.writeFileSync(path.join(copy, name), text);
    }
    fs.writeFileSync(input, lines.map((line) => `${line}\n`).join(""));

    const run = await runProgram(this.launch.command, copy, input, this.launch.seconds);
    if (run.end === "timed out") this.timeouts++;
    const before = { ...this.masterFiles, ...files };
    const changed = Object.entries(smallFiles(copy)).filter(
      ([name, text]) => text !== before[name],
    );
    return { ...run, written: changed.map(([, text]) => text) };
  }
}

/** The text of each file directly in `folder` that is small enough to be a saved tree, by name. */
function smallFiles(folder: string): Record<string, string> {
  const files: Record<string, string> = {};
  for (const name of listQuietly(folder)) {
    const stats = fs.lstatSync(path.join(folder, name));
    if (stats.isFile() && stats.size <= MOST_SAVED_BYTES)
      files[name] = fs.readFileSync(path.join(folder, name), "utf8");
  }
  return files;
}

/** Unlike `fs.cp`, it makes the folders writable and passes over .git, pipes and sockets. */
function copyFolder(from: string, to: string, linksLibraries: boolean): void {
  const entries = fs.readdirSync(from, { withFileTypes: true });
  fs.mkdirSync(to);
  for (const entry of entries) {
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.name === ".git") continue;
    if (linksLibraries && LIBRARIES.has(entry.name)) fs.symlinkSync(source, target);
    else if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else if (entry.isDirectory()) copyFolder(source, target, linksLibraries);
    else if (entry.isFile()) fs.copyFileSync(source, target);
  }
}
