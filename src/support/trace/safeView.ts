/** @file Lets a student's tree be drawn, though it may be broken and its `walk` may not be written. */
import type { BinaryTree } from "../../BinaryTree.js";
import type { TreeVisitor } from "../../TreeNode.js";
import type { NodeReader } from "./NodeReader.js";
import type { Tree } from "./TreePicture.js";
import { shown } from "./words.js";

/** A view of `tree` that can always be walked. A leaf stands in for a missing child, or for a loop. */
export function safeView(tree: Tree, reader: NodeReader): BinaryTree {
  // A drawing wants each node to have a `text`, and a field for each child. So it is given copies.
  const copies = new Map<object, object>();
  const above = new Set<object>();
  const visit = (value: unknown, visitor: TreeVisitor): object => {
    if (!reader.isNode(value) || above.has(value)) {
      const text = reader.isNode(value)
        ? `LOOP back to "${reader.textOf(value)}"`
        : `MISSING: ${shown(value)}`;
      const standIn = { text };
      visitor.leaf?.(standIn as never, above.size);
      return standIn;
    }
    const copy = Object.assign(copies.get(value) ?? {}, { text: reader.textOf(value) });
    copies.set(value, copy);
    const children = reader.childrenOf(value);
    visitor[children.length > 0 ? "question" : "leaf"]?.(copy as never, above.size);
    above.add(value);
    for (const child of children) Reflect.set(copy, child.name, visit(child.value, visitor));
    above.delete(value);
    return copy;
  };
  const view = { walk: (visitor: TreeVisitor) => visit(tree.root, visitor) };
  return view as unknown as BinaryTree; // Drawing needs no other method.
}
