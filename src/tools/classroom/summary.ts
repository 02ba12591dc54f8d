/** @file The one screen with which a class's run ends. */
import { labelOf } from "./exports.js";
import { groupsOf } from "./groups.js";
import { identicalGroups } from "./identical.js";
import type { Matching } from "./Matching.js";
import { isMembersFolder } from "./names.js";
import { hasTotal, signed, statusOf, type Result } from "./Result.js";

/** A list longer than this many characters is printed above the summary, which only counts it. */
const LONGEST_LIST = 110;

const CANVAS_GROUPS =
  "These look like groups. Canvas sends one hand-in for each group, under one member's ID, and gives " +
  "that member's mark to the whole group. An upload has no row for the others, since a blank one could " +
  "clear that mark. If the assignment grades each student individually, enter their marks yourself.";

/** Who was marked, and who needs attention. `others` are more lists, shown only if not empty. */
export function summary(
  results: readonly Result[],
  matching: Matching | undefined,
  others: Record<string, readonly string[]>,
): string {
  const labelsOf = (belongs: (result: Result) => boolean): string[] =>
    results.filter(belongs).map(({ label }) => label);
  // A list that cannot be known is left out, so that it does not say 0.
  const lists = new Map<string, readonly string[]>();
  if (results.some(({ earlierTotals = [] }) => earlierTotals.length > 0)) {
    const changes = results.flatMap(({ label, change }) => (change ? [`${label} ${change}`] : []));
    lists.set("Totals changed since the last run", changes);
  }
  lists.set(
    "Needs a look",
    labelsOf((result) => statusOf(result) === "needs a look"),
  );
  if (results.some(({ isLate }) => isLate !== undefined)) {
    lists.set(
      "Late",
      labelsOf(({ isLate }) => isLate === true),
    );
  }
  if (matching) {
    const missing = matching.unclaimed().filter(({ isExcused }) => !isExcused);
    const title = matching.isByCanvasGroups ? "No hand-in under their own ID" : "Missing";
    lists.set(title, missing.map(labelOf));
    const isUnknown = (result: Result): boolean =>
      matching.rowsOf(result).length === 0 && !matching.doubtAbout(result);
    lists.set("Not in the gradebook", labelsOf(isUnknown));
  }
  const rare = { ...sheetLists(results), ...(matching && rareLists(results, matching)), ...others };
  for (const [title, names] of Object.entries(rare)) if (names.length > 0) lists.set(title, names);
  const warned = results.flatMap(({ label, warnings = [] }) =>
    warnings.map((warning) => ({ label, warning })),
  );
  for (const [warning, students] of groupsOf(warned, ({ warning }) => warning)) {
    lists.set(
      warning,
      students.map(({ label }) => label),
    );
  }
  const identical = copiesAmong(results, matching);
  lists.set("Groups with identical source", identical);

  const full = labelsOf((result) => statusOf(result) === "full marks").length;
  const waiting = labelsOf((result) => statusOf(result) === "waits for a person").length;
  const above: string[] = [];
  const finished = labelsOf(hasTotal).length;
  const screen = [`Hand-ins: ${results.length}`];
  if (finished > 0) screen.push(`Finished, with a total: ${finished} (${full} with full marks)`);
  if (waiting > 0) screen.push(`Automatic marks done, waiting for yours: ${waiting}`);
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
  if (matching?.isByCanvasGroups) screen.push(CANVAS_GROUPS);
  return [...above, ...screen].join("\n");
}

/** The groups with identical source. A Moodle team with a folder for each member is not one. */
function copiesAmong(results: readonly Result[], matching: Matching | undefined): string[] {
  const hashes = new Map(results.map(({ label, hashes = [] }) => [label, hashes]));
  const isOneTeam = (labels: readonly string[]): boolean => {
    const members = labels.map((label) => ({ label, row: matching?.rowsOf({ label })[0] }));
    const team = members[0]?.row?.group;
    return members.every(
      ({ label, row }) =>
        team !== undefined && row?.group === team && isMembersFolder(label, team, ""),
    );
  };
  return identicalGroups(hashes)
    .filter((labels) => !isOneTeam(labels))
    .map((labels) => labels.join(" = "));
}

/** What the marks sheet has done to the totals. */
function sheetLists(results: readonly Result[]): Record<string, string[]> {
  return {
    "No total until you confirm": results.flatMap(({ label, hold }) =>
      hold ? [`${label}: ${hold}`] : [],
    ),
    Adjusted: results.flatMap(({ label, adjustment }) =>
      adjustment ? [`${label} by ${signed(adjustment)}`] : [],
    ),
  };
}

/** What the gradebook says against a mark. */
function rareLists(results: readonly Result[], matching: Matching): Record<string, string[]> {
  const rows = results.flatMap((result) => matching.rowsOf(result));
  const namesOf = (flag: "isDraft" | "isLocked" | "isExcused"): string[] =>
    rows.filter((row) => row[flag]).map(labelOf);
  return {
    "Doubtful match, so enter the mark yourself": results.flatMap((result) => {
      const doubt = matching.doubtAbout(result);
      return doubt === undefined ? [] : [`${result.label}, as ${doubt}`];
    }),
    "A draft that was never submitted": namesOf("isDraft"),
    "Locked, so no mark is written": namesOf("isLocked"),
    "Excused, so no mark is written": namesOf("isExcused"),
  };
}
