/** @file Takes the solution out of a source file, and leaves its signatures and doc comments. */
import ts from "typescript";
import { SourceError, type Declaration } from "./source.js";

/** `text` with each of `targets`, which are in it, throwing a note of what to write. */
export function blanked(text: string, targets: readonly Declaration[], exercise: string): string {
  let result = text;
  // From the end backwards, so that the earlier positions stay true.
  for (const { name, node, file } of [...targets].sort((a, b) => b.node.pos - a.node.pos)) {
    const body = ts.isFunctionLike(node) && "body" in node ? node.body : undefined;
    if (body === undefined || ts.isConstructorDeclaration(node)) {
      throw new SourceError(
        `"${name}" has no body that can be left out. Name a method or a function.`,
      );
    }
    const indent = ts.isFunctionDeclaration(node) ? "" : "  ";
    const note = JSON.stringify(`TODO: write ${name} in ${file}`);
    const stub = `{\n${indent}  throw new Error(${note});\n${indent}}`;
    result = result.slice(0, body.getStart()) + stub + result.slice(body.end);
  }
  const header = `// Name:\n// Assignment: ${exercise}\n// Attribution (sources, and people who helped):\n\n`;
  const shebang = /^#!.*\n/.exec(result)?.[0] ?? "";
  return shebang + header + result.slice(shebang.length);
}
