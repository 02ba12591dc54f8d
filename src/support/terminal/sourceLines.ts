/** @file From a place in the compiled JavaScript to the TypeScript line that it came from. */
import fs from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { fileURLToPath } from "node:url";

/** A place in the source that a program was compiled from. Lines and columns count from 1. */
export interface Origin {
  readonly url: string;
  readonly line: number;
  readonly column: number;
  /** All of that source file, if the source map holds a copy. */
  readonly text: string | undefined;
}

/** Tells where a place in one compiled file came from. */
export type SourceLookUp = (line: number, column: number) => Origin | undefined;

/** A line of a stack trace for code of ours that only watches the game, and so is not where it failed. */
const WATCHER_LINE = /\n +at .*\/support\/(trace\/|play\/ReturnCheck).*/g;

/**
 * A stack trace that names .ts files and lines. Node does this itself only when it is started with
 * `--enable-source-maps`, and nobody should have to type that.
 */
export function withSourceLines(stack: string): string {
  const own = stack.replace(WATCHER_LINE, "");
  return own.replace(/(file:\S+\.[cm]?js):(\d+):(\d+)/g, (whole, url: string, line, column) => {
    const origin = sourceMapOf(url)?.(Number(line), Number(column));
    if (!origin?.url.startsWith("file:")) return whole;
    return `${fileURLToPath(origin.url)}:${origin.line}:${origin.column}`;
  });
}

/**
 * The source map of the file at `url`, if it has one. A compiled file ends with a comment that
 * either names its map or holds the map itself. If you have the file's `code`, it is not read again.
 */
export function sourceMapOf(url: string, code?: string): SourceLookUp | undefined {
  try {
    code ??= fs.readFileSync(new URL(url), "utf8");
    const name = /^\/\/# sourceMappingURL=(.+)/m.exec(code)?.[1];
    if (name === undefined) return undefined;
    const inline = /^data:.*?base64,(.*)/.exec(name)?.[1];
    const base = inline === undefined ? new URL(name, url) : new URL(url);
    const json = inline === undefined ? fs.readFileSync(base) : Buffer.from(inline, "base64");
    return lookUpIn(JSON.parse(json.toString()) as SourceMapPayload, base);
  } catch {
    return undefined; // With a missing or damaged map, the JavaScript's own lines are still true.
  }
}

/** Looks places up in one map. The file names in it start from `base`. */
function lookUpIn(payload: SourceMapPayload, base: URL): SourceLookUp {
  const map = new SourceMap(payload);
  const texts = payload.sourcesContent as string[] | undefined; // A map need not hold them.
  return (line, column) => {
    const entry = map.findEntry(line - 1, column - 1);
    if (!("originalSource" in entry)) return undefined;
    return {
      url: new URL(entry.originalSource, base).href,
      line: entry.originalLine + 1,
      column: entry.originalColumn + 1,
      text: texts?.[payload.sources.indexOf(entry.originalSource)],
    };
  };
}
