/** @file The list of formats. A format added here is known to both games and to `game-tree`. */
import { HashQFormat } from "../../HashQFormat.js";
import { IndentedFormat } from "../../IndentedFormat.js";
import type { TreeFormat } from "../../TreeFormat.js";
import { PrefixFormat } from "./PrefixFormat.js";
import { TwoLineFormat } from "./TwoLineFormat.js";
import { pathOf, YnPathsFormat } from "./YnPathsFormat.js";

/** What sets a format apart, for the code that deals with all of them. A user's needs none. */
export interface KnownFormat extends TreeFormat {
  /** The markers that start its lines. A save writes them as the file's owner does. */
  readonly markers?: readonly string[];
  /** True if it would take any file, so that it should get only those that no other format knows. */
  readonly isLastResort?: boolean;
  /** True if a line is longer by one character or more for each question above it. */
  readonly growsWithDepth?: boolean;
  /** True if its own course has `#C:` lines. Other courses would read one as a node. */
  readonly hasDescriptions?: boolean;
  /** Given all the lines of a file, returns those that hold a node's text, in pre-order. */
  readonly nodeLines?: <Row extends { readonly line: string }>(rows: Row[]) => Row[];
}

/** The format of a new file, and of any file without markers. */
export const INDENTED: TreeFormat = listed(new IndentedFormat(), {
  isLastResort: true,
  growsWithDepth: true,
});

/** The built-in formats. They are tried in order. */
export const FORMATS: readonly TreeFormat[] = [
  listed(new HashQFormat(), { markers: ["#Q:"], hasDescriptions: true }),
  listed(new PrefixFormat("hash-qa", "#Q ", "#A "), { markers: ["#Q ", "#A "] }),
  listed(new TwoLineFormat(), { nodeLines: (rows) => rows.filter((_row, at) => at % 2 === 1) }),
  listed(new PrefixFormat("qa", "Q:", "A:"), { markers: ["Q:", "A:"] }),
  INDENTED,
  listed(new YnPathsFormat(), {
    growsWithDepth: true,
    nodeLines: (rows) => rows.sort((a, b) => (sortKey(a.line) < sortKey(b.line) ? -1 : 1)),
  }),
];

/** `format`, with the `traits` that set it apart. They are given here so that its class stays plain. */
function listed(format: TreeFormat, traits: Partial<KnownFormat>): KnownFormat {
  return Object.assign(format, traits);
}

/** The path that starts a line, with A for Y so that yes sorts before no. */
function sortKey(line: string): string {
  return pathOf(line).replaceAll("Y", "A");
}
