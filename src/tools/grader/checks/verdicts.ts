/**
 * @file A verdict is the reply to a guess. Many programs take any word that they do not know for a
 * no, so to have typed a yes does not show that a round was won.
 */
import { CLUES } from "../talk/clues.js";
import { reversed, SPELLINGS } from "../talk/offers.js";
import type { Examiner } from "./Examiner.js";
import { requestsFor, turnsBefore, unsure, type Evidence, type Finding } from "./findings.js";

const ONLY_AFTER_NO =
  "It plays again only after a no to its guess. Either a win ends it, or a yes means that it guessed wrong.";

/** Whether the question's yes means "wrong" after a guess, with no word such as "wrong" to say so. */
export function isVerdictReversed({ turns }: Evidence): boolean {
  const [question, guess] = ["question", "guess"].map((aim) =>
    turns.findLast((t) => t.aim === aim),
  );
  if (!guess || CLUES.negation.test(guess.wording)) return false;
  return [question?.reply, ...SPELLINGS, ...guess.screen.spellings].includes(reversed(guess.reply));
}

/** Whether the program says just the same when its guess is called right as when it is called wrong. */
export async function isWinLikeLoss(examiner: Examiner): Promise<boolean> {
  const won = await examiner.tour();
  const lost = await examiner.tour({ lessons: [examiner.lessonAt(examiner.site(true))] });
  return won.rounds[0]?.asksIfRight === true && afterVerdict(won) === afterVerdict(lost);
}

/** A look, if the rounds that were meant as wins may have been losses. */
export async function doubtAboutWin(examiner: Examiner): Promise<Finding | undefined> {
  const won = await examiner.oneRound();
  if (isVerdictReversed(won)) return unsure(won, ONLY_AFTER_NO);
  // A game that does not learn may rightly ask just "Play again?" after either verdict.
  const tour = await examiner.tour();
  if (promptsAfterGuess(tour).size < 2 || !(await isWinLikeLoss(examiner))) return undefined;
  return unsure(tour, "No win was seen: it says the same whether its guess is right or wrong.");
}

/** A prompt at which yes starts a round, and no ends the program, may be no check of the guess. */
export async function doubtAboutVerdict(examiner: Examiner): Promise<Finding | undefined> {
  const won = await examiner.oneRound();
  const last = won.turns.at(-1);
  if (!won.playsOn || last?.aim !== "guess") return undefined;
  const lost = await examiner.tour({ lessons: [examiner.lessonAt(examiner.site(false))] });
  if (lost.turns.at(-1)?.aim !== "guess" || lost.rounds.length > 1) return undefined;
  return unsure(lost, "Its last prompt may ask about the guess, or may offer another round.");
}

/** The requests that were answered on the way to a second round, less those that also led to the first. */
export function promptsAfterGuess(game: Evidence): Set<string> {
  const turns = turnsBefore(game, 1);
  const gates = requestsFor(turns, "open");
  return new Set([...requestsFor(turns, "again")].filter((frame) => !gates.has(frame)));
}

/** What the program printed in reply to the verdict of the first round. */
function afterVerdict(game: Evidence): string {
  const verdictAt = turnsBefore(game, 1).findLastIndex(({ aim }) => aim === "guess");
  return game.turns[verdictAt + 1]?.screen.text ?? game.lastWords;
}
