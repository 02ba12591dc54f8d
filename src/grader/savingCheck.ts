/** @file The check that a program saves a file which reads back right. */
import type { BinaryTree } from "../BinaryTree.js";
import { HASH_Q } from "../builtInFormats.js";
import { GameTreeReader } from "../GameTreeReader.js";
import { GameTreeWriter } from "../GameTreeWriter.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { placesOf, stepsTo } from "../drawing/paths.js";
import type { Evidence, Examiner } from "./Examiner.js";
import { CPS100_EXAM, routesOf, taught, thingOf, TOPICS, treeOf, type Route } from "./exams.js";
import { alternatives } from "./habits.js";
import { CannotFollow } from "./Submission.js";

const SAVED = "saved.dat";

/** After a lesson and a quit, a file holds what the program knows, even one that existed before. */
export async function saves(examiner: Examiner): Promise<Evidence> {
  const attempts: Evidence[] = [];
  for (const ending of endings(examiner)) {
    const evidence = await saveWith(examiner, ending);
    if (!evidence.passed) {
      attempts.push(evidence);
      continue;
    }
    const overOld = ending.map((line) =>
      line === SAVED ? (examiner.exam.file?.name ?? line) : line,
    );
    const replacing = await saveWith(examiner, overOld);
    return replacing.game.written.some(mentionsTree) ? replacing : evidence;
  }
  const first = attempts[0] as Evidence;
  const wrongFile = attempts.find(({ game }) => game.written.some(mentionsTree));
  // If what is typed after quitting makes no difference, it asks nothing, and so does not save.
  const asksNothing = attempts.every(
    ({ game }) => game.stdout === first.game.stdout && game.end === "finished",
  );
  if (wrongFile || asksNothing) return wrongFile ?? first;
  throw new CannotFollow("No way was found to make it save.", first.game, first.typed);
}

/** Before it takes a name, it may ask whether to save, to use the old name, or to read another file. */
function endings({ habits }: Examiner): string[][] {
  const asked = alternatives(habits.questions).flatMap(({ yes, no }) => [
    [yes, SAVED],
    [yes, yes],
    [no, SAVED],
    [no, yes, SAVED],
  ]);
  return [[SAVED], ...asked, [""], ["s", SAVED]];
}

/** Teaches one thing, quits, types `ending`, and looks at what was written. */
async function saveWith(examiner: Examiner, ending: readonly string[]): Promise<Evidence> {
  const position = examiner.start();
  const site = examiner.exam.sites.no.thing;
  const routes = await routesToKeep(examiner, site);
  const typed = [
    ...examiner.lesson(position, site, TOPICS[0], true),
    ...examiner.habits.stop,
    ...ending,
  ];
  const game = await examiner.play(position, typed);
  const written = game.written.filter(mentionsTree);
  const whole = new GameTreeWriter("", { format: HASH_Q }).toText(
    treeOf(taught(position.shape, site, TOPICS[0], true)),
  );
  return {
    passed: written
      .map(readBack)
      .some((tree) => tree && routes.every((route) => holds(tree, route))),
    position,
    typed: [...position.typed, ...typed],
    expected: `a saved file that reads back as:\n${whole}`,
    appeared: written[0] === undefined ? "no saved file" : `this file:\n${written[0]}`,
    game,
  };
}

/** Tells an attempt at saving the tree from a log or a score file. */
function mentionsTree(text: string): boolean {
  return routesOf(CPS100_EXAM.shape).some(({ words }) => words.some((word) => text.includes(word)));
}

/** The whole new tree, less any part of the lesson that the program is seen to get wrong in play. */
async function routesToKeep(examiner: Examiner, site: string): Promise<Route[]> {
  const position = examiner.afterLesson(examiner.start(), site, TOPICS[0], true);
  const routes = [];
  for (const route of routesOf(position.shape)) {
    const isJudgedInPlay = examiner.habits.again && route.words.includes(TOPICS[0].question);
    if (!isJudgedInPlay || (await examiner.reaches(position, thingOf(route))).passed)
      routes.push(route);
  }
  return routes;
}

/** The tree in a saved file, or undefined if it is no hash-q file. */
function readBack(text: string): BinaryTree | undefined {
  try {
    return new GameTreeReader(SAVED, [HASH_Q], Buffer.from(text)).getTree();
  } catch (error) {
    if (error instanceof TreeFileError) return undefined;
    throw error;
  }
}

/** Whether a route's thing is in `tree`, under the right questions and answers. */
function holds(tree: BinaryTree, route: Route): boolean {
  return placesOf(tree, thingOf(route))
    .map(stepsTo)
    .some(
      (steps) =>
        steps.length === route.answers.length &&
        steps.every(
          ({ question, answer }, i) =>
            (answer === "yes") === route.answers[i] &&
            question.toLowerCase().includes(route.words[i] ?? ""),
        ),
    );
}
