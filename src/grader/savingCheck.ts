/** @file The check that a program saves a file which reads back right. */
import type { Examiner } from "./Examiner.js";
import { everyCase, failedIfSure, PASSED, printedIn, unsure } from "./findings.js";
import type { Evidence, Finding } from "./findings.js";
import { reachableThing } from "./playingChecks.js";
import { fileText, saySame } from "./treeText.js";
import {
  FIRST_TOPIC,
  MADE_UP,
  mirrored,
  questionsOf,
  taught,
  thingsOf,
  type Lesson,
} from "./trees.js";

/** Teaches, saves and quits. The saved text must be right, and so must a new game played from it. */
export async function saves(examiner: Examiner): Promise<Finding> {
  const lesson = examiner.lessonAt(await reachableThing(examiner));
  const right = fileText(taught(examiner.shape, lesson), examiner.course);
  const expected = `a saved file that reads back as:\n${right}`;
  const newName = `new-${examiner.file}`;

  // Saving over the old file catches a program that appends. One that refuses gets a new name.
  let game = await examiner.play({ lessons: [lesson], saveAs: examiner.file }, []);
  if (!savedTree(game, right)) {
    game = await examiner.play({ lessons: [lesson], saveAs: newName }, []);
  }
  const [round] = game.rounds;
  if (!round?.taught.has("question")) {
    return unsure(game, "It took no lesson, so it had nothing new to save.");
  }
  const lost = (appeared: string): Finding =>
    failedIfSure(game, expected, appeared, round.firstTurn);

  const text = savedTree(game, right);
  if (text === undefined) {
    // If it speaks of saving, or took a name, the grader may have missed how or where.
    const mayHaveSaved =
      /\bsav|\bwrit/.test(printedIn(game)) || game.turns.some(({ typed }) => typed === newName);
    if (game.end === "finished" && !mayHaveSaved) return lost("no saved file");
    return unsure(game, `No saved tree was found in its folder. ${game.trouble ?? ""}`);
  }

  const { finding, wasDamaged } = await restartOn(text, examiner, lesson);
  const readsBack = finding.outcome === "passed";
  if (saySame(text, right)) {
    return { ...finding, why: `It was started again on the file that it saved.\n${finding.why}` };
  }
  if (wasDamaged) {
    if (readsBack && text.includes(lesson.thing)) return PASSED;
    return unsure(game, "Its tree was wrong before it was saved, so saving cannot be judged.");
  }
  if (readsBack) {
    return unsure(game, `It reads its own file, but that is not in the course's format:\n${text}`);
  }
  return lost(`this file, which it does not read back right:\n${text}`);
}

/** Plays from the saved `text`. A thing that was lost before saving has cost another check already. */
async function restartOn(
  text: string,
  examiner: Examiner,
  lesson: Lesson,
): Promise<{ finding: Finding; wasDamaged: boolean }> {
  const scenario = { lessons: [lesson] };
  const tree = examiner.treeAfter(scenario);
  const kept = [];
  for (const thing of thingsOf(tree)) {
    if ((await examiner.reaches(scenario, thing)).outcome !== "failed") kept.push(thing);
  }
  const shape = examiner.isMirrored ? mirrored(tree) : tree;
  return {
    finding: await everyCase(kept, (thing) => examiner.reaches({ shape, text }, thing)),
    wasDamaged: kept.length < thingsOf(tree).length || examiner.isMirrored,
  };
}

/** The game's best attempt at the tree. A log has only the questions asked, and a backup no lesson. */
function savedTree({ written, rounds }: Evidence, right: string): string | undefined {
  const unasked = questionsOf(MADE_UP).filter((word) => !rounds[0]?.seen.includes(word));
  const trees = written.filter((text) => unasked.some((word) => text.toLowerCase().includes(word)));
  const withLesson = trees.find((text) => text.toLowerCase().includes(FIRST_TOPIC.thing));
  return trees.find((text) => saySame(text, right)) ?? withLesson ?? trees[0];
}
