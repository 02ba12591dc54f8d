/** @file Finds how to give a program its tree, and how to answer the tree's questions. */
import type { Course } from "../course.js";
import { variantsOf } from "../ownFormats.js";
import { fixedNames } from "../programs/sources.js";
import type { Recordings } from "../talk/Recordings.js";
import { FILE } from "../talk/replies.js";
import type { Goal } from "../talk/trials.js";
import { rootOf, routeTo, thingsOf } from "../trees.js";
import { isGuessReal, possibleDisplay } from "./displays.js";
import { Examiner, MOST_TRIALS } from "./Examiner.js";
import { hasCrashed, turnsBefore, type Evidence } from "./findings.js";
import { noWayIn } from "./noWayIn.js";

/** How a program gets its tree file: by a name on the command line, or under names of its own. */
type Delivery = Pick<Examiner, "passesName" | "fixedNames">;

/** An examiner that has found a way in. Every trial costs a start, so each format gets a few at first. */
export async function examinerFor(
  recordings: Recordings,
  course: Course,
): Promise<{ examiner: Examiner; note?: string }> {
  const usual = new Examiner(recordings, course);
  const others = variantsOf(course, recordings.workspace.master).map((variant) => {
    return { examiner: new Examiner(recordings, variant.course), note: variant.note };
  });
  for (const trials of [0, 5, MOST_TRIALS]) {
    for (const candidate of [{ examiner: usual }, ...others]) {
      if (await findWayIn(candidate.examiner, trials)) return candidate;
    }
    // What was taken for the first round may only show the tree. If so, the habits found are wrong.
    if (usual.suspectedDisplay === undefined) continue;
    const examiner = new Examiner(recordings, course);
    examiner.habits.display = usual.suspectedDisplay;
    if (await findWayIn(examiner, trials)) return { examiner };
  }
  throw await noWayIn(usual);
}

/**
 * Whether the program can be steered through the tree, with this many trials at each step. Until
 * the last attempt, both answers to the first question must also lead where they should.
 */
async function findWayIn(examiner: Examiner, trials: number): Promise<boolean> {
  if (!(await findTree(examiner, trials))) return false;
  examiner.suspectedDisplay ??= possibleDisplay(await examiner.oneRound(), examiner.shape);
  if (typeof examiner.shape === "string") return isGuessReal(examiner);
  // Most programs that give no hint take either "yes" or "y".
  if ((await examiner.pursue(branching(examiner, true), trials + 1)).score > 0) return true;
  if (trials < MOST_TRIALS) return false;
  if ((await examiner.pursue(branching(examiner, false))).score === 0) return false;
  // If the first of two keys means no, a right tree looks just like a mirrored one.
  const { turns } = await examiner.oneRound();
  if (turns.some(({ reply, screen }) => reply === screen.keyPair)) return false;

  examiner.isMirrored = true;
  for (const thing of [examiner.site(true), examiner.site(false)]) {
    examiner.isMirrored &&= (await examiner.reachesAlone({}, thing)).outcome === "passed";
  }
  return true;
}

/** Tries the file's name on the command line and off it, and the tree under the names in the source. */
async function findTree(examiner: Examiner, trials: number): Promise<boolean> {
  const showsTree: Goal = {
    aims: ["open"],
    fullScore: 1,
    measure: async () => {
      const game = await examiner.oneRound();
      return { score: game.rounds.length, turns: turnsBefore(game, 0) };
    },
  };
  if (await crashesOnFile(examiner)) return false;
  const all = deliveriesFor(examiner);
  const isRead = (delivery: Delivery): boolean => deliver(examiner, delivery).hasReadTree();
  // Once it is known how the file gets there, to try the other ways would only waste starts.
  const working = all.find(isRead);
  for (const delivery of working ? [working] : all) {
    if ((await deliver(examiner, delivery).pursue(showsTree, trials)).score > 0) return true;
    if (trials > 0 && examiner.hasReadTree()) return false;
  }
  // The game that is shown for the failure should be one in which the file was there to be read.
  const fullest = all.find(({ fixedNames }) => fixedNames.length > 0) as Delivery;
  deliver(examiner, all.find(isRead) ?? fullest);
  return false;
}

/** Whether it was seen to take the file's name, read that file, and crash. No other reply would help. */
async function crashesOnFile(examiner: Examiner): Promise<boolean> {
  if (!deliver(examiner, { passesName: false, fixedNames: [] }).hasReadTree()) return false;
  const game = await examiner.oneRound();
  const named = game.turns.find(({ reply }) => reply === FILE);
  return named !== undefined && named === game.turns.at(-1) && hasCrashed(game);
}

/** The ways to give a program its tree file, starting with the course's own. */
function deliveriesFor({ course, recordings }: Examiner): Delivery[] {
  const fixed = [
    course.usualFile,
    ...fixedNames(recordings.workspace.master, recordings.launch.cwd),
  ];
  const isArgument = course.fileFrom === "command line";
  const nameLists = course.fileFrom === "source" ? [fixed, []] : [[], fixed];
  return (course.format ? [isArgument, !isArgument] : [false]).flatMap((passesName) =>
    nameLists.map((names) => ({ passesName, fixedNames: names })),
  );
}

/** Sets how `examiner` gives the file from now on, and returns it. */
function deliver(examiner: Examiner, delivery: Delivery): Examiner {
  return Object.assign(examiner, delivery);
}

/** A yes and a no to the first question lead to two places: the right ones, if `isStrict`. */
function branching(examiner: Examiner, isStrict: boolean): Goal {
  const { shape } = examiner;
  // The usual sites are preferred, because other checks need those games too.
  const things = [examiner.site(false), examiner.site(true), ...thingsOf(shape)];
  // A yes that is not understood passes for a no, so the round that starts with one comes first.
  const [first = "", second = ""] = [true, false].map((answer) =>
    things.find((thing) => routeTo(shape, thing).answers[0] === answer),
  );
  const isGood = (word: string | undefined, thing: string): boolean =>
    isStrict ? word === routeTo(shape, thing).words[1] : !!word && word !== rootOf(shape);
  const gameTo = (thing: string): Promise<Evidence> =>
    thing === examiner.site(true) ? examiner.tour() : examiner.play({}, [thing]);
  return {
    aims: ["question", "within"],
    fullScore: 1,
    measure: async () => {
      const game = await gameTo(first);
      const guessAt = game.turns.findIndex(({ aim }) => aim === "guess");
      const turns = game.turns.slice(0, guessAt < 0 ? game.rounds[1]?.firstTurn : guessAt);
      const [, word, ...rest] = game.rounds[0]?.seen ?? [];
      if (!isGood(word, first)) return { score: 0, turns };
      const [, other, ...otherRest] = (await gameTo(second)).rounds[0]?.seen ?? [];
      // Both sides of a handout's tree may go on with the same question.
      const differs = other !== word || (isStrict && String(rest) !== String(otherRest));
      return { score: Number(isGood(other, second) && differs), turns };
    },
  };
}
