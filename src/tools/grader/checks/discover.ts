/** @file Finds by trial how a program talks after a guess, before any of it is judged. */
import type { Turn } from "../talk/Habits.js";
import { SIDE } from "../talk/Player.js";
import { QUESTION, textWanted, THING } from "../talk/replies.js";
import { mentions } from "../talk/Screen.js";
import type { Goal, Progress } from "../talk/trials.js";
import type { Lesson } from "../trees.js";
import { MOST_TRIALS, type Examiner } from "./Examiner.js";
import { hasCrashed, hasEnded, turnsBefore, type Evidence } from "./findings.js";

/** How far a lesson got. A fault stops at some step whatever is typed, so no trial can hide it. */
const LESSON = {
  stuck: 0,
  playedOn: 1,
  taken: 2,
  changedTree: 3,
  swapped: 4,
  placed: 5,
  onRightSide: 6,
};

/** Sets the examiner's habits. A way in must have been found already. */
export async function discover(examiner: Examiner): Promise<void> {
  const { habits } = examiner;
  habits.labels = labelsIn(await examiner.oneRound());
  const replay = await examiner.pursue(playingAgain(examiner));
  // At a prompt that spells out its yes and its no, both have now been tried.
  if (replay.score < 2) habits.prove(replay.turns.filter(({ screen }) => screen.isYesNo));
  await examiner.pursue(quitting(examiner));
  await discoverLessons(examiner, replay.score > 0);
}

/** The sentences, such as "Your reply:", that end both a question or a guess and the screen after it. */
function labelsIn({ turns }: Evidence): string[] {
  return turns.flatMap(({ aim, screen }, i) => {
    const next = turns[i + 1]?.screen.sentences.toReversed() ?? [];
    const own = aim === "question" || aim === "guess" ? screen.sentences.toReversed() : [];
    const count = own.findIndex(
      ({ text, frame }, j) => frame !== next[j]?.frame || mentions(text, screen.word ?? ""),
    );
    return own.slice(0, Math.max(count, 0)).map(({ frame }) => frame);
  });
}

/** A right guess leads to another round, and that is the same as the first: nothing was taught. */
function playingAgain(examiner: Examiner): Goal {
  return {
    aims: ["within", "guess", "again"],
    doubtsEarlier: true,
    fullScore: 2,
    measure: async () => {
      const game = await examiner.tour();
      const [first, second] = game.rounds.map(({ seen }) => String(seen));
      const score = second === undefined ? 0 : 1 + Number(first === second);
      return { score, turns: turnsBefore(game, 1) };
    },
  };
}

/** The program ends after one round, and not by choking on what was typed. */
function quitting(examiner: Examiner): Goal {
  return {
    aims: ["leave"],
    fullScore: 1,
    measure: async () => {
      const game = await examiner.oneRound();
      return { score: Number(hasEnded(game) && !hasCrashed(game)), turns: game.turns };
    },
  };
}

/** Finds which prompt takes which part of a lesson. Only a later round can show that. */
async function discoverLessons(examiner: Examiner, playsAgain: boolean): Promise<void> {
  const goalAt = (side: boolean): Goal => ({
    aims: ["lesson"],
    doubtsEarlier: true,
    fullScore: examiner.isMirrored ? LESSON.placed : LESSON.onRightSide,
    measure: () => measureLesson(examiner, examiner.lessonAt(examiner.site(side), true)),
  });
  // Some programs learn on only one side of a question, and no other reply would help them.
  const [onNo, onYes] = [goalAt(false), goalAt(true)];
  const isOneSided =
    (await onNo.measure()).score < LESSON.placed && (await onYes.measure()).score >= LESSON.placed;
  const { score, turns } = await examiner.pursue(
    isOneSided ? onYes : onNo,
    playsAgain ? MOST_TRIALS : 0,
  );

  const lesson = examiner.lessonAt(examiner.site(isOneSided), true);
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
  examiner.dropsLessons = score === LESSON.taken && (await onYes.measure()).score === score;
  const asksSide = round?.taught.has(SIDE) === true;
  if (!asksSide) examiner.statedSide = round?.statedSide ?? true;

  if (score !== LESSON.placed || (asksSide ? round.isSideClear : round?.statedSide !== undefined)) {
    return;
  }
  const answers = asksSide ? [true, false] : [true];
  examiner.mayMeanOtherSide = true;
  for (const answer of answers) {
    examiner.mayMeanOtherSide &&= (await sideTaken(examiner, { ...lesson, answer })) === !answer;
  }
}

/** Gives a lesson whose answer is yes, and sees how far it got. */
async function measureLesson(examiner: Examiner, lesson: Lesson): Promise<Progress> {
  const game = await examiner.tour({ lessons: [lesson] });
  const [round, next] = game.rounds;
  const turns = turnsBefore(game, 1);
  if (!round || !next || goesAgainstWording(turns)) return { score: LESSON.stuck, turns };
  if (!round.taught.has(THING) || !round.taught.has(QUESTION)) {
    return { score: LESSON.playedOn, turns };
  }
  if (String(round.seen) === String(next.seen)) return { score: LESSON.taken, turns };
  if (next.seen[round.seen.length - 1] === lesson.thing) return { score: LESSON.swapped, turns };
  const side = await sideTaken(examiner, lesson);
  if (side === undefined) return { score: LESSON.changedTree, turns };
  const isRight = round.taught.has(SIDE)
    ? side && (await sideTaken(examiner, { ...lesson, answer: false })) === false
    : side === (round.statedSide ?? true) && !examiner.course.asksSide;
  return { score: isRight ? LESSON.onRightSide : LESSON.placed, turns };
}

/** The answer to the new question that leads to the new thing after `lesson`, if either does. */
async function sideTaken(examiner: Examiner, lesson: Lesson): Promise<boolean | undefined> {
  const { rounds } = await examiner.tour({ lessons: [lesson] });
  const wanted = String([lesson.question, lesson.thing]);
  const [asTold, opposite] = rounds.slice(1).map(({ seen }) => String(seen.slice(-2)) === wanted);
  return asTold || opposite ? lesson.answer === asTold : undefined;
}

/** Whether each text went where the other was plainly asked for. If that works, it is a fault. */
function goesAgainstWording(turns: readonly Turn[]): boolean {
  const went = (typed: string, wanted: string): boolean =>
    turns.some(({ reply, screen }) => reply === typed && textWanted(screen) === wanted);
  return went(THING, QUESTION) && went(QUESTION, THING);
}
