/** @file The check that a program saves a file which reads back right. */
import type { BinaryTree } from "../../BinaryTree.js";
import { HASH_Q } from "../../formats/formats.js";
import { parse } from "../../formats/parse.js";
import { spell } from "../../formats/serialise.js";
import { TreeFileError } from "../../formats/TreeFileError.js";
import { pathsTo } from "../../things/paths.js";
import type { Evidence, Examiner } from "./Examiner.js";
import { routesOf, taught, thingOf, TOPICS, treeOf, type Route } from "./exams.js";

const SAVED = "saved.dat";

/** After a lesson and a quit, the named file or the default one holds what the program knows. */
export async function saves(examiner: Examiner): Promise<Evidence> {
  const start = examiner.start();
  const position = { ...start, files: { [SAVED]: null, ...start.files } };
  const site = examiner.exam.sites.no.thing;
  const shape = taught(start.shape, site, TOPICS[0], true);
  const routes = await routesToKeep(examiner, site);
  // Before it asks for a name, it may ask whether to save, or whether to read another file.
  const { questions, again = questions } = examiner.habits;
  const endings = [again, questions].flatMap(({ yes, no }) => [
    [SAVED],
    [yes, SAVED],
    [no, SAVED],
    [no, yes, SAVED],
    [""],
  ]);

  const attempts: Evidence[] = [];
  for (const lines of endings) {
    const typed = [
      ...examiner.lesson(position, site, TOPICS[0], true),
      ...examiner.stop(),
      ...lines,
    ];
    const game = await examiner.play(position, typed);
    const written = [...game.files].find(([name, text]) => text !== start.files[name])?.[1];
    const tree = readBack(written ?? "");
    const evidence = {
      passed: tree !== undefined && routes.every((route) => holds(tree, route)),
      position,
      typed: [...position.typed, ...typed],
      expected: `a saved file that reads back as:\n${spell(treeOf(shape), { format: HASH_Q })}`,
      appeared: written === undefined ? "no saved file" : `this file:\n${written}`,
      game,
    };
    if (evidence.passed) return evidence;
    attempts.push(evidence);
  }
  return (attempts.find(({ game }) => game.files.has(SAVED)) ?? attempts[0]) as Evidence;
}

/** The whole new tree, less any part of the lesson that the program is seen to get wrong in play. */
async function routesToKeep(examiner: Examiner, site: string): Promise<Route[]> {
  const position = examiner.afterLesson(examiner.start(), site, TOPICS[0], true);
  const routes = [];
  for (const route of routesOf(position.shape)) {
    const isJudgedInPlay = examiner.habits.afterWin && route.words.includes(TOPICS[0].question);
    if (!isJudgedInPlay || (await examiner.reaches(position, thingOf(route))).passed)
      routes.push(route);
  }
  return routes;
}

/** The tree in a saved file, or undefined if it is no hash-q file. */
function readBack(text: string): BinaryTree | undefined {
  try {
    return parse(text, SAVED, [HASH_Q]).tree;
  } catch (error) {
    if (error instanceof TreeFileError) return undefined;
    throw error;
  }
}

/** Whether a route's thing is in `tree`, under the right questions and answers. */
function holds(tree: BinaryTree, route: Route): boolean {
  return pathsTo(tree, thingOf(route)).some(
    ({ steps }) =>
      steps.length === route.answers.length &&
      steps.every(
        ({ question, answer }, i) =>
          answer === route.answers[i] && question.toLowerCase().includes(route.words[i] ?? ""),
      ),
  );
}
