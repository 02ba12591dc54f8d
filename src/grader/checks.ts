/** @file Every check, under the name by which a course gives it points. */
import type { Examiner } from "./Examiner.js";
import type { Finding } from "./findings.js";
import * as learning from "./learningChecks.js";
import * as playing from "./playingChecks.js";
import * as reading from "./readingChecks.js";
import { saves } from "./savingCheck.js";

/** One thing that a submission should do. */
type Check = (examiner: Examiner) => Promise<Finding>;

/** The checks that make sense only in a course with tree files. */
export const FILE_CHECKS = {
  "reads the file it is given": reading.readsGivenFile,
  "reads a last line that has no newline": reading.readsLastLine,
  "reads CRLF line ends": reading.readsCrlf,
  "learns at the root": learning.learnsAtRoot,
  "saves a file that reads back right": saves,
};

/** Every check. A course's `points` choose among them, and give their order. */
export const CHECKS = {
  "lists the things": playing.listsThings,
  "starts from the handout's tree": playing.startsAtRoot,
  "reaches every leaf, with yes on the left": playing.reachesEveryLeaf,
  "asks whether the guess was right": playing.asksIfRight,
  "plays again": playing.playsAgain,
  quits: playing.quits,
  "learns on the yes side": (examiner) => learning.learnsOn(examiner, true),
  "learns on the no side": (examiner) => learning.learnsOn(examiner, false),
  "learns a second time": learning.learnsTwice,
  "keeps the old thing": learning.keepsOldThing,
  "keeps the rest of the tree": learning.keepsRest,
  ...FILE_CHECKS,
} satisfies Record<string, Check>;

export type CheckName = keyof typeof CHECKS;

export const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];
