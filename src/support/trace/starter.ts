/**
 * @file What a starter's `npm start` loads before the game, from .tools/. It takes `--trace` and
 * `--show-tree` off the command line, and explains a reader that refuses its file. The BinTree lab
 * gets its two options from here too.
 */
import fs from "node:fs";
import { isatty } from "node:tty";
import { parseArgs } from "node:util";
import type { Dialogue } from "../../Dialogue.js";
import { around } from "../around.js";
import { NodeReader } from "./NodeReader.js";
import type { FileLines } from "./Reading.js";
import { explainingRefusal } from "./refusal.js";
import { tidyStackTraces } from "./stackTraces.js";
import type { Trace } from "./Trace.js";
import type { Tree } from "./TreePicture.js";

const { values, positionals } = parseArgs({
  options: { trace: { type: "string" }, "show-tree": { type: "boolean" } },
  strict: false,
});
process.argv.splice(2, Infinity, ...positionals);
tidyStackTraces();

// What an option needs is loaded only if it is given, so that a plain game starts sooner.
const pageName = typeof values.trace === "string" ? values.trace : ""; // A bare --trace gives `true`.
const trace = values.trace === undefined ? undefined : await traceTo(pageName);
const drawing = values["show-tree"] ? await import("./showTree.js") : undefined;
const hasOwnMain = ownFile("runIfMain") === undefined;

// This comes before any code is rewritten for tracing, so the watcher's own calls are not steps.
const watcherFile = ownFile("watcher");
if (watcherFile !== undefined) {
  const { watcher } = (await import(watcherFile.href)) as { watcher: object };
  Object.assign(watcher, { read: watchReading, game: watchGame });
}

if (trace || (drawing && hasOwnMain)) {
  await import("./watch/register.js");
  const terminal = await terminalPrototype();
  // Every prompt ends in `askLine`.
  around(terminal, "askLine", (ask) => {
    trace?.update();
    return ask();
  });
  if (hasOwnMain) await watchOwnMain(terminal);
}

/** Replaces `watcher.game`. Starts to follow a game, and returns the dialogue that it should use. */
function watchGame(own: Dialogue, tree: Tree): Dialogue {
  const dialogue = drawing ? new drawing.ShowAnyTreeDialogue(own) : own;
  trace?.watcherFor(tree, dialogue, false).start();
  return dialogue;
}

/** Replaces `watcher.read`. Traces `read` if asked to, and explains a refusal by the student's format. */
function watchReading(read: () => unknown, format: object, lines: FileLines): unknown {
  const tasks = fs.readFileSync(new URL("../../tasks.txt", import.meta.url), "utf8").split("\n");
  const isStudents = tasks.some((task) => task.startsWith(`${format.constructor.name}.`));
  const traced = trace ? () => trace.read(read) : read;
  return isStudents ? explainingRefusal(format, lines, traced) : traced();
}

/** Starts the tracer, or says why it cannot start and stops. */
async function traceTo(page: string): Promise<Trace> {
  const { Trace } = await import("./Trace.js");
  try {
    const started = new Trace(page);
    started.clear();
    process.on("exit", () => started.finish());
    // After Ctrl-C there is no chance to say this.
    if (isatty(0)) console.error(`${page} is kept up to date as you play. Open it in a browser.`);
    return started;
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

/** Follows a program such as BinTree, which has no `watcher`, from its first call. */
async function watchOwnMain(terminal: object): Promise<void> {
  const { GameWatcher } = await import("./GameWatcher.js");
  const { VariableRoot } = await import("./VariableRoot.js");
  const reader = new NodeReader(true);
  const tree = new VariableRoot(reader);
  const watcher = new GameWatcher(tree, reader);
  watcher.hearTerminal(terminal);
  watcher.start();
  trace?.show(watcher);
  if (!drawing) return;
  const draw = drawing.changeDrawer(tree, reader);
  around(terminal, "askLine", (ask) => {
    draw();
    return ask();
  });
}

/** The prototype of the starter's `PlainTerminal`, through which all its talk passes. */
async function terminalPrototype(): Promise<object> {
  const url = ownFile("PlainTerminal");
  if (url === undefined) return {};
  const module = (await import(url.href)) as { PlainTerminal: { prototype: object } };
  return module.PlainTerminal.prototype;
}

/** One of the program's compiled files, which is either among the student's own or in its support. */
function ownFile(name: string): URL | undefined {
  return ["dist", "dist/support", "dist/support/terminal"]
    .map((folder) => new URL(`../../../${folder}/${name}.js`, import.meta.url))
    .find((url) => fs.existsSync(url));
}
