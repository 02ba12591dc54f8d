/** @file Turns an exercise's page in docs/ into the README.md of its starter. */
import type { Exercise } from "./exercises.js";
import { readFromRoot, type Declaration } from "./source.js";

/** The part that every handout shares: the commands, and how to read a failed test. */
const GETTING_STARTED = "docs/handouts/getting-started.md";

/**
 * The student's copy of a handout. It loses the part for instructors and the hidden comments.
 * Before its first section, it gains the shared part and a list of the `targets` to write.
 */
export function handoutFor(exercise: Exercise, targets: readonly Declaration[]): string {
  const page = readFromRoot(exercise.handout).replace(/\n## For instructors\n[^]*/, "");
  const [introduction = "", ...sections] = page.split(/^(?=## )/m);
  const shared = readFromRoot(GETTING_STARTED).replace(/^#/gm, "##");
  const list = targets.map(({ name, file }) => `- \`${name}\` in \`${file}\`\n`).join("");
  const toWrite = `### Yours to write\n\n${list}\n`;
  return [introduction, `${shared}\n`, toWrite, ...sections].join("").replace(/<!-- .*-->\n+/g, "");
}
