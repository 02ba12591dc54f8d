/** @file From a place in the compiled JavaScript to the TypeScript line that it came from. */
import fs from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { fileURLToPath } from "node:url";

/** A place in a file. Lines and columns count from 1. */
export interface Position {
  readonly url: string;
  readonly line: number;
  readonly column: number;
}

/** A place in the source that a program was compiled from. */
export interface Origin extends Position {
  /** All of that source file, if the source map holds a copy. */
  readonly text: string | undefined;
}

/** A source map, and the address that the file names in it start from. */
interface LoadedMap {
  readonly map: SourceMap;
  readonly payload: Partial<SourceMapPayload>;
  readonly base: URL;
}

const loadedMaps = new Map<string, LoadedMap | undefined>();

/**
 * A stack trace that names .ts files and lines. Node does this itself only when it is started with
 * `--enable-source-maps`, and nobody should have to type that.
 */
export function withSourceLines(stack: string): string {
  return stack.replace(/(file:\S+\.[cm]?js):(\d+):(\d+)/g, (whole, url: string, line, column) => {
    const origin = originOf({ url, line: Number(line), column: Number(column) });
    if (!origin?.url.startsWith("file:")) return whole;
    return `${fileURLToPath(origin.url)}:${origin.line}:${origin.column}`;
  });
}

/** Where a place in a JavaScript file came from. Undefined if the file has no source map. */
export function originOf({ url, line, column }: Position): Origin | undefined {
  if (!loadedMaps.has(url)) loadedMaps.set(url, loadMap(url));
  const loaded = loadedMaps.get(url);
  const entry = loaded?.map.findEntry(line - 1, column - 1);
  if (loaded === undefined || entry === undefined || !("originalSource" in entry)) return undefined;
  const { sources = [], sourcesContent = [] } = loaded.payload;
  return {
    url: new URL(entry.originalSource, loaded.base).href,
    line: entry.originalLine + 1,
    column: entry.originalColumn + 1,
    text: sourcesContent[sources.indexOf(entry.originalSource)],
  };
}

/** A compiled file ends with a comment that either names its map or holds the map itself. */
function loadMap(url: string): LoadedMap | undefined {
  try {
    const code = fs.readFileSync(new URL(url), "utf8");
    const name = /^\/\/# sourceMappingURL=(.+)/m.exec(code)?.[1];
    if (name === undefined) return undefined;
    const inline = /^data:.*?base64,(.*)/.exec(name)?.[1];
    const base = inline === undefined ? new URL(name, url) : new URL(url);
    const json = inline === undefined ? fs.readFileSync(base) : Buffer.from(inline, "base64");
    const payload = JSON.parse(json.toString()) as SourceMapPayload;
    return { map: new SourceMap(payload), payload, base };
  } catch {
    return undefined; // With a missing or damaged map, the JavaScript's own lines are still true.
  }
}
