/** @file Turns an exercise's handout into the README.md of its starter. */
import { lexer, type Token, type Tokens } from "marked";
import { UsageError } from "../../support/terminal/commandLine.js";
import { quoted } from "../../support/text/plainText.js";
import { readFromRoot, type Files } from "./checkout.js";
import { hasHiddenTests, type Exercise } from "./Exercise.js";
import type { Declaration } from "./source.js";

/** The part that every handout shares: the commands, and how to read a failed test. */
const GETTING_STARTED = "data/exercises/getting-started.md";

/** Lines that could head an instructor's notes, in a form whose end the parser cannot tell. */
const HEADS_NOTES = [
  /^\P{L}*(For|FOR)\P{L}+(instructors|Instructors|INSTRUCTORS)/u,
  /^\P{L}*(\p{L}+\P{L}+){0,2}for\P{L}+instructors(\P{L}+only)?\P{L}*$/iu,
  /^\P{L}*#.*for\P{L}+instructors/iu,
];

/**
 * The student's copy of a handout. Before its first section, it gains the shared part and a list of
 * the `tasks`. The rubric's table goes under the heading "Rubric", which is added if it is missing.
 */
export function handoutFor(exercise: Exercise, tasks: readonly Declaration[]): string {
  const page = forStudents(String(exercise.files.get("README.md")));
  const [introduction = "", ...sections] = sectionsOf(page);
  const shared = readFromRoot(GETTING_STARTED).replace(/^#/gm, "##");
  const list = tasks.map(({ name, file }) => `- \`${name}\` in \`${file}\`\n`).join("");
  const toWrite = list === "" ? "" : `### Yours to write\n\n${list}`;

  if (!sections.some(isRubric)) sections.push("## Rubric\n");
  const withTable = sections.map((section) =>
    isRubric(section)
      ? section.replace(
          /^.*/,
          (heading) => `${heading}\n\n${tableOf(exercise)}${notesOn(exercise)}`,
        )
      : section,
  );
  const parts = [introduction, shared, toWrite, ...withTable].map((part) => part.trim());
  return `${parts.filter((part) => part !== "").join("\n\n")}\n`;
}

/** A handout without its hidden comments, and without each section "For instructors", at any level. */
export function forStudents(page: string): string {
  let kept = "";
  let levelOfNotes: number | undefined;
  for (const block of lexer(page)) {
    if (isHeading(block) && block.depth <= (levelOfNotes ?? Infinity)) {
      const isNotes = /^\P{L}*for\P{L}+instructors?(?!\p{L})/iu.test(withoutTags(block.text));
      levelOfNotes = isNotes ? block.depth : undefined;
    }
    if (levelOfNotes === undefined) kept += block.raw;
  }
  return kept.replace(/<!--[^]*?-->\n*/g, "");
}

/** Throws a `UsageError` if "For instructors" still heads anything in a page of `starter`. */
export function refuseNotes(exercise: Exercise, starter: Files): void {
  const linesOf = (text: unknown): string[] => String(text).split(/\r\n?|\n/);
  for (const [file, text] of starter) {
    if (!/\.(md|markdown|txt)$/i.test(file)) continue;
    const line = linesOf(text).find((one) =>
      HEADS_NOTES.some((form) => form.test(withoutTags(one))),
    );
    if (line === undefined) continue;
    const number = linesOf(exercise.files.get(file) ?? text).indexOf(line) + 1;
    throw new UsageError(
      `${exercise.name}: students would get ${quoted(line.trim())}, on line ${number} of ${file}. ` +
        'Put such notes in README.md under the heading "## For instructors", or reword the line.',
    );
  }
}

/** The start of `page`, and then each part that begins at a second-level heading. */
function sectionsOf(page: string): string[] {
  const sections: Token[][] = [[]];
  for (const block of lexer(page)) {
    if (isHeading(block) && block.depth === 2) sections.push([]);
    sections.at(-1)?.push(block);
  }
  return sections.map((blocks) => blocks.map(({ raw }) => raw).join(""));
}

/** Whether a block of Markdown is a heading, with "#" before it or with a line beneath it. */
function isHeading(block: Token): block is Tokens.Heading {
  return block.type === "heading";
}

/** `text` without HTML, such as the `<u>` that underlines it. */
function withoutTags(text: string): string {
  return text.replace(/<[^>]*>|&nbsp;/g, " ");
}

/** Whether a section of a handout is the rubric's. */
function isRubric(section: string): boolean {
  return /^## Rubric *(\n|$)/i.test(section);
}

/** What a student should know of the marks, beyond the table. */
function notesOn(exercise: Exercise): string {
  const notes = [];
  if (exercise.rubric.some(({ limits }) => limits.size > 0)) {
    notes.push("Some tests matter more than others. Failing a basic one costs much of its line.");
  }
  if (hasHiddenTests(exercise)) {
    notes.push(
      "Hidden tests count too. You cannot run them, so make sure that your code is right for any input.",
    );
  }
  return notes.map((note) => `\n\n${note}`).join("");
}

/** The rubric as a table, whose columns line up in plain text too. */
function tableOf({ rubric }: Exercise): string {
  const hasNotes = rubric.some((line) => line.for !== undefined);
  const rows = [
    ["Line", "Points", "Marked by", "For full marks"],
    ...rubric.map((line) => [
      line.name,
      String(line.points),
      line.isByHand ? "a person" : "the tests",
      line.for ?? "",
    ]),
  ].map((row) => row.slice(0, hasNotes ? 4 : 3).map((cell) => cell.replaceAll("|", "\\|")));
  const widths =
    rows[0]?.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0))) ?? [];
  rows.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return rows
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`)
    .join("\n");
}
