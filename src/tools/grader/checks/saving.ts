/** @file The check that a program saves a file which reads back right. */
import path from "node:path";
import { CLUES } from "../talk/clues.js";
import { FILE } from "../talk/replies.js";
import { fileText, hasSameLines, saySame } from "../treeText.js";
import { MADE_UP, mirrored, questionsOf, routeTo, thingsOf, TOPICS } from "../trees.js";
import type { Lesson, Shape } from "../trees.js";
import type { Examiner } from "./Examiner.js";
import { everyCase, failedIfSure, hasCrashed, PASSED, printedIn, unsure } from "./findings.js";
import type { Evidence, Finding } from "./findings.js";
import { reachableThing } from "./playing.js";

/** Teaches, saves and quits. The saved text must be right, and so must a new game played from it. */
export async function saves(examiner: Examiner): Promise<Finding> {
  const lesson = examiner.lessonAt(await reachableThing(examiner));
  if (!examiner.takesLessons || examiner.dropsLessons) {
    return unsure(undefined, "It learned nothing, so it had nothing new to save.");
  }
  // A lesson on the wrong side has cost other checks. It must be saved where it was put.
  const side = await examiner.sideTaken(lesson);
  const tree = examiner.treeAfter({ lessons: [{ ...lesson, answer: side ?? lesson.answer }] });
  const shape = examiner.isMirrored ? mirrored(tree) : tree;
  const right = fileText(shape, examiner.course);
  const game = await savingGame(examiner, lesson, right);
  const from = game.rounds[0]?.firstTurn;
  const lost = (appeared: string): Finding =>
    failedIfSure(game, `a saved file that reads back as:\n${right}`, appeared, from);

  const text = savedTree(game, right);
  const tookName = game.turns.slice(from).some(({ reply }) => reply === FILE);
  if (text === undefined) {
    if (hasCrashed(game)) return lost("a crash");
    // If it speaks of saving, or took a name, the grader may have missed how or where.
    const mayHaveSaved = tookName || CLUES.save.test(printedIn(game));
    if (game.end === "finished" && !mayHaveSaved) return lost("no saved file");
    return unsure(game, `No saved tree was found in its folder. ${game.trouble ?? ""}`);
  }

  const isInPlace = examiner.course.savesInPlace === true && !tookName;
  const start = isInPlace ? { text: game.treeFile, leftOver: game.written } : { text };
  const { kept, wasDamaged } = await beforeSaving(examiner, lesson, tree);
  const finding = await everyCase(kept, (thing) => examiner.reaches({ ...start, shape }, thing));
  const readsBack = finding.outcome === "passed";
  const isRight = saySame(text, right) || (readsBack && hasSameLines(text, right));
  if (isRight || (side !== undefined && hasForgotten(examiner, finding, lesson))) {
    const how = isInPlace
      ? "as before, since it must replace the file that it read"
      : "on that file";
    const why = `It saved ${Object.keys(game.written).join(", ")}, and was started again ${how}.`;
    const note = "Its saved file reads back, but has its lines in another order than the course's.";
    return {
      ...finding,
      why: `${why}\n${finding.why}`,
      note: readsBack && !saySame(text, right) ? note : undefined,
    };
  }
  if (wasDamaged) {
    if (readsBack) return PASSED;
    return unsure(
      game,
      "Its tree was not seen to be right before it was saved, so saving cannot be judged.",
    );
  }
  if (readsBack) {
    return unsure(game, `It reads its own file, but that is not in the course's format:\n${text}`);
  }
  return lost(`this file, which it does not read back right:\n${text}`);
}

/** The game that comes nearest to saving the lesson, once other replies have been tried. */
async function savingGame(examiner: Examiner, lesson: Lesson, right: string): Promise<Evidence> {
  const play = async (): Promise<Evidence> => {
    // Saving over the old file catches a program that appends. One that refuses gets a new name.
    const game = await examiner.play({ lessons: [lesson], saveAs: examiner.file }, []);
    if (savedTree(game, right) !== undefined) return game;
    return examiner.play({ lessons: [lesson], saveAs: `new-${examiner.file}` }, []);
  };
  const usual = await play();
  await examiner.pursue({
    aims: ["save"],
    fullScore: 2,
    measure: async () => {
      const game = await play();
      const turns = game.turns.filter(({ aim }) => aim === "save");
      const hasLesson = savedTree(game, right)?.toLowerCase().includes(lesson.thing) === true;
      // A prompt for a name takes any reply, and would then make a file called "yes".
      const isMisnamed = turns.some(({ reply }) =>
        Object.keys(game.written).some((name) => path.parse(name).name === reply),
      );
      // A save that comes only with another round is lost to a player who stops.
      if (game.playsOn && !usual.playsOn) return { score: 0, turns };
      return { score: hasLesson ? 2 - Number(isMisnamed) : 0, turns };
    },
  });
  return play();
}

/**
 * The things that a saved file must hold, and whether `tree` had any flaw before it was saved. One
 * that was lost by then has cost another check. The new thing always counts, and comes first:
 * without it, the old file would pass.
 */
async function beforeSaving(
  examiner: Examiner,
  lesson: Lesson,
  tree: Shape,
): Promise<{ kept: string[]; wasDamaged: boolean }> {
  const scenario = { lessons: [lesson] };
  const played = (await examiner.tour(scenario)).rounds.slice(1).map(({ seen }) => String(seen));
  const kept = new Set([lesson.thing]);
  let wasDamaged = examiner.isMirrored;
  for (const thing of thingsOf(tree)) {
    const wasSeen = played.includes(String(routeTo(tree, thing).words));
    const { outcome } = wasSeen ? PASSED : await examiner.reaches(scenario, thing);
    if (outcome !== "failed") kept.add(thing);
    if (outcome !== "passed") wasDamaged = true;
  }
  return { kept: [...kept], wasDamaged };
}

/** Whether the new game went just as the old one did before `lesson`. No other fault explains that. */
function hasForgotten(examiner: Examiner, { outcome, game }: Finding, { site }: Lesson): boolean {
  const { words } = routeTo(examiner.treeAfter({}), site);
  return outcome === "failed" && String(game?.rounds[0]?.seen) === String(words);
}

/** The game's best attempt at the tree. A log has only the questions asked, and a backup no lesson. */
function savedTree({ written, rounds }: Evidence, right: string): string | undefined {
  const unasked = questionsOf(MADE_UP).filter((word) => !rounds[0]?.seen.includes(word));
  const trees = Object.values(written).filter((text) =>
    unasked.some((word) => text.toLowerCase().includes(word)),
  );
  const withLesson = trees.find((text) => text.toLowerCase().includes(TOPICS[0].thing));
  return trees.find((text) => saySame(text, right)) ?? withLesson ?? trees[0];
}
