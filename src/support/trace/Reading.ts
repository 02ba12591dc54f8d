/** @file Records how a format turns the lines of a file into a tree. */
import path from "node:path";
import { counted, shortened } from "../text/plainText.js";
import { around } from "../around.js";
import { NodeReader } from "./NodeReader.js";
import { Recorder } from "./Recorder.js";
import type { Round } from "./Round.js";
import type { Thrown } from "./Thrown.js";
import type { Tree } from "./TreePicture.js";
import { runningCall, type Call } from "./watch/calls.js";
import { aboutError, isRefusal } from "./words.js";

/** The reading of a file is followed as far as this line. */
const MOST_LINES = 40;
const LONGEST_LINE = 1000;

/** What the tracer needs of a `Lines`, whether that is the project's class or a starter's. */
export interface FileLines {
  readonly number: number;
  readonly source: string;
  readonly filename: string;
}

/** A reading is the first call that is handed the file's lines. Its result is the root. */
export class Reading extends Recorder {
  private first: { call: Call; lines: FileLines } | undefined;
  private isCutShort = false;

  /** `result` gets its root when the reading is over. */
  constructor(private readonly result: Tree = {}) {
    super(result, new NodeReader());
    this.steps.fileLine = 0;
  }

  /** The reading that came after `number` rounds, or undefined if no format got to read the file. */
  toRound(number: number): Round | undefined {
    if (this.first === undefined) return undefined;
    const { filename } = this.first.lines;
    const start = this.linesOfFile();
    const file = start.slice(0, MOST_LINES).map((line) => shortened(line, LONGEST_LINE));
    if (start.length > MOST_LINES) file.push("… the rest is left out");
    return { title: `Reading ${path.basename(filename)}`, number, file, ...this.snapshot() };
  }

  /** Hears that the file was refused. If the format had finished with it, no line of code is to blame. */
  fail(error: unknown): void {
    if (this.first === undefined || this.ending === "crashed") return;
    this.markLineOf(error);
    const { frame } = this.steps.frames.spotIn(this.first.call);
    this.steps.add({ frame }, "stop", `The format has finished. ${aboutError(error)}`);
    this.ending = "crashed";
  }

  /** Shows the root in its place as the first call returns, even if the rest was left out. */
  override left(call: Call): void {
    if (call !== this.first?.call || call.hasThrown) return super.left(call);
    const { steps } = this;
    if (!this.isCutShort) this.catchUp(call);
    this.result.root = call.result;
    steps.picture.resurvey();
    steps.addReturn(call);
    steps.setFate("becomes the root");
    this.ending = "returned";
  }

  /** Formats are also asked whether they know the file. That needs no `Lines`, and is not shown. */
  protected override isWanted(call: Call): boolean {
    const lines = call.values.find(isLines);
    if (lines === undefined || call.isQuiet || this.first !== undefined) return false;
    this.first = { call, lines };
    around(lines, "take", (take) => {
      const line = take();
      if (line !== undefined) this.took(lines.number);
      return line;
    });
    return true;
  }

  /** Marks the line of the file that the error is about, or the row that stands for it. */
  protected override stop(thrown: Thrown): void {
    if (this.first === undefined) return;
    this.markLineOf(thrown.error);
    const { error, call, line } = thrown;
    if (!this.isCutShort) return super.stop(thrown);
    const sentence = `This happens in the part that is left out. ${aboutError(error)}`;
    this.steps.add(this.steps.frames.spotIn(call, line), "stop", sentence);
    this.ending = "crashed";
  }

  /** Adds a step for the taking of line `number`. Past `MOST_LINES`, it stops following the code. */
  private took(number: number): void {
    const call = runningCall();
    if (call === undefined || this.isCutShort || this.ending !== undefined) return;
    const { steps } = this;
    this.pace.refresh();
    this.reveal(call);
    steps.fileLine = Math.min(number, MOST_LINES + 1);
    this.isCutShort = number > MOST_LINES;
    const spot = steps.frames.spotIn(call);
    if (this.isCutShort) {
      const sentence = `Only the first ${counted(MOST_LINES, "line")} are followed. The rest of the file is left out.`;
      steps.add(spot, "skip", sentence);
      this.pace.endAll();
    } else {
      steps.frames.frameOf(call).took = number;
      steps.add(spot, "take", `${steps.nameOf(call)} has taken line ${number} of the file.`);
      // A format that takes every line before it makes a node is at no line while it builds.
      const isCollected = number === this.linesOfFile().length && steps.picture.nodes.length === 1;
      if (isCollected) steps.fileLine = 0;
    }
  }

  /** The lines that are followed, and one more if there is one. */
  private linesOfFile(): string[] {
    return this.first?.lines.source.trimEnd().split("\n", MOST_LINES + 1) ?? [];
  }

  /** Moves the file's mark to the line that `error` names, if it names one. */
  private markLineOf(error: unknown): void {
    if (!isRefusal(error) || error.line === undefined) return;
    this.steps.fileLine = Math.min(error.line, MOST_LINES + 1);
  }
}

/** Whether `value` is a `Lines`. A starter has a class of its own for that. */
function isLines(value: unknown): value is FileLines {
  return value instanceof Object && "takeAt" in value && "source" in value;
}
