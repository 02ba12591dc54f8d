/**
 * @file Some programs show their tree and then ask "Have you thought of one?". That display looks
 * just like a first question or a guess with a prompt under it. Only what follows tells them apart.
 */
import type { Turn } from "../talk/Habits.js";
import { QUESTION } from "../talk/replies.js";
import { comparable, mentions } from "../talk/words.js";
import { questionsOf, thingsOf, type Shape } from "../trees.js";
import type { Examiner } from "./Examiner.js";
import type { Evidence } from "./findings.js";

/** The ending of the screen that was taken to start the first round, if it may be a display. */
export function possibleDisplay(game: Evidence, shape: Shape): string | undefined {
  const [first, second] = firstTurnsOf(game);
  if (first === undefined) return undefined;
  const { text, manner, ending } = first.screen;
  if (typeof shape !== "string") {
    const words = [...questionsOf(shape), ...thingsOf(shape)];
    return words.every((word) => mentions(comparable(text), word)) ? ending : undefined;
  }
  // Any guess shows the whole of a tree of one thing. After a display, the real guess comes next.
  if (second?.screen.word !== shape || second.screen.manner === manner) return undefined;
  // "Is it a bird?" and then "I knew it was a bird! Again?" is the other way round.
  const isEcho = mentions(first.request.text, shape) && !mentions(second.request.text, shape);
  return isEcho ? undefined : ending;
}

/** For a tree of one thing: a no to a real guess brings a lesson, and not what a yes brings. */
export async function isGuessReal(examiner: Examiner): Promise<boolean> {
  if ((examiner.habits.display ?? examiner.suspectedDisplay) === undefined) return true;
  const [, afterYes] = firstTurnsOf(await examiner.oneRound());
  const lost = await examiner.tour({ lessons: [examiner.lessonAt(examiner.site(false))] });
  const [, afterNo] = firstTurnsOf(lost);
  const takesLesson = lost.rounds[0]?.taught.has(QUESTION) === true;
  return takesLesson && afterNo?.screen.manner !== afterYes?.screen.manner;
}

/** The turns from the start of the first round, less those at which the same prompt came back. */
function firstTurnsOf({ rounds, turns }: Evidence): Turn[] {
  const played = turns.slice(rounds[0]?.firstTurn ?? turns.length);
  return played.filter(({ place }, i) => place !== played[i - 1]?.place);
}
