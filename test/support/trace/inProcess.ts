/** Plays a hand-in inside the test's own process. Hundreds of real processes would take minutes. */
import { createRequire } from "node:module";
import path from "node:path";
import { GameWatcher } from "../../../dist/support/trace/GameWatcher.js";
import { NodeReader } from "../../../dist/support/trace/NodeReader.js";
import { Trace } from "../../../dist/support/trace/Trace.js";
import { VariableRoot } from "../../../dist/support/trace/VariableRoot.js";
import { enter, listen } from "../../../dist/support/trace/watch/calls.js";
import { addPrivateFields } from "../../../dist/support/trace/watch/privateFields.js";
import { rewrite } from "../../../dist/support/trace/watch/rewrite.js";
import { SourceFile } from "../../../dist/support/trace/watch/SourceFile.js";
import { compile } from "./starters.js";

const requireBuiltIn = createRequire(import.meta.url);
const rewritten = new Map();

/** Answers yes to the first question and no to all others, so both of its two rounds end in a lesson. */
class Player {
  width = 80;
  transcript = "";
  /** The real tree at the end of each round. */
  trees = [];
  count = 0;

  constructor(shapeNow) {
    this.shapeNow = shapeNow;
  }
  say(text) {
    this.transcript += `${text}\n`;
  }
  answer(prompt, answer) {
    if (++this.count > 60) throw new Error("The player has had enough.");
    this.say(prompt + answer);
    return answer;
  }
  askYesNo(prompt) {
    if (/again/.test(prompt)) return this.answer(prompt, this.trees.push(this.shapeNow()) === 1);
    const isFirst = !this.hasAnswered;
    this.hasAnswered = true;
    return this.answer(prompt, isFirst);
  }
  askText(prompt, role) {
    return this.answer(prompt, role === "thing" ? `yeti ${this.count}` : `Is it ${this.count}?`);
  }
  askLine(prompt) {
    if (prompt.includes("(yes/no/maybe)")) return this.askYesNo(prompt) ? "maybe" : "no";
    return this.answer(prompt, prompt.includes("forget") ? "dog" : "");
  }
}

/** A tree in the form of trees.ts, read by the fields that the exercises use. */
function shapeOf(node) {
  if (typeof node !== "object") return String(node);
  const sides = ["yes", "no", "maybe", "left", "right"].filter(
    (side) => side in node && node[side] !== null,
  );
  const text = node.text ?? node.item;
  return sides.length > 0 ? [text, ...sides.map((side) => shapeOf(node[side]))] : text;
}

/** Returns a function that loads a module of `files`. Those outside support/ may be rewritten. */
function loaderFor(files, isTraced, standIns) {
  const loaded = new Map();
  return function load(file) {
    const name = path.posix.basename(file, ".ts");
    if (name in standIns) return standIns[name];
    if (loaded.has(file)) return loaded.get(file);
    let code = compile(
      file,
      String(files.get(file)).replaceAll("import.meta.url", `"${file}"`),
      "commonjs",
    );
    if (isTraced && !file.startsWith("src/support/")) {
      if (!rewritten.has(code)) {
        rewritten.set(code, rewrite(code, new SourceFile(`file:///${file}`, code), false));
      }
      code = rewritten.get(code);
    }
    const require = (other) =>
      other.startsWith(".")
        ? load(path.posix.join(file, "..", other.replace(/js$/, "ts")))
        : requireBuiltIn(other);
    loaded.set(file, {});
    const run = new Function(
      "exports",
      "require",
      "$twentyQuestionsTrace",
      code.replace(/^#!/, "//"),
    );
    run(loaded.get(file), require, { enter, addPrivateFields });
    return loaded.get(file);
  };
}

/** Plays the program of a starter's `files` on the file "tree" of `folder`. It may write round.html there. */
export function playHere(files, folder, isTraced) {
  const [, program] = /dist(\S+)js/.exec(JSON.parse(files.get("package.json")).scripts.start);
  let main;
  let tree;
  const runIfMain = (file, ...rest) => file === `src${program}ts` && (main = rest);
  const load = loaderFor(files, isTraced, { runIfMain: { runIfMain }, PlainTerminal: {} });
  const player = new Player(() => tree?.root && shapeOf(tree.root));
  const trace = isTraced ? new Trace(folder.path("round.html")) : undefined;
  load("src/support/commandLine.ts").isMain = () => false;
  const exported = load(`src${program}ts`);

  try {
    if (main === undefined) {
      const reader = new NodeReader(true);
      tree = new VariableRoot(reader);
      const watcher = new GameWatcher(tree, reader);
      watcher.hearTerminal(player);
      trace?.show(watcher);
      watcher.start();
      exported.play(player);
    } else {
      const [Game, { formats, dialogue: wrap = (inner) => inner } = {}] = main;
      const { GameTreeReader } = load("src/support/GameTreeReader.ts");
      const read = () => new GameTreeReader(folder.path("tree"), formats).getTree();
      tree = trace ? trace.read(read) : read();
      const wording = [...files.keys()].find((file) => /^src.*\dDialogue/.test(file));
      const dialogue = wrap(new (Object.values(load(wording))[0])(player));
      trace?.watcherFor(tree, dialogue, false).start();
      new Game(tree, dialogue).play();
    }
  } catch (error) {
    player.say(error.message);
  }
  listen(undefined);
  trace?.update();
  return player;
}
