/** @file Works out the frames of the call stack, and the line that is running in the top one. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Position } from "../terminal/sourceLines.js";
import { excerptAround, excerptAt, inSource } from "./excerpts.js";
import { addProbes } from "./probes.js";
import type { Excerpt, Frame } from "./Round.js";
import { PLUMBING, type Method } from "./spies.js";

const OWN_FOLDER = new URL(".", import.meta.url).href;

/** Only the top of the real stack is read, so a step costs the same however deep the tree is. */
const MOST_SITES = 50;

/** A line in a frame. */
export interface Spot {
  readonly frame: number;
  readonly line?: number;
}

/** A call of a wrapped method that has not returned yet. */
interface Call {
  readonly frame: number;
  /** Where its caller is waiting for it. */
  readonly from: Spot | undefined;
  /** The same, but passing over an arrow function that only hands the result on. */
  readonly receiver: Spot | undefined;
}

/**
 * Wrapped methods say when they start and end. Other functions may stand between them, such as an
 * arrow function or a `#private` method, and these are found by looking at the real stack.
 */
export class CallStack {
  /** Every frame that there has been in this round. */
  readonly frames: Frame[] = [];
  readonly excerpts: Excerpt[] = [];
  /** Where the function of each frame starts. */
  private readonly starts: Position[] = [];
  private readonly calls: Call[] = [];
  /** The frames of functions that are not wrapped, by their caller and their source. */
  private readonly helpers = new Map<string, number>();

  /** How many wrapped methods are running. */
  get depth(): number {
    return this.calls.length;
  }

