/**
 * @file Makes the methods of games and nodes report to a recorder, with no change to their source.
 *
 * Each method is wrapped in a function that reports its call and its result. Probes report the
 * lines in between.
 */
import type { Position } from "../terminal/sourceLines.js";
import { TreeNode } from "../TreeNode.js";
import { listenToProbes, startOf } from "./probes.js";

/** A method whose calls are reported. */
export interface Method {
  /** The class that declares it, which may be a parent of the object's own class. */
  readonly className: string;
  readonly name: string;
  readonly start: Position;
}

/** Hears what the running code does. */
export interface Observer {
  /** False if the observer wants to hear nothing more of this call. */
  called(method: Method, self: unknown, args: readonly unknown[]): boolean;
  returned(result: unknown): void;
  threw(error: unknown): void;
  /** A statement is about to run, in a function whose `this` is `self`. */
  reached(self: unknown): void;
  /** A node's constructor is running, so its fields may not be set yet. */
  made(node: TreeNode): void;
}

/** `play` is outside every round. `walk` is what draws the picture, and it visits every node. */
const LEFT_ALONE = ["constructor", "play", "walk"];

const wrapped = new Set<object>([Object.prototype]);
let observer: Observer | undefined;

// Every node's constructor runs `this.text = text`, so this setter hears of every new node. It then
// gives the node an ordinary field, just as the assignment would have.
Object.defineProperty(TreeNode.prototype, "text", {
  set(this: TreeNode, value: string) {
    const field = { value, writable: true, enumerable: true, configurable: true };
    Object.defineProperty(this, "text", field);
    observer?.made(this);
  },
});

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

/** Whether the code that is running now is being reported. */
export function isObserved(): boolean {
  return observer !== undefined;
}

/** Wraps the methods of `object`'s class, and those of each class that it extends. */
export function spyOnClassOf(object: object): void {
  const prototype = Object.getPrototypeOf(object) as object | null;
  if (prototype === null || wrapped.has(prototype)) return;
  wrapped.add(prototype);
  for (const name of Object.getOwnPropertyNames(prototype)) {
    const code: unknown = Object.getOwnPropertyDescriptor(prototype, name)?.value;
    if (typeof code !== "function" || LEFT_ALONE.includes(name)) continue;
    const start = startOf(code);
    if (start === undefined) continue;
    const method = { className: prototype.constructor.name, name, start };
    Reflect.set(prototype, name, wrapperFor(code as () => unknown, method));
  }
  spyOnClassOf(prototype);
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
  listenToProbes(next && ((self) => next.reached(self)));
}
