/** @file Every check, under the name by which a course gives it points. */
import type { CheckName } from "../course.js";
import { rootOf } from "../trees.js";
import type { Examiner } from "./Examiner.js";
import { unsure, type Finding } from "./findings.js";
import * as learning from "./learning.js";
import * as playing from "./playing.js";
import { quits } from "./quitting.js";
import * as reading from "./reading.js";
import { saves } from "./saving.js";

type Check = (examiner: Examiner) => Promise<Finding>;

/** A course's `points` choose among these, and give their order. */
export const CHECKS: Record<CheckName, Check> = {
  "lists the things": playing.listsThings,
  "starts from the handout's tree": playing.startsAtRoot,
  "reaches every leaf, with yes on the left": playing.reachesEveryLeaf,
  "asks whether the guess was right": playing.asksIfRight,
  "plays again": playing.playsAgain,
  quits,
  "adds the new thing": ifVisible(learning.addsNewThing),
  "learns on the yes side": ifVisible((examiner) => learning.learnsOn(examiner, true)),
  "learns on the no side": ifVisible((examiner) => learning.learnsOn(examiner, false)),
  "learns a second time": ifVisible(learning.learnsTwice),
  "keeps the old thing": ifVisible(learning.keepsOldThing),
  "keeps the rest of the tree": ifVisible(learning.keepsRest),
  "reads the file it is given": reading.readsGivenFile,
  "reads a last line that has no newline": reading.readsLastLine,
  "reads CRLF line ends": reading.readsCrlf,
  "learns at the root": learning.learnsAtRoot,
  "saves a file that reads back right": saves,
  "comes with a tree of 16 things": (examiner) => Promise.resolve(reading.comesWithTree(examiner)),
};

/** `check`, except that it takes no point from a program that never goes back to its root. */
function ifVisible(check: Check): Check {
  return async (examiner) => {
    const finding = await check(examiner);
    if (finding.outcome !== "failed" || !examiner.takesLessons) return finding;
    const [, second] = (await examiner.tour()).rounds;
    if (second === undefined || second.seen[0] === rootOf(examiner.shape)) return finding;
    const why =
      "Even after a win, its next round does not start at the root. That hides any lesson.";
    return unsure(finding.game, why);
  };
}
