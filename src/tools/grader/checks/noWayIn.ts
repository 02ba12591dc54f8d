/** @file Says why a program could not be played at all. It blames only what was seen. */
import { whyUnsure } from "../talk/Conversation.js";
import { rootOf } from "../trees.js";
import type { Examiner } from "./Examiner.js";
import { CannotFollow, hasCrashed, lacksSomething, type Evidence } from "./findings.js";

/** Thrown for a program that might be played, if its tree file were in another format. */
export class CannotRead extends CannotFollow {}

/** The error for a program to which no way in was found. */
export async function noWayIn(examiner: Examiner): Promise<CannotFollow> {
  const game = await examiner.oneRound();
  const cause = causeOf(examiner, game);
  if (examiner.hasReadTree()) {
    const doubt = "It read the tree file but could not play from it, so the format may be wrong.";
    return new CannotRead(`${doubt} ${cause}`, game);
  }
  // Not every disk shows that a file was read, so any program that got going may have read it.
  const gotGoing = (game.turns.length > 0 || hasCrashed(game)) && !lacksSomething(game);
  if (examiner.course.format && gotGoing) return new CannotRead(cause, game);
  return new CannotFollow(cause, game);
}

/** What went wrong in `game`, as a sentence or two. */
function causeOf(examiner: Examiner, game: Evidence): string {
  const { course, shape } = examiner;
  const { end, turns, rounds, lastWords } = game;
  if (rounds.length > 0 && !hasCrashed(game)) {
    if (typeof shape === "string") {
      return `It is not clear when it guesses "${shape}", and when it only shows it.`;
    }
    const cause = "No way of typing yes and no led to both sides of the first question.";
    return `${cause} It may ${course.format ? "misread the tree file" : "start from another tree"}, or want other words.`;
  }
  const hasAsked = turns.length > 0;
  let when = hasAsked ? "before its first question" : "before its first prompt";
  if (rounds.length > 0) when = "in its first round";
  if (end === "timed out") return `It hangs ${when}.`;
  if (end === "failed" || end === "crashed") {
    const lines = lastWords.trim().split("\n");
    const error = lines.findLast((line) => /^\S.*(Error|Exception)\b/.test(line)) ?? lines.at(-1);
    return `It crashed ${when}. ${error ?? ""}`;
  }
  if (end !== undefined && (end !== "finished" || !hasAsked)) return `It ${end} ${when}.`;
  if (end === undefined && new Set(turns.map(({ place }) => place)).size < 2) {
    return game.trouble ?? whyUnsure(lastWords);
  }
  if (!course.format) {
    return `Whatever was typed, it never asked about "${rootOf(shape)}", with which the handout's tree starts.`;
  }
  const never = "Whatever was typed, it never asked a question from the tree file.";
  if (examiner.hasReadTree()) return never;
  return `${never} It may get its tree from elsewhere, such as its source, or want a reply that was not tried.`;
}
