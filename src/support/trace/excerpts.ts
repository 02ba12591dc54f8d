/** @file The source of a running function: TypeScript if there is a source map, else JavaScript. */
import fs from "node:fs";
import path from "node:path";
import { originOf, type Position } from "../terminal/sourceLines.js";
import type { Excerpt } from "./Round.js";

const excerpts = new Map<string, Excerpt>();
const files = new Map<string, string | undefined>();

/** The function that starts at `start`. The same function always gives the same object. */
export function excerptAt(start: Position): Excerpt {
  const { url, line, text } = inSource(start);
  const key = `${url}:${line}`;
  let excerpt = excerpts.get(key);
  if (excerpt === undefined) {
    const lines = functionIn(text.split(/\r?\n/).slice(line - 1));
    excerpt = { file: nameOf(url), firstLine: line, lines };
    excerpts.set(key, excerpt);
  }
  return excerpt;
}

/** The lines around `position`, for when it is not known where its function starts. */
export function excerptAround(position: Position): Excerpt {
  const { url, line, text } = inSource(position);
  const firstLine = Math.max(line - 4, 1);
  return {
    file: nameOf(url),
    firstLine,
    lines: text.split(/\r?\n/).slice(firstLine - 1, line + 2),
  };
}

/** The line of source that `position` was compiled from, with the text of its whole file. */
export function inSource(position: Position): { url: string; line: number; text: string } {
  const origin = originOf(position);
  const text = origin && (origin.text ?? textOf(origin.url));
  if (origin !== undefined && text !== undefined) return { ...origin, text };
  return { ...position, text: textOf(position.url) ?? "" };
}

/** A file's name, without its folder. */
function nameOf(url: string): string {
  return decodeURIComponent(path.posix.basename(url));
}

/** The function that starts on the first of `lines`. It ends where its brackets are all closed. */
function functionIn(lines: readonly string[]): string[] {
  const indent = /^\s*/.exec(lines[0] ?? "")?.[0] ?? "";
  const taken: string[] = [];
  let open = 0;
  for (const [index, line] of lines.entries()) {
    taken.push(line.startsWith(indent) ? line.slice(indent.length) : line);
    // A bracket in a string or a comment does not count.
    const code = line.replace(/(["'`])(\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*.*?\*\//g, "");
    open += code.split(/[({]/).length - code.split(/[)}]/).length;
    const next = lines[index + 1] ?? "";
    const goesOn = next.startsWith(`${indent}{`) || /^\s+\S/.test(next.slice(indent.length));
    if (open <= 0 && !goesOn) break;
  }
  return taken;
}

/** The text of a file, which is read only once. Undefined if it cannot be read. */
function textOf(url: string): string | undefined {
  if (!files.has(url)) {
    try {
      files.set(url, fs.readFileSync(new URL(url), "utf8"));
    } catch {
      files.set(url, undefined);
    }
  }
  return files.get(url);
}
