/** @file Checks of learning. A lesson can only be seen in a later round. */
import { yesOrNo } from "../../../support/drawing/paths.js";
import { QUESTION } from "../talk/replies.js";
import { thingsOf, TOPICS, type Lesson } from "../trees.js";
import type { Examiner, Scenario } from "./Examiner.js";
import { everyCase, hasCrashed, PASSED, unsure, type Finding } from "./findings.js";
import { reachableThing } from "./playing.js";

/** After each kind of lesson, the new thing is somewhere in the tree. Other checks judge where. */
export async function addsNewThing(examiner: Examiner): Promise<Finding> {
  if (!examiner.takesLessons) {
    const { game } = await learnsOn(examiner, true);
    return unsure(game, "It took no lesson. Only its source shows whether that part was begun.");
  }
  return afterEachLesson(examiner, async (scenario, { thing, question }) => {
    const finding = await findsNewThing(examiner, scenario);
    if (finding.outcome !== "failed") return finding;
    const tour = await examiner.tour(scenario);
    const seen = tour.rounds.flatMap((round) => round.seen);
    if (seen.includes(thing)) return PASSED;
    if (tour.trouble === undefined && !seen.includes(question)) return finding;
    return unsure(tour, `${thing} is not in its place, but it may be elsewhere in the tree.`);
  });
}

/** Teaches at a thing that is its parent's yes answer, or its no answer, with each answer allowed. */
export async function learnsOn(examiner: Examiner, side: boolean): Promise<Finding> {
  const answers = answersToTry(examiner);
  const finding = await everyCase(answers, async (answer) =>
    findsNewThing(examiner, { lessons: await lessonsOn(examiner, side, answer) }),
  );
  if (finding.outcome === "failed") {
    const meaning = `The "${yesOrNo(side)} side" is where the wrong guess was: just after a ${yesOrNo(side)}.`;
    const rule = "There the new thing must go to whichever answer the lesson gives it.";
    return { ...finding, why: `${meaning} ${rule}\n${finding.why}` };
  }
  if (finding.outcome !== "passed" || !examiner.course.asksSide || answers.length > 1) {
    return finding;
  }
  return unsure(
    finding.game,
    "It learns, but no prompt for the answer to the new question was found.",
  );
}

/** A tree of one thing has no parent to relink. */
export async function learnsAtRoot(examiner: Examiner): Promise<Finding> {
  if (!examiner.takesLessons) return learnsOn(examiner, true);
  const site = examiner.site(true);
  const scenario = { shape: site, lessons: [examiner.lessonAt(site)] };
  const finding = await findsNewThing(examiner, scenario);
  const { game } = finding;
  if (!game || hasCrashed(game) || game.rounds[0]?.taught.has(QUESTION)) return finding;
  return unsure(game, `A tree of one thing could not be played. ${game.trouble ?? ""}`);
}

/**
 * A round that the program wins, a lesson, and a second beneath it. That catches whatever one round
 * leaves behind for the next. Either side will do, as other checks judge the sides.
 */
export async function learnsTwice(examiner: Examiner): Promise<Finding> {
  if (!examiner.takesLessons) return learnsOn(examiner, true);
  const first = examiner.lessonAt(await reachableThing(examiner));
  const learnsAt = (site: string): Promise<Finding> =>
    findsNewThing(examiner, {
      // If a win ends the program, that has cost another check.
      win: examiner.playsAgain ? first.site : undefined,
      lessons: [first, { ...first, ...TOPICS[1], site }],
    });
  const finding = await learnsAt(first.site);
  return finding.outcome === "passed" ? finding : learnsAt(first.thing);
}

/** The wrong guess is still there after a lesson. If it is on the wrong side, that is another check. */
export function keepsOldThing(examiner: Examiner): Promise<Finding> {
  return afterEachLesson(examiner, async (scenario, { site, thing }) => {
    const finding = await examiner.reaches(scenario, site);
    if (finding.outcome !== "failed" || !examiner.takesLessons) return finding;
    for (const target of [site, thing]) {
      const { rounds } = await examiner.play(scenario, [target]);
      if (rounds[scenario.lessons?.length ?? 0]?.seen.includes(site)) return PASSED;
    }
    return finding;
  });
}

/** Every other thing can be reached after a lesson. One that was out of reach before cannot be judged. */
export function keepsRest(examiner: Examiner): Promise<Finding> {
  return afterEachLesson(examiner, (scenario, { site }) => {
    const before = { lessons: scenario.lessons?.slice(0, -1) };
    const others = thingsOf(examiner.treeAfter(before)).filter((thing) => thing !== site);
    return everyCase(others, async (thing) => {
      const { outcome, game } = await examiner.reaches(before, thing);
      if (outcome === "passed" || !examiner.takesLessons) return examiner.reaches(scenario, thing);
      return unsure(game, `It does not reach ${thing} before a lesson, so a loss would not show.`);
    });
  });
}

/** Judges the tree after each kind of lesson. One that never changes has earned nothing by that. */
function afterEachLesson(
  examiner: Examiner,
  judge: (scenario: Scenario, lesson: Lesson) => Promise<Finding>,
): Promise<Finding> {
  return everyCase(answersToTry(examiner), (answer) =>
    everyCase([true, false], async (side) => {
      const lessons = await lessonsOn(examiner, side, answer);
      if (examiner.dropsLessons) return findsNewThing(examiner, { lessons });
      return judge({ lessons }, lessons.at(-1) as Lesson);
    }),
  );
}

/** Both answers to the new question, if a lesson asks for one. Otherwise only the usual one. */
function answersToTry({ course, fixedSide }: Examiner): (boolean | undefined)[] {
  return course.asksSide && fixedSide === undefined ? [true, false] : [undefined];
}

/** A lesson on one side of a question. A tree of one thing needs another first, to give it sides. */
async function lessonsOn(examiner: Examiner, side: boolean, answer?: boolean): Promise<Lesson[]> {
  const { shape } = examiner;
  if (typeof shape !== "string") {
    return [examiner.lessonAt(await reachableThing(examiner, side), answer)];
  }
  const first = examiner.lessonAt(shape);
  const site = examiner.site(side, { lessons: [first] });
  return [first, { ...examiner.lessonAt(site, answer), ...TOPICS[1] }];
}

/** Whether the scenario's last lesson put its question and its thing in the right places. */
async function findsNewThing(examiner: Examiner, scenario: Scenario): Promise<Finding> {
  const { thing, site } = scenario.lessons?.at(-1) as Lesson;
  const finding = await examiner.reaches(scenario, thing);
  if (finding.outcome === "passed" && examiner.swapsTexts) {
    const why = "It learns, but seems to ask for the question when it wants the thing.";
    return unsure(finding.game, why);
  }
  if (finding.outcome !== "failed" || !examiner.reversesSides) return finding;
  // Taking yes to the right reverses every lesson too, and has cost a check already.
  if (examiner.isMirrored) {
    const otherSide = await examiner.play(scenario, [site]);
    if (otherSide.rounds.at(-1)?.seen.includes(thing)) return PASSED;
  }
  const doubt = examiner.doubtAboutSides;
  return doubt === undefined ? finding : unsure(finding.game, `${doubt}\n${finding.why}`);
}
