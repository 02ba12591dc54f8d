/** @file Makes sure, before anything is saved, that the file will open as the same tree. */
import { BinaryTree } from "../../BinaryTree.js";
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
 * Throws a `TreeFileError` unless a file that holds `text` would open as `tree`, and that tree would
 * be written in the same way again. The second test catches a format that loses a node's own data,
 * without knowing what that data is. So no format, even a user's, can save less than it wrote.
 */
export function checkReadsBack(
  text: string,
  tree: BinaryTree,
  filename: string,
  style: FileStyle,
): void {
  const { format } = style;
  const copy = readAgain(text, format);
  if (copy === undefined || !isSameShape(copy, tree)) {
    throw new TreeFileError(filename, undefined, findFault(tree, format));
  }
  const again = joinLines(copy.description, format.write(copy, style), style, filename);
  if (again === text) return;
  const linesAgain = again.split(/[\r\n]+/);
  const changed = text.split(/[\r\n]+/).find((line, index) => line !== linesAgain[index]);
  const reason =
    `the line ${quoted(changed ?? "")} would not read back whole from a file in the ` +
    `${format.name} format. Make its read and write methods agree.`;
  throw new TreeFileError(filename, undefined, reason);
}

/** Whether `format` would write something of `tree` that is gone after a save in `usual`. O(n). */
export function keepsMore(format: TreeFormat, usual: TreeFormat, tree: BinaryTree): boolean {
  const now = tryToWrite(tree, format);
  if (now === undefined) return false;
  const saved = readAgain(tryToWrite(tree, usual) ?? "", usual);
  return saved === undefined || tryToWrite(saved, format) !== now;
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
  const copy = readAgain(tryToWrite(tree, format) ?? "", format);
  return copy !== undefined && isSameShape(copy, tree);
}

/** The text of `tree`'s nodes in `format`. Undefined if that fails, as it may on nodes not its own. */
function tryToWrite(tree: BinaryTree, format: TreeFormat): string | undefined {
  try {
    return joinLines("", format.write(tree, { format }), { format }, "");
  } catch {
    return undefined;
  }
}

/** The tree that a file would give if it held `text`, or undefined if it would be refused. */
function readAgain(text: string, format: TreeFormat): BinaryTree | undefined {
  const formats = FORMATS.includes(format) ? FORMATS : [format, ...FORMATS];
  try {
    return new GameTreeReader("", formats, Buffer.from(text)).getTree();
  } catch {
    return undefined; // A user's format may throw anything.
  }
}

/** Whether two trees have the same description, and the same text at each place. */
function isSameShape(copy: BinaryTree, tree: BinaryTree): boolean {
  const outline = outlineOf(tree);
  let position = 1;
  let differences = outline[0] === copy.description ? 0 : 1;
  const compare = (node: TreeNode, depth: number): void => {
    if (outline[position] !== depth || outline[position + 1] !== node.text) differences++;
    position += 2;
  };
  copy.walk({ question: compare, leaf: compare });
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
