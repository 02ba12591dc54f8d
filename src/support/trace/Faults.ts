/** @file Finds what is wrong with the tree after a round. It blames a line only for what it saw. */
import type { Spot } from "./Frames.js";
import { beneath } from "./page/scenes.js";
import type { Link, Step } from "./Round.js";
import type { Steps } from "./Steps.js";
import { ROOT } from "./TreePicture.js";
import type { Call } from "./watch/calls.js";
import { shown } from "./words.js";

/**
 * A return that does harm if its `value` is stored in the tree. Either that is no node, or a
 * question has handed on its child's result in place of itself.
 */
interface Slip {
  readonly value: unknown;
  readonly spot: Spot;
  /** The function that first came up with the value, and the box of its node. */
  readonly name: string;
  readonly node: number | undefined;
}

/** A call that has returned, and the return to blame if its result should do harm. */
export interface Handover {
  readonly call: Call;
  readonly slip: Slip | undefined;
}

/** The line that made a link, what it called the link's place, and where a bad value came from. */
interface Cause {
  readonly spot: Spot;
  readonly field: string;
  readonly slip?: Slip;
}

/** The line that did nothing with a node, or only put it in a variable that held the box `before`. */
interface Drop {
  readonly spot: Spot;
  readonly variable?: string;
  readonly before?: number;
}

/** Keeps the evidence as a round is played. Correct code may break a tree for a moment and mend it. */
export class Faults {
  /** For each call, the last result that it was handed and used. */
  readonly handed = new WeakMap<Call, Handover>();
  /** The calls that have asked the player something, by themselves or through others. */
  readonly askers = new WeakSet<Call>();
  /** For each node, the line that dropped it, unless it has been used since. */
  readonly drops = new Map<unknown, Drop>();
  /** The boxes of the nodes that were made in this round. */
  readonly made = new Set<number>();
  private readonly causes = new Map<Link, Cause>();

  /** `steps` has the picture that will be judged. */
  constructor(private readonly steps: Steps) {}

  /** Notes that the running line of `call` has made `link`. */
  noteCause(call: Call, link: Link, field: string = this.steps.sideOf(link)): void {
    const { slip } = this.handedTo(call, this.steps.picture.valueAt(link.to)) ?? {};
    this.causes.set(link, { spot: this.steps.frames.spotIn(call), field, slip });
  }

  /** The slip behind the result of `call`, if there is one. It may be that of a call further in. */
  slipOf(call: Call): Slip | undefined {
    const { steps } = this;
    const { result: value } = call;
    const inner = this.handedTo(call, value);
    if (inner?.slip) return inner.slip;
    const { node } = steps.frames.frameOf(call);
    const slip = { value, spot: steps.frames.spotIn(call), name: steps.nameOf(call), node };
    if (!steps.reader.isNode(value)) return slip;
    // Code that prunes a tree hands on a child's result too, but its child asks nothing.
    if (inner === undefined || !this.askers.has(inner.call)) return undefined;
    const { node: child } = steps.frames.frameOf(inner.call);
    const isChild = steps.picture.links.some(({ from, to }) => from === node && to === child);
    return isChild && steps.picture.linksFrom(node ?? -1).length > 1 ? slip : undefined;
  }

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

  /** The return that gave `value` to `call`, if that is the last result it used. */
  private handedTo(call: Call, value: unknown): Handover | undefined {
    const handover = this.handed.get(call);
    return Object.is(handover?.call.result, value) ? handover : undefined;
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
    const hasReplaced = steps.picture.links.some(({ until }) => until === link.since);
    if (hasReplaced && slip?.node !== undefined && !held.has(slip.node)) {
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
