/** @file Collects warnings. When there are many of one kind, it shows a few and counts the rest. */
import { withCommas } from "../support/text/plainText.js";

/** How many warnings of one kind are shown. A big tree can have thousands. */
const MOST_OF_A_KIND = 10;

/** Something to tell the author about one line. */
export interface Finding {
  readonly line: number;
  readonly message: string;
}

/** Keeps the first few warnings of each kind, and counts the rest. */
export class Warnings {
  total = 0;
  private readonly shown: Finding[] = [];
  private readonly kinds = new Map<string, { count: number; line: number }>();

  /** Adds a warning. `kind` is a plural for the summary. `message` runs only if it is shown. */
  add(kind: string, line: number, message: () => string): void {
    const tally = this.kinds.get(kind) ?? { count: 0, line };
    this.kinds.set(kind, tally);
    this.total++;
    tally.count++;
    if (tally.count <= MOST_OF_A_KIND) this.shown.push({ line, message: message() });
    else if (tally.count === MOST_OF_A_KIND + 1) tally.line = line;
  }

  /** The warnings in the order of their lines, then a summary of each kind that has more. */
  findings(): Finding[] {
    const summaries = [...this.kinds]
      .filter(([, { count }]) => count > MOST_OF_A_KIND)
      .map(([kind, { count, line }]) => ({
        line,
        message: `and ${withCommas(count - MOST_OF_A_KIND)} more from here on: ${kind}.`,
      }));
    return [...this.shown.sort((a, b) => a.line - b.line), ...summaries];
  }
}
