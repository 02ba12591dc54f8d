/** @file Finds how to give a program its tree, and how to answer the tree's questions. */
import { fixedNames } from "../programs/sources.js";
import { whyUnsure } from "../talk/Conversation.js";
import type { Goal } from "../talk/trials.js";
import { rootOf, routeTo } from "../trees.js";
import type { Examiner } from "./Examiner.js";
import { CannotFollow, hasCrashed, turnsBefore, type Evidence } from "./findings.js";

/**
 * Whether the program can be steered through the tree, with this many trials at each step. Unless
 * it `mayGoAstray`, both answers to the first question must also lead where they should.
 */
export async function findWayIn(
  examiner: Examiner,
  trials: number,
  mayGoAstray: boolean,
): Promise<boolean> {
  if (!(await findTree(examiner, trials))) return false;
  if (typeof examiner.shape === "string") return true;
  // Most programs that give no hint take either "yes" or "y".
  if ((await examiner.pursue(branching(examiner, true), trials + 1)).score > 0) return true;
  if (!mayGoAstray || (await examiner.pursue(branching(examiner, false))).score === 0) return false;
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
  const { course, recordings } = examiner;
  const showsTree: Goal = {
    aims: ["open"],
    fullScore: 1,
    measure: async () => {
      const game = await examiner.oneRound();
      return { score: game.rounds.length, turns: turnsBefore(game, 0) };
    },
  };
  const inSource = fixedNames(recordings.workspace.master, recordings.launch.cwd);
  const fixed = [course.usualFile, ...inSource];
  const isArgument = course.format !== undefined && course.fileFrom === "command line";
  for (const passesName of course.format ? [isArgument, !isArgument] : [false]) {
    for (const names of course.fileFrom === "source" ? [fixed, []] : [[], fixed]) {
      examiner.passesName = passesName;
      examiner.fixedNames = names;
      if ((await examiner.pursue(showsTree, trials)).score > 0) return true;
    }
  }
  examiner.passesName = isArgument;
  examiner.fixedNames = fixed;
  return false;
}

/** A yes and a no to the first question lead to two places: the right ones, if `isStrict`. */
function branching(examiner: Examiner, isStrict: boolean): Goal {
  const { shape } = examiner;
  // A yes that is not understood passes for a no, so the round that starts with one comes first.
  const [first = "", second = ""] = [examiner.site(false), examiner.site(true)].sort((_, other) =>
    routeTo(shape, other).answers[0] ? 1 : -1,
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
      const word = game.rounds[0]?.seen[1];
      if (!isGood(word, first)) return { score: 0, turns };
      const other = (await gameTo(second)).rounds[0]?.seen[1];
      return { score: Number(isGood(other, second) && other !== word), turns };
    },
  };
}

/** The error for a program to which `findWayIn` found no way. It blames only what was seen. */
export async function noWayIn(examiner: Examiner): Promise<CannotFollow> {
  const game = await examiner.oneRound();
  const { end, turns, rounds, lastWords } = game;
  const say = (cause: string): CannotFollow => new CannotFollow(cause, game);
  if (rounds.length > 0 && !hasCrashed(game)) {
    const cause = "No way of typing yes and no led to both sides of the first question.";
    return say(`${cause} It may misread the tree file, or want other words.`);
  }
  const hasAsked = turns.length > 0;
  let when = hasAsked ? "before its first question" : "before its first prompt";
  if (rounds.length > 0) when = "in its first round";
  if (end === "timed out") return say(`It hangs ${when}.`);
  if (end === "failed" || end === "crashed") {
    const lines = lastWords.trim().split("\n");
    const error = lines.findLast((line) => /^\S.*(Error|Exception)\b/.test(line)) ?? lines.at(-1);
    return say(`It crashed ${when}. ${error ?? ""}`);
  }
  if (end !== undefined && (end !== "finished" || !hasAsked)) return say(`It ${end} ${when}.`);
  if (end === undefined && new Set(turns.map(({ place }) => place)).size < 2) {
    return say(whyUnsure(lastWords));
  }
  return say(
    examiner.course.format
      ? "Whatever was typed, it never asked a question from the tree file. It may get its tree from elsewhere, such as its source, or want a reply that was not tried."
      : `Whatever was typed, it never asked about "${rootOf(examiner.shape)}", with which the handout's tree starts.`,
  );
}
