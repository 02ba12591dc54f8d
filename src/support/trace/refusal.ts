/** @file When a student's own reader refuses a file, shows what it had done. The file may be good. */
import { drawText } from "../drawing/drawText.js";
import { sketch } from "../drawing/sketch.js";
import { shortened } from "../text/plainText.js";
import type { TreeFormat } from "../../TreeFormat.js";
import { childrenOf, isNode, safeView } from "./nodes.js";
import type { FileLines } from "./reading.js";

/** The most lines of the file, and of the picture, that are shown. */
const MOST_SHOWN = 16;

/** Runs `open`, in which `format` reads `lines`. A refusal gets the lines and the tree so far. */
export function explainingRefusal(
  format: TreeFormat,
  lines: FileLines,
  open: () => unknown,
): unknown {
  // Each call of `read` passes through here, so these are the subtrees that nothing holds yet.
  const loose = new Set<unknown>();
  const read = (...args: unknown[]): unknown => {
    const node: unknown = Reflect.apply(
      Reflect.get(inherited, "read") as () => unknown,
      format,
      args,
    );
    for (const { value } of isNode(node) ? childrenOf(node) : []) loose.delete(value);
    loose.add(node);
    return node;
  };
  const inherited = Object.getPrototypeOf(format) as object;
  Reflect.set(format, "read", read);
  try {
    return open();
  } catch (error) {
    if (!(error instanceof Error) || error.constructor.name !== "TreeFileError") throw error;
    const numbered = lines.source.split("\n").map((line, i) => `${i + 1}  ${shortened(line, 70)}`);
    const pictures = [...loose].flatMap((root) => drawText(sketch(safeView({ root }), 4), 76));
    error.message = [
      `Your ${format.constructor.name} could not read this file. Unless you have edited the file, the mistake is in your code.`,
      `It stopped with: ${error.message}`,
      ...section("The lines that it got through:", numbered.slice(0, lines.number)),
      ...section("The subtrees that read had returned:", pictures),
      "Next: run npm start -- --trace read.html, and watch each line being taken.",
    ].join("\n");
    throw error;
  } finally {
    Reflect.deleteProperty(format, "read");
  }
}

/** A heading over the last of `rows`. */
function section(heading: string, rows: readonly string[]): string[] {
  const shown = rows.length > MOST_SHOWN ? ["...", ...rows.slice(-MOST_SHOWN)] : rows;
  return [heading, ...(shown.length > 0 ? shown : ["none"]).map((row) => `  ${row}`)];
}
