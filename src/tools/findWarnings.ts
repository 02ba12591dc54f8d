/** @file Finds what is legal in a tree file but probably not what its author meant. */
import type { OpenFile } from "../play/OpenFile.js";
import { INDENTED } from "../formats/formats.js";
import { linesOf, takeDescription } from "../formats/parse.js";
import { quoted } from "../text/plainText.js";
import { folded, isWholeQuestion, keyOf } from "../text/names.js";
import { Warnings } from "./Warnings.js";

const OPEN_QUESTION = /^(?:how|what|which|who|whom|whose|where|when|why)\b|^\S+ or \S+$/i;

/** "When it is angry, does it hiss?" starts like an open question, but is not one. */
const CLAUSE_FIRST = /^when\s+(?!(?:is|are|was|were|do|does|did|can|will)\b)/i;

/** The marker of any format, or a near miss. */
const MARKER = /^(?:#[QAC](?::|\s|$)|[QA]:\s*\S)/i;

/** Every warning for a file that the reader accepted. O(n). */
export function findWarnings(file: OpenFile): Warnings {
  const warnings = new Warnings();
  const lineNumbers = checkLines(file, warnings);
  checkQuestions(file, lineNumbers.questions, warnings);
  checkThings(file, lineNumbers.things, warnings);
  return warnings;
}

/** Warns of what only the raw lines show. Returns the line of each node, in the order of a walk. */
function checkLines(file: OpenFile, warnings: Warnings): Record<"questions" | "things", number[]> {
  const lines = linesOf(file.text, "");
  takeDescription(lines);
  const found = { questions: [] as number[], things: [] as number[] };
  const hasMarkerLines = file.style.format.name === "qa-two-line";
  let wantsTabs = file.style.format === INDENTED;
  const nextLine = (): number => {
    const hasSpaces = wantsTabs && /[^\t]/.test(lines.peekIndent());
    if (hasMarkerLines) lines.take();
    lines.take();
    if (hasSpaces) {
      const fix = '"game-tree convert --to indented" writes tabs.';
      warnings.add(
        "spaces",
        lines.number,
        () => `indented with spaces, but the assignment wants tabs. ${fix}`,
      );
      wantsTabs = false;
    }
    return lines.number;
  };
  file.tree.walk({
    question: () => found.questions.push(nextLine()),
    leaf: () => found.things.push(nextLine()),
  });
  return found;
}

/** Questions that cannot be answered with yes or no, or whose answer is already known. */
function checkQuestions({ tree }: OpenFile, lineNumbers: number[], warnings: Warnings): void {
  const path: { key: string; line: number }[] = [];
  let index = 0;
  tree.walk({
    question: ({ text }, depth) => {
      const line = lineNumbers[index++] ?? 0;
      if (OPEN_QUESTION.test(text) && !CLAUSE_FIRST.test(text)) {
        const fix = 'Reword it to start with "Is", "Does" or "Can".';
        warnings.add(
          "questions that are not yes/no",
          line,
          () => `${quoted(text)} is not a yes/no question. ${fix}`,
        );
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

/** Things that are there twice, are too deep for the game's name, or are not things. */
function checkThings({ tree }: OpenFile, lineNumbers: number[], warnings: Warnings): void {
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
