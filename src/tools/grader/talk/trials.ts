/**
 * @file Tries other replies, a game for each, until a goal is met. A prompt's wording only decides
 * which reply comes first. Trying must never excuse a fault, so yes and no are never swapped at a
 * question, and a goal that is met only by answering "Play again?" the wrong way round needs a look.
 */
import type { Aim, Habits, Turn } from "./Habits.js";

/** Where a reply is known to work, only this many others are tried, and only after the rest. */
const MOST_SECOND_THOUGHTS = 4;

/** How near a game came to a goal, and the turns that had a part in that. */
export interface Progress {
  readonly score: number;
  readonly turns: readonly Turn[];
}

/** Something that a program does only when its prompts get the right replies. */
export interface Goal {
  /** The replies that are sought for its sake. */
  readonly aims: readonly Aim[];
  /** Whether a reply that has met an earlier goal may be what stands in the way of this one. */
  readonly doubtsEarlier?: boolean;
  readonly fullScore: number;
  /** Plays with the present habits. */
  measure(): Promise<Progress>;
}

/** A set of replies to try. Its cost grows with each step away from the likeliest ones. */
interface Trial {
  readonly replies: Map<string, string>;
  readonly cost: number;
}

/**
 * Leaves `habits` with the replies that came nearest to `goal`, in at most `mostTrials` more games.
 * A change is kept only if it scores higher and spoils none of the goals in `met`.
 */
export async function pursue(
  goal: Goal,
  habits: Habits,
  mostTrials: number,
  met: readonly Goal[],
): Promise<Progress> {
  // The first game may teach a spelling, with which the second goes more smoothly.
  await goal.measure();
  let best = await goal.measure();
  let kept = habits.replies;
  let visited = new Set<string>();
  let queue = variations({ replies: kept, cost: 0 }, best, visited);
  try {
    for (let count = 0; count < mostTrials && best.score < goal.fullScore; count++) {
      const trial = queue.sort((a, b) => a.cost - b.cost).shift();
      if (trial === undefined) break;
      habits.replies = trial.replies;
      const progress = await goal.measure();
      if (progress.score > best.score && !(await spoilsAny(trial))) {
        [best, kept, visited] = [progress, trial.replies, new Set()];
        queue = variations({ replies: kept, cost: 0 }, best, visited);
      } else {
        queue.push(...variations(trial, progress, visited));
      }
    }
  } finally {
    habits.replies = kept;
  }
  return best;

  /** `base` with one reply changed, at each step from prompt to prompt that no trial has taken yet. */
  function variations(base: Trial, { turns }: Progress, steps: Set<string>): Trial[] {
    const taken = turns.filter(({ place, reply }) => !habits.hasRefused(place, reply));
    const fresh = taken.filter(({ aim, place }, i) => {
      const step = aim === "question" ? aim : `${taken[i - 1]?.place ?? ""} to ${place}`;
      const isOpen = goal.aims.includes(aim) || (goal.doubtsEarlier && habits.proven.has(place));
      return isOpen && !steps.has(step) && steps.add(step);
    });
    // What comes after a wrong reply is beside the point, so the earlier prompts are cheaper.
    const unproven = fresh.filter(({ place }) => !habits.proven.has(place));
    return fresh.flatMap((turn) => {
      const order = unproven.indexOf(turn);
      const others = turn.options.replies.filter(
        (other) => other !== turn.reply && !habits.hasRefused(turn.place, other),
      );
      const cost = base.cost + (order < 0 ? 3 : 1 + order / 2) + Number(turn.aim === "guess");
      return others.slice(0, order < 0 ? MOST_SECOND_THOUGHTS : undefined).map((other, rank) => ({
        replies: new Map(base.replies).set(turn.place, other),
        cost: cost + rank,
      }));
    });
  }

  /** Only a change to a proven reply can spoil a goal that was met. */
  async function spoilsAny({ replies }: Trial): Promise<boolean> {
    if ([...habits.proven].every((place) => replies.get(place) === kept.get(place))) return false;
    for (const earlier of met) {
      if ((await earlier.measure()).score < earlier.fullScore) return true;
    }
    return false;
  }
}
