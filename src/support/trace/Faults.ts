/** @file Finds what is wrong with the tree after a round. It blames a line only for what it saw. */
import type { Spot } from "./Frames.js";
import { beneath } from "./page/scenes.js";
import type { Link, Step } from "./Round.js";
import type { Steps } from "./Steps.js";
import { ROOT } from "./TreePicture.js";
import { shown } from "./words.js";

/**
 * A return that does harm if its `value` is stored in the tree. Either that is no node, or a
 * question has handed on its child's result in place of itself.
 */
export interface Slip {
  readonly value: unknown;
  readonly spot: Spot;
  /** The function that first came up with the value, and the box of its node. */
  readonly name: string;
  readonly node: number | undefined;
}

/** The line that made a link, what it called the link's place, and where a bad value came from. */
export interface Cause {
  readonly spot: Spot;
  readonly field: string;
  readonly slip?: Slip;
}

/** The line that did nothing with a node, or only put it in a variable that held the box `before`. */
export interface Drop {
  readonly spot: Spot;
  readonly variable?: string;
  readonly before?: number;
}

/** Keeps the evidence as a round is played. Correct code may break a tree for a moment and mend it. */
export class Faults {
  readonly causes = new Map<Link, Cause>();
  /** For each node, the line that dropped it, unless it has been used since. */
  readonly drops = new Map<unknown, Drop>();
  /** The boxes of the nodes that were made in this round. */
  readonly made = new Set<number>();

  /** `steps` has the picture that will be judged. */
  constructor(private readonly steps: Steps) {}

  /** A last step that shows a broken link or a lost lesson, if there is one. */
  find(hasCrashed: boolean): Step | undefined {
    const links = this.steps.picture.linksNow();
    const held = beneath([ROOT], links);
    for (const link of links.filter(({ from }) => held.has(from))) {
      const cause = this.causes.get(link);
      const blame = cause && this.judge(link, cause, held, hasCrashed);
      if (blame) return blame;
    }
    return hasCrashed ? undefined : this.findLostLesson(held);
  }

  /** The step for `link` if it does harm. A crash cuts work short, so an empty side is then no fault. */
  private judge(
    link: Link,
    { spot, field, slip }: Cause,
    held: ReadonlySet<number>,
    hasCrashed: boolean,
  ): Step | undefined {
    const { steps } = this;
    const stop = (at: Spot, sentence: string): Step => steps.stepAt(at, "stop", sentence, link.to);
    const holds = `since this line ran, ${field} holds ${steps.textOf(link.to)}.`;
    const stored = `here, and that was stored in ${field}.`;

    if (steps.picture.labelOf(link.to).kind === "missing") {
      if (!slip) return hasCrashed ? undefined : stop(spot, `A child is missing: ${holds}`);
      const what = slip.value === undefined ? "nothing" : shown(slip.value);
      const deed = `${slip.name} returned ${what} ${stored}`;
      return stop(slip.spot, `A child is missing: ${deed} It must return a node.`);
    }
    if (slip?.node !== undefined && !held.has(slip.node)) {
      const deed = `${slip.name} returned its child's result ${stored}`;
      return stop(slip.spot, `The tree has lost ${steps.textOf(slip.node)}: ${deed}`);
    }
    // Of the links in a loop, the one that closed it is the newest.
    const older = steps.picture.linksNow().filter(({ since }) => since <= link.since);
    if (!beneath([link.to], older).has(link.from)) return undefined;
    return stop(spot, `The tree has a loop: ${holds}`);
  }

  /** Looks for a new node that nothing ever held, with a thing that the tree has never had. */
  private findLostLesson(held: ReadonlySet<number>): Step | undefined {
    const { steps } = this;
    const { picture } = steps;
    const loose = [...this.made].filter((id) => !picture.links.some(({ to }) => to === id));
    if (loose.length === 0) return undefined;
    const known = picture.textsEverHeld();
    const isNewThing = (id: number): boolean => {
      const { kind, text } = picture.labelOf(id);
      return this.made.has(id) && kind === "thing" && !known.has(text);
    };
    const lost = loose.findLast((id) => [...beneath([id], picture.linksNow())].some(isNewThing));
    if (lost === undefined) return undefined;

    const text = steps.textOf(lost);
    const { spot, variable, before = ROOT } = this.drops.get(picture.valueAt(lost)) ?? {};
    if (spot !== undefined && held.has(before)) {
      const deed = variable
        ? `was put in the variable ${variable} here, but the tree still holds ${steps.textOf(before)}`
        : "was returned to this line, and never stored";
      return steps.stepAt(spot, "stop", `${text} ${deed}. The lesson is lost.`, lost);
    }
    // No line was seen to drop it, and the game may have meant to leave it out.
    const sentence = `${text} was made in this round, but the tree does not hold it.`;
    return steps.stepAt({ frame: steps.list.at(-1)?.frame ?? 0 }, "note", sentence, lost);
  }
}
