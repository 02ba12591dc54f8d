/** @file `game-tree stats`: a tree's size, and how near it is to being balanced. */
import type { Encoding } from "../../support/files/Encoding.js";
import { parseArguments } from "../../support/terminal/commandLine.js";
import { walkPlaces } from "../../support/drawing/paths.js";
import { stdout } from "../../support/terminal/output.js";
import { withCommas } from "../../support/text/plainText.js";
import { distinctThings } from "../../support/text/names.js";
import { named, openTree, type TreeFile } from "../arguments.js";

export const HELP = `Usage: game-tree stats FILE [--json]

Counts a tree's questions and things, and shows how many questions a round takes.

  --json  print one JSON object

Example: game-tree stats zoo.dat`;

const MOST_BARS = 13;
const LONGEST_BAR = 40;

/** The JSON that `--json` prints. Scripts rely on these names. */
interface Stats {
  format: string;
  questions: number;
  leaves: number;
  things: number;
  height: number;
  averageQuestions: number;
  bestAverageQuestions: number;
  /** How many leaves are at each depth, from 0. */
  depths: number[];
}

/** Prints the figures for people or for scripts. */
export function run(args: string[], encoding?: Encoding): number {
  const { values, positionals } = parseArguments(args, { json: { type: "boolean" } });
  const stats = measure(openTree(named(positionals, "file").file, encoding));
  stdout.say(values.json ? JSON.stringify(stats) : describe(stats));
  return 0;
}

/** Works out the figures, counting the questions and the leaves at each depth in one walk. */
function measure({ tree, style }: TreeFile): Stats {
  const sparse: number[] = [];
  let questions = 0;
  let mostAnswers = 2;
  walkPlaces(tree, ({ isLeaf, depth, index }) => {
    if (isLeaf) sparse[depth] = (sparse[depth] ?? 0) + 1;
    else questions++;
    mostAnswers = Math.max(mostAnswers, index + 1);
  });
  const depths = Array.from(sparse, (count: number | undefined) => count ?? 0);
  const leaves = sum(depths);
  return {
    format: style.format.name,
    questions,
    leaves,
    things: distinctThings(tree.things()).size,
    height: depths.length - 1,
    averageQuestions: sum(depths.map((count, depth) => count * depth)) / leaves,
    bestAverageQuestions: bestAverage(leaves, mostAnswers),
    depths,
  };
}

/**
 * Returns the average depth of a leaf in a perfectly balanced tree. Such a tree fills as many whole
 * levels as it can. The leaves beyond those go one level deeper, and so does each leaf that had to
 * become a question to make room for them.
 */
function bestAverage(leaves: number, answers: number): number {
  let fullLevels = 0;
  while (answers ** (fullLevels + 1) <= leaves) fullLevels++;
  const beyond = leaves - answers ** fullLevels;
  return fullLevels + (beyond + Math.ceil(beyond / (answers - 1))) / leaves;
}

/** The figures as a table. */
function describe(stats: Stats): string {
  const [average, best] = [
    stats.averageQuestions.toFixed(2),
    stats.bestAverageQuestions.toFixed(2),
  ];
  return `format     ${stats.format}
questions  ${withCommas(stats.questions)}
leaves     ${withCommas(stats.leaves)}
things     ${withCommas(stats.things)} distinct
height     ${withCommas(stats.height)}
average    ${average} questions before the guess (best possible: ${best})

  depth  leaves
${histogram(stats.depths).join("\n")}`;
}

/** One bar for each depth, or for each range of depths if there are many. */
function histogram(depths: number[]): string[] {
  const first = depths.findIndex((count) => count > 0);
  const step = Math.ceil((depths.length - first) / MOST_BARS);
  const bars = [];
  for (let from = first; from < depths.length; from += step) {
    const to = Math.min(from + step, depths.length) - 1;
    bars.push({
      label: to === from ? `${from}` : `${from}-${to}`,
      count: sum(depths.slice(from, to + 1)),
    });
  }
  const scale = Math.min(1, LONGEST_BAR / Math.max(...bars.map(({ count }) => count)));
  return bars.map(({ label, count }) =>
    `${label.padStart(7)} ${withCommas(count).padStart(7)}  ${"█".repeat(Math.ceil(count * scale))}`.trimEnd(),
  );
}

/** The total of `numbers`. */
function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
