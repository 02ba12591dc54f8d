/** @file A private copy of one student's folder. Each game is played in a fresh copy of that. */
import fs from "node:fs";
import path from "node:path";
import { filesUnder } from "../classroom/files.js";
import { CannotFollow } from "./findings.js";
import { Program } from "./Program.js";

/** Folders of other people's code. They are copied once, linked to, and never searched. */
const LIBRARIES = new Set(["node_modules", "venv", ".venv"]);

/** A build may take this many times `--timeout`, and a whole submission this many. */
const BUILD_TIMEOUTS = 4;
const SUBMISSION_TIMEOUTS = 20;

const MOST_SAVED_BYTES = 65536;

/** Every file of a game starts with this date, so one with any other has been written to. */
const UNTOUCHED = new Date("2020-01-01");

/** Builds and starts programs, within one time limit. The student's own folder is only ever read. */
export class Workspace {
  /** The copy that is built. Like a game's copy, it has a parent to itself, for "../tree.txt". */
  readonly master: string;
  /** How often a game was started. */
  starts = 0;
  private readonly copy: string;
  private readonly laidOut: string[] = [];
  private readonly deadline: number;

  /** Everything happens inside `scratch`. `timeout` is the seconds that one reply may take. */
  constructor(
    folder: string,
    readonly scratch: string,
    private readonly timeout: number,
  ) {
    this.master = path.join(scratch, "master", "work");
    this.copy = path.join(scratch, "game", "work");
    this.deadline = performance.now() / 1000 + timeout * SUBMISSION_TIMEOUTS;
    copyFolder(folder, this.master);
  }

  /** The time allowed for the next reply. Throws once the submission's time is used up. */
  secondsForReply(): number {
    if (performance.now() / 1000 < this.deadline) return this.timeout;
    const limit = this.timeout * SUBMISSION_TIMEOUTS;
    throw new CannotFollow(`It used up its ${limit} seconds. A larger --timeout gives it more.`);
  }

  /** Runs a build command in the master's subfolder `cwd`. Throws if it fails. */
  async build(command: string, cwd: string): Promise<void> {
    const seconds = this.secondsForReply() * BUILD_TIMEOUTS;
    const program = new Program(command, path.join(this.master, cwd), this.scratch);
    program.endInput();
    const output = await program.listen(seconds);
    program.stop();
    if (program.end === "was not found") throw missingTool(output);
    if (program.end === "finished") return;
    const start = output.split("\n").slice(0, 20).join("\n");
    throw new CannotFollow(`The build command ${program.end ?? ""}: ${command}\n${start}`);
  }

  /** Starts `command` in a fresh copy, after writing `files` relative to its subfolder `cwd`. */
  start(command: string, cwd: string, files: Readonly<Record<string, string>>): Program {
    for (const file of this.laidOut.splice(0)) fs.rmSync(file, { recursive: true, force: true });
    restore(path.dirname(this.master), path.dirname(this.copy));
    for (const [name, text] of Object.entries(files)) {
      this.layOut(path.resolve(this.copy, cwd, name), text);
    }
    this.starts++;
    return new Program(command, path.join(this.copy, cwd), this.scratch);
  }

  /** The text of each small file that the last game wrote. */
  writtenFiles(): string[] {
    const parent = path.dirname(this.copy);
    return filesUnder(parent)
      .map((name) => path.join(parent, name))
      .filter((file) => !isUntouched(file) && fs.statSync(file).size <= MOST_SAVED_BYTES)
      .map((file) => fs.readFileSync(file, "utf8"));
  }

  /** The name may come from a student's source, so nothing is written outside the game's folders. */
  private layOut(file: string, text: string): void {
    let folder = path.dirname(file);
    while (!fs.existsSync(folder)) folder = path.dirname(folder);
    const isInside = `${fs.realpathSync(folder)}/`.startsWith(`${path.dirname(this.copy)}/`);
    if (!isInside || !fs.statSync(folder).isDirectory()) return;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.rmSync(file, { recursive: true, force: true });
    fs.writeFileSync(file, text);
    fs.utimesSync(file, UNTOUCHED, UNTOUCHED);
    this.laidOut.push(file);
  }
}

/** The error for a command that the shell could not find. `output` is the shell's complaint. */
export function missingTool(output: string): CannotFollow {
  const fix = "Install it, or mend --run or --build, and grade again.";
  return new CannotFollow(
    `The grader's machine lacks a program, which is not the student's fault. ${fix}\n${output}`,
  );
}

/** Unlike `fs.cp`, it makes the folders writable and passes over .git, pipes and sockets. */
function copyFolder(from: string, to: string): void {
  const entries = fs.readdirSync(from, { withFileTypes: true });
  fs.mkdirSync(to, { recursive: true });
  for (const entry of entries.filter(({ name }) => name !== ".git")) {
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else if (entry.isDirectory()) copyFolder(source, target);
    else if (entry.isFile()) fs.copyFileSync(source, target);
  }
}

/** Makes `copy` the same as `master`. It copies only what the last game changed, which is much quicker. */
function restore(master: string, copy: string): void {
  fs.mkdirSync(copy, { recursive: true });
  const entries = fs.readdirSync(master, { withFileTypes: true });
  const kept = new Set<string>();
  for (const old of fs.readdirSync(copy, { withFileTypes: true })) {
    const file = path.join(copy, old.name);
    const original = entries.find(({ name }) => name === old.name);
    const isGood = old.isDirectory() ? original?.isDirectory() : original && isUntouched(file);
    if (isGood) kept.add(old.name);
    else fs.rmSync(file, { recursive: true });
  }
  for (const entry of entries) {
    const [source, target] = [path.join(master, entry.name), path.join(copy, entry.name)];
    if (entry.isDirectory() && !LIBRARIES.has(entry.name)) restore(source, target);
    else if (kept.has(entry.name)) continue;
    else if (entry.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), target);
    else if (!entry.isFile()) fs.symlinkSync(source, target);
    else {
      fs.copyFileSync(source, target);
      fs.utimesSync(target, UNTOUCHED, UNTOUCHED);
    }
  }
}

/** Whether a game's file is as the grader left it. */
function isUntouched(file: string): boolean {
  return fs.lstatSync(file).mtimeMs === UNTOUCHED.getTime();
}
