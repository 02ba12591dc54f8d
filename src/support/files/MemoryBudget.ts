/** @file Tells that a tree will not fit in memory, before Node crashes for the lack of it. */
import { getHeapStatistics } from "node:v8";
import { withCommas } from "../text/plainText.js";

/**
 * The bytes that it takes to play and save a tree, as measured: so much for each node, and for
 * each character of the file. Node shares a text of one letter, so only a longer one costs more.
 */
const COST = { node: 105, text: 45, character: 3.5 };

/** Adds up what the nodes of one file will need, as they are read. */
export class MemoryBudget {
  private forNodes = 0;
  private position = 0;
  private readonly limit = getHeapStatistics().heap_size_limit;

  /** `fileLength` counts the characters of the whole file. */
  constructor(private readonly fileLength: number) {}

  /** Counts a node with this `text`, which ends at `position`. False if the tree no longer fits. */
  add(text: string, position: number): boolean {
    this.forNodes += COST.node + (text.length > 1 ? COST.text : 0);
    this.position = position;
    return this.forNodes + COST.character * position <= this.limit;
  }

  /** Names the limit, and one that would be enough for the whole file. */
  refusal(): string {
    const megabytes = Math.ceil(this.limit / 2 ** 20);
    const enough = 1000 * Math.ceil((2 * megabytes * this.fileLength) / this.position / 1000);
    return (
      `the tree is past Node's limit of ${withCommas(megabytes)} MB of memory. ` +
      `Give Node more, as in "node --max-old-space-size=${enough} ...", or use a smaller tree.`
    );
  }
}
