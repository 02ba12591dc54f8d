/** @file Decides what is shown step by step. A walk of a large tree would make a round endless. */
import { stackOf, type Call } from "./watch/calls.js";

/** Between two answers, a function is followed this many times, and so is a line within one call. */
export const MOST_TIMES = 25;

/** Work that is being left out. */
export interface Gap {
  /** The call that it began in, which is followed, and the line there. */
  readonly call: Call;
  readonly line: number | undefined;
  /** The call that was one too many. If there is none, a line was repeated. */
  readonly callee: Call | undefined;
  /** Whether the work has assigned a field or made a node. */
  mayHaveChanged: boolean;
}

/** Counts each function and each line by itself, so only the work that repeats is left out. */
export class Pace {
  /** The calls that are being followed, each with how often its lines have run. */
  private readonly followed = new Map<Call, Map<number | undefined, number>>();
  private readonly callCounts = new Map<string, number>();
  private gap: Gap | undefined;

  /** Whether `call` has had a step for its start, and so is owed one for its return. */
  follows(call: Call): boolean {
    return this.followed.has(call);
  }

  /** Whether `call` is followed, and its running line has not been repeated too often. */
  shows(call: Call): boolean {
    const counts = this.followed.get(call);
    return counts !== undefined && (counts.get(call.statementLine) ?? 0) <= MOST_TIMES;
  }

  /** Counts a new call. Returns false if its function has been shown enough. */
  allows({ code }: Call): boolean {
    const count = (this.callCounts.get(code) ?? 0) + 1;
    this.callCounts.set(code, count);
    return count <= MOST_TIMES;
  }

  /** Follows `call` from now on. */
  start(call: Call): void {
    this.followed.set(call, new Map());
  }

  /** Forgets a call that is over. */
  end(call: Call): void {
    this.followed.delete(call);
  }

  /** Stops following every call. */
  endAll(): void {
    this.followed.clear();
  }

  /** Notes that something has happened in `call` that gets no step. Quiet work is not a gap. */
  leaveOut(call: Call, mayHaveChanged: boolean): void {
    if (call.isQuiet || this.followed.size === 0) return;
    if (this.gap === undefined) {
      const stack = stackOf(call);
      const index = stack.findLastIndex((one) => this.follows(one));
      const start = stack[index] ?? call;
      const callee = this.shows(start) ? stack[index + 1] : undefined;
      this.gap = { call: start, line: start.line, callee, mayHaveChanged };
    }
    this.gap.mayHaveChanged ||= mayHaveChanged;
  }

  /** Returns the work that has been left out since the last time, if any has. */
  takeGap(): Gap | undefined {
    const { gap } = this;
    this.gap = undefined;
    return gap;
  }

  /** Counts one more run of a line of `call`. */
  count(call: Call, line: number): void {
    const counts = this.followed.get(call);
    counts?.set(line, (counts.get(line) ?? 0) + 1);
  }

  /** Starts all the counts again, because the player has answered or a line of the file was taken. */
  refresh(): void {
    this.callCounts.clear();
    for (const counts of this.followed.values()) counts.clear();
  }
}
