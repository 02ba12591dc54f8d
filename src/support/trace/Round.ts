/**
 * @file A recorded round: all that the game hands to the page. It travels as JSON, which has no
 * pointers, so one part names another by its index in the round's lists.
 */

/** One round of a game. The reading of a file is told in the same way. */
export interface Round {
  /** Its name in the page's menu. */
  readonly title: string;
  /** How many rounds have been played by the end of this one. A reading adds none. */
  readonly number: number;
  /** Whether its last step shows a crash, or the line that broke the tree. */
  readonly isBroken: boolean;
  readonly steps: readonly Step[];
  readonly frames: readonly Frame[];
  readonly excerpts: readonly Excerpt[];
  /** The first is not a real node. It stands for `tree.root`, the field that holds the root. */
  readonly nodes: readonly DrawnNode[];
  readonly links: readonly Link[];
  readonly dialogue: readonly Remark[];
  /** The first lines of the file, if this is a reading. */
  readonly file?: readonly string[];
}

/** What may happen in a step. docs/trace.md says what each means. */
export type StepKind =
  | "call"
  | "start"
  | "talk"
  | "take"
  | "new"
  | "return"
  | "store"
  | "keep"
  | "throw"
  | "catch"
  | "skip"
  | "note"
  | "stop";

/** One moment that the page can show. */
export interface Step {
  readonly kind: StepKind;
  /** What has just happened. */
  sentence: string;
  /** The frame on top of the stack. */
  readonly frame: number;
  /** The line that is running in that frame, if it is known. */
  readonly line?: number;
  /** The node that is made, returned or stored. */
  readonly node?: number;
  /** How many remarks of the dialogue have been made by now, or which line of the file is marked. */
  readonly said: number;
  /** Which version of the tree to show. Each change to the tree makes a new version. */
  readonly version: number;
}

/** One call on the stack. Following `caller` from the top frame gives the whole stack. */
export interface Frame {
  readonly excerpt: number;
  readonly caller?: number;
  /** The node that is `this` in the call, or else the first node that it was given. */
  readonly node?: number;
  /** The number of the file's line that this call took, if it took one. */
  took?: number;
}

/** The source of one function. */
export interface Excerpt {
  /** Such as "QuestionNode.ask". */
  readonly name: string;
  /** The file's name, without its folder. */
  readonly file: string;
  readonly firstLine: number;
  readonly lines: readonly string[];
}

/** A box in the picture. */
export interface DrawnNode {
  /** What it shows, oldest first. It is not in the picture until the first of these. */
  readonly labels: Label[];
  readonly className?: string;
  /** The node that was running when this one was made. While it has no parent, it is drawn there. */
  readonly near?: number;
}

/** What a box shows, from version `since` until its next label. */
export interface Label {
  readonly kind: "root" | "question" | "thing" | "folded" | "missing";
  readonly text: string;
  readonly since: number;
}

/** A parent's pointer to a child, from version `since` up to, but not including, version `until`. */
export interface Link {
  readonly from: number;
  readonly to: number;
  /** The parent's field, such as "yes". */
  readonly name: string;
  /** Which side of its parent it starts from, counting from 0 on the left. */
  index: number;
  readonly since: number;
  until?: number;
}

/** Something that the game said or asked, with the player's answer if there was one. */
export interface Remark {
  readonly text: string;
  readonly isPrompt: boolean;
  answer?: string;
}
