/** @file Turns an exercise's handout into the README.md of its starter. */
import { readFromRoot } from "./checkout.js";
import { hasHiddenTests, type Exercise } from "./Exercise.js";
import type { Declaration } from "./source.js";

/** The part that every handout shares: the commands, and how to read a failed test. */
const GETTING_STARTED = "data/exercises/getting-started.md";

/**
 * The student's copy of a handout. Before its first section, it gains the shared part and a list of
 * the `tasks`. The rubric's table goes under the heading "Rubric", which is added if it is missing.
 */
export function handoutFor(exercise: Exercise, tasks: readonly Declaration[]): string {
  const page = forStudents(String(exercise.files.get("README.md")));
  const [introduction = "", ...sections] = page.split(/^(?=## )/m);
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

/** A handout without its hidden comments and its section "For instructors". */
export function forStudents(page: string): string {
  return page
    .replace(/^## For instructors\n[^]*?(?=^## |$(?![^]))/im, "")
    .replace(/<!--[^]*?-->\n*/g, "");
}

/** Whether a section of a handout is the rubric's. */
function isRubric(section: string): boolean {
  return /^## Rubric *$/im.test(section);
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
