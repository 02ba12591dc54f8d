/**
 * @file Makes the methods of games and nodes report to a recorder, with no change to their source.
 *
 * Each method is wrapped in a function that reports its call and its result. Probes report the
 * lines in between.
 */
import type { Position } from "../terminal/sourceLines.js";
import { classesOf } from "./nodes.js";
import { addProbes, listenToProbes, removeProbes, startOf, type Listener } from "./probes.js";

/** A method whose calls are reported. */
export interface Method {
  /** The class that declares it, which may be a parent of the object's own class. */
  readonly className: string;
  readonly name: string;
  readonly start: Position;
}

/** Hears what the running code does. */
export interface Observer extends Listener {
  /** False if the observer wants to hear nothing more of this call. */
  called(method: Method, self: unknown, args: readonly unknown[]): boolean;
  returned(result: unknown): void;
  threw(error: unknown): void;
}

/** `play` is outside every round. `walk` is what draws the picture, and it visits every node. */
const LEFT_ALONE = ["constructor", "play", "walk"];

/** The project's own go-betweens, which would only get in the way of the code that is being shown. */
export const PLUMBING = /\/dialogues\/|\/(builtInFormats|Lines|indentation)\.[jt]s$/;

/** The errors that came out of a terminal. They mean that the player left or went back. */
export const departures = new Set<unknown>();

const wrapped = new WeakSet<object>();
let observer: Observer | undefined;
let nodeConstructor: Position | undefined;

/** Has each new object of `TreeNode`, or of a class that extends it, reported from now on. */
export function spyOnNewNodes(TreeNode: object): void {
  nodeConstructor = startOf(TreeNode);
}

/** Runs `action` and reports what it does to `next`. Without an observer, it runs unseen. */
export function observedBy<Result>(next: Observer | undefined, action: () => Result): Result {
  const previous = observer;
  if (next === previous) return action();
  setObserver(next);
  try {
    return action();
  } finally {
    setObserver(previous);
  }
}

/** Whoever hears about the code that is running now. */
export function currentObserver(): Observer | undefined {
  return observer;
}

/** Lets the rest of the action that is being observed run unseen, and at full speed. */
export function stopObserving(): void {
  setObserver(undefined);
  removeProbes();
}

/** Wraps the methods of `object`: its own, its class's, and those of each class that it extends. */
export function spyOn(object: object): void {
  for (const holder of [object, ...classesOf(object)].filter((one) => !wrapped.has(one))) {
    wrapped.add(holder);
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      if (typeof value !== "function" || LEFT_ALONE.includes(name)) continue;
      const start = startOf(value as object);
      if (start === undefined || PLUMBING.test(start.url)) continue;
      const className = holder.constructor.name.replace(/^Object$/, "format");
      Reflect.set(holder, name, wrapperFor(value as () => unknown, { className, name, start }));
    }
  }
}

/** Sends each call of one object's method through `advice`. Returns a function that undoes this. */
export function around(
  object: object,
  name: string,
  advice: (call: () => unknown, args: unknown[]) => unknown,
): () => void {
  const method: unknown = Reflect.get(object, name);
  if (typeof method !== "function") return () => undefined;
  const wasOwn = Object.hasOwn(object, name);
  Reflect.set(object, name, (...args: unknown[]) => advice(() => method.apply(object, args), args));
  return () => (wasOwn ? Reflect.set(object, name, method) : Reflect.deleteProperty(object, name));
}

/** A function that does just what `code` does, and tells the observer. */
function wrapperFor(code: (...args: unknown[]) => unknown, method: Method): unknown {
  return function (this: unknown, ...args: unknown[]): unknown {
    const listener = observer;
    if (!listener?.called(method, this, args)) {
      return observedBy(undefined, () => code.apply(this, args));
    }
    let result;
    try {
      result = code.apply(this, args);
    } catch (error) {
      listener.threw(error);
      throw error;
    }
    listener.returned(result);
    return result;
  };
}

/** Probes are on only while someone is listening, because each report takes time. */
function setObserver(next: Observer | undefined): void {
  observer = next;
  if (next && nodeConstructor) addProbes(nodeConstructor, "made");
  listenToProbes(next);
}
