/** Plays games with --trace, and reads the rounds back out of the page. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { LEARNER, PETS_FILE, run } from "../../helpers/programs.js";

/** What a program in a scratch folder imports the classes from. */
export const INDEX = pathToFileURL(path.join(ROOT, "dist/index.js")).href;

export const TRACE = ["tree.dat", "--no-save", "--trace", "round.html"];

/** Plays `answers` on tree.dat, which is the pets unless `files` has another. */
export function traced(answers, files = {}, program = LEARNER) {
  const folder = folderWith({ "tree.dat": PETS_FILE, ...files });
  const result = run(folder, [program, ...TRACE], answers);
  return { ...result, folder, rounds: roundsIn(folder) };
}

export function roundsIn(folder) {
  return pageIn(folder).filter((round) => !round.file);
}

export function readingIn(folder) {
  return pageIn(folder).find((round) => round.file);
}

function pageIn(folder) {
  return JSON.parse(/"application\/json">(.*?)<\/script>/s.exec(folder.read("round.html"))[1]);
}

/** The steps of one kind, or all, with the marked line and the stack written out. */
export function stepsOf(round, kind) {
  const steps = round.steps.filter((step) => kind === undefined || step.kind === kind);
  return steps.map((step) => {
    const stack = [];
    for (let frame = round.frames[step.frame]; frame; frame = round.frames[frame.caller]) {
      stack.push(`${frame.name} ${round.nodes[frame.node]?.text ?? ""}`.trim());
    }
    const { file, firstLine, lines } = round.excerpts[round.frames[step.frame].excerpt];
    return { ...step, stack, file, lines, code: lines[step.line - firstLine]?.trim() };
  });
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
