/** @file Takes the solution out of a source file, and leaves its signatures and doc comments. */
import ts from "typescript";
import type { Declaration } from "./source.js";

/** `text` with each of `tasks` throwing a note of what to write, and each of `helpers` gone. */
export function blanked(
  text: string,
  tasks: readonly Declaration[],
  helpers: readonly Declaration[],
): string {
  const cuts = [
    ...helpers.map(({ node }) => ({ start: node.pos, end: node.end, stub: "" })),
    ...tasks.map(({ name, node, file, body = node }) => {
      const indent = ts.isClassElement(node) ? "  " : "";
      const note = JSON.stringify(`TODO: write ${name} in ${file}`);
      const stub = `{\n${indent}  throw new Error(${note});\n${indent}}`;
      return { start: body.getStart(), end: body.end, stub };
    }),
  ];
  const outermost = cuts.filter(
    (cut) => !cuts.some(({ start, end }) => start < cut.start && end >= cut.end),
  );
  let result = text;
  // From the end backwards, so that the earlier positions stay true.
  for (const { start, end, stub } of outermost.sort((a, b) => b.start - a.start)) {
    result = result.slice(0, start) + stub + result.slice(end);
  }
  return result;
}

/** `text` beneath the lines on which a student gives their name and sources. */
export function withHeader(text: string, exercise: string): string {
  const header = `// Name:\n// Assignment: ${exercise}\n// Attribution (sources, and people who helped):\n\n`;
  const shebang = /^#!.*\n/.exec(text)?.[0] ?? "";
  return shebang + header + text.slice(shebang.length);
}
