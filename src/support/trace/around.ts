/** @file Listens to one of the plumbing's objects, whose code is not rewritten. */

/** Runs in place of a method. `call` runs the method itself, with the same `args`. */
export type Advice = (call: () => unknown, args: readonly unknown[]) => unknown;

/** Sends each call of a method of `object` through `advice`. Returns a function that undoes this. */
export function around(object: object, name: string, advice: Advice): () => void {
  const method: unknown = Reflect.get(object, name);
  if (typeof method !== "function") return () => undefined;
  const own = Object.getOwnPropertyDescriptor(object, name);
  const value = function (this: unknown, ...args: unknown[]): unknown {
    return advice(() => method.apply(this, args), args);
  };
  Reflect.defineProperty(object, name, { value, writable: true, configurable: true });
  return () =>
    own ? Reflect.defineProperty(object, name, own) : Reflect.deleteProperty(object, name);
}
