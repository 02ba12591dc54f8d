/** @file The list of formats. A format added here is known to both games and to `game-tree`. */
import { HashQSpelling } from "../formats/HashQSpelling.js";
import { IndentedSpelling } from "../formats/IndentedSpelling.js";
import { PathFormat } from "../formats/PathFormat.js";
import { PrefixSpelling } from "../formats/PrefixSpelling.js";
import type { Spelling } from "../formats/Spelling.js";
import type { TreeFormat } from "../formats/TreeFormat.js";
import { TwoLineSpelling } from "../formats/TwoLineSpelling.js";
import { GameTreeReader } from "../GameTreeReader.js";
import { GameTreeWriter } from "../GameTreeWriter.js";

const spellings = new Map<TreeFormat, Spelling>();

/** The format of CPS 100E, which is the course that introduced the `#C:` description line. */
export const HASH_Q: TreeFormat = formatFor(new HashQSpelling());

/** The format of a new file, and of any file without markers. */
export const INDENTED: TreeFormat = formatFor(new IndentedSpelling());

/** The built-in formats. They are tried in order, so put a new one in front. */
export const FORMATS: readonly TreeFormat[] = [
  HASH_Q,
  formatFor(new PrefixSpelling("hash-qa", "#Q ", "#A ")),
  formatFor(new TwoLineSpelling()),
  formatFor(new PrefixSpelling("qa", "Q:", "A:")),
  INDENTED,
  new PathFormat(),
];

/** How `format` spells one node, or undefined if it can only read and write whole trees. */
export function spellingOf(format: TreeFormat): Spelling | undefined {
  return spellings.get(format);
}

/**
 * Makes a whole format from a spelling, which only knows about single nodes. Other programs may
 * call the format's `read` and `write`, so these use the recursion in the reader and the writer.
 */
function formatFor(spelling: Spelling): TreeFormat {
  const format: TreeFormat = {
    name: spelling.name,
    recognises: (firstLine, nextLines) => spelling.recognises(firstLine, nextLines),
    read: (lines) => GameTreeReader.readSubtree(spelling.nodesIn(lines), 0),
    write: (tree, style) => GameTreeWriter.spellNodes(tree, spelling, style ?? { format }),
  };
  spellings.set(format, spelling);
  return format;
}
