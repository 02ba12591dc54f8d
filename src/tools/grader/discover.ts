/** @file Finds a program's habits by trying the likely ones, simplest first. */
import { quits } from "./checks.js";
import {
  Examiner,
  routeTo,
  SPELLINGS,
  type Habits,
  type Position,
  type Spelling,
} from "./Examiner.js";
import { TOPICS, type Exam } from "./exams.js";
import { CannotFollow, type Submission } from "./Submission.js";

/** An examiner that can follow the program. Throws `CannotFollow` if not even one round can be. */
export async function discover(
  submission: Submission,
  exam: Exam,
  isGivenFile: boolean,
): Promise<Examiner> {
  const oneRound = await discoverOpening(submission, exam, isGivenFile);
  const twoRounds = await discoverReplay(oneRound);
  return twoRounds.habits.afterWin ? discoverLesson(twoRounds) : twoRounds;
}

/** What comes before the first question, and how it wants yes and no. */
async function discoverOpening(
  submission: Submission,
  exam: Exam,
  isGivenFile: boolean,
): Promise<Examiner> {
  const tried: Examiner[] = [];
  let failure: CannotFollow | undefined;
  for (const [opening, spelling] of openings(exam, isGivenFile)) {
    const examiner = new Examiner(submission, exam, plainHabits(opening, spelling));
    if (await canBeSteered(examiner, examiner.start())) return examiner;
    tried.push(examiner);

    const { game, typed } = await examiner.reaches(examiner.start(), exam.nearest[0]);
    failure ??= new CannotFollow("No way of answering led it through the tree.", game, typed);
    if (game.end === "crashed" && game.stdout === "") throw failure;
  }
  // Only now that no habit explains it, suppose that the program is at fault.
  for (const mirrored of tried.map((examiner) => examiner.supposing({ isMirrored: true }))) {
    if (await canBeSteered(mirrored, mirrored.start())) return mirrored;
  }
  for (const examiner of tried) if (await takesFirstStep(examiner)) return examiner;
  throw failure as CannotFollow;
}

/** Every opening to try, with every spelling. */
function openings(exam: Exam, isGivenFile: boolean): [string[], Spelling][] {
  const fileName = exam.file ? [exam.file.name] : [];
  const starts = !exam.file ? [[]] : isGivenFile ? [[], fileName] : [fileName, []];
  const found: [string[], Spelling][] = [];
  for (const spellings of [SPELLINGS.slice(0, 2), SPELLINGS.slice(2)]) {
    for (const start of starts) {
      // "+" is this spelling's yes, "*" is another's, and "." is a bare return.
      const gates = ["", "+", "++", ".", "+.", ".+", "..", "+++", "*", "**"];
      for (const pattern of exam.file ? gates : [".", ...gates]) {
        for (const spelling of spellings) {
          const lines = { "+": spelling.yes, "*": alternatives(spelling)[1].yes, ".": "" };
          const typed = pattern.split("").map((gate) => lines[gate as keyof typeof lines]);
          found.push([[...start, ...typed], spelling]);
        }
      }
    }
  }
  return found;
}

/** A program that uses one spelling throughout and asks only what it must. */
function plainHabits(opening: string[], spelling: Spelling): Habits {
  return {
    opening,
    isMirrored: false,
    questions: spelling,
    guess: spelling,
    again: spelling,
    side: spelling,
    afterWin: undefined,
    beforeLesson: [],
    afterLesson: [],
  };
}

/**
 * What comes between two rounds. The fewest lines that work are the true ones, since a program
 * skips lines it cannot understand. Of those, habits that let the player quit are preferred.
 */
async function discoverReplay(examiner: Examiner): Promise<Examiner> {
  let endless: Examiner | undefined;
  for (const candidate of replays(examiner.habits).map((habits) => examiner.supposing(habits))) {
    if (endless && linesBetweenRounds(candidate) > linesBetweenRounds(endless)) break;
    const second = candidate.afterWin(candidate.start(), examiner.exam.nearest[0]);
    if (!(await canBeSteered(candidate, second))) continue;
    if ((await quits(candidate)).passed) return candidate;
    if (endless?.habits.guess === undefined) endless = candidate;
  }
  return endless ?? examiner;
}

/** Every way from one round to the next that is worth trying, shortest first. */
function replays({ opening, questions }: Habits): Partial<Habits>[] {
  const found: Partial<Habits>[] = [
    { guess: undefined, afterWin: [questions.yes] },
    { again: undefined, afterWin: [] },
  ];
  const pauses = [[], opening.slice(-1), [""], [questions.yes], opening.slice(-2), opening];
  for (const pause of pauses) {
    for (const guess of alternatives(questions)) {
      for (const again of alternatives(questions))
        found.push({ guess, again, afterWin: [again.yes, ...pause] });
    }
  }
  return found;
}

/** How many lines are typed from a guess to the next round's first question. */
function linesBetweenRounds({ habits }: Examiner): number {
  return (habits.guess ? 1 : 0) + (habits.afterWin?.length ?? 0);
}

/** What comes before and after a lesson. If it never learns, the plainest habits stand. */
async function discoverLesson(examiner: Examiner): Promise<Examiner> {
  const { afterWin = [], again, guess, opening, questions } = examiner.habits;
  // Some programs start the next round without asking, or start again from their greeting.
  const endings = [
    afterWin,
    afterWin.slice(1),
    [],
    opening,
    [(again ?? questions).yes, ...opening],
  ];
  for (const beforeLesson of [[], [questions.yes]]) {
    for (const afterLesson of endings) {
      for (const spelling of guess ? alternatives(guess) : []) {
        for (const side of alternatives(questions)) {
          const candidate = examiner.supposing({
            beforeLesson,
            afterLesson,
            side,
            guess: spelling,
          });
          if (await learnsSomewhere(candidate)) return candidate;
        }
      }
    }
  }
  return examiner.supposing({ afterLesson: afterWin });
}

/** Whether the next round can be led to near and far things. Near ones alone can be luck. */
async function canBeSteered(examiner: Examiner, position: Position): Promise<boolean> {
  const { nearest, sites } = examiner.exam;
  for (const thing of [...nearest, sites.yes.neighbour, sites.no.neighbour]) {
    if (!(await examiner.reaches(position, thing)).passed) return false;
  }
  return true;
}

/** Whether the first answer at least leads the right way, in a program that then goes wrong. */
async function takesFirstStep(examiner: Examiner): Promise<boolean> {
  for (const thing of examiner.exam.nearest) {
    const { seen } = await examiner.reaches(examiner.start(), thing);
    if (seen[0] !== routeTo(examiner.exam.shape, thing).words[1]) return false;
  }
  return true;
}

/** Whether a lesson on either side can be found again. */
async function learnsSomewhere(examiner: Examiner): Promise<boolean> {
  for (const { thing } of Object.values(examiner.exam.sites)) {
    const position = examiner.afterLesson(examiner.start(), thing, TOPICS[0], true);
    if ((await examiner.reaches(position, TOPICS[0].thing)).passed) return true;
  }
  return false;
}

/** A spelling, then the likeliest other: one program may want "yes" here and "y" there. */
function alternatives(spelling: Spelling): [Spelling, Spelling] {
  return [spelling, spelling === SPELLINGS[1] ? SPELLINGS[0] : SPELLINGS[1]];
}
