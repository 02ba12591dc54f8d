/** @file Checks of playing: the list, the questions, the guess and another round. */
import { yesOrNo } from "../../../support/drawing/paths.js";
import { FILE } from "../talk/replies.js";
import { comparable, mentions } from "../talk/words.js";
import { mirrored, rootOf, routeTo, thingsOf } from "../trees.js";
import type { Examiner } from "./Examiner.js";
import { CannotFollow, doubtAboutOffer, doubtAboutPlace, everyCase } from "./findings.js";
import {
  failed,
  failedIfSure,
  hasCrashed,
  hasEnded,
  PASSED,
  turnsBefore,
  unsure,
} from "./findings.js";
import type { Evidence, Finding } from "./findings.js";
import { doubtAboutVerdict, doubtAboutWin, isVerdictReversed } from "./verdicts.js";

/** Every thing must be printed, in any order, before the first question is answered. */
export async function listsThings(examiner: Examiner): Promise<Finding> {
  const missingFrom = ({ turns, rounds }: Evidence): string[] => {
    const opening = turns.slice(0, (rounds[0]?.firstTurn ?? -1) + 1);
    const text = opening.map(({ screen }) => comparable(screen.text)).join();
    return thingsOf(examiner.shape).filter((thing) => !mentions(text, thing));
  };
  const { score, turns } = await examiner.pursue({
    aims: ["open"],
    fullScore: 1,
    measure: async () => {
      const game = await examiner.oneRound();
      return { score: Number(missingFrom(game).length === 0), turns: turnsBefore(game, 0) };
    },
  });
  if (score > 0) return PASSED;
  const game = await examiner.oneRound();
  const expected = "every thing in the file, before the first question is answered";
  return failedIfSure(game, expected, `no ${missingFrom(game).join(", no ")}`, 0, turns.length);
}

/** The tree's own question comes first. What follows it is another check's business. */
export async function startsAtRoot(examiner: Examiner): Promise<Finding> {
  const game = await examiner.oneRound();
  const [first = "nothing"] = game.rounds[0]?.seen ?? [];
  const root = rootOf(examiner.shape);
  return first === root ? PASSED : failedIfSure(game, `"${root}" first`, first);
}

/** The one check that does not allow for a program with yes on the right. */
export async function reachesEveryLeaf(examiner: Examiner): Promise<Finding> {
  const { shape, isMirrored } = examiner;
  if (!isMirrored) {
    const finding = await everyCase(thingsOf(shape), (thing) => examiner.reaches({}, thing));
    return finding.outcome === "passed" ? keepsTreeAfterWins(examiner) : finding;
  }
  const thing = examiner.site(false);
  const game = await examiner.play({}, [thing]);
  if (isVerdictReversed(game)) return unsure(game, "It is not clear which of its replies is yes.");
  const [found, right] = [mirrored(shape), shape].map((tree) =>
    routeTo(tree, thing).answers.map(yesOrNo).join(", "),
  );
  return failed(game, `${thing} after ${right ?? ""}`, `${thing} after ${found ?? ""}`);
}

/** A thing that a first round reaches may be lost by a later one, though nothing was taught. */
async function keepsTreeAfterWins(examiner: Examiner): Promise<Finding> {
  const root = rootOf(examiner.shape);
  const tour = await examiner.tour();
  // A crash between rounds, or a round that starts elsewhere, is a fault in playing again.
  if (hasCrashed(tour) || tour.rounds.some(({ seen }) => seen[0] !== root)) return PASSED;
  const finding = await examiner.keepsToTour();
  if (finding.outcome !== "failed") return PASSED;
  return unsure(
    tour,
    `It goes the right way in a first round, but not after a win.\n${finding.why}`,
  );
}

/** The guess must be followed by a prompt about it. */
export async function asksIfRight(examiner: Examiner): Promise<Finding> {
  const game = await examiner.play({}, [await reachableThing(examiner)]);
  const doubt = (await doubtAboutVerdict(examiner)) ?? (await doubtAboutWin(examiner));
  if (doubt) return doubt;
  if (game.rounds[0]?.asksIfRight) return PASSED;
  if (game.trouble !== undefined) return unsure(game, game.trouble);
  return failedIfSure(
    game,
    "a yes/no prompt about the guess",
    "no such prompt",
    game.rounds[0]?.firstTurn,
  );
}

/** It must play again after wins, and after a lesson. A crash in a lesson belongs to other checks. */
export async function playsAgain(examiner: Examiner): Promise<Finding> {
  const finding = await playsAfterWins(examiner);
  if (finding.outcome !== "passed") return finding;
  const doubt = await doubtAboutWin(examiner);
  if (doubt) return doubt;
  if (!examiner.takesLessons) return PASSED;
  const game = await examiner.tour({ lessons: [examiner.lessonAt(examiner.site(false))] });
  if (game.rounds.length > 1) return doubtAboutPlace(game, 1) ?? PASSED;
  if (!hasEnded(game)) {
    return unsure(game, `No way was found to play on after a lesson. ${game.trouble ?? ""}`);
  }
  if (game.end !== "finished") return PASSED;
  return failedIfSure(game, "another round after a lesson", "it finished");
}

/** Three rounds, each from the root. Two would not catch an `if` that should be a `while`. */
async function playsAfterWins(examiner: Examiner): Promise<Finding> {
  const root = rootOf(examiner.shape);
  const isGood = ({ rounds }: Evidence): boolean =>
    rounds.length >= 3 && rounds.every(({ seen }) => seen[0] === root);
  const tour = await examiner.tour();
  const reopensAt = tour.turns.findIndex(({ reply, isSure }) => reply === FILE && !isSure);
  if (reopensAt > (tour.rounds[1]?.firstTurn ?? Infinity)) {
    return unsure(tour, "After a second round, it starts all over again and asks for its file.");
  }
  if (isGood(tour)) return doubtAboutOffer(tour, "again") ?? PASSED;
  const thing = await reachableThing(examiner);
  const game = await examiner.play({}, [thing, thing, thing]);
  if (isGood(game)) return doubtAboutOffer(game, "again") ?? PASSED;

  const expected = `three rounds, each starting with ${root}`;
  const from = game.rounds[0]?.firstTurn;
  const astray = game.rounds.find(({ seen }) => seen[0] !== root);
  if (astray) {
    return failedIfSure(
      game,
      expected,
      `a round that starts with ${astray.seen[0] ?? ""}`,
      from,
      astray.firstTurn,
    );
  }
  if (!hasEnded(game)) {
    return unsure(
      game,
      `No way was found to start round ${game.rounds.length + 1}. ${game.trouble ?? ""}`,
    );
  }
  return failedIfSure(
    game,
    expected,
    `it ${game.end ?? ""} after round ${game.rounds.length}`,
    from,
  );
}

/** A thing that the program is seen to reach, so that a fault in reading costs no other check. */
export async function reachableThing(examiner: Examiner, side?: boolean): Promise<string> {
  const tree = examiner.treeAfter({});
  const things = [examiner.site(side ?? false), ...thingsOf(tree)];
  for (const thing of things) {
    if (side !== undefined && routeTo(tree, thing).answers.at(-1) !== side) continue;
    if ((await examiner.reaches({}, thing)).outcome === "passed") return thing;
  }
  const { game } = await examiner.reaches({}, examiner.site(side ?? false));
  throw new CannotFollow("No round reached a thing at which this could be tried.", game);
}
