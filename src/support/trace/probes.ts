/**
 * @file Has running code report its own progress, through the debugger that is built into Node.
 *
 * A probe is a breakpoint with a condition. The condition calls a listener here and is then false,
 * so the program never pauses. A real pause would copy the whole stack, which is slow in a deep tree.
 */
import inspector from "node:inspector";
import type { Position } from "../terminal/sourceLines.js";

/** Hears that a probe was reached. `self` is the value of `this` there. */
export interface Listener {
  /** A statement is about to run. */
  reached(self: unknown): void;
  /** The constructor of `TreeNode` is over. Those of its subclasses have yet to set their fields. */
  made(self: never): void;
}

/** The debugger can see only global names, so what it needs is kept under this one. */
const SHARED = "twentyQuestionsTrace";
const shared: { listener?: Listener; subject?: object } = {};
Object.defineProperty(globalThis, SHARED, { value: shared });

/** The debugger knows each file, and each breakpoint, by an id. */
const urlsById = new Map<string, string>();
const idsByUrl = new Map<string, string>();
const probesByFunction = new Map<string, string[]>();

const session = new inspector.Session();
session.connect();
session.on("Debugger.scriptParsed", ({ params: { scriptId, url } }) => {
  if (url === "") return;
  urlsById.set(scriptId, url);
  idsByUrl.set(url, scriptId);
});
send("Debugger.enable");

/** Where the code of a function starts. Undefined if it has no file, as after `eval`. */
export function startOf(code: object): Position | undefined {
  shared.subject = code;
  const { result } = send("Runtime.evaluate", {
    expression: `${SHARED}.subject`,
  }) as inspector.Runtime.EvaluateReturnType;
  const { internalProperties = [] } = send("Runtime.getProperties", {
    objectId: result.objectId,
    ownProperties: true,
  }) as inspector.Runtime.GetPropertiesReturnType;
  const property = internalProperties.find(({ name }) => name === "[[FunctionLocation]]");
  const location = property?.value?.value as inspector.Debugger.Location | undefined;
  const url = urlsById.get(location?.scriptId ?? "");
  if (location === undefined || url === undefined) return undefined;
  return { url, line: location.lineNumber + 1, column: (location.columnNumber ?? 0) + 1 };
}

/** Puts a probe before each statement, call and return of a function, or at the end of a constructor. */
export function addProbes(start: Position, event: keyof Listener = "reached"): void {
  const scriptId = idsByUrl.get(start.url);
  if (hasProbes(start) || scriptId === undefined) return;
  const found = send("Debugger.getPossibleBreakpoints", {
    start: { scriptId, lineNumber: start.line - 1, columnNumber: start.column - 1 },
    restrictToFunction: true,
  }) as inspector.Debugger.GetPossibleBreakpointsReturnType | undefined;

  const condition = `${SHARED}.listener.${event}(this), false`;
  const locations = (found?.locations ?? []).slice(event === "made" ? -1 : 0);
  const ids = locations.flatMap((location) => {
    const reply = send("Debugger.setBreakpoint", { location, condition });
    return (reply as inspector.Debugger.SetBreakpointReturnType | undefined)?.breakpointId ?? [];
  });
  probesByFunction.set(keyOf(start), ids);
}

/** Lets the function at `start`, or every function, run at full speed. Even an idle probe slows it. */
export function removeProbes(start?: Position): void {
  for (const key of start ? [keyOf(start)] : [...probesByFunction.keys()]) {
    for (const breakpointId of probesByFunction.get(key) ?? []) {
      send("Debugger.removeBreakpoint", { breakpointId });
    }
    probesByFunction.delete(key);
  }
}

/** Whether the function at `start` reports its statements. */
export function hasProbes(start: Position): boolean {
  return probesByFunction.has(keyOf(start));
}

/** Has every probe call `listener` from now on. Without a listener, they are all turned off. */
export function listenToProbes(listener: Listener | undefined): void {
  shared.listener = listener;
  send("Debugger.setBreakpointsActive", { active: listener !== undefined });
}

/** Equal for two positions that are the same. */
function keyOf({ url, line, column }: Position): string {
  return `${url}:${line}:${column}`;
}

/** Gives the debugger a command. It is in this same thread, so it has replied when `post` returns. */
function send(command: string, parameters: object = {}): unknown {
  let reply: unknown;
  session.post(command, parameters, (_error, result) => (reply = result));
  return reply;
}
