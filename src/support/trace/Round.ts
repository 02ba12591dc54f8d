/**
 * @file A recorded round: all that the game hands to the page. It travels as JSON, which has no
 * pointers, so one part names another by its index in the round's lists.
 */

/** One call of `playRound`, from its start to its return. The reading of a file is told in the same way. */
export interface Round {
  /** Its name in the page's menu. */
  readonly title: string;
  /** How many rounds have been played, this one included. */
  readonly number: number;
  /** Whether its last step shows a crash, or the line that broke the tree. */
  readonly isBroken: boolean;
  readonly steps: readonly Step[];
  readonly frames: readonly Frame[];
  readonly excerpts: readonly Excerpt[];
  /** The first is not a real node. It stands for `tree.root`, the field that holds the root. */
  readonly nodes: readonly DrawnNode[];
  readonly links: readonly Link[];
  /** How many boxes the widest row has. */
  readonly columns: number;
  readonly dialogue: readonly Remark[];
  /** The first lines of the file, if this is a reading. */
  readonly file?: readonly string[];
}

/** One moment that the page can show. */
export interface Step {
  readonly kind: "call" | "start" | "talk" | "take" | "new" | "return" | "store" | "stop" | "skip";
  /** What has just happened. */
  sentence: string;
  /** The frame on top of the stack. */
  readonly frame: number;
  /** The line that is running in that frame, if it is known. */
  readonly line?: number;
  /** The node that is made, returned or stored. */
  readonly node?: number;
  /** How many remarks of the dialogue have been made by now, or lines of the file taken. */
  readonly said: number;
  /** Which version of the tree to show. Each change to the tree makes a new version. */
  readonly version: number;
}

/** One call on the stack. Following `caller` from the top frame gives the whole stack. */
export interface Frame {
  /** Such as "QuestionNode.ask". */
  readonly name: string;
  readonly excerpt: number;
  readonly caller?: number;
  /** The node that is `this` in the call. A game's methods have none. */
  node?: number;
  /** The number of the file's line that this call took, if it took one. */
  took?: number;
}

/** The source of one function. */
export interface Excerpt {
  /** The file's name, without its folder. */
  readonly file: string;
  readonly firstLine: number;
  readonly lines: readonly string[];
}

/** A box in the picture. It has one position for the whole round. */
export interface DrawnNode {
  kind: "root" | "question" | "thing" | "folded" | "missing";
  text: string;
  /** The first version of the tree that has this node. */
  readonly since: number;
  readonly className?: string;
  row: number;
  /** The middle of the box: 0 is the picture's left edge, and 1 is its right edge. */
  x: number;
  /** How wide the box may be, as a fraction of the picture's width. */
  width: number;
}

/** A parent's pointer to a child, from version `since` up to, but not including, version `until`. */
export interface Link {
  readonly from: number;
  readonly to: number;
  /** Such as "yes". */
  readonly answer: string;
  /** Which of its parent's children it leads to, counting from 0. */
  readonly index: number;
  readonly since: number;
  until?: number;
}

/** Something that the game said or asked, with the player's answer if there was one. */
export interface Remark {
  readonly text: string;
  readonly isPrompt: boolean;
  answer?: string;
}
