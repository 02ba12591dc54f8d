/** @file Finds by trial how a program takes a lesson, and where it puts the new thing. */
import { yesOrNo } from "../../../support/drawing/paths.js";
import type { Course } from "../course.js";
import { SIDE, type Round } from "../talk/Game.js";
import type { Turn } from "../talk/Habits.js";
import { QUESTION, textWanted, THING } from "../talk/replies.js";
import type { Goal, Progress } from "../talk/trials.js";
import type { Lesson } from "../trees.js";
import { MOST_TRIALS, type Examiner } from "./Examiner.js";
import { turnsBefore } from "./findings.js";

/** How far a lesson got. A fault stops at some step whatever is typed, so no trial can hide it. */
const LESSON = {
  stuck: 0,
  /** It took both texts, or began another round, but not both. */
  halfWay: 1,
  taken: 2,
  changedTree: 3,
  swapped: 4,
  placed: 5,
  onRightSide: 6,
};

/** Finds which prompt takes which part of a lesson. Only a later round can show that. */
export async function discoverLessons(examiner: Examiner): Promise<void> {
  const goalFor = (lesson: Lesson): Goal => ({
    aims: ["lesson"],
    doubtsEarlier: true,
    fullScore: examiner.isMirrored ? LESSON.placed : LESSON.onRightSide,
    measure: () => measureLesson(examiner, lesson),
  });
  const scoreOf = async (one: Lesson): Promise<number> =>
    (await measureLesson(examiner, one)).score;
  const onNo = examiner.lessonAt(examiner.site(false));
  const onYes = examiner.lessonAt(examiner.site(true));
  // Some programs learn on only one side of a question, and no other reply would help them.
  const isOneSided =
    (await scoreOf(onNo)) < LESSON.placed && (await scoreOf(onYes)) >= LESSON.placed;
  const lesson = isOneSided ? onYes : onNo;
  // With no second round, no trial could show anything. A program that a win ends may still have one.
  const playsOn = (await examiner.tour({ lessons: [lesson] })).rounds.length > 1;
  const { score, turns } = await examiner.pursue(
    goalFor(lesson),
    examiner.playsAgain || playsOn ? MOST_TRIALS : 0,
  );

  const [round, next] = (await examiner.tour({ lessons: [lesson] })).rounds;
  // A tree that changed in some other way may have been given the wrong texts by the grader.
  const places = turns.filter(({ aim }) => aim === "lesson").map(({ place }) => place);
  const isPlain = new Set(places).size === round?.taught.size;
  const hasQuestion = next?.seen.includes(lesson.question) === true;
  if (score === LESSON.taken || score === LESSON.placed || (isPlain && hasQuestion)) {
    examiner.habits.prove(turns);
  }
  // With no lesson to confirm it, a verdict that was found by trial may never have been understood.
  for (const { aim, place, reply, options } of round?.taught.size === 0 ? turns : []) {
    if (aim === "guess" && reply !== options.replies[0]) examiner.habits.proven.delete(place);
  }
  examiner.takesLessons = round?.taught.has(QUESTION) === true;
  examiner.dropsLessons = score === LESSON.taken && (await scoreOf(onYes)) === score;
  examiner.swapsTexts = goesAgainstWording(turns);
  if (!round?.taught.has(SIDE)) examiner.fixedSide = sideDue(examiner.course, round);
  if (round && score === LESSON.placed) await discoverReversal(examiner, lesson, round);
}

/** Gives a lesson, and sees how far it got. */
async function measureLesson(examiner: Examiner, lesson: Lesson): Promise<Progress> {
  const { course } = examiner;
  const game = await examiner.tour({ lessons: [lesson] });
  const [round, next] = game.rounds;
  const turns = turnsBefore(game, 1);
  const hasTexts = round !== undefined && round.taught.has(THING) && round.taught.has(QUESTION);
  if (!hasTexts || !next) return { score: hasTexts || next ? LESSON.halfWay : LESSON.stuck, turns };
  if (String(round.seen) === String(next.seen)) return { score: LESSON.taken, turns };
  if (next.seen[round.seen.length - 1] === lesson.thing) return { score: LESSON.swapped, turns };
  const side = await examiner.sideTaken(lesson);
  if (side === undefined) return { score: LESSON.changedTree, turns };
  const other = { ...lesson, answer: !lesson.answer };
  const isRight = round.taught.has(SIDE)
    ? side === lesson.answer && (await examiner.sideTaken(other)) === other.answer
    : side === sideDue(course, round) && !course.asksSide;
  return { score: isRight ? LESSON.onRightSide : LESSON.placed, turns };
}

/** The answer that a new thing should get when the lesson does not ask. The course has the last word. */
function sideDue({ newThingIs }: Course, round: Round | undefined): boolean {
  return newThingIs === undefined ? round?.announcesNo !== true : newThingIs === "yes";
}

/** Notes whether the new thing always goes to the opposite side from the one that is due. */
async function discoverReversal(examiner: Examiner, lesson: Lesson, round: Round): Promise<void> {
  const { course, fixedSide } = examiner;
  if (fixedSide === undefined) {
    for (const answer of [true, false]) {
      if ((await examiner.sideTaken({ ...lesson, answer })) !== !answer) return;
    }
  } else if ((await examiner.sideTaken(lesson)) === fixedSide) {
    return;
  }
  examiner.reversesSides = true;
  examiner.doubtAboutSides = doubtAboutReversal(course, round, fixedSide);
}

/**
 * Why a program that reverses every lesson may yet be right: a prompt can say that it will, in
 * words that the grader cannot read. There is no doubt if the course file names the side, or if
 * the prompt names the thing whose answer it wants.
 */
function doubtAboutReversal(course: Course, round: Round, fixedSide?: boolean): string | undefined {
  if (fixedSide === undefined) {
    if (round.isSideClear) return undefined;
    return "It puts each new thing on the opposite side, but its prompt may be about the old thing.";
  }
  if (course.newThingIs !== undefined) return undefined;
  const habit = `It makes each new thing a ${yesOrNo(!fixedSide)}`;
  if (course.asksSide) {
    return `${habit}, and no prompt for the answer to the new question was found.`;
  }
  return `${habit}, which is right if its prompt says so. "newThingIs" in a course file settles this.`;
}

/** Whether each text went where the other seemed to be asked for. */
function goesAgainstWording(turns: readonly Turn[]): boolean {
  const went = (typed: string, wanted: string): boolean =>
    turns.some(({ reply, screen }) => reply === typed && textWanted(screen) === wanted);
  return went(THING, QUESTION) && went(QUESTION, THING);
}