  /** Adds a frame for `method`, whose `callers` are waiting for it. Returns its first line. */
  push(method: Method, node: number | undefined, callers: readonly Spot[]): Spot {
    const from = callers.at(-1);
    const receiver = callers.findLast((spot) => !/=> *[^{ ]/.test(this.codeAt(spot)));
    const frame = this.addFrame(`${method.className}.${method.name}`, method.start, from?.frame);
    this.frameAt({ frame }).node = node;
    this.calls.push({ frame, from, receiver });
    return { frame, line: excerptAt(method.start).firstLine };
  }

  /** Ends the latest call. Returns its frame, and where its caller goes on. */
  pop(): Call {
    return this.calls.pop() as Call;
  }

  /** Where each frame is now, from the latest wrapped method up to the top. Empty before a call. */
  locate(): Spot[] {
    const call = this.calls.at(-1);
    if (call === undefined) return [];
    const spots: Spot[] = [];
    for (const site of sitesSinceLastWrapper()) {
      const caller = spots.at(-1);
      const frame = caller === undefined ? call.frame : this.helperFrame(site, caller.frame);
      const { line } = inSource(positionIn(site, site.getLineNumber(), site.getColumnNumber()));
      spots.push({ frame, line });
    }
    return spots.length > 0 ? spots : [{ frame: call.frame }];
  }

  /** The line that threw `error`. If that is not in the function at `spot`, it gets a frame above. */
  whereThrown(error: unknown, spot: Spot | undefined): Spot {
    const sites = sitesIn(error instanceof Error ? (error.stack ?? "") : "");
    // A stack overflows as a function starts, and the line to blame is the one that called it.
    const site = sites[error instanceof RangeError && sites.length > 1 ? 1 : 0];
    const isRefusal = error instanceof Object && error.constructor.name === "TreeFileError";
    if (spot && (site === undefined || isRefusal)) return spot;
    const { name = "", ...position } = site ?? { url: "", line: 1, column: 1 };
    const excerpt = excerptAround(position);
    const { line } = inSource(position);
    const here = spot && { frame: spot.frame, line };
    if (here && this.excerptOf(here).file === excerpt.file && this.codeAt(here)) return here;
    this.starts.push(position);
    const frame = { name, excerpt: this.excerpts.push(excerpt) - 1, caller: spot?.frame };
    return { frame: this.frames.push(frame) - 1, line };
  }

  /** The frame that `spot` is in. */
  frameAt(spot: Spot): Frame {
    return this.frames[spot.frame] as Frame;
  }

  /** Where the function that `spot` is in starts. */
  functionAt(spot: Spot): Position {
    return this.starts[spot.frame] as Position;
  }

  /** The text of the line at `spot`. */
  codeAt(spot: Spot): string {
    const { firstLine, lines } = this.excerptOf(spot);
    return lines[(spot.line ?? 0) - firstLine] ?? "";
  }

  /**
   * The start of the `return` statement that ends at `spot`. The debugger reports a return at its
   * last line, and in `a ? b : c` that may be a line that never ran.
   */
  startOfReturn(spot: Spot): Spot {
    const code = this.codeAt(spot);
    if (spot.line === undefined || code.trim() === "}") return spot;
    for (let line = spot.line; line >= this.excerptOf(spot).firstLine; line--) {
      const earlier = this.codeAt({ ...spot, line });
      const isOuter = earlier.search(/\S/) <= code.search(/\S/);
      if (isOuter && /\breturn\b/.test(earlier)) return { ...spot, line };
    }
    return spot;
  }

  /** The node of the latest wrapped method, if that is a node's method. */
  runningNode(): number | undefined {
    const call = this.calls.at(-1);
    return call && this.frameAt(call).node;
  }

  /** The source of the function that `spot` is in. */
  private excerptOf(spot: Spot): Excerpt {
    return this.excerpts[this.frameAt(spot).excerpt] as Excerpt;
  }

  /** The frame for a function that is not wrapped. It is made when it is first seen. */
  private helperFrame(site: NodeJS.CallSite, caller: number): number {
    const start = positionIn(site, site.getEnclosingLineNumber(), site.getEnclosingColumnNumber());
    const key = JSON.stringify([caller, start]);
    let frame = this.helpers.get(key);
    if (frame === undefined) {
      const name = site.getFunctionName() ?? "(unnamed function)";
      const fullName = site.isToplevel() ? name : `${site.getTypeName() ?? ""}.${name}`;
      frame = this.addFrame(fullName, start, caller);
      this.helpers.set(key, frame);
    }
    return frame;
  }

  /** Returns the new frame's index. From now on, its function reports each statement. */
  private addFrame(name: string, start: Position, caller: number | undefined): number {
    addProbes(start);
    this.starts.push(start);
    const excerpt = excerptAt(start);
    if (!this.excerpts.includes(excerpt)) this.excerpts.push(excerpt);
    return this.frames.push({ name, excerpt: this.excerpts.indexOf(excerpt), caller }) - 1;
  }
}

/** The real stack, from the latest wrapped method up to the function that is running now. */
function sitesSinceLastWrapper(): NodeJS.CallSite[] {
  const sites: NodeJS.CallSite[] = [];
  for (const site of realStack()) {
    const url = urlOf(site);
    // The tracer's own frames come first. The next one after those is the wrapper.
    if (url.startsWith(OWN_FOLDER)) {
      if (sites.length > 0) return sites;
    } else if (url.startsWith("file:") && !PLUMBING.test(url) && !site.isConstructor()) {
      sites.unshift(site);
    }
  }
  return [];
}

/** The lines of a stack trace that are in somebody's own code, newest first. */
function sitesIn(stack: string): (Position & { name: string })[] {
  return [...stack.matchAll(/^ +at (?:(.*?) \()?(.*):(\d+):(\d+)\)?$/gm)]
    .map(([, name = "(unnamed function)", file = "", line, column]) => {
      return { name, url: asUrl(file), line: Number(line), column: Number(column) };
    })
    .filter(({ url }) => url.startsWith("file:") && !url.startsWith(OWN_FOLDER));
}

/** The top of the stack, newest frame first. Node hands it over while it makes a stack trace. */
function realStack(): NodeJS.CallSite[] {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is only put back, not called
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_error, sites) => sites;
  Error.stackTraceLimit = MOST_SITES;
  const sites = new Error().stack as unknown as NodeJS.CallSite[];
  Error.prepareStackTrace = prepareStackTrace;
  Error.stackTraceLimit = stackTraceLimit;
  return sites;
}

/** A position in the file that `site` is running. */
function positionIn(site: NodeJS.CallSite, line: number | null, column: number | null): Position {
  return { url: urlOf(site), line: line ?? 1, column: column ?? 1 };
}

/** The file that `site` is running. */
function urlOf(site: NodeJS.CallSite): string {
  return asUrl(site.getFileName() ?? "");
}

/** An ES module is known by its URL, but a CommonJS file by its path. */
function asUrl(name: string): string {
  return path.isAbsolute(name) ? pathToFileURL(name).href : name;
}
