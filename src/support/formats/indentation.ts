/** @file Counts the tabs of an indented file, however they were typed, and checks that they fit. */
import { counted, quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";

/**
 * How many tabs start the next line, or 0 at the end of the file. In a file that is indented with
 * spaces, each level counts as a tab. It throws if the line cannot belong there: if it skips a
 * level, or would leave a question with one answer or give it three.
 */
export function tabsOnNextLine(lines: Lines): number {
  const indent = lines.peekIndent();
  const tabs = lines.peek() === undefined ? 0 : levelOf(indent, lines);
  if (tabs > lines.trail.depth + 1) {
    const cause = `this line skips a level: it is at level ${tabs}`;
    throw lines.errorAtNext(`${cause}. Indent it to level ${lines.trail.depth + 1} at most.`);
  }
  if (tabs <= lines.trail.depth) checkAnswers(lines, tabs);
  return tabs;
}

/** Whether the lines after the next are indented beneath it, as a question's answers are. */
export function isIndentedBeneath(lines: Lines): boolean {
  const copy = lines.copy();
  const margin = copy.peekIndent().length;
  copy.take();
  if (copy.peek() === undefined || copy.peekIndent().length <= margin) return false;
  copy.take();
  return copy.peek() === undefined || copy.peekIndent().length > margin;
}

/**
 * The root's indentation is the margin, and the first line beneath it shows what one level is: a
 * tab, or some number of spaces. This throws if the next line does not agree with those.
 */
function levelOf(nextIndent: string, lines: Lines): number {
  const whole = withPlainSpaces(nextIndent);
  if (!whole.startsWith(withPlainSpaces(lines.trail.margin))) {
    const cause = "this line does not start with the tabs or spaces that the first line has";
    throw lines.errorAtNext(`${cause}. Give every line the same margin, or none.`);
  }
  const indent = whole.slice(lines.trail.margin.length);
  if (indent === "") return 0;

  lines.notes.indent ??= indent.startsWith("\t") ? "\t" : indent;
  const level = lines.notes.indent;
  if (indent.includes(level === "\t" ? " " : "\t")) {
    const cause = "the indentation mixes tabs and spaces, so this line's level is ambiguous";
    throw lines.errorAtNext(`${cause}. Use one tab per level throughout.`);
  }
  if (indent.length % level.length !== 0) {
    const found = counted(indent.length, "space");
    const cause = `this line is indented by ${found}, but a level in this file is ${level.length}`;
    throw lines.errorAtNext(`${cause}. Indent every level by the same amount.`);
  }
  return indent.length / level.length;
}

/** The line after a thing must be the no answer of the nearest question that still lacks one. */
function checkAnswers(lines: Lines, tabs: number): void {
  let expected = lines.trail.depth;
  while (lines.trail.questionAbove(expected)?.answers === 2) expected--;
  if (tabs === expected) return;
  const question = lines.trail.questionAbove(Math.max(tabs, expected));
  if (question === undefined) return;
  if (tabs > expected) {
    throw lines.errorAtNext(
      `this is a third answer to ${quoted(question.text)}, and a question has exactly two. ` +
        "Remove the line or correct its indentation.",
    );
  }
  const cutShort = lines.peek() === undefined ? "the file ends too soon: " : "";
  throw lines.error(
    `${cutShort}the question ${quoted(question.text)} has only one answer. ` +
      "Add its no answer, indented as far as its yes answer.",
    question.lineNumber,
  );
}

/** Turns no-break spaces into ordinary ones, because text copied from a web page mixes the two. */
function withPlainSpaces(indent: string): string {
  return indent.replace(/[^\t ]/g, " ");
}
