/** @file What has been found out, by trial, about how one program talks. */
import { withoutAccents } from "../../../support/text/names.js";
import type { Options } from "./replies.js";
import type { Screen, Sentence } from "./Screen.js";
import type { Errand } from "./smallTalk.js";

/** What the grader is trying to do with a reply. */
export type Aim = Errand | "question" | "guess" | "lesson";

/** One prompt, and the line typed in reply. */
export interface Turn {
  readonly screen: Screen;
  readonly request: Sentence;
  readonly wording: string;
  readonly aim: Aim;
  /** The same in every game that comes to this point with this aim. */
  readonly place: string;
  readonly options: Options;
  /** The option that was taken, and the line that it came to. */
  readonly reply: string;
  readonly typed: string;
  /** Whether the reply is known to be right. If not, what follows may be the grader's fault. */
  readonly isSure: boolean;
}

/** One program's habits. Every game that is played with it reads them. */
export class Habits {
  /** The reply for each place in a conversation, where it is not left to the wording. */
  replies = new Map<string, string>();
  /** The places whose reply has been seen to work. */
  readonly proven = new Set<string>();
  /** The latest reply that worked at each request, by its frame. It is the first to try elsewhere. */
  readonly worked = new Map<string, string>();
  /** The requests that come outside a round. They are never a question, or a part of a lesson. */
  readonly smallTalk = new Set<string>();
  /** The spellings of yes and no that it has suggested before its first guess. */
  readonly suggested = new Set<string>();
  /** The frames of the sentences that follow its prompts, such as "Your reply:". */
  labels: readonly string[] = [];
  /** The ending of a screen that shows the tree before a round, and so only looks like its start. */
  display: string | undefined;

  private readonly refused = new Set<string>();

  /** A value that changes whenever a game might go differently. */
  summary(): unknown {
    const sizes = [this.proven, this.suggested, this.refused].map(({ size }) => size);
    return [[...this.replies], [...this.worked], sizes, this.labels];
  }

  /** Notes ways to type yes and no that the program has named or taken. */
  suggest(spellings: readonly string[]): void {
    for (const spelling of spellings) {
      this.suggested.add(spelling);
      // A program may print "sí" and yet compare the reply with "si".
      this.suggested.add(withoutAccents(spelling));
    }
  }

  /** Notes that a reply only brought the same prompt back. It is not typed there again. */
  refuse({ place, reply }: Turn): void {
    this.refused.add(`${place} ${reply}`);
  }

  /** Whether `refuse` has noted this reply at this place. */
  hasRefused(place: string, reply: string): boolean {
    return this.refused.has(`${place} ${reply}`);
  }

  /** Keeps the replies of these turns for every later game. */
  prove(turns: readonly Turn[]): void {
    for (const { place, reply, aim, request } of turns) {
      if (this.hasRefused(place, reply)) continue;
      this.replies.set(place, reply);
      this.proven.add(place);
      if (aim === "open" || aim === "again") this.worked.set(request.frame, reply);
      if (aim === "open" || aim === "again" || aim === "leave") this.smallTalk.add(request.frame);
    }
  }
}
