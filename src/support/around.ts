/** @file Watches one object's method, and leaves its class as it is. */

/** Runs in place of a method. `call` runs the method itself, with the same `args`. */
export type Advice = (call: () => unknown, args: readonly unknown[]) => unknown;

/** Sends each call of a method of `object` through `advice`. Returns a function that undoes this. */
export function around(object: object, name: string, advice: Advice): () => void {
  if (typeof Reflect.get(object, name) !== "function") return () => undefined;
  const own = Object.getOwnPropertyDescriptor(object, name);
  const value = function (this: unknown, ...args: unknown[]): unknown {
    // It is looked up at each call, since a game may change the class of a node.
    const method: unknown =
      own?.value ?? Reflect.get(Object.getPrototypeOf(object) as object, name);
    return advice(() => Reflect.apply(method as () => unknown, this, args), args);
  };
  Reflect.defineProperty(object, name, { value, writable: true, configurable: true });
  return () => {
    if (Reflect.get(object, name) !== value) return; // The game has put a method of its own there.
    if (own) Reflect.defineProperty(object, name, own);
    else Reflect.deleteProperty(object, name);
  };
}
