/**
 * @file The totals that a student has been given, oldest first, as the marks sheet remembers them:
 * "76 of 100 then none then 80 of 100". A spreadsheet would take "7/10" for a date.
 */
import { shortened } from "../../support/text/plainText.js";
import { isOpen, type Result, type Total } from "./Result.js";
import { isSameRubric, lineIn, type Stamp } from "./stamps.js";

/** What one run gave a student. */
export type Given = Total | "none";

/** The totals in a cell, or undefined if it holds anything else. */
export function readGiven(text: string): Given[] | undefined {
  const all: Given[] = [];
  for (const part of text === "" ? [] : text.split(" then ")) {
    const [, score, points] = /^([\d.]+) of ([\d.]+)$/.exec(part) ?? [];
    if (score === undefined && part !== "none") return undefined;
    all.push(score === undefined ? "none" : { score: Number(score), points: Number(points) });
  }
  return all;
}

/** The cell that remembers `now` after the `earlier` totals. Each is there once, however many runs gave it. */
export function givenText(earlier: readonly Given[], now: Given): string {
  const texts = [...earlier.filter((one) => one !== "none" && !isSame(one, now)), now].map((one) =>
    one === "none" ? one : `${one.score} of ${one.points}`,
  );
  return texts.length === 1 && now === "none" ? "" : texts.join(" then ");
}

/** Such as "from 76/100 to 80/100". Undefined if `now` is the last run's total too, or the first. */
export function changeOf(earlier: readonly Given[], now: Given): string | undefined {
  const last = earlier.at(-1);
  if (last === undefined || isSame(last, now)) return undefined;
  const before = last === "none" ? earlier.at(-2) : undefined;
  return `from ${shown(last)}${before ? ` (and ${shown(before)} before that)` : ""} to ${shown(now)}`;
}

/** What differs between a row's `old` stamp and `today`'s, which is for `result`. It may be "". */
export function causeOf(old: Stamp, today: Stamp, result: Result): string {
  if (result.hold !== undefined) return "its row waits for you";
  if (old.work === undefined) return "";
  const causes = [];
  if (old.work !== today.work) causes.push("the work has changed");
  else if (old.folder !== today.folder) causes.push("the folder to mark has changed");
  if (!isSameRubric(old, today)) causes.push("the rubric has changed");
  if (old.adjustment !== today.adjustment) {
    causes.push(`adjustment from ${old.adjustment ?? 0} to ${today.adjustment ?? 0}`);
  }
  for (const mark of result.marks.filter(({ points }) => points > 0)) {
    const before = lineIn(old, mark.name)?.score ?? "?";
    const now = isOpen(mark) ? "?" : mark.score;
    const by = mark.isByHand && !isOpen(mark) ? " by hand" : "";
    if (before !== now) causes.push(`${mark.name} from ${before} to ${now}${by}`);
  }
  return shortened(causes.join(", "), 200);
}

/** Whether two runs gave the same. */
function isSame(a: Given, b: Given): boolean {
  return shown(a) === shown(b);
}

/** A total as the summary shows it. */
function shown(given: Given): string {
  return given === "none" ? "no total" : `${given.score}/${given.points}`;
}
