/** Plays games with --trace, and reads the rounds back out of the page. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import { labelAt, linksAt, nodesAt, stackAt } from "../../../src/support/trace/page/scenes.js";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { LEARNER, PETS_FILE, run } from "../../helpers/programs.js";

/** What a program in a scratch folder imports the classes from. */
export const INDEX = pathToFileURL(path.join(ROOT, "dist/index.js")).href;

export const TRACE = ["tree.dat", "--no-save", "--trace", "round.html"];

/** With these options for Node, a traced game need not start itself again. That saves time. */
export const PRELOADED = [
  "--import",
  pathToFileURL(path.join(ROOT, "dist/support/trace/preload.js")).href,
];

/** Plays `answers` on tree.dat, which is the pets unless `files` has another. */
export function traced(answers, files = {}, program = LEARNER) {
  const folder = folderWith({ "tree.dat": PETS_FILE, ...files });
  const result = run(folder, [...PRELOADED, program, ...TRACE], answers);
  return { ...result, folder, rounds: roundsIn(folder) };
}

export function roundsIn(folder) {
  return pageIn(folder).filter((round) => !round.file);
}

export function readingIn(folder) {
  return pageIn(folder).find((round) => round.file);
}

/** The reading and the rounds. */
export function pageIn(folder) {
  return JSON.parse(/"application\/json">(.*?)<\/script>/s.exec(folder.read("round.html"))[1]);
}

/** The steps of one kind, or all, with the marked line and the stack written out. */
export function stepsOf(round, kind) {
  const steps = round.steps.filter((step) => kind === undefined || step.kind === kind);
  return steps.map((step) => {
    const stack = stackAt(round, step).map(({ excerpt, node }) => {
      const text = node === undefined ? "" : labelAt(round, node, step.version).text;
      return `${round.excerpts[excerpt].name} ${text}`.trim();
    });
    const { file, firstLine, lines } = round.excerpts[round.frames[step.frame].excerpt];
    return { ...step, stack, file, lines, code: lines[step.line - firstLine]?.trim() };
  });
}

/** The picture at a step: the tree in the form of trees.ts, and the texts of any other boxes. */
export function pictureAt(round, index = round.steps.length - 1) {
  const { version } = round.steps[index];
  const links = linksAt(round, version).sort((a, b) => a.index - b.index);
  const loose = nodesAt(round, index);
  const shape = (id) => {
    loose.delete(id);
    const { text } = labelAt(round, id, version);
    const children = links.filter(({ from }) => from === id).map(({ to }) => shape(to));
    return children.length > 0 ? [text, ...children] : text;
  };
  const [, tree] = [shape(0)].flat();
  return { tree, loose: [...loose].map((id) => labelAt(round, id, version).text) };
}

/** The `real` tree as a picture would show it, if that folded the same subtrees as `drawn` does. */
export function foldedLike(drawn, real) {
  if (typeof real === "string") return real;
  if (typeof drawn !== "string") return real.map((part, i) => foldedLike(drawn?.[i], part));
  const count = (shape) =>
    typeof shape === "string" ? 1 : shape.slice(1).reduce((sum, child) => sum + count(child), 0);
  return `… ${count(real).toLocaleString("en")} things`;
}

export function answersIn(round) {
  return round.dialogue.flatMap((remark) => remark.answer ?? []).join(", ");
}

/** A tree from trees.ts, as the text of a file. */
export function fileOf(shape) {
  if (typeof shape === "string") return `${shape}\n`;
  return `#Q:${shape[0]}\n${fileOf(shape[1])}${fileOf(shape[2])}`;
}

/** The same answer, many times over. */
export function times(count, answer) {
  return Array(count).fill(answer).join(", ");
}

export const sentences = (round, kind) => stepsOf(round, kind).map((step) => step.sentence);

/** A program whose root is `Root`, a class in `classes`, over the pets' two subtrees. */
export function programWith(classes) {
  return `import * as core from "${INDEX}";
${classes}
class Game extends core.UnrestrictedGuessingGame {
  constructor(tree, dialogue) {
    super(tree, dialogue);
    tree.root = new Root(tree.root.text, tree.root.yes, tree.root.no);
  }
}
core.runIfMain(import.meta.url, Game);
`;
}

export const playWith = (classes, answers) =>
  traced(answers, { "my game é.mjs": programWith(classes) }, "my game é.mjs");

/** Plays the class `Game` that `source` declares. */
export function playGame(source, answers, files = {}) {
  const program = `import * as core from "${INDEX}";\n${source}\ncore.runIfMain(import.meta.url, Game);\n`;
  return traced(answers, { ...files, "game.mjs": program }, "game.mjs");
}
