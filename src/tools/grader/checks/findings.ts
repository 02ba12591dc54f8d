/** @file What a check can conclude, and the rule for when a wrong round is the program's fault. */
import { CannotMark, type Mark } from "../../classroom/Result.js";
import { whyUnsure } from "../talk/Conversation.js";
import type { Game, Plan, Round } from "../talk/Game.js";
import type { Aim, Turn } from "../talk/Habits.js";
import type { Recorded } from "../talk/Recordings.js";
import { QUESTION, THING } from "../talk/replies.js";

/** A game together with the tree file that it was played on, if there was one. */
export type Evidence = Recorded & { readonly treeFile?: string };

/** The result of a check. "needs a look" means that the grader is not sure. */
export interface Finding {
  readonly outcome: Mark["outcome"];
  readonly why: string;
  readonly game?: Evidence;
  /** Something for the student to know, which costs no points. */
  readonly note?: string;
}

/** Thrown when the grader cannot go on. The checks that are left need a look. */
export class CannotFollow extends CannotMark {
  /** `game` is the evidence, if the program got as far as running. */
  constructor(
    reason: string,
    readonly game?: Evidence,
  ) {
    super(reason);
  }
}

/** Errors that may come from the grader's machine, which lacks the student's folders and libraries. */
const MISSING_HERE =
  /FileNotFound|NoSuchFile|ModuleNotFound|NoClassDefFound|MODULE_NOT_FOUND|HeadlessException/;

