/** @file Looks at nodes without trusting them. A student's tree may lack a child, or hold a loop. */
import type { BinaryTree } from "../../BinaryTree.js";
import { answerAt, type Place } from "../drawing/paths.js";
import type { TreeNode, TreeVisitor } from "../../TreeNode.js";

/** What a node holds for one answer. In a broken tree, `value` is not a node. */
export interface Child {
  readonly answer: string;
  readonly value: unknown;
}

/** A starter has its own class of this name, so the name is all that can be tested. */
export function isNode(value: unknown): value is TreeNode {
  return classesOf(value).some(({ constructor }) => constructor.name === "TreeNode");
}

/**
 * The children of `node`. A kind of node with a `walk` of its own is asked. Otherwise, or if that
 * fails, they are its fields `yes` and `no`, and any others that are `expected`.
 */
export function childrenOf(node: TreeNode, expected: readonly string[] = []): Child[] {
  const walker = classesOf(node).find((prototype) => Object.hasOwn(prototype, "walk"));
  const isUsual = /^(Question|Leaf)Node$/.test(walker?.constructor.name ?? "");
  const walked = isUsual ? undefined : childrenByWalk(node);
  if (walked !== undefined) return walked;
  const names = ["yes", "no", ...expected];
  const fields: [string, unknown][] = Object.entries(node);
  return fields
    .filter(([name, value]) => names.includes(name) || (!isUsual && isNode(value)))
    .map(([answer, value]) => ({ answer, value }));
}

/** Every node under `top`, once each, with the node that holds it. O(n). */
export function parentsUnder(top: TreeNode): Map<TreeNode, TreeNode | undefined> {
  const parents = new Map<TreeNode, TreeNode | undefined>([[top, undefined]]);
  // A loop over a map also visits what is added to it on the way.
  for (const node of parents.keys()) {
    for (const { value } of childrenOf(node)) {
      if (isNode(value) && !parents.has(value)) parents.set(value, node);
    }
  }
  return parents;
}

/** A view of `tree` that can always be walked. A leaf stands in for a missing child, or for a loop. */
export function safeView(tree: { readonly root: unknown }): BinaryTree {
  const visit = (value: unknown, visitor: TreeVisitor, above: Set<unknown>): void => {
    const isBroken = !isNode(value) || above.has(value);
    const children = isBroken ? [] : childrenOf(value);
    const text = isNode(value) ? `LOOP back to "${value.text}"` : `MISSING: ${String(value)}`;
    const node = (isBroken ? { text } : value) as never;
    if (children.length === 0) return visitor.leaf?.(node, above.size);
    visitor.question?.(node, above.size);
    above.add(value);
    for (const child of children) visit(child.value, visitor, above);
    above.delete(value);
  };
  const view = { walk: (visitor: TreeVisitor) => visit(tree.root, visitor, new Set()) };
  return view as unknown as BinaryTree; // Drawing needs no other method.
}

/** The prototypes of `value`, its own class first. */
export function classesOf(value: unknown): object[] {
  const prototype: unknown = value instanceof Object && Object.getPrototypeOf(value);
  return prototype instanceof Object ? [prototype, ...classesOf(prototype)] : [];
}

/** The nodes that `walk` visits one level down, or undefined if it throws. */
function childrenByWalk(node: TreeNode): Child[] | undefined {
  const found: TreeNode[] = [];
  const visit = (child: TreeNode, depth: number): unknown => depth === 1 && found.push(child);
  try {
    node.walk({ question: visit, leaf: visit }, 0);
  } catch {
    return undefined;
  }
  const parent = { node, children: found.length };
  return found.map((value, index) => {
    return { answer: answerAt({ node: value, parent, index } as Place), value };
  });
}
