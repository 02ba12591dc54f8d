import { inspect } from "node:util";

/** Whether `value` is a tree or a node, of any of the exercises' classes. */
export function isTree(value) {
  return typeof value?.walk === "function" || (value?.item !== undefined && "left" in value);
}

/**
 * A tree as the handouts write it: `Question? (yes side, no side)`. It takes any kind of tree or
 * node, even a broken one, or the arrays in which the tests spell trees: [question, yes, no].
 */
export function notationOf(node, above = []) {
  if (typeof node === "string") return node;
  if (node === undefined || node === null) return "NOTHING";
  if (!Array.isArray(node) && !isTree(node)) return `${inspect(node)}, WHICH IS NOT A NODE`;
  if (above.includes(node)) return "A LOOP BACK UP THE TREE";
  if (Object.hasOwn(node, "root")) return notationOf(node.root);
  const [label, ...children] = partsOf(node);
  if (children.length === 0) return label;
  return `${label} (${children.map((child) => notationOf(child, [...above, node])).join(", ")})`;
}

/** What a node says, and then its children. */
function partsOf(node) {
  if (Array.isArray(node)) return node;
  if (node.left || node.right) return [node.item, node.left, node.right];
  if (Object.hasOwn(node, "guesses")) return [`${node.guesses} ${node.text}`];
  const sides = ["yes", "no", "maybe"].filter((side) => Object.hasOwn(node, side));
  return [node.text ?? node.item, ...sides.map((side) => node[side])];
}
