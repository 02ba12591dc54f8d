/**
 * @file Reads anybody's nodes, whatever their fields are called. It runs none of their code, and it
 * trusts nothing: a student's tree may lack a child, or hold a loop.
 */
import { fieldsOf, isTreeNode, slotsOf, type Slot } from "../drawing/fields.js";
import { privateFieldsOf } from "./watch/privateFields.js";

/** Fields are drawn in the order in which they were first set, but these always come first. */
const ON_THE_LEFT = /^\W*(left|yes)/i;

/** What a node holds on one side. In a broken tree, `value` is not a node. */
export interface Child {
  /** Such as "yes" or "left". */
  readonly name: string;
  /** Which side this is, counting from 0 on the left. */
  readonly index: number;
  readonly value: unknown;
}

/** Learns which fields hold children from the nodes that it is shown. So show it a tree from the top. */
export class NodeReader {
  /** Each field that has been seen to hold a node. False for one that is no side, such as a parent. */
  private readonly leadsDown = new Map<string, boolean>();
  private readonly plainClasses = new Set<unknown>();

  /** `hasPlainNodes` is for a program such as BinTree, whose nodes are not `TreeNode`s. */
  constructor(private readonly hasPlainNodes: boolean = false) {}

  /** A plain node is known by its shape: a text, and two links that are null or of its own class. */
  isNode(value: unknown): value is object {
    if (isTreeNode(value)) return true;
    if (!this.hasPlainNodes || typeof value !== "object" || value === null) return false;
    const ownClass: unknown = Object.getPrototypeOf(value);
    if (ownClass === Object.prototype || Array.isArray(value)) return false;
    if (this.plainClasses.has(ownClass)) return true;

    const held = allFieldsOf(value).map(([, one]) => one);
    const links = held.filter((one) => one == null || Object.getPrototypeOf(one) === ownClass);
    if (links.length < 2 || !held.some((one) => typeof one === "string")) return false;
    this.plainClasses.add(ownClass);
    return true;
  }

  /** The field `text`, or else the first field that holds a string. */
  textOf(node: object): string {
    const fields = allFieldsOf(node);
    const field =
      fields.find(([name]) => name === "text") ??
      fields.find(([, value]) => typeof value === "string");
    return typeof field?.[1] === "string" ? field[1] : "(no text)";
  }

  /**
   * The children of `node`, and any that are missing. An empty side need not be a fault: a leaf may
   * have two nulls, and a third answer may be optional. So a side counts as missing only on two of
   * three signs: a child `isLost` there, it is not null, or it leaves a question with one answer.
   */
  childrenOf(node: object, isLost?: (side: string) => boolean): Child[] {
    const sides = this.sidesOf(node);
    const hasOneChild = sides.filter(({ value }) => this.isNode(value)).length === 1;
    return sides.filter(({ name, value }) => {
      if (this.isNode(value)) return true;
      return [isLost?.(name), value !== null, hasOneChild].filter(Boolean).length >= 2;
    });
  }

  /** Hears that `field` repeats one of its node's children. True unless it is known to be a side. */
  passOver(field: string): boolean {
    if (!this.leadsDown.has(field)) this.leadsDown.set(field, false);
    return !this.leadsDown.get(field);
  }

  /** What `node` has in each field that is known to hold children, from left to right. */
  private sidesOf(node: object): Child[] {
    const slots = slotsOf(node, allFieldsOf(node));
    for (const { field, value } of slots) {
      if (this.leadsDown.has(field) || !this.isNode(value)) continue;
      this.leadsDown.set(field, value !== node && !this.isParent(value, node));
    }
    return slots
      .filter(({ field }) => this.leadsDown.get(field))
      .sort((a, b) => Number(ON_THE_LEFT.test(b.field)) - Number(ON_THE_LEFT.test(a.field)))
      .map((slot, index) => ({ name: nameOf(slot), index, value: slot.value }));
  }

  /** Whether `one` is known to hold `other` as a child. */
  private isParent(one: object, other: object): boolean {
    const slots = slotsOf(one, allFieldsOf(one));
    return slots.some(({ field, value }) => value === other && this.leadsDown.get(field));
  }
}

/** The fields of `object`, the private ones included. */
function allFieldsOf(object: object): (readonly [string, unknown])[] {
  return [...fieldsOf(object), ...privateFieldsOf(object)];
}

/** The label for a link: its field, its key in a map, or its place in an array. */
function nameOf({ field, holder, key }: Slot): string {
  if (typeof key === "object") return field;
  const name = key as string | number;
  return Array.isArray(holder) ? `${field}[${name}]` : String(name);
}
