/** @file The one screen with which a class's run ends. */
import { statusOf, type Result } from "../reports.js";
import type { Gradebook } from "./Gradebook.js";
import { identicalGroups } from "./identical.js";

/** A list longer than this many characters is printed above the summary, which only counts it. */
const LONGEST_LIST = 110;

/** Who was marked, and who needs attention. `strays` are the files that belong to no student. */
export function summary(
  results: readonly Result[],
  strays: readonly string[],
  gradebook: Gradebook | undefined,
): string {
  const lists = listsOf(results, gradebook);
  if (strays.length > 0) lists.set("Files that are no student's", strays);
  const hashes = new Map(results.map(({ label, hashes = [] }) => [label, hashes]));
  const identical = identicalGroups(hashes).map((group) => group.join(" = "));
  lists.set("Groups with identical source", identical);

  const marked = results.filter((result) => statusOf(result) !== "needs a look");
  const full = results.filter((result) => statusOf(result) === "full marks");
  const above: string[] = [];
  const screen = [`Marked: ${marked.length} of ${results.length} (${full.length} with full marks)`];
  for (const [title, names] of lists) {
    const list = names.join("; ");
    if (list.length > LONGEST_LIST) {
      above.push(`${title}:`, ...names.map((name) => `  ${name}`), "");
      screen.push(`${title}: ${names.length}, listed above`);
    } else {
      screen.push(names.length === 0 ? `${title}: 0` : `${title}: ${names.length}: ${list}`);
    }
  }
  if (identical.length > 0) {
    screen.push("That finds only exact copies. For plagiarism, use a tool such as JPlag or Dolos.");
  }
  return [...above, ...screen].join("\n");
}

/** Lists of students by title. A list that cannot be known is left out, so that it does not say 0. */
function listsOf(
  results: readonly Result[],
  gradebook: Gradebook | undefined,
): Map<string, readonly string[]> {
  const lists = new Map<string, readonly string[]>();
  const add = (title: string, belongs: (result: Result) => boolean): void => {
    const labels = results.filter(belongs).map(({ label }) => label);
    lists.set(title, labels);
  };
  add("Needs a look", (result) => statusOf(result) === "needs a look");
  if (results.some(({ isLate }) => isLate !== undefined)) {
    add("Late", ({ isLate }) => isLate === true);
  }
  if (gradebook) {
    const handedIn = new Set(results.map(({ id }) => id));
    const missing = gradebook.rows
      .filter(({ id, isExcused }) => !handedIn.has(id) && !isExcused)
      .map(({ name, id }) => `${name} (${id})`);
    lists.set("Missing", missing);
    add("Not in the gradebook", (result) => gradebook.rowOf(result) === undefined);
  }
  return lists;
}
