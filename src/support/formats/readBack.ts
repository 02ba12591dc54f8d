/** @file Makes sure, before anything is saved, that the file will open as the same tree. */
import { BinaryTree } from "../../BinaryTree.js";
import { attempt } from "../files/failures.js";
import { checkSize, LIMITS, MAX_DEPTH } from "../files/limits.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { GameTreeReader } from "../../GameTreeReader.js";
import { LeafNode } from "../../LeafNode.js";
import { QuestionNode } from "../../QuestionNode.js";
import { quoted } from "../text/plainText.js";
import type { FileStyle, TreeFormat } from "../../TreeFormat.js";
import type { TreeNode } from "../../TreeNode.js";
import { FORMATS, type KnownFormat } from "./builtInFormats.js";
import { joinLines } from "./wholeFile.js";

/** Whether a text is used as a thing or as a question. */
export type Role = "thing" | "question";

/** Throws a `TreeFileError` if the file would be too deep or too large. It builds no text. */
export function checkLimits(tree: BinaryTree, filename: string, style: FileStyle): void {
  const format: KnownFormat = style.format;
  let size = 0;
  const count = (node: TreeNode, depth: number): void => {
    if (depth > MAX_DEPTH) {
      const reason = `the tree is past ${LIMITS.depth}. Shorten its longest path.`;
      throw new TreeFileError(filename, undefined, reason);
    }
    size += node.text.length + (format.growsWithDepth ? depth : 0);
  };
  tree.walk({ question: count, leaf: count });
  checkSize(size, filename);
}

/**
 * Throws a `TreeFileError` unless a file that holds `text` would open as `tree`. The check costs
 * one more pass, and means that no format, even a user's, can write a file that loses something.
 */
export function checkReadsBack(
  text: string,
  tree: BinaryTree,
  filename: string,
  style: FileStyle,
): void {
  if (readsBack(text, tree, style.format)) return;
  throw new TreeFileError(filename, undefined, findFault(tree, style.format));
}

/** Returns why `format` cannot store `text` as a thing or a question, or undefined if it can. */
export function objection(text: string, role: Role, format: TreeFormat): string | undefined {
  // If even "plain" fails, the format needs its own kind of node, and `text` is not to blame.
  if (holds(text, role, format) || !holds("plain", role, format)) return undefined;
  return (
    `the ${role} ${quoted(text)} would not read back from a file in the ${format.name} format, ` +
    "because it looks like a marker or is not one plain line"
  );
}

/** Lists the description and each node's depth and text, so that two trees can be compared. */
export function outlineOf(tree: BinaryTree): (string | number)[] {
  const outline: (string | number)[] = [tree.description];
  const add = (node: TreeNode, depth: number): void => void outline.push(depth, node.text);
  tree.walk({ question: add, leaf: add });
  return outline;
}

/** Whether a tree of one question, with `text` in that role, survives being saved. */
function holds(text: string, role: Role, format: TreeFormat): boolean {
  const leaf = new LeafNode(role === "thing" ? text : "thing");
  const tree = new BinaryTree(new QuestionNode(role === "question" ? text : "Is it?", leaf, leaf));
  try {
    const text = joinLines("", format.write(tree, { format }), { format }, "");
    return readsBack(text, tree, format);
  } catch {
    return false;
  }
}

/** Whether opening a file that holds `text` gives a tree just like `tree`. */
function readsBack(text: string, tree: BinaryTree, format: TreeFormat): boolean {
  const formats = FORMATS.includes(format) ? FORMATS : [format, ...FORMATS];
  const reader = attempt(() => new GameTreeReader("", formats, Buffer.from(text)));
  if (reader instanceof TreeFileError) return false;
  const outline = outlineOf(tree);
  let position = 1;
  let differences = outline[0] === reader.getTree().description ? 0 : 1;
  const compare = (node: TreeNode, depth: number): void => {
    if (outline[position] !== depth || outline[position + 1] !== node.text) differences++;
    position += 2;
  };
  reader.getTree().walk({ question: compare, leaf: compare });
  return differences === 0 && position === outline.length;
}

/** Explains why `tree` does not read back. This is slow, but it only runs after a failure. */
function findFault(tree: BinaryTree, format: TreeFormat): string {
  let fault: string | undefined;
  let questions = 0;
  tree.walk({
    question: (node) => {
      questions++;
      fault ??= objection(node.text, "question", format);
    },
    leaf: (node) => (fault ??= objection(node.text, "thing", format)),
  });
  if (fault !== undefined) return `${fault}. Reword it, or use another format.`;
  const cause = `the tree would not read back from a file in the ${format.name} format`;
  if (!FORMATS.includes(format)) return `${cause}. Make its read and write methods agree.`;
  if (tree.things().length !== questions + 1) {
    return `${cause}, which gives every question two answers. Use a format of your own.`;
  }
  return `${cause}. Reword its description or its root, ${quoted(tree.root.text)}.`;
}
