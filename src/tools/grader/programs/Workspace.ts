/** @file A private copy of one student's folder. Each game is played in a fresh copy of that. */
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { CannotMark } from "../../classroom/Result.js";
import { copyFolder, layOut, restore, wasRead, writtenUnder } from "./copies.js";
import { environmentIn, forDownloads, type Variables } from "../../environment.js";
import { INSTALL } from "./nodeLaunches.js";
import { killTagged } from "../../processes.js";
import { hasRoom } from "../../scratch.js";
import { asStudent, handOver, STUDENT_USER } from "../../studentUser.js";
import { Program, RUNAWAYS, type Surroundings } from "./Program.js";

/** A build may take this many times `--timeout`, and a whole submission this many. */
const BUILD_TIMEOUTS = 4;
const SUBMISSION_TIMEOUTS = 20;

const MEGABYTE = 1024 * 1024;
const MOST_WRITTEN_BYTES = 50 * MEGABYTE;
const MOST_SAVED_BYTES = 65536;

/** These make a Python program the same on every run and every machine, and show its prompts at once. */
const VARIABLES = {
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
};

/** Java prints "?" for every letter outside English, unless the locale is one for UTF-8. */
const LOCALE = { LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8" };

/** Texts by the names of their files, which are relative to the folder in which a game starts. */
export type Files = Readonly<Record<string, string>>;

/** Builds and starts programs, within one time limit. The student's own folder is only ever read. */
export class Workspace implements Surroundings {
  /** The copy that is built. Like a game's copy, it has a parent to itself, for "../tree.txt". */
  readonly master: string;
  readonly promptEndings = new Set<string>();
  /** How often a game was started. */
  starts = 0;
  /** The parent of a game's copy. The game's home and its temporary folder are in it too. */
  private readonly root: string;
  private readonly tag = randomUUID();
  private readonly laidOut: string[] = [];
  private secondsUsed = 0;

  /** Everything happens inside `scratch`. `timeout` is the seconds that one reply may take. */
  constructor(
    folder: string,
    private readonly scratch: string,
    private readonly timeout: number,
  ) {
    this.master = path.join(scratch, "master", "work");
    this.root = path.join(scratch, "game");
    copyFolder(folder, this.master);
    fs.mkdirSync(this.root);
    process.prependListener("exit", this.close);
  }

  /** Ends every process that the submission has left. An interrupted grader calls it as it exits. */
  readonly close = (): void => {
    process.off("exit", this.close);
    asStudent(() => killTagged(this.tag));
  };

  /** Whether any of the submission's time is left. */
  hasTime(): boolean {
    return this.secondsUsed < this.timeout * SUBMISSION_TIMEOUTS;
  }

  /** The time allowed for the next reply. Throws once the submission's time is used up. */
  secondsForReply(): number {
    if (this.hasTime()) return this.timeout;
    const limit = this.timeout * SUBMISSION_TIMEOUTS;
    throw new CannotMark(`It used up its ${limit} seconds. A larger --timeout gives it more.`);
  }

  /** Adds to the time that counts against the submission's limit. */
  countTime(milliseconds: number): void {
    this.secondsUsed += milliseconds / 1000;
  }

  /** Whether the game has written more than its share. It lists every file, so it is slow. */
  isDiskOverused(): boolean {
    return writtenUnder(this.root).reduce((sum, { size }) => sum + size, 0) > MOST_WRITTEN_BYTES;
  }

  /** Runs a build command in the master's subfolder `cwd`. Throws if it fails. */
  async build(command: string, cwd: string): Promise<void> {
    const seconds = this.secondsForReply() * BUILD_TIMEOUTS;
    const variables = {
      ...this.variablesIn(path.dirname(this.master)),
      npm_config_cache: path.join(this.scratch, "npm"), // Each game gets a copy of the build's home.
      ...(command.startsWith(INSTALL) && forDownloads()),
    };
    handOver(this.scratch);
    const folder = path.join(this.master, cwd);
    const program = new Program(`exec </dev/null\n${command}`, folder, variables, this);
    const output = await program.listen(seconds, false);
    this.stop(program);
    if (program.end === "finished") return;
    checkTool(command, program, output);
    const start = output.split("\n").slice(0, 20).join("\n");
    throw new CannotMark(`The build command ${program.end ?? ""}: ${command}\n${start}`);
  }

  /** Starts `command` in the subfolder `cwd` of a fresh copy, to which `files` have been added. */
  start(command: string, cwd: string, files: Files): Program {
    for (const file of this.laidOut.splice(0)) fs.rmSync(file, { recursive: true, force: true });
    restore(path.dirname(this.master), this.root);
    const folder = path.join(this.root, "work", cwd);
    for (const [name, text] of Object.entries(files)) {
      const file = path.resolve(folder, name);
      if (layOut(this.root, file, text)) this.laidOut.push(file);
    }
    this.starts++;
    const variables = this.variablesIn(this.root);
    handOver(this.root);
    return new Program(withRealPython(command), folder, variables, this);
  }

  /** Ends a program. If the disk is full, nothing that it did can be trusted, and so this throws. */
  stop(program: Program): void {
    program.stop();
    if (this.isDiskOverused()) program.end = RUNAWAYS[3];
    if (!hasRoom(this.scratch, 1)) throw Object.assign(new Error("Disk full"), { code: "ENOSPC" });
  }

  /** Whether the last game was seen to read one of the files that were added for it. */
  hasReadTree(): boolean {
    return this.laidOut.some(wasRead);
  }

  /** The small files that the last game wrote. It was started in the subfolder `cwd`. */
  writtenFiles(cwd: string): Files {
    const folder = path.join(this.root, "work", cwd);
    const small = writtenUnder(this.root).filter(({ size }) => size <= MOST_SAVED_BYTES);
    return Object.fromEntries(
      small.map(({ file }) => [path.relative(folder, file), fs.readFileSync(file, "utf8")]),
    );
  }

  /** The whole environment of a program whose copy of the work lies in `parent`. */
  private variablesIn(parent: string): Variables {
    const own = { NO_COLOR: "1", GAME_TREE_TAG: this.tag };
    return { ...environmentIn(parent), ...VARIABLES, ...LOCALE, ...own };
  }
}

/** Throws if `command` failed for want of a tool. macOS has stubs that only say how to install one. */
export function checkTool(command: string, { end }: Program, output: string): void {
  const tool = /^(javac?|gcc|g\+\+|python3)(?= )/.exec(command)?.[0];
  const versionFlag = tool?.startsWith("java") ? "-version" : "--version";
  if (end !== "was not found" && (!tool || spawnSync(tool, [versionFlag]).status === 0)) return;
  const fix = "Install it, or mend --run or --build, and grade again.";
  throw new CannotMark(
    `The grader's machine lacks a program, which is not the student's fault. ${fix}\n${output}`,
  );
}

let realPython: string | undefined;

/** Goes straight to the interpreter. A version manager's "python3" takes longer than a game. */
function withRealPython(command: string): string {
  if (!command.startsWith("python3 ")) return command;
  if (realPython === undefined) {
    const found = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], STUDENT_USER);
    realPython = /^\/[\w./-]+$/m.exec(String(found.stdout))?.[0] ?? "python3";
  }
  return command.replace("python3", realPython);
}
