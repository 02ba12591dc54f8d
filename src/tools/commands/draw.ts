/** @file `game-tree draw`: a picture of a tree, cut down to a size that can be read. */
import fs from "node:fs";
import type { BinaryTree } from "../../BinaryTree.js";
import type { Encoding } from "../../support/files/Encoding.js";
import { chooseByName, parseArguments } from "../../support/terminal/commandLine.js";
import { stderr, stdout } from "../../support/terminal/output.js";
import { drawDot } from "../../support/drawing/drawDot.js";
import { drawText, NARROWEST_LABEL } from "../../support/drawing/drawText.js";
import { levelsThatFit, routeOf, sketch, type Box } from "../../support/drawing/sketch.js";
import { LIMITS, MAX_FILE_BYTES } from "../../support/files/limits.js";
import { isSameFile } from "../../support/files/locate.js";
import { readStart } from "../../support/files/read.js";
import { writeFile } from "../../support/files/write.js";
import { TreeFileError } from "../../support/files/TreeFileError.js";
import { counted } from "../../support/text/plainText.js";
import type { TreeNode } from "../../TreeNode.js";
import { findThing, named, openTree, wholeNumber } from "../arguments.js";

export const HELP = `Usage: game-tree draw FILE [--format text|dot|svg] [--depth N] [--highlight THING] [-o OUT]

Draws a tree, yes first. A tree too big to read is cut short, with a note.

  --format NAME      text, dot or svg (default: by OUT's extension, or else text)
  --depth N          show N levels of questions, and fold the rest
  --highlight THING  mark the path to THING, however deep it goes
  -o, --output OUT   write to a file

Example: game-tree draw tree.txt --highlight owl -o tree.svg`;

/** A kind of picture. Its size is counted in ends: the things and folded boxes that it shows. */
interface PictureFormat {
  readonly name: string;
  /** The most ends to show when `--depth` is not given, so that the picture stays readable. */
  readonly usefulEnds: number;
  /** The most that `--depth` can ask for. Beyond this, Graphviz is slow or overflows its stack. */
  readonly most: { readonly ends: number; readonly levels: number };
  draw(root: Box, caption: string, width: number): string | Promise<string>;
}

const ANY_SIZE = { ends: Infinity, levels: Infinity };

const PICTURE_FORMATS: PictureFormat[] = [
  {
    name: "text",
    usefulEnds: 200,
    most: ANY_SIZE,
    draw: (root, _, width) => `${drawText(root, width).join("\n")}\n`,
  },
  { name: "dot", usefulEnds: 200, most: ANY_SIZE, draw: drawDot },
  { name: "svg", usefulEnds: 40, most: { ends: 500, levels: 60 }, draw: drawSvg },
];

/** How each kind of picture starts: SVG, DOT, text with branches, and text of a single box. */
const PICTURE_STARTS = [
  /^(?:<\?xml[^]*?)?<svg[\s>]/,
  /^digraph .*\{\r?\n[^]*\];/,
  /^.*(?:\r?\n[│┃].*)*\r?\n[├┡┠┣][─━] /,
  /^(?:\[.*\]|… [\d,]+ things?)(?: ◀)?\r?\n$/,
];

const USEFUL_LEVELS = 20;
const MOST_HIGHLIGHTED = 10;
const FILE_WIDTH = 100;

/** Draws the tree. Notes go to standard error, so standard output holds only the picture. */
export async function run(args: string[], encoding?: Encoding): Promise<number> {
  const { values, positionals } = parseArguments(args, {
    format: { type: "string" },
    depth: { type: "string" },
    highlight: { type: "string" },
    output: { type: "string", short: "o", default: "-" },
  });
  const { file } = named(positionals, "file");
  const { output, highlight } = values;
  const byExtension = /\.(dot|svg|png|pdf|jpe?g|gif)$/i.exec(output)?.[1]?.toLowerCase();
  const format = chooseByName("format", values.format ?? byExtension ?? "text", PICTURE_FORMATS);
  const depth = wholeNumber("--depth", values.depth);
  const { tree, filename } = openTree(file, encoding);
  if (output !== "-" && (isSameFile(output, filename) || !mayReplace(output))) {
    throw new TreeFileError(
      output,
      undefined,
      "this file exists and is not a picture. Draw to another file.",
    );
  }

  const { levels, note } = chooseLevels(tree, format, depth);
  checkPictureSize(tree, levels, file);
  const paths = highlight === undefined ? [] : findThing(tree, file, highlight);
  const routes = paths
    .slice(0, MOST_HIGHLIGHTED)
    .map((place) => routeOf(place, format.most.levels));
  const width = output === "-" && stdout.isTerminal ? stdout.width : FILE_WIDTH;
  const picture = await format.draw(sketch(tree, levels, routes), note, width);

  if (output === "-") stdout.send(picture);
  else writeFile(output, picture);
  if (note !== "") {
    stderr.say(`${note} Use --depth or --highlight to choose what is shown.`, "quiet");
  }
  return 0;
}

/** How many levels to show, with a note if that is fewer than were asked for or expected. */
function chooseLevels(
  tree: BinaryTree,
  format: PictureFormat,
  depth: number | undefined,
): { levels: number; note: string } {
  const limit =
    depth === undefined ? { ends: format.usefulEnds, levels: USEFUL_LEVELS } : format.most;
  const wanted = Math.min(depth ?? Infinity, levelsThatFit(tree, Infinity));
  const levels = Math.min(wanted, limit.levels, levelsThatFit(tree, limit.ends));
  if (levels === wanted) return { levels, note: "" };
  const size = counted(tree.things().length, "thing");
  return { levels, note: `Cut at depth ${levels}: ${size} are too many to draw.` };
}

/** Throws if the picture could not be held. Each line of a box is wider, the deeper it stands. */
function checkPictureSize(tree: BinaryTree, levels: number, filename: string): void {
  let size = 0;
  const count = ({ text }: TreeNode, depth: number): void => {
    if (depth <= levels) size += text.length + 3 * depth * Math.ceil(text.length / NARROWEST_LABEL);
  };
  tree.walk({ question: count, leaf: count });
  if (size <= MAX_FILE_BYTES) return;
  const reason = `its picture would be past ${LIMITS.file}. Use a smaller --depth.`;
  throw new TreeFileError(filename, undefined, reason);
}

/** Whether the file is missing, empty or an old picture. Any other could be somebody's work. */
function mayReplace(filename: string): boolean {
  if (!fs.existsSync(filename) || !fs.statSync(filename).isFile()) return true;
  const start = readStart(filename, 65536).toString();
  return start === "" || PICTURE_STARTS.some((pattern) => pattern.test(start));
}

/** Draws an SVG with Graphviz, which is slow to load and so is loaded only here. */
async function drawSvg(root: Box, caption: string): Promise<string> {
  const { instance } = await import("@viz-js/viz");
  return (await instance()).renderString(drawDot(root, caption), { format: "svg" });
}
