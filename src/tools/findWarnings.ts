/** @file Finds what is legal in a tree file but probably not what its author meant. */
import { folded, isWholeQuestion, keyOf } from "../support/text/names.js";
import { quoted } from "../support/text/plainText.js";
import { whyNotYesNo } from "../support/text/questions.js";
import type { TreeFile } from "./arguments.js";
import { lineNumbersOf } from "./lineNumbers.js";
import { Warnings } from "./Warnings.js";

/** Matches the marker of any format, even if it is slightly mistyped. */
const MARKER = /^(?:#[QAC](?::|\s|$)|[QA]:\s*\S)/i;

/** Every warning for a file that the reader accepted. O(n). */
export function findWarnings(file: TreeFile): Warnings {
  const warnings = new Warnings();
  const lineNumbers = lineNumbersOf(file);
  if (file.style.indent !== undefined) {
    const secondLine = Math.min(lineNumbers.questions[1] ?? Infinity, lineNumbers.things[0] ?? 1);
    const fix = 'The "convert" command writes tabs, with --to indented.';
    warnings.add(
      "spaces",
      secondLine,
      () => `indented with spaces, but the assignment wants tabs. ${fix}`,
    );
  }
  checkQuestions(file, lineNumbers.questions, warnings);
  checkThings(file, lineNumbers.things, warnings);
  return warnings;
}

/** Warns of questions that are not yes/no, or that were already asked on the same path. */
function checkQuestions({ tree }: TreeFile, lineNumbers: number[], warnings: Warnings): void {
  const path: { key: string; line: number }[] = [];
  let index = 0;
  tree.walk({
    question: ({ text }, depth) => {
      const line = lineNumbers[index++] ?? 0;
      const doubt = whyNotYesNo(text);
      if (doubt !== undefined) {
        warnings.add("questions that are not yes/no", line, () => `${quoted(text)} ${doubt}`);
      }
      const key = folded(text).replace(/[ ?]+$/, "");
      path.length = depth;
      const earlier = path.find((above) => above.key === key);
      if (earlier !== undefined) {
        warnings.add(
          "repeated questions",
          line,
          () =>
            `${quoted(text)} is repeated: line ${earlier.line} asks it on the same path, ` +
            "so one branch here is unreachable. Ask something else.",
        );
      }
      path.push({ key, line });
    },
  });
}

/** Warns of things that are repeated, are over twenty deep, or look like markers or questions. */
function checkThings({ tree }: TreeFile, lineNumbers: number[], warnings: Warnings): void {
  const questionLeavesAreFew =
    tree.things().filter(isWholeQuestion).length <= Math.max(1, lineNumbers.length / 2);
  const firstLines = new Map<string, number>();
  let index = 0;
  tree.walk({
    leaf: ({ text }, depth) => {
      const line = lineNumbers[index++] ?? 0;
      const key = keyOf(text);
      const first = firstLines.get(key);
      if (first === undefined) firstLines.set(key, line);
      else {
        warnings.add(
          "duplicate things",
          line,
          () =>
            `${quoted(text)} is a duplicate: the same thing is on line ${first}. Keep only one.`,
        );
      }
      if (MARKER.test(text)) {
        warnings.add(
          "things that start like a marker",
          line,
          () => `${quoted(text)} is read as a thing, marker and all. Use this file's own markers.`,
        );
      }
      if (depth > 20) {
        warnings.add(
          "things deeper than twenty questions",
          line,
          () =>
            `${quoted(text)} is ${depth} questions deep, more than twenty. Use questions that split more evenly.`,
        );
      }
      if (questionLeavesAreFew && isWholeQuestion(text)) {
        warnings.add(
          "questions where a thing should be",
          line,
          () =>
            `${quoted(text)} is a question where a thing should be. Give it two answers, or name the thing.`,
        );
      }
    },
  });
}
