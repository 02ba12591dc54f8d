/** @file Checks of reading and playing. Each returns the smallest game that fails it, if any does. */
import type { Evidence, Examiner, Position } from "./Examiner.js";
import { routesOf, thingOf } from "./exams.js";
import { part, wordsIn } from "./following.js";
import { CannotFollow, type Game } from "./Submission.js";

/** One thing that a submission should do. It throws `CannotFollow` if it cannot tell. */
export type Check = (examiner: Examiner) => Promise<Evidence>;

/** Tries `cases` in order, and returns the first failure or else the last success. */
export async function everyCase<Case>(
  cases: readonly Case[],
  attempt: (one: Case) => Promise<Evidence>,
): Promise<Evidence> {
  let evidence: Evidence | undefined;
  for (const one of cases) {
    evidence = await attempt(one);
    if (!evidence.passed) break;
  }
  return evidence as Evidence;
}

/** With no file under the usual name, only the one that was given has the made-up words. */
export function readsGivenFile(examiner: Examiner): Promise<Evidence> {
  const start = examiner.start();
  const files = Object.fromEntries(Object.entries(start.files).slice(0, 1));
  return showsRoot(examiner, { ...start, files });
}

/** The handout's question comes first. That its two things follow is another check's business. */
export function startsFromHandout(examiner: Examiner): Promise<Evidence> {
  return showsRoot(examiner, examiner.start());
}

/** Finds a reader that chops each line's last character, taking it to be a newline. */
export async function readsLastLine(examiner: Examiner): Promise<Evidence> {
  const last = routesOf(examiner.exam.shape).map(thingOf).at(-1) ?? "";
  const evidence = await examiner.reaches(
    examiner.start(undefined, (text) => text.trimEnd()),
    last,
  );
  return { ...evidence, expected: `${evidence.expected}, although the file has no final newline` };
}

/** A file from Windows must play like any other, and put no carriage return on the screen. */
export async function readsCrlf(examiner: Examiner): Promise<Evidence> {
  const [thing] = examiner.exam.nearest;
  const plain = await examiner.reaches(examiner.start(), thing);
  const crlf = await examiner.reaches(
    examiner.start(undefined, (text) => text.replaceAll("\n", "\r\n")),
    thing,
  );
  const expected = "the same game from a file with CRLF line ends";
  if (crlf.game.stdout.split("\r").length > plain.game.stdout.split("\r").length) {
    return { ...crlf, passed: false, expected, appeared: "a stray carriage return in the text" };
  }
  return { ...crlf, passed: crlf.appeared === plain.appeared, expected };
}

/** Every thing must be printed before the first answer has any effect. */
export async function listsThings(examiner: Examiner): Promise<Evidence> {
  const [yes, no] = examiner.exam.nearest;
  const evidence = await examiner.reaches(examiner.start(), yes);
  const other = await examiner.reaches(examiner.start(), no);
  const { before } = part(evidence.game, other.game, examiner.exam);
  const missing = routesOf(examiner.exam.shape)
    .map(thingOf)
    .filter((thing) => !before.includes(thing));
  const expected = "every thing in the file, before the first question is answered";
  return {
    ...evidence,
    passed: missing.length === 0,
    expected,
    appeared: `no ${missing.join(", no ")}`,
  };
}

/** Nearest things first, so that a failure is shown by a short game. */
export function reachesEveryLeaf(examiner: Examiner): Promise<Evidence> {
  const strict = examiner.supposing({ mirrors: "nothing" });
  const routes = routesOf(examiner.exam.shape).sort((a, b) => a.answers.length - b.answers.length);
  return everyCase(routes, (route) => strict.reaches(strict.start(), thingOf(route)));
}

/** A second round shows how many lines the first took. Without one, yes and no must differ. */
export async function asksIfRight(examiner: Examiner): Promise<Evidence> {
  const { guess, again, stop } = examiner.habits;
  const [start, [thing]] = [examiner.start(), examiner.exam.nearest];
  const evidence = await examiner.reaches(start, thing);
  let passed = guess !== undefined;
  if (guess && !again) {
    const denial = [...examiner.round(start, thing).slice(0, -1), guess.no, ...stop];
    passed = (await examiner.play(start, denial)).stdout !== evidence.game.stdout;
  }
  const expected = `a yes/no prompt about the guess, ${thing}`;
  return { ...evidence, passed, expected, appeared: "no prompt that takes an answer to it" };
}

/** The second round starts from the root. A program that reads on, but shows no round, may have a menu. */
export async function playsAgain(examiner: Examiner): Promise<Evidence> {
  const { again, questions } = examiner.habits;
  const player = examiner.supposing({ again: again ?? [questions.yes] });
  const [first, second] = examiner.exam.nearest;
  const evidence = await player.reaches(player.afterWin(player.start(), first), second);
  const { game: oneRound } = await examiner.reaches(examiner.start(), first);
  const showsNoRound =
    wordsIn(evidence.game, examiner.exam).join() === wordsIn(oneRound, examiner.exam).join();
  if (showsNoRound && (evidence.game.stdout !== oneRound.stdout || oneRound.end !== "finished")) {
    throw new CannotFollow(
      "No way was found to start a second round.",
      evidence.game,
      evidence.typed,
    );
  }
  return evidence;
}

/** After a no to playing again, the program ends and the lines that follow change nothing. */
export async function quits(examiner: Examiner): Promise<Evidence> {
  const position = examiner.start();
  const { ready, stop } = examiner.habits;
  const [first, second] = examiner.exam.nearest;
  const lines = [...examiner.round(position, first), ...stop];
  const playOn = (thing: string): Promise<Game> =>
    examiner.play(position, [...lines, ...ready, ...examiner.round(position, thing)]);
  const [game, other] = [await playOn(first), await playOn(second)];
  const playedOn = wordsIn(game, examiner.exam).join() !== wordsIn(other, examiner.exam).join();
  // Students end a program with any exit status, so only a signal counts against it.
  const ended = game.end === "finished" || game.end === "failed";
  return {
    passed: !playedOn && ended,
    position,
    typed: [...position.typed, ...lines],
    expected: "the end of the program, after a no to playing again",
    appeared: playedOn ? "another round" : `it ${game.end}`,
    game,
  };
}

/** Whether the first question is the tree's own. */
async function showsRoot(examiner: Examiner, position: Position): Promise<Evidence> {
  const evidence = await examiner.reaches(position, examiner.exam.nearest[0]);
  const root = position.shape[0];
  const passed = wordsIn(evidence.game, examiner.exam).includes(root);
  return {
    ...evidence,
    passed,
    expected: `the first question, with "${root}"`,
    appeared: "no such word",
  };
}
