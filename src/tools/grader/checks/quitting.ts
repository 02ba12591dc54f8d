/** @file The check that a program ends when it is told to, after a win and after a lesson. */
import { CLUES } from "../talk/clues.js";
import type { Round } from "../talk/Game.js";
import type { Turn } from "../talk/Habits.js";
import { AT_A_QUESTION } from "../talk/Player.js";
import { QUESTION } from "../talk/replies.js";
import type { Examiner } from "./Examiner.js";
import { doubtAboutOffer, doubtAboutPlace, failedIfSure, hasCrashed } from "./findings.js";
import { hasEnded, PASSED, printedIn, requestsFor, unsure } from "./findings.js";
import type { Evidence, Finding } from "./findings.js";
import { reachableThing } from "./playing.js";
import { doubtAboutVerdict } from "./verdicts.js";

/** Its input is never closed, so a crash at the end of input cannot pass. */
export async function quits(examiner: Examiner): Promise<Finding> {
  const thing = await reachableThing(examiner);
  const won = await examiner.play({}, [thing]);
  const finding = await judgeAfterWin(examiner, won);
  if (finding.outcome !== "passed" || !examiner.takesLessons) return finding;

  // This tour has been played already, and it ends with a lesson. A short game settles any doubt.
  const scenario = { lessons: [examiner.lessonAt(thing)] };
  const tour = await examiner.tour(scenario);
  const doubt = doubtAboutPlace(tour, 1);
  if (doubt) return doubt;
  const inTour = judgeAfterLesson(tour, won);
  if (inTour.outcome === "passed" && tour.rounds.at(-1)?.taught.has(QUESTION)) return inTour;

  // A lesson may bring new prompts with it, such as an offer to save. Only those get other replies.
  await examiner.pursue({
    aims: ["leave"],
    fullScore: 1,
    measure: async () => {
      const game = await examiner.play(scenario, []);
      const turns = game.turns.filter(({ place }) => !examiner.habits.proven.has(place));
      return { score: Number(judgeAfterLesson(game, won).outcome === "passed"), turns };
    },
  });
  return judgeAfterLesson(await examiner.play(scenario, []), won);
}

/** Judges a game of one round, in which the guess was right. */
async function judgeAfterWin(examiner: Examiner, game: Evidence): Promise<Finding> {
  const { firstTurn } = game.rounds[0] as Round;
  const expected = "a way to stop, and then the end of the program";
  if (hasCrashed(game)) return failedIfSure(game, expected, "a crash", firstTurn);
  if (hasEnded(game)) return doubtAboutOffer(game, "leave") ?? PASSED;
  if (!game.playsOn) return noWayOut(game);

  // With no prompt for it, the way to quit may be in instructions that the grader cannot read.
  const printed = printedIn(game);
  const hasPrompt = game.turns.some(({ aim, isSure }) => aim === "leave" && isSure);
  if (!hasPrompt && (/\b(quit|exit|stop|ctrl)\b/.test(printed) || !CLUES.english.test(printed))) {
    return unsure(game, "It may say how to quit, but the grader could not work that out.");
  }
  // A key that was tried at a question, for want of anything better, excuses nothing.
  const tried = game.turns.findIndex(({ place }) => place.includes(AT_A_QUESTION));
  const to = tried < 0 ? undefined : tried;
  const finding = failedIfSure(game, expected, "another round", firstTurn, to);
  return (await doubtAboutVerdict(examiner)) ?? finding;
}

/** Judges a game whose last round was a lesson, beside the game `won`, which ended as it should. */
function judgeAfterLesson(game: Evidence, won: Evidence): Finding {
  const offers = offersIn(game, won).map((turn) => game.turns.indexOf(turn));
  const [from] = offers;
  if (from === undefined) {
    // A crash in the lesson itself belongs to the checks of learning.
    if (hasEnded(game)) return PASSED;
    const note = "After a lesson, it starts another round without offering to stop.";
    return game.playsOn ? { ...PASSED, note } : noWayOut(game);
  }
  const expected = "the end of the program, when it is told to stop just after a lesson";
  if (hasCrashed(game)) return failedIfSure(game, expected, "a crash", from);
  const [ignored] = ignoredIn(game);
  if (ignored !== undefined && ignoredIn(won).length === 0) {
    const to = game.turns.indexOf(ignored) + 1;
    return failedIfSure(game, expected, "the same prompt again", from, to);
  }
  if (hasEnded(game)) return PASSED;
  if (!game.playsOn) return noWayOut(game);
  return failedIfSure(game, expected, "another round", from, Math.max(...offers) + 1);
}

/** The chances to stop. A question, or a gate such as "Ready?", is one only if it ended `won`. */
function offersIn({ turns }: Evidence, won: Evidence): Turn[] {
  const [gates, waysOut] = [requestsFor(won.turns, "open"), requestsFor(won.turns, "leave")];
  return turns.filter(({ aim, request, place }) => {
    const leadsIn = gates.has(request.frame) || place.includes(AT_A_QUESTION);
    return aim === "leave" && (!leadsIn || waysOut.has(request.frame));
  });
}

/** The replies to stop that only brought the same prompt back. A menu may rightly come back. */
function ignoredIn({ turns }: Evidence): Turn[] {
  return turns.filter(({ aim, screen, wording, isSure }, i) => {
    const isAskedAgain = turns[i + 1]?.wording === wording;
    return aim === "leave" && isSure && isAskedAgain && !screen.isMenu;
  });
}

/** For a game that neither ended nor went on. */
function noWayOut(game: Evidence): Finding {
  return unsure(game, `No way was found to quit. ${game.trouble ?? `It ${game.end ?? ""}.`}`);
}
