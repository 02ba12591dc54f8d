/** @file When a student's own reader refuses a file, shows what it had done. The file may be good. */
import { drawText } from "../drawing/drawText.js";
import { sketch } from "../drawing/sketch.js";
import { shortened } from "../text/plainText.js";
import { around } from "../around.js";
import { NodeReader } from "./NodeReader.js";
import type { FileLines } from "./Reading.js";
import { safeView } from "./safeView.js";
import { isRefusal } from "./words.js";

/** The most lines of the file, and of the picture, that are shown. */
const MOST_SHOWN = 16;

/** Runs `open`, in which `format` reads `lines`. A refusal gets the lines and the tree so far. */
export function explainingRefusal<Result>(
  format: object,
  lines: FileLines,
  open: () => Result,
): Result {
  // Each call of `read` passes through here, so these are the subtrees that nothing holds yet.
  const loose = new Set<unknown>();
  const reader = new NodeReader();
  const undo = around(format, "read", (read) => {
    const node = read();
    for (const { value } of reader.isNode(node) ? reader.childrenOf(node) : []) loose.delete(value);
    loose.add(node);
    return node;
  });
  try {
    return open();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const numbered = lines.source.split("\n").map((line, i) => `${i + 1}  ${shortened(line, 70)}`);
    const pictures = [...loose].flatMap((root) =>
      drawText(sketch(safeView({ root }, reader), 4), 76),
    );
    error.message = [
      `Your ${format.constructor.name} could not read this file. If the file came with the starter, the mistake is in your code. If you wrote it, check the file first.`,
      `It stopped with: ${error.message}`,
      ...section("The lines that it had taken:", numbered.slice(0, lines.number)),
      ...section("The subtrees that read had returned:", pictures),
      "Next: run npm start -- --trace read.html, and watch each line being taken.",
    ].join("\n");
    throw error;
  } finally {
    undo();
  }
}

/** A heading over the last of `rows`. */
function section(heading: string, rows: readonly string[]): string[] {
  const shown = rows.length > MOST_SHOWN ? ["...", ...rows.slice(-MOST_SHOWN)] : rows;
  return [heading, ...(shown.length > 0 ? shown : ["none"]).map((row) => `  ${row}`)];
}
