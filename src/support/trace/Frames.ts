/** @file The frames of one round, and the source of their functions. */
import type { Excerpt, Frame } from "./Round.js";
import { stackOf, type Call } from "./watch/calls.js";

/** A line in a frame. */
export interface Spot {
  readonly frame: number;
  readonly line?: number;
}

/** A call gets a frame only when a step needs it, so one that runs unseen costs the page nothing. */
export class Frames {
  readonly list: Frame[] = [];
  readonly excerpts: Excerpt[] = [];
  private readonly frameIds = new Map<Call | undefined, number>();
  private readonly excerptIds = new Map<string, number>();

  /** `boxOf` gives the box of the node that a call works on, if it has one. */
  constructor(private readonly boxOf: (call: Call) => number | undefined) {}

  /** Where `call` is now, or the given `line` of it. */
  spotIn(call: Call, line: number | undefined = call.line): Spot {
    for (const one of this.has(call) ? [] : stackOf(call)) {
      if (this.has(one)) continue;
      const caller = this.frameIds.get(one.caller);
      this.frameIds.set(one, this.list.length);
      this.list.push({ excerpt: this.excerptIdOf(one), caller, node: this.boxOf(one) });
    }
    return { frame: this.frameIds.get(call) as number, line };
  }

  /** Whether `call` has been given a frame. */
  has(call: Call): boolean {
    return this.frameIds.has(call);
  }

  /** The frame of `call`. */
  frameOf(call: Call): Frame {
    return this.list[this.spotIn(call).frame] as Frame;
  }

  /** The name and source of the function that `call` runs. */
  excerptOf(call: Call): Excerpt {
    return this.excerpts[this.excerptIdOf(call)] as Excerpt;
  }

  /** All the calls of one function share its excerpt. */
  private excerptIdOf({ code }: Call): number {
    if (!this.excerptIds.has(code)) {
      this.excerptIds.set(code, this.excerpts.push(JSON.parse(code) as Excerpt) - 1);
    }
    return this.excerptIds.get(code) as number;
  }
}
