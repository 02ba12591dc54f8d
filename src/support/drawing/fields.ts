/** @file Finds what a node holds by looking at its fields. It runs no method, and no getter. */
import type { TreeNode } from "../../TreeNode.js";

/** A place where a node may keep a child: a field, or an entry of a list or a map in a field. */
export interface Slot {
  /** The node's own field. */
  readonly field: string;
  /** The node itself, or the array, `Map` or plain object that is in that field. */
  readonly holder: object;
  readonly key: unknown;
  readonly value: unknown;
}

/** Whether `value` has what the rest of the game needs of a node. Its class does not matter. */
export function isTreeNode(value: unknown): value is TreeNode {
  return typeof value === "object" && value !== null && "walk" in value && "text" in value;
}

/** The names and values of an object's own fields, in the order in which they were first set. */
export function fieldsOf(object: object): (readonly [string, unknown])[] {
  return Object.keys(object).map((name) => [
    name,
    Object.getOwnPropertyDescriptor(object, name)?.value,
  ]);
}

/** Every slot in these `fields` of `node`, whatever it holds. */
export function slotsOf(
  node: object,
  fields: readonly (readonly [string, unknown])[] = fieldsOf(node),
): Slot[] {
  const slots: Slot[] = [];
  for (const [field, held] of fields) {
    const entries = entriesOf(held);
    if (entries === undefined) slots.push({ field, holder: node, key: field, value: held });
    for (const [key, value] of entries ?? []) {
      slots.push({ field, holder: held as object, key, value });
    }
  }
  return slots;
}

/** The keys and values of a collection, or undefined if `value` is not one. */
function entriesOf(value: unknown): Iterable<readonly [unknown, unknown]> | undefined {
  if (typeof value !== "object" || value === null || isTreeNode(value)) return undefined;
  if (value instanceof Map) return value as Map<unknown, unknown>;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain ? fieldsOf(value) : undefined;
}
