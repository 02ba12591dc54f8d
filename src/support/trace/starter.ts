/**
 * @file What a starter's `npm start` loads before the game, from .tools/. It takes `--trace` and
 * `--show-tree` off the command line, and explains a reader that refuses its file.
 */
import { subscribe } from "node:diagnostics_channel";
import fs from "node:fs";
import { parseArgs } from "node:util";
import type { BinaryTree } from "../../BinaryTree.js";
import type { Dialogue } from "../../Dialogue.js";
import { ShowTreeDialogue } from "../dialogues/ShowTreeDialogue.js";
import type { TreeFormat } from "../../TreeFormat.js";
import { safeView } from "./nodes.js";
import type { FileLines } from "./reading.js";
import { explainingRefusal } from "./refusal.js";
import type { Trace } from "./Trace.js";

/** The one method of a starter's `GameTreeReader` that has both the format and the lines. */
interface Reader {
  readWith: (this: Reader, format: TreeFormat, lines: FileLines) => unknown;
}

/** Draws a tree even if it is broken, or if its `walk` is not written yet. */
class ShowAnyTreeDialogue extends ShowTreeDialogue {
  /** Reads the nodes' fields, and marks a child that is missing or that leads back up. */
  protected override viewOf(tree: BinaryTree): BinaryTree {
    return safeView(tree);
  }
}

const { values, positionals } = parseArgs({
  options: { trace: { type: "string" }, "show-tree": { type: "boolean" } },
  strict: false,
});
process.argv.splice(2, Infinity, ...positionals);
const trace = values.trace === undefined ? undefined : await traceTo(String(values.trace));

// A starter's main publishes each game that it makes, just before it plays.
subscribe("game", (message) => {
  const game = message as { dialogue: Dialogue };
  if (values["show-tree"]) game.dialogue = new ShowAnyTreeDialogue(game.dialogue);
  const watcher = trace?.watcherFor(false);
  watcher?.follow(game);
  // Ctrl-C gives no chance to write the page, so that is done after every round.
  const { dialogue } = game;
  const playAgain = dialogue.playAgain.bind(dialogue);
  dialogue.playAgain = () => {
    watcher?.beforePrompt();
    return playAgain();
  };
});

const reader = ((await ownClass("GameTreeReader")) as { prototype: Reader } | undefined)?.prototype;
if (reader !== undefined) {
  const { readWith } = reader;
  const tasks = fs.readFileSync(new URL("../../tasks.txt", import.meta.url), "utf8").split("\n");
  reader.readWith = function (format, lines) {
    const read = (): unknown => readWith.call(this, format, lines);
    const traced = (): unknown => (trace ? trace.read([format], read) : read());
    const isStudents = tasks.some((task) => task.startsWith(`${format.constructor.name}.`));
    return isStudents ? explainingRefusal(format, lines, traced) : traced();
  };
}

/** Starts the tracer, or says why it cannot start and stops. */
async function traceTo(page: string): Promise<Trace> {
  const { Trace } = await import("./Trace.js");
  try {
    const started = new Trace(page, (await ownClass("TreeNode")) ?? {});
    process.on("exit", () => started.finish());
    return started;
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

/** One of the student's compiled classes, which is either among their own files or their support. */
async function ownClass(name: string): Promise<object | undefined> {
  const url = ["dist", "dist/support"]
    .map((folder) => new URL(`../../../${folder}/${name}.js`, import.meta.url))
    .find((one) => fs.existsSync(one));
  return url && ((await import(url.href)) as Record<string, object>)[name];
}
