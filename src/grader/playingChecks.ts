/** @file Checks of playing: the list, the questions, the guess, another round and quitting. */
import { yesOrNo } from "../drawing/paths.js";
import type { Examiner } from "./Examiner.js";
import {
  CannotFollow,
  everyCase,
  failed,
  failedIfSure,
  hasEnded,
  PASSED,
  printedIn,
  unsure,
  type Evidence,
  type Finding,
} from "./findings.js";
import type { Round } from "./Player.js";
import { mentions } from "./Prompt.js";
import { mirrored, rootOf, routeTo, thingsOf } from "./trees.js";

/** How Java and Python report an exception that nothing caught. */
const STACK_TRACE = /Exception in thread|Traceback \(most recent/;

/** Every thing must be printed, in any order, before the first question is answered. */
export async function listsThings(examiner: Examiner): Promise<Finding> {
  const game = await examiner.oneRound();
  const count = (game.rounds[0]?.firstTurn ?? 0) + 1;
  const opening = game.turns.slice(0, count).map(({ prompt }) => prompt.text.toLowerCase());
  const missing = thingsOf(examiner.shape).filter((thing) => !mentions(opening.join(), thing));
  if (missing.length === 0) return PASSED;
  const expected = "every thing in the file, before the first question is answered";
  return failedIfSure(game, expected, `no ${missing.join(", no ")}`, 0, count);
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
  if (!isMirrored) return everyCase(thingsOf(shape), (thing) => examiner.reaches({}, thing));
  const thing = examiner.site(false);
  const game = await examiner.play({}, [thing]);
  const [found, right] = [mirrored(shape), shape].map((tree) =>
    routeTo(tree, thing).answers.map(yesOrNo).join(", "),
  );
  return failed(game, `${thing} after ${right ?? ""}`, `${thing} after ${found ?? ""}`);
}

/** The guess must be followed by a prompt about it. */
export async function asksIfRight(examiner: Examiner): Promise<Finding> {
  const game = await examiner.play({}, [await reachableThing(examiner)]);
  if (game.rounds[0]?.asksIfRight) return PASSED;
  if (game.trouble !== undefined) return unsure(game, game.trouble);
  return failedIfSure(
    game,
    "a yes/no prompt about the guess",
    "no such prompt",
    game.rounds[0]?.firstTurn,
  );
}

/** Three rounds, each from the root. Two would not catch an `if` that should be a `while`. */
export async function playsAgain(examiner: Examiner): Promise<Finding> {
  const root = rootOf(examiner.shape);
  const isGood = ({ rounds }: Evidence): boolean =>
    rounds.length >= 3 && rounds.every(({ seen }) => seen[0] === root);
  if (isGood(await examiner.play({}, thingsOf(examiner.shape)))) return PASSED;
  const thing = await reachableThing(examiner);
  const game = await examiner.play({}, [thing, thing, thing]);
  if (isGood(game)) return PASSED;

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

/** It must end when told to. Its input is never closed, so a crash at the end of input cannot pass. */
export async function quits(examiner: Examiner): Promise<Finding> {
  const game = await examiner.play({}, [await reachableThing(examiner)]);
  const { firstTurn } = game.rounds[0] as Round;
  const expected = "a way to stop, and then the end of the program";
  // Students end a program with any exit status, so a crash needs a signal or a stack trace.
  const hasThrown = game.end === "failed" && STACK_TRACE.test(game.lastWords);
  if (game.end === "crashed" || hasThrown) {
    return failedIfSure(game, expected, "a crash", firstTurn);
  }
  if (hasEnded(game)) return PASSED;
  if (!game.playsOn) {
    return unsure(game, `No way was found to quit. ${game.trouble ?? `It ${game.end ?? ""}.`}`);
  }

  if (
    /\b(quit|exit|stop|ctrl)\b/.test(printedIn(game)) &&
    !game.turns.some(({ yesNo }) => yesNo?.kind === "again")
  ) {
    return unsure(game, "It speaks of quitting, but the grader could not work out how.");
  }
  return failedIfSure(game, expected, "another round", firstTurn);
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
