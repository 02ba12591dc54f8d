/** @file Every check, under the name by which a course gives it points. */
import type { CheckName } from "../course.js";
import type { Examiner } from "./Examiner.js";
import type { Finding } from "./findings.js";
import * as learning from "./learning.js";
import * as playing from "./playing.js";
import { quits } from "./quitting.js";
import * as reading from "./reading.js";
import { saves } from "./saving.js";

/** A course's `points` choose among these, and give their order. */
export const CHECKS: Record<CheckName, (examiner: Examiner) => Promise<Finding>> = {
  "lists the things": playing.listsThings,
  "starts from the handout's tree": playing.startsAtRoot,
  "reaches every leaf, with yes on the left": playing.reachesEveryLeaf,
  "asks whether the guess was right": playing.asksIfRight,
  "plays again": playing.playsAgain,
  quits,
  "learns on the yes side": (examiner) => learning.learnsOn(examiner, true),
  "learns on the no side": (examiner) => learning.learnsOn(examiner, false),
  "learns a second time": learning.learnsTwice,
  "keeps the old thing": learning.keepsOldThing,
  "keeps the rest of the tree": learning.keepsRest,
  "reads the file it is given": reading.readsGivenFile,
  "reads a last line that has no newline": reading.readsLastLine,
  "reads CRLF line ends": reading.readsCrlf,
  "learns at the root": learning.learnsAtRoot,
  "saves a file that reads back right": saves,
};
