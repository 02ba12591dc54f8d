/** @file Finds what is wrong with the tree after a round. It blames a line only for what it saw. */
import type { Spot } from "./Frames.js";
import type { Link, Step } from "./Round.js";
import type { Steps } from "./Steps.js";
import { ROOT } from "./TreePicture.js";
import { shown } from "./words.js";

/** The return of a `value` that is no node, such as `undefined`, by the function that first came up with it. */
export interface Blank {
  readonly value: unknown;
  readonly spot: Spot;
  readonly name: string;
}

/** The line that made a link, what it called the link's place, and where a bad value came from. */
export interface Cause {
  readonly spot: Spot;
  readonly field: string;
  readonly blank?: Blank;
}

/** Keeps the evidence as a round is played. Correct code may break a tree for a moment and mend it. */
export class Faults {
  readonly causes = new Map<Link, Cause>();
  /** The line that last dropped each box's node. */
  readonly drops = new Map<number, Spot>();
  /** The boxes of the nodes that were made in this round. */
  readonly made = new Set<number>();

  /** `steps` has the picture that will be judged. */
  constructor(private readonly steps: Steps) {}

  /**
   * A last step that shows a missing child, a loop or a lost lesson, if there is one. A crash cuts
   * work short, so after one only a loop or a bad result counts.
   */
  find(hasCrashed: boolean): Step | undefined {
    const { held, broken } = this.inspect(ROOT);
    for (const link of broken) {
      const cause = this.causes.get(link);
      const isMissing = this.steps.picture.labelOf(link.to).kind === "missing";
      if (cause === undefined || (hasCrashed && isMissing && !cause.blank)) continue;
      return this.blame(link, cause, isMissing ? "A child is missing" : "The tree has a loop");
    }
    return hasCrashed ? undefined : this.findLostLesson(held);
  }

  /** The step for a broken link: at the function that returned no node, or else at the store. */
  private blame(link: Link, { spot, field, blank }: Cause, fault: string): Step {
    if (blank === undefined) {
      const sentence = `${fault}: since this line ran, ${field} holds ${this.steps.textOf(link.to)}.`;
      return this.steps.stepAt(spot, "stop", sentence, link.to);
    }
    const what = blank.value === undefined ? "nothing" : shown(blank.value);
    const sentence = `${fault}: ${blank.name} returned ${what} here, and that was stored in ${field}. It must return a node.`;
    return this.steps.stepAt(blank.spot, "stop", sentence, link.to);
  }

  /** Looks for a new node that nothing ever held, with a new thing that the tree does not have. */
  private findLostLesson(held: ReadonlySet<number>): Step | undefined {
    const { steps } = this;
    const { picture } = steps;
    const known = new Set([...held].map((id) => picture.labelOf(id).text));
    const isNewThing = (id: number): boolean => {
      const { kind, text } = picture.labelOf(id);
      return this.made.has(id) && kind === "thing" && !known.has(text);
    };
    const lost = [...this.made].findLast(
      (id) =>
        !picture.links.some(({ to }) => to === id) && [...this.inspect(id).held].some(isNewThing),
    );
    if (lost === undefined) return undefined;

    const spot = this.drops.get(lost);
    if (spot !== undefined) {
      const sentence = `${steps.textOf(lost)} was returned to this line, and never stored. The lesson is lost.`;
      return steps.stepAt(spot, "stop", sentence, lost);
    }
    // No line was seen to drop it, and the game may have meant to leave it out.
    const sentence = `${steps.textOf(lost)} was made in this round, but the tree does not hold it.`;
    return steps.stepAt({ frame: steps.list.at(-1)?.frame ?? 0 }, "note", sentence, lost);
  }

  /** The boxes beneath `top`, and the links among them that lead to no node or close a loop. */
  private inspect(top: number): { held: Set<number>; broken: Link[] } {
    const { picture } = this.steps;
    const held = new Set<number>();
    const broken: Link[] = [];
    const path: Link[] = [];
    const visit = (id: number): void => {
      held.add(id);
      for (const link of picture.linksFrom(id)) {
        path.push(link);
        if (picture.labelOf(link.to).kind === "missing") broken.push(link);
        if (held.has(link.to)) {
          const loopStart = path.findIndex(({ from }) => from === link.to);
          if (loopStart >= 0) broken.push(newestOf(path.slice(loopStart)));
        } else {
          visit(link.to);
        }
        path.pop();
      }
    };
    visit(top);
    return { held, broken };
  }
}

/** Of the links in a loop, the one that closed it is the newest. */
function newestOf(loop: readonly Link[]): Link {
  return loop.reduce((newest, link) => (link.since > newest.since ? link : newest));
}