/** How Java, Python and Node report an exception that nothing caught. */
const STACK_TRACE = /Exception in thread|Traceback \(most recent|^Node\.js v\d/m;

const SAME_ROUND =
  "After a lesson, it goes straight on from the middle of the tree. That round may not have ended.";

export const PASSED: Finding = { outcome: "passed", why: "" };

/** The program was in step with the grader, and did the wrong thing. */
export function failed(game: Evidence, expected: string, appeared: string): Finding {
  return { outcome: "failed", why: `Expected: ${expected}\nAppeared: ${appeared}`, game };
}

/** A person must judge. */
export function unsure(game: Evidence | undefined, why: string): Finding {
  return { outcome: "needs a look", why, game };
}

/** `failed`, unless the grader guessed at a prompt in this range of turns, or its machine is to blame. */
export function failedIfSure(
  game: Evidence,
  expected: string,
  appeared: string,
  from: number = 0,
  to?: number,
): Finding {
  if (lacksSomething(game)) {
    return unsure(game, "It lacked a file or a library, which the student's machine may have.");
  }
  const guessed = game.turns.slice(from, to).find((turn) => !turn.isSure);
  if (guessed === undefined) return failed(game, expected, appeared);
  return unsure(game, `${whyUnsure(guessed.screen.text)}\n${failed(game, expected, appeared).why}`);
}

/** A look, if `aim` was reached only by answering "Play again?" or "Quit?" the wrong way round. */
export function doubtAboutOffer(game: Evidence, aim: Aim): Finding | undefined {
  const turn = game.turns.find((one) => one.aim === aim && one.reply === one.options.contrary);
  if (turn === undefined) return undefined;
  const does = aim === "leave" ? "stops" : "plays again";
  return unsure(
    game,
    `It ${does} on "${turn.typed}", though its prompt seems to say the opposite.`,
  );
}

/** A look, if the grader may have lost its place in any of the rounds up to the one numbered `index`. */
export function doubtAboutPlace(game: Evidence, index: number): Finding | undefined {
  const isLost = game.rounds.slice(0, index + 1).some(({ mayBeSameRound }) => mayBeSameRound);
  return isLost ? unsure(game, SAME_ROUND) : undefined;
}

/** Tries `cases` in order. Returns the first failure, or else the first doubt, or else a pass. */
export async function everyCase<Case>(
  cases: readonly Case[],
  attempt: (one: Case) => Promise<Finding>,
): Promise<Finding> {
  let worst = PASSED;
  for (const one of cases) {
    const finding = await attempt(one);
    if (finding.outcome === "failed") return finding;
    if (worst.outcome === "passed") worst = finding;
  }
  return worst;
}

/** Whether the program ended by itself, and was not cut off. */
export function hasEnded({ end }: Game): boolean {
  return end === "finished" || end === "failed" || end === "crashed";
}

/** Students end a program with any exit status, so a crash needs a signal or a stack trace. */
export function hasCrashed({ end, lastWords }: Game): boolean {
  return end === "crashed" || (end === "failed" && STACK_TRACE.test(lastWords));
}

/** Whether it stopped for want of a file or a library, which may be the grader's machine's fault. */
export function lacksSomething({ lastWords }: Game): boolean {
  return MISSING_HERE.test(lastWords);
}

/** The turns before the round numbered `index`, or all of them if it never began. */
export function turnsBefore({ turns, rounds }: Game, index: number): Turn[] {
  return turns.slice(0, rounds[index]?.firstTurn);
}

/** The frames of the different requests that were answered with this `aim`. */
export function requestsFor(turns: readonly Turn[], aim: Aim): Set<string> {
  return new Set(turns.filter((turn) => turn.aim === aim).map(({ request }) => request.frame));
}

/** All that a game printed, in small letters. */
export function printedIn({ turns, lastWords }: Game): string {
  return [...turns.map(({ screen }) => screen.text), lastWords].join("").toLowerCase();
}

/** Whether the round numbered `index` went as planned, and every lesson before it was taken. */
export function judgeRound(game: Evidence, plans: readonly Plan[], index: number): Finding {
  for (const [i, plan] of plans.entries()) {
    if (i !== index && (i > index || plan.lesson === undefined)) continue;
    const round = game.rounds[i];
    if (round === undefined) {
      if (hasCrashed(game)) return failedIfSure(game, `round ${i + 1}`, "a crash");
      const when = i === 0 ? "It asked no question from the tree." : "No further round began.";
      return unsure(game, `${when} ${game.trouble ?? ""}`);
    }
    // A prompt that was misread in a lesson can spoil any later round.
    const since = plans.some(({ lesson }) => lesson) ? game.rounds[0] : round;
    let finding = judgeRoute(game, plan, round, since?.firstTurn ?? 0);
    if (finding.outcome === "passed" && plan.lesson) finding = judgeLesson(game, round, i);
    if (finding.outcome !== "passed") return doubtAboutPlace(game, i) ?? finding;
  }
  return { ...PASSED, game };
}

/** Compares the words that appeared with the route's. Doubts count from the turn `since`. */
function judgeRoute(game: Evidence, { route, lesson }: Plan, round: Round, since: number): Finding {
  const { seen, firstTurn } = round;
  const wrongAt = route.words.findIndex((word, i) => word !== seen[i]);
  // A lesson can be given at any guess. Which thing stands there is for other checks to judge.
  const isOnlyGuess =
    wrongAt === route.answers.length && round.asksIfRight && seen.length === route.words.length;
  if (wrongAt < 0 || (lesson && isOnlyGuess)) return PASSED;
  if (wrongAt === seen.length && !hasEnded(game) && game.trouble) return unsure(game, game.trouble);
  if (seen[0] === seen[1]) return unsure(game, "It repeated its first question.");
  const expected = `in round ${game.rounds.indexOf(round) + 1}: ${route.words.join(", then ")}`;
  const ending = wrongAt === seen.length && game.end ? [`it ${game.end}`] : [];
  const appeared = [...seen, ...ending].join(", then ");
  // A tree in the source may have a word of its own where the handout has ours.
  const turns = game.turns.slice(firstTurn, game.rounds[game.rounds.indexOf(round) + 1]?.firstTurn);
  if (game.treeFile === undefined && turns.some(({ aim }) => aim === "within")) {
    const why = "It asked something that has no word of the course's starting tree.";
    return unsure(game, `${why}\n${failed(game, expected, appeared).why}`);
  }
  return failedIfSure(game, expected, appeared, since, firstTurn + seen.length);
}

/** Whether the program asked for both a thing and a question. */
function judgeLesson(game: Evidence, { taught }: Round, index: number): Finding {
  if (taught.has(THING) && taught.has(QUESTION)) return PASSED;
  const next = game.rounds[index + 1];
  if (!next && hasCrashed(game)) return failedIfSure(game, "a lesson", "a crash");
  const hasMovedOn = next !== undefined || game.end === "finished";
  if (taught.size > 0 || !hasMovedOn) {
    return unsure(game, `The lesson could not be followed. ${game.trouble ?? ""}`);
  }
  return failedIfSure(
    game,
    "a request for the new thing, after a wrong guess",
    "no lesson",
    0,
    next?.firstTurn,
  );
}
