/**
 * @file A stamp is the cell of the marks sheet that says what its row was marked for, such as
 * "exercise keep-score | work 3fa9c1d2 | Counts wins 3 of 4 | Style ? of 2". Each row has its own,
 * so that no sorting can part it from the marks.
 */
import { unescape } from "node:querystring";
import { headingKey } from "./CsvFile.js";
import { isOpen, type Result } from "./Result.js";

/** One line of the rubric, as a run left it. It has no `score` while a person is awaited. */
export interface StampedLine {
  readonly name: string;
  readonly points: number;
  readonly score?: number;
}

/** A row as it stood in the last run that did not ask for it to be confirmed. */
export interface Stamp {
  /** The exercise or course. */
  readonly title?: string;
  /** The version of all that was handed in. Without it, nobody knows what the row is for. */
  readonly work?: string;
  /** The version of the folder that a person chose. */
  readonly folder?: string;
  readonly lines: readonly StampedLine[];
  readonly adjustment?: number;
  /** A code for the work and the rubric that a person has been asked to confirm the row for. */
  readonly asked?: string;
}

/** The stamp for a student's `result`. */
export function stampFor(title: string, result: Result): Stamp {
  const lines = result.marks
    .filter(({ points }) => points > 0)
    .map((mark) => ({
      name: mark.name,
      points: mark.points,
      score: isOpen(mark) ? undefined : mark.score,
    }));
  const { version, folderVersion, adjustment } = result;
  return { title, work: version, folder: folderVersion, lines, adjustment };
}

/** The text of a stamp's cell. */
export function stampText({ title = "", work, folder, lines, adjustment, asked }: Stamp): string {
  const parts = [escaped(title)];
  if (work !== undefined) parts.push(`work ${work}`);
  if (folder !== undefined) parts.push(`folder ${folder}`);
  for (const { name, score = "?", points } of lines) {
    parts.push(`${escaped(name)} ${score} of ${points}`);
  }
  if (adjustment !== undefined) parts.push(`adjustment ${adjustment}`);
  if (asked !== undefined) parts.push(`asked ${asked}`);
  return parts.join(" | ");
}

/** Reads a stamp's cell. One that is empty, or is no stamp, says nothing. */
export function readStamp(text: string): Stamp {
  if (text.includes("; work ")) return readSemicolonStamp(text);
  const [title = "", ...parts] = text.split(" | ");
  if (parts.length === 0) return { lines: [] };
  const lines: StampedLine[] = [];
  const values = new Map<string, string>();
  for (const part of parts) {
    const [, name, score, points] = /^(.+) (\S+) of (\S+)$/.exec(part) ?? [];
    if (name === undefined) {
      const [word = "", value = ""] = part.split(" ");
      values.set(word, value);
    } else {
      lines.push({ name: unescape(name), points: Number(points), score: numberIn(score) });
    }
  }
  return {
    title: unescape(title),
    work: values.get("work"),
    folder: values.get("folder"),
    lines,
    adjustment: numberIn(values.get("adjustment")),
    asked: values.get("asked"),
  };
}

/** The line of `stamp` that is called `name`. Like a heading of the sheet, it may differ in capitals. */
export function lineIn({ lines }: Stamp, name: string): StampedLine | undefined {
  const key = headingKey(name);
  return lines.find((line) => headingKey(line.name) === key);
}

/** Whether two stamps have the same lines with the same points, in any order. */
export function isSameRubric(a: Stamp, b: Stamp): boolean {
  const isInB = ({ name, points }: StampedLine): boolean => lineIn(b, name)?.points === points;
  return a.lines.length === b.lines.length && a.lines.every(isInB);
}

/**
 * Spells as in a URL whatever could harm a stamp: the signs at which a spreadsheet splits a cell,
 * our own bar, and letters beyond ASCII, which depend on the encoding that it saves in.
 */
export function escaped(name: string): string {
  return name.toWellFormed().replace(/[,;|%]|[^ -~]+/g, encodeURIComponent);
}

/** Reads the stamps of a sheet of version 2: "exercise lab; work 3fa9c1d2; Style out of 2;". */
function readSemicolonStamp(text: string): Stamp {
  const [, title = "", work, rest = ""] = /^(.*?); work (\w+);(.*)$/.exec(text) ?? [];
  const lines = Array.from(rest.matchAll(/ (.+?) out of ([\d.]+);/g), ([, name = "", points]) => ({
    name: unescape(name),
    points: Number(points),
  }));
  return work === undefined ? { lines: [] } : { title: unescape(title), work, lines };
}

/** The number in `text`, or undefined for a "?". */
function numberIn(text = "?"): number | undefined {
  return text === "?" ? undefined : Number(text);
}
