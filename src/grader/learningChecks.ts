/** @file Checks of learning. A lesson can only be seen in a later round. */
import type { Examiner, Scenario } from "./Examiner.js";
import { everyCase, PASSED, unsure, type Finding } from "./findings.js";
import { reachableThing } from "./playingChecks.js";
import { FIRST_TOPIC, SECOND_TOPIC, thingsOf } from "./trees.js";

/** Teaches at a thing that is its parent's yes answer, or its no answer, with each answer allowed. */
export async function learnsOn(examiner: Examiner, side: boolean): Promise<Finding> {
  const { course, statedSide } = examiner;
  const site = await reachableThing(examiner, side);
  const answers =
    course.asksSide && statedSide === undefined ? [true, false] : [statedSide ?? true];
  const finding = await everyCase(answers, (answer) =>
    findsNewThing(examiner, { lessons: [examiner.lessonAt(site, answer)] }),
  );
  if (finding.outcome !== "passed" || !course.asksSide || statedSide === undefined) return finding;
  return unsure(
    finding.game,
    "It learns, but no prompt for the answer to the new question was found.",
  );
}

/** A tree of one thing has no parent to relink. */
export async function learnsAtRoot(examiner: Examiner): Promise<Finding> {
  if (!examiner.takesLessons) return learnsOn(examiner, true);
  const site = examiner.site(true);
  const finding = await findsNewThing(examiner, {
    shape: site,
    lessons: [examiner.lessonAt(site)],
  });
  if (finding.outcome === "passed" || finding.game?.rounds[0]?.taught.has("question")) {
    return finding;
  }
  return unsure(
    finding.game,
    `A tree of one thing could not be played. ${finding.game?.trouble ?? ""}`,
  );
}

/** A second lesson beneath the first. Either side will do, as other checks judge the sides. */
export async function learnsTwice(examiner: Examiner): Promise<Finding> {
  const first = examiner.lessonAt(await reachableThing(examiner));
  const learnsAt = (site: string): Promise<Finding> =>
    findsNewThing(examiner, { lessons: [first, { ...first, ...SECOND_TOPIC, site }] });
  const finding = await learnsAt(first.site);
  return finding.outcome === "passed" ? finding : learnsAt(first.thing);
}

/** The wrong guess is still there after a lesson. If it is on the wrong side, that is another check. */
export function keepsOldThing(examiner: Examiner): Promise<Finding> {
  return everyCase([true, false], async (side) => {
    const site = await reachableThing(examiner, side);
    const scenario = { lessons: [examiner.lessonAt(site)] };
    const finding = await examiner.reaches(scenario, site);
    if (finding.outcome !== "failed" || !examiner.takesLessons) return finding;
    for (const thing of [site, FIRST_TOPIC.thing]) {
      if ((await examiner.play(scenario, [thing])).rounds[1]?.seen.includes(site)) return PASSED;
    }
    return finding;
  });
}

/** Every other thing that could be reached before a lesson can be reached after it. */
export function keepsRest(examiner: Examiner): Promise<Finding> {
  return everyCase([true, false], async (side) => {
    const site = await reachableThing(examiner, side);
    const others = thingsOf(examiner.shape).filter((thing) => thing !== site);
    return everyCase(others, async (thing) => {
      if ((await examiner.reaches({}, thing)).outcome !== "passed") return PASSED;
      return examiner.reaches({ lessons: [examiner.lessonAt(site)] }, thing);
    });
  });
}

/** Whether the scenario's last lesson put its question and its thing in the right places. */
async function findsNewThing(examiner: Examiner, scenario: Scenario): Promise<Finding> {
  const { thing, question, site } = scenario.lessons?.at(-1) ?? examiner.lessonAt("");
  const finding = await examiner.reaches(scenario, thing);
  if (finding.outcome !== "failed") return finding;
  const seen = finding.game?.rounds.at(-1)?.seen ?? [];
  // Taking yes to the right has cost a check already.
  if (!examiner.isMirrored || !seen.includes(question)) return finding;
  const otherSide = await examiner.play(scenario, [site]);
  return otherSide.rounds.at(-1)?.seen.includes(thing) ? PASSED : finding;
}
