/** @file Marks a line of the rubric that several checks share, as a handout with letters does. */
import { isOpen, type Mark } from "../classroom/Result.js";
import type { Course, Item } from "./course.js";

/** The mark that one check got. */
interface Checked {
  readonly item: Item;
  readonly mark: Mark;
}

/** A mark for each automatic line of the rubric. `marks` has one for each of the course's items. */
export function marksByLine({ items, rubric }: Course, marks: readonly Mark[]): Mark[] {
  const all = items.map((item, i) => ({ item, mark: marks[i] as Mark }));
  return rubric
    .filter(({ isByHand }) => !isByHand)
    .map(({ name, points }) => {
      const checks = all.filter(({ item }) => item.line === name);
      return marks.find((mark) => mark.name === name) ?? sharedMark(name, points, checks);
    });
}

/**
 * One fault often fails several checks, so losses are not added up: the lowest limit counts. While
 * any check is open, so is the line. Only the check that decides shows its game.
 */
function sharedMark(name: string, points: number, checks: readonly Checked[]): Mark {
  const faults = checks.filter(({ mark }) => mark.outcome !== "passed");
  const looks = faults.filter(({ mark }) => mark.outcome === "needs a look");
  const open = faults.filter(({ mark }) => isOpen(mark));
  const failed = faults.filter(({ mark }) => !isOpen(mark)).sort((a, b) => limit(a) - limit(b));
  const [decider] = [...looks, ...open, ...failed];
  if (decider === undefined) return { name, points, outcome: "passed", score: points, why: "" };

  const { outcome, why } = decider.mark;
  const score = outcome === "failed" ? Math.floor(points * limit(decider) + 1e-6) / 100 : 0;
  return { name, points, outcome, score, why: [...faults.map(summaryOf), why].join("\n") };
}

/** The most that the line earns if this check fails, in per cent. */
function limit({ item }: Checked): number {
  return parseFloat(item.ifFails ?? "0%");
}

/** One sentence for a check that did not pass. */
function summaryOf({ item, mark }: Checked): string {
  if (isOpen(mark)) return `The check "${item.check}" ${mark.outcome}.`;
  return `It fails "${item.check}", so the line earns ${item.ifFails ?? ""} at most.`;
}
