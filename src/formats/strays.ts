/** @file Stray spaces around a line mean nothing to the tree, but a save leaves them where they were. */

import type { FileStyle } from "./TreeFormat.js";

/** For each trimmed line, how it was written each time that it occurred. */
type Strays = NonNullable<FileStyle["strays"]>;

/** How every line of `text` was written. */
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

/** `lines`, with each one that the file had before written just as it was then. */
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

/** What a line is known by. A marker on a line of its own is known by the text that follows it. */
function keyAt(lines: readonly string[], index: number): string {
  const line = lines[index]?.trim() ?? "";
  if (!/^[QA]:$/i.test(line) || index === lines.length - 1) return line;
  return `${line.toUpperCase()}\n${lines[index + 1]?.trim() ?? ""}`;
}
