/** @file Spells the grader's trees as a course's programs expect them, in a file or at a prompt. */
import { BinaryTree } from "../../BinaryTree.js";
import { GameTreeWriter } from "../../GameTreeWriter.js";
import { LeafNode } from "../../LeafNode.js";
import { QuestionNode } from "../../QuestionNode.js";
import type { TreeNode } from "../../TreeNode.js";
import type { Course } from "./course.js";
import type { Shape } from "./trees.js";

/** The question that carries a made-up word. */
export function questionText(word: string): string {
  return `Does it ${word}?`;
}

/** A thing as this course stores it: a bare name, or a whole question. */
export function thingText(word: string, course: Course): string {
  return course.thingsAreQuestions ? `Is it a ${word}?` : word;
}

/** The text of a tree file that holds `shape`, or "" in a course that has no files. */
export function fileText(shape: Shape, course: Course): string {
  const { format, indent } = course;
  if (format === undefined) return "";
  if ("name" in format) {
    return new GameTreeWriter(course.usualFile, { format, indent }).toText(
      new BinaryTree(nodeOf(shape, course)),
    );
  }
  const fill = (part: Shape, depth: number): string => {
    const isThing = typeof part === "string";
    const template = isThing ? format.thing : format.question;
    return template.replace(/\{(text|yes|no|indent)\}/g, (_whole, name) => {
      if (name === "indent") return indent.repeat(depth);
      if (isThing) return thingText(part, course);
      if (name === "text") return questionText(part[0]);
      return fill(name === "yes" ? part[1] : part[2], depth + 1);
    });
  };
  const { file = "{tree}" } = format;
  return file.replaceAll("{indent}", "").replace("{tree}", () => fill(shape, 0));
}

/** Whether two files say the same, apart from case, spacing, a heading and "Is it a ...?". */
export function saySame(one: string, other: string): boolean {
  return essence(one) === essence(other);
}

/** Whether two files have the same lines, in whatever order. */
export function hasSameLines(one: string, other: string): boolean {
  const sorted = (text: string): string =>
    text.split("\n").map(essence).filter(Boolean).sort().join("\n");
  return sorted(one) === sorted(other);
}

/** What is left of a text when all that `saySame` overlooks is gone. */
function essence(text: string): string {
  return text.toLowerCase().replace(/^#c:.*|<\?xml.*?>|\b(is it|an?) |[\s?]/gm, "");
}

/** The real nodes that `shape` stands for. */
function nodeOf(shape: Shape, course: Course): TreeNode {
  if (typeof shape === "string") return new LeafNode(thingText(shape, course));
  const [word, yes, no] = shape;
  return new QuestionNode(questionText(word), nodeOf(yes, course), nodeOf(no, course));
}
