/** @file Remembers stray spaces around lines. The tree ignores them, but a save puts them back. */

import type { FileStyle } from "./TreeFormat.js";

/** Maps a trimmed line to the untrimmed form of each of its occurrences, in order. */
type Strays = NonNullable<FileStyle["strays"]>;

/** Records every line of `text` with its stray spaces, so that `withStrays` can put them back. */
export function findStrays(text: string): Strays {
  const strays = new Map<string, string[]>();
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  lines.forEach((line, index) => {
    const key = keyAt(lines, index);
    if (!strays.has(key)) strays.set(key, []);
    strays.get(key)?.push(line);
  });
  return strays;
}

/** Returns `lines` with their old stray spaces. If `isIndented`, the new indentation is kept. */
export function withStrays(
  lines: readonly string[],
  strays: Strays,
  isIndented: boolean,
): string[] {
  const timesSeen = new Map<string, number>();
  return lines.map((line, index) => {
    const key = keyAt(lines, index);
    const times = timesSeen.get(key) ?? 0;
    timesSeen.set(key, times + 1);
    const old = strays.get(key)?.[times];
    if (old === undefined) return line;
    return isIndented ? line.slice(0, -line.trimStart().length) + old.trimStart() : old;
  });
}

/** Returns a line's key in `Strays`. The key of a lone "Q:" or "A:" includes the next line. */
function keyAt(lines: readonly string[], index: number): string {
  const line = lines[index]?.trim() ?? "";
  if (!/^[QA]:$/i.test(line) || index === lines.length - 1) return line;
  return `${line.toUpperCase()}\n${lines[index + 1]?.trim() ?? ""}`;
}
