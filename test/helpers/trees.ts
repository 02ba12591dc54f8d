/** Trees as nested arrays, so that a test can show one at a glance: [question, yes, no]. */
import { BinaryTree } from "../../src/BinaryTree.js";
import { LeafNode } from "../../src/LeafNode.js";
import { QuestionNode } from "../../src/QuestionNode.js";

export const PETS = ["Does it fly?", "parrot", ["Does it bark?", "dog", "cat"]];

function nodeOf(shape) {
  if (typeof shape === "string") return new LeafNode(shape);
  return new QuestionNode(shape[0], nodeOf(shape[1]), nodeOf(shape[2]));
}

export function treeOf(shape, description = "") {
  return new BinaryTree(nodeOf(shape), description);
}

export function shapeOf(tree) {
  const shape = (node) => (node.yes ? [node.text, shape(node.yes), shape(node.no)] : node.text);
  return shape(tree.root);
}

/** A tree whose no side is `depth` questions long. */
export function chain(depth) {
  let shape = "last";
  for (let level = depth; level > 0; level--) shape = [`Is it ${level}?`, `thing ${level}`, shape];
  return shape;
}

/** A full tree with 2 ** `height` things. */
export function balanced(height, name = "x") {
  if (height === 0) return `thing ${name}`;
  return [`Is it ${name}?`, balanced(height - 1, `${name}y`), balanced(height - 1, `${name}n`)];
}
