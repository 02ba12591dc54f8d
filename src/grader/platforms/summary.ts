/** @file The one screen with which a class's run ends. */
import { statusOf, type Result } from "../reports.js";
import type { Gradebook } from "./Gradebook.js";
import type { HandIn } from "./handIns.js";

/** A list longer than this many characters is printed above the summary, which only counts it. */
const LONGEST_LIST = 130;

/** Who was marked, and who needs attention. `identical` holds groups of labels. */
export function summary(
  results: readonly (Result & HandIn)[],
  identical: readonly string[][],
  gradebook: Gradebook | undefined,
): string {
  const rows = new Map(gradebook?.rows.map((row) => [row.id, row]));
  const handedIn = new Set(results.map(({ id }) => id));
  const labels = (test: (result: Result & HandIn) => boolean): string[] =>
    results.filter(test).map(({ label }) => label);

  const looks = labels((result) => statusOf(result) === "needs a look");
  const lists = new Map([
    ["Needs a look", looks],
    ["Late", labels(({ isLate, id = "" }) => isLate === true || rows.get(id)?.isLate === true)],
  ]);
  if (gradebook) {
    lists.set(
      "Missing",
      gradebook.rows.filter(({ id }) => !handedIn.has(id)).map(({ name, id }) => `${name} (${id})`),
    );
    lists.set(
      "Not in the gradebook",
      labels(({ id = "" }) => !rows.has(id)),
    );
  }
  lists.set(
    "Groups with identical source",
    identical.map((group) => group.join(" = ")),
  );

  const full = labels((result) => statusOf(result) === "full marks").length;
  const above: string[] = [];
  const screen = [
    `Marked: ${results.length - looks.length} of ${results.length} (${full} with full marks)`,
  ];
  for (const [title, names] of lists) {
    const list = names.join("; ");
    const isLong = list.length > LONGEST_LIST;
    if (isLong) above.push(`${title}:`, ...names.map((name) => `  ${name}`), "");
    screen.push(`${title}: ${names.length}${isLong ? ", listed above" : list && `: ${list}`}`);
  }
  if (identical.length > 0) {
    screen.push("That finds only exact copies. For plagiarism, use a tool such as JPlag or Dolos.");
  }
  return [...above, ...screen].join("\n");
}
