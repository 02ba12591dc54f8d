/** @file The list of formats. A format added here is known to both games and to `game-tree`. */
import { HashQFormat } from "./HashQFormat.js";
import { IndentedFormat } from "./IndentedFormat.js";
import { PrefixFormat } from "./PrefixFormat.js";
import type { TreeFormat } from "./TreeFormat.js";
import { TwoLineFormat } from "./TwoLineFormat.js";

/** The format that the `#C:` description comes from. */
export const HASH_Q: TreeFormat = new HashQFormat();

/** The format of a new file, and of any file without markers. */
export const INDENTED: TreeFormat = new IndentedFormat();

/** The built-in formats. The first that recognises a file reads it, so put a new one in front. */
export const FORMATS: readonly TreeFormat[] = [
  HASH_Q,
  new PrefixFormat("hash-qa", "#Q ", "#A "),
  new TwoLineFormat(),
  new PrefixFormat("qa", "Q:", "A:"),
  INDENTED,
];
