/** @file From a place in the compiled JavaScript to the TypeScript line that it came from. */
import fs from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { fileURLToPath } from "node:url";

/**
 * A stack trace that names .ts files and lines. Node does this itself only when it is started with
 * `--enable-source-maps`, and nobody should have to type that.
 */
export function withSourceLines(stack: string): string {
  return stack.replace(/(file:\S+\.[cm]?js):(\d+):(\d+)/g, (whole, url: string, line, column) => {
    const mapUrl = new URL(`${url}.map`);
    if (!fs.existsSync(mapUrl)) return whole;
    const map = new SourceMap(JSON.parse(fs.readFileSync(mapUrl, "utf8")) as SourceMapPayload);
    const origin = map.findOrigin(Number(line), Number(column));
    if (!("fileName" in origin)) return whole;
    const file = fileURLToPath(new URL(origin.fileName, mapUrl));
    return `${file}:${origin.lineNumber}:${origin.columnNumber}`;
  });
}
