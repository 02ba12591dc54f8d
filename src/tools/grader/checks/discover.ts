/** @file Finds by trial how a program talks after a guess, before any of it is judged. */
import type { Round } from "../talk/Game.js";
import type { Turn } from "../talk/Habits.js";
import type { Goal } from "../talk/trials.js";
import { mentions } from "../talk/words.js";
import { discoverLessons } from "./discoverLessons.js";
import type { Examiner } from "./Examiner.js";
import { CannotFollow, hasCrashed, hasEnded, turnsBefore, type Evidence } from "./findings.js";
import { isVerdictReversed, isWinLikeLoss, promptsAfterGuess } from "./verdicts.js";

/** Sets the examiner's habits. A way in must have been found already. */
export async function discover(examiner: Examiner): Promise<void> {
  const { habits } = examiner;
  habits.labels = labelsIn(await examiner.oneRound());
  const replay = await examiner.pursue(playingAgain(examiner));
  // At a prompt that spells out its yes and its no, both have now been tried.
  if (replay.score < 2) habits.prove(replay.turns.filter(({ screen }) => screen.isYesNo));
  await examiner.pursue(quitting(examiner));
  checkVerdictWasNotMissed(await examiner.tour());
  examiner.playsAgain = replay.score > 0;
  await discoverLessons(examiner);
}

/** The sentences, such as "Your reply:", that end both a question or a guess and the screen after it. */
function labelsIn({ turns }: Evidence): string[] {
  return turns.flatMap(({ aim, screen }, i) => {
    const next = turns[i + 1]?.screen.sentences.toReversed() ?? [];
    const own = aim === "question" || aim === "guess" ? screen.sentences.toReversed() : [];
    const hasWord = (text: string): boolean =>
      screen.word === undefined || mentions(text, screen.word);
    const count = own.findIndex(({ text, frame }, j) => frame !== next[j]?.frame || hasWord(text));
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
      const turns = turnsBefore(game, 1);
      const [first, second] = game.rounds.map((round) => courseOf(game, round));
      if (second === undefined || staysAtGuess(game)) return { score: 0, turns };
      // A word that is no yes to the program also leads to another round, by way of a lesson.
      if (hasUnlikelyVerdict(examiner, turns) && (await isWinLikeLoss(examiner))) {
        return { score: 0, turns };
      }
      if (first === second) return { score: 2, turns };
      // If a no for "right" changes the next round, it has only been taken for a no.
      return { score: isVerdictReversed(game) ? 0 : 1, turns };
    },
  };
}

/** Whether a guess got another reply than the likeliest of those that the program has not refused. */
function hasUnlikelyVerdict({ habits }: Examiner, turns: readonly Turn[]): boolean {
  return turns.some(({ aim, place, reply, options }) => {
    const likeliest = options.replies.find((one) => !habits.hasRefused(place, one));
    return aim === "guess" && reply !== likeliest && !habits.hasRefused(place, reply);
  });
}

/** A round's words, and how many other prompts came among them. A lesson given by mistake adds some. */
function courseOf({ turns }: Evidence, { seen, firstTurn }: Round): string {
  const own = turns.slice(firstTurn);
  const end = own.findIndex(({ aim }) => aim !== "question" && aim !== "within");
  const others = own.slice(0, end < 0 ? undefined : end).filter(({ aim }) => aim === "within");
  return String([...seen, others.length]);
}

/** Whether every screen from the first guess to the "second round" has that guess: it is being asked again. */
function staysAtGuess({ rounds, turns }: Evidence): boolean {
  const [first, second] = rounds;
  if (!first || !second || first.seen.length === 1) return false;
  const guessAt = first.firstTurn + first.seen.length - 1;
  const since = turns.slice(guessAt, second.firstTurn + 1);
  return since.every(({ screen }) => screen.word === first.seen.at(-1));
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

/** Throws if what passed for "Play again?" may have been "Did I win again?", with the offer after it. */
function checkVerdictWasNotMissed(game: Evidence): void {
  if (game.rounds[0]?.asksIfRight !== false || promptsAfterGuess(game).size < 2) return;
  throw new CannotFollow("It is not clear which of its prompts asks about the guess.", game);
}
