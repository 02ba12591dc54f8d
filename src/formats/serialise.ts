/** @file From a tree to a file's text, with proof that the text reads back as the same tree. */
import { BinaryTree } from "../BinaryTree.js";
import { LeafNode } from "../LeafNode.js";
import { QuestionNode } from "../QuestionNode.js";
import { quoted } from "../text/plainText.js";
import { TreeSnapshot } from "./TreeSnapshot.js";
import { FORMATS } from "./formats.js";
import { LIMITS, MAX_DEPTH, MAX_FILE_BYTES } from "../files/limits.js";
import { DESCRIPTION_MARKER, parse } from "./parse.js";
import { TreeFileError } from "../files/TreeFileError.js";
import type { FileStyle, TreeFormat } from "./TreeFormat.js";

/** The two parts a text can play in a tree. */
export type Role = "thing" | "question";

/**
 * The text of a file that holds `tree`, or a `TreeFileError`. Reading the text back costs one more
 * pass, and means that no format, however new, can write a file that loses something.
 */
export function serialise(tree: BinaryTree, filename: string, style: FileStyle): string {
  checkDepth(tree, filename);
  const text = spell(tree, style);
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
    const reason = `the tree is past ${LIMITS.file}. Split it into smaller trees.`;
    throw new TreeFileError(filename, undefined, reason);
  }
  if (!readsBack(text, tree, style.format)) {
    throw new TreeFileError(filename, undefined, findFault(tree, style.format));
  }
  return text;
}

/** The text of a file that holds `tree`, unchecked. */
export function spell(tree: BinaryTree, { format, lineEnd = "\n" }: FileStyle): string {
  const lines = format.write(tree);
  if (tree.description !== "") lines.unshift(DESCRIPTION_MARKER + tree.description);
  lines.push("");
  return lines.join(lineEnd);
}

/** Why `format` cannot hold `text` in that role, or undefined if it can. It tries on a tiny tree. */
export function objection(text: string, role: Role, format: TreeFormat): string | undefined {
  const leaf = new LeafNode(role === "thing" ? text : "thing");
  const tree = new BinaryTree(new QuestionNode(role === "question" ? text : "Is it?", leaf, leaf));
  if (readsBack(spell(tree, { format }), tree, format)) return undefined;
  return misread(`the ${role} ${quoted(text)}`, format);
}

/** Whether the reader, given `text`, builds a tree just like `tree`. */
function readsBack(text: string, tree: BinaryTree, format: TreeFormat): boolean {
  if (!text.isWellFormed()) return false; // UTF-8 cannot spell half of a surrogate pair.
  try {
    const copy = parse(text, "", FORMATS.includes(format) ? FORMATS : [format, ...FORMATS]).tree;
    return copy.description === tree.description && new TreeSnapshot(tree).matches(copy);
  } catch (error) {
    if (error instanceof TreeFileError) return false;
    throw error;
  }
}

/** Names the first text that keeps `tree` from reading back. Slow, but only run after a failure. */
function findFault(tree: BinaryTree, format: TreeFormat): string {
  let fault: string | undefined;
  tree.walk({
    question: (node) => (fault ??= objection(node.text, "question", format)),
    leaf: (node) => (fault ??= objection(node.text, "thing", format)),
  });
  fault ??= misread(`the description or the root, ${quoted(tree.root.text)},`, format);
  return `${fault}. Reword it, or use another format.`;
}

/** The words for a text that would not survive saving. */
function misread(subject: string, format: TreeFormat): string {
  return (
    `${subject} would not read back from a file in the ${format.name} format, ` +
    "because it looks like a marker or is not one plain line"
  );
}

/** Throws at the first question past the limit, long before the stack could overflow. */
function checkDepth(tree: BinaryTree, filename: string): void {
  tree.walk({
    question: (_node, depth) => {
      if (depth < MAX_DEPTH) return;
      const reason = `the tree is past ${LIMITS.depth}. Shorten its longest path.`;
      throw new TreeFileError(filename, undefined, reason);
    },
  });
}
