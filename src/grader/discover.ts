/** @file Finds a program's habits by trying the likely ones, simplest first. */
import { quits } from "./checks.js";
import { Examiner, routeTo, type Position } from "./Examiner.js";
import { TOPICS, type Exam } from "./exams.js";
import { alternatives, lessons, openings, replays, stops } from "./habits.js";
import { CannotFollow, type Submission } from "./Submission.js";

/** An examiner that can follow the program. Throws `CannotFollow` if not even one round can be. */
export async function discover(
  submission: Submission,
  exam: Exam,
  isGivenFile: boolean,
): Promise<Examiner> {
  const candidates = openings(exam, isGivenFile).map(
    (habits) => new Examiner(submission, exam, habits),
  );
  const examiner = await discoverReplay(await discoverOpening(candidates));
  if (!examiner.habits.again) return examiner;
  const learner = await discoverLesson(examiner);
  // A pause before the guess shows only in a lesson, and it shifts the lines that quit.
  return learner.habits.beforeGuess.length > 0 ? discoverStop(learner) : learner;
}

/** What comes before the first question, and how it wants yes and no. */
async function discoverOpening(candidates: readonly Examiner[]): Promise<Examiner> {
  const plainest = candidates[0] as Examiner;
  const { game, typed } = await plainest.reaches(plainest.start(), plainest.exam.nearest[0]);
  if (game.end !== "finished" && game.end !== "timed out" && game.stdout === "") {
    throw new CannotFollow(
      "It stopped before printing anything. Is the --run command right?",
      game,
    );
  }
  const canStart = (candidate: Examiner): Promise<boolean> =>
    canBeSteered(candidate, candidate.start());
  // Only when no habit explains it do we suppose that the program is at fault.
  const found =
    (await firstThat(candidates, canStart)) ??
    (await firstThat(
      candidates.map((other) => other.supposing({ mirrors: "the file" })),
      canStart,
    )) ??
    (await firstThat(candidates, takesFirstStep));
  if (found) return found;
  throw new CannotFollow("No way of answering led it through the tree.", game, typed);
}

/** What comes between two rounds, and how to quit. */
async function discoverReplay(examiner: Examiner): Promise<Examiner> {
  const found = await firstThat(
    replays(examiner.habits).map((habits) => examiner.supposing(habits)),
    (candidate) =>
      canBeSteered(candidate, candidate.afterWin(candidate.start(), examiner.exam.nearest[0])),
  );
  if (found === undefined) return examiner;
  if (found.habits.guess) return discoverStop(found);
  // One line between rounds is the answer to "again?" if a no there quits, and else to the guess.
  return (await quits(found)).passed ? found : examiner.supposing({ again: [], stop: [] });
}

/** How to quit. If nothing works, a plain no stands. */
async function discoverStop(examiner: Examiner): Promise<Examiner> {
  const candidates = stops(examiner.habits).map((stop) => examiner.supposing({ stop }));
  return (await firstThat(candidates, async (other) => (await quits(other)).passed)) ?? examiner;
}

/** What comes before and after a lesson. If it never keeps one, the plainest habits stand. */
async function discoverLesson(examiner: Examiner): Promise<Examiner> {
  const { again = [], ready, mirrors, questions } = examiner.habits;
  const candidates = lessons(examiner.habits).map((habits) => examiner.supposing(habits));
  const found = await firstThat(candidates, (candidate) =>
    afterLessons(candidate, asksTaughtQuestion),
  );
  if (found === undefined) return examiner.supposing({ afterLesson: [...again, ...ready] });

  const details = alternatives(questions).map((side) => found.supposing({ side }));
  if (mirrors !== "nothing") details.push(found.supposing({ mirrors: "everything" }));
  return (
    (await firstThat(details, (candidate) => afterLessons(candidate, guessesTaughtThing))) ?? found
  );
}

/** The first of `candidates` that passes `test`, trying them one at a time. */
async function firstThat(
  candidates: readonly Examiner[],
  test: (candidate: Examiner) => Promise<boolean>,
): Promise<Examiner | undefined> {
  for (const candidate of candidates) if (await test(candidate)) return candidate;
  return undefined;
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

/** Whether `test` holds after a lesson on one side of the tree, with the other side still in reach. */
async function afterLessons(
  examiner: Examiner,
  test: (seen: string[]) => boolean,
): Promise<boolean> {
  const { yes, no } = examiner.exam.sites;
  for (const [site, other] of [
    [yes, no],
    [no, yes],
  ] as const) {
    const position = examiner.afterLesson(examiner.start(), site.thing, TOPICS[0], true);
    const { seen } = await examiner.reaches(position, TOPICS[0].thing);
    if (test(seen) && (await examiner.reaches(position, other.thing)).passed) return true;
  }
  return false;
}

/** Shows that the lesson's lines arrived, even if the program put its things on the wrong sides. */
function asksTaughtQuestion(seen: string[]): boolean {
  return seen.at(-2) === TOPICS[0].question;
}

/** Shows that the lesson's answer was understood too. */
function guessesTaughtThing(seen: string[]): boolean {
  return seen.at(-1) === TOPICS[0].thing;
}
