/** @file Checks of learning. A lesson can only be seen in a later round. */
import { everyCase, type Check } from "./checks.js";
import type { Evidence, Examiner, Position } from "./Examiner.js";
import { TOPICS } from "./exams.js";
import { part } from "./following.js";
import { CannotFollow } from "./Submission.js";

const [TOPIC, SECOND_TOPIC] = TOPICS;

/** Teaches at a thing that is its parent's yes or no answer, with each answer the course allows. */
export function learnsOn(side: "yes" | "no"): Check {
  return (examiner) =>
    everyCase(examiner.exam.asksSide ? [true, false] : [true], async (answer) =>
      examiner.reaches(await teach(examiner, examiner.exam.sites[side].thing, answer), TOPIC.thing),
    );
}

/** A tree of one thing has no parent to relink. */
export async function learnsAtRoot(examiner: Examiner): Promise<Evidence> {
  const [thing] = examiner.exam.nearest;
  await requireLessons(examiner);
  const start = examiner.start(thing);
  const evidence = await examiner.reaches(
    examiner.afterLesson(start, thing, TOPIC, true),
    TOPIC.thing,
  );
  if (evidence.passed) return evidence;

  // If the old thing was lost, yes and no look alike. Compare with stopping after the lesson.
  const stopped = await examiner.play(start, [
    ...examiner.lesson(start, thing, TOPIC, true),
    ...examiner.habits.stop,
  ]);
  const { after } = part(evidence.game, stopped, examiner.exam);
  return { ...evidence, passed: after.join().includes([TOPIC.question, TOPIC.thing].join()) };
}

/** A second lesson beneath the first. Either side will do, as other checks judge the sides. */
export async function learnsTwice(examiner: Examiner): Promise<Evidence> {
  const old = examiner.exam.sites.no.thing;
  const first = await teach(examiner, old, true);
  const learnsAt = (site: string): Promise<Evidence> =>
    examiner.reaches(examiner.afterLesson(first, site, SECOND_TOPIC, true), SECOND_TOPIC.thing);
  const evidence = await learnsAt(old);
  return evidence.passed ? evidence : learnsAt(TOPIC.thing);
}

/** The wrong guess is still there after a lesson. If it is on the wrong side, that is another check. */
export function keepsOldThing(examiner: Examiner): Promise<Evidence> {
  return everyCase(Object.values(examiner.exam.sites), async ({ thing }) => {
    const position = await teach(examiner, thing, true);
    const evidence = await examiner.reaches(position, thing);
    const { seen } = await examiner.reaches(position, TOPIC.thing);
    return { ...evidence, passed: [...evidence.seen, ...seen].includes(thing) };
  });
}

/** The lesson's neighbour and the far side of the tree are as they were. */
export function keepsRest(examiner: Examiner): Promise<Evidence> {
  const { yes, no } = examiner.exam.sites;
  const cases = [
    [yes.thing, yes.neighbour],
    [no.thing, no.neighbour],
    [yes.thing, no.thing],
    [no.thing, yes.thing],
  ] as const;
  return everyCase(cases, async ([site, other]) =>
    examiner.reaches(await teach(examiner, site, true), other),
  );
}

/** The start of the round after one lesson at `site`. */
async function teach(examiner: Examiner, site: string, answer: boolean): Promise<Position> {
  await requireLessons(examiner);
  return examiner.afterLesson(examiner.start(), site, TOPIC, answer);
}

/** Throws unless some round after a lesson can be steered. Otherwise a zero would be a guess. */
async function requireLessons(examiner: Examiner): Promise<void> {
  const { yes, no } = examiner.exam.sites;
  const next = await examiner.reaches(
    examiner.afterLesson(examiner.start(), no.thing, TOPIC, true),
    yes.thing,
  );
  if (examiner.habits.isQuestionFirst) {
    throw new CannotFollow(
      "It asks for the question first, or mixes it up with the thing.",
      next.game,
      next.typed,
    );
  }
  if (examiner.habits.again) {
    if (next.passed) return;
    const other = await examiner.reaches(
      examiner.afterLesson(examiner.start(), yes.thing, TOPIC, true),
      no.thing,
    );
    if ([...next.seen, ...other.seen].length > 0) return;
  }
  throw new CannotFollow("No round after a lesson could be followed.", next.game, next.typed);
}
