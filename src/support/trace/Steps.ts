/** @file The steps of one round, with what they refer to: the stack, the picture and the dialogue. */
import { inspect } from "node:util";
import { quoted, shortened } from "../text/plainText.js";
import { CallStack, type Spot } from "./CallStack.js";
import { layOut } from "./layout.js";
import { isNode } from "./nodes.js";
import type { Link, Remark, Round, Step } from "./Round.js";
import { ROOT, TreePicture } from "./TreePicture.js";

/** What a recorder writes down. It also finds the step at which a tree went wrong. */
export class Steps {
  readonly list: Step[] = [];
  readonly dialogue: Remark[] = [];
  readonly stack = new CallStack();
  readonly picture: TreePicture;
  /** How many lines of the file have been taken. */
  line = 0;
  /** True once the last step shows a fault. */
  isBroken = false;
  /** The last place to which a new node was returned. */
  private lastReceiver: { spot: Spot; node: number } | undefined;

  /** While a file is being read, `tree` has no root yet. */
  constructor(tree: { readonly root?: unknown }) {
    this.picture = new TreePicture(tree);
  }

  /** Adds a step at `spot`, with everything else as it is now. */
  add(kind: Step["kind"], sentence: string, spot: Spot, node?: number): Step {
    const said = this.line || this.dialogue.length;
    const step = {
      kind,
      sentence,
      frame: spot.frame,
      line: spot.line,
      node,
      said,
      version: this.picture.version,
    };
    this.list.push(step);
    return step;
  }

  /** Notes where a node was returned to, in case nothing comes of it. */
  noteReturn(node: number, spot: Spot): void {
    if (this.picture.nodes[node]?.since !== 0) this.lastReceiver = { spot, node };
  }

  /** Ends the round at the line that threw `error`, which may be in a function beneath `spot`. */
  addCrash(error: unknown, spot: Spot | undefined): void {
    const message = error instanceof Error ? error.message : String(error);
    let sentence = `An error is thrown here: "${shortened(message, 160)}".`;
    if (message.startsWith("TODO")) sentence = `This is not written yet. ${message}`;
    if (message.includes("call stack")) {
      sentence = "The recursion never ends: this line calls on until the stack overflows.";
    }
    this.add("stop", sentence, this.stack.whereThrown(error, spot));
    this.isBroken = true;
  }

  /** All that was recorded. If the round broke the tree, it ends at the line that did so. */
  finish(): Omit<Round, "title" | "number"> {
    const { list: steps, dialogue, picture } = this;
    if (steps.length > 0 && !["stop", "skip"].includes(steps.at(-1)?.kind ?? "")) this.addFault();
    picture.recount();
    const { nodes, links } = picture;
    const { frames, excerpts } = this.stack;
    const columns = layOut(nodes, links);
    return { steps, frames, excerpts, nodes, links, columns, dialogue, isBroken: this.isBroken };
  }

  /** What the code at `spot` would call the place where `link` starts, such as "this.yes". */
  fieldOf(link: Link, spot: Spot): string {
    if (link.from === ROOT) return "tree.root";
    const field = `this.${link.answer}`;
    const isOwn = this.stack.frameAt(spot).node === link.from;
    if (isOwn && this.stack.codeAt(spot).includes(field)) return field;
    return `the ${link.answer} side of ${this.nameOf(link.from)}`;
  }

  /** A box's text, to stand in a sentence. */
  nameOf(id: number): string {
    const { kind, text } = this.picture.nodes[id] ?? { text: "" };
    if (kind === "missing") return `${shortened(text, 20)}, which is no node`;
    return kind === "folded" ? "a folded subtree" : quoted(text);
  }

  /** Looks for a missing child, a loop, or a new node that came to nothing. */
  private addFault(): void {
    const { picture, lastReceiver } = this;
    const { held, broken } = picture.inspect();
    const cause = this.list.find(({ version }) => version >= (broken?.since ?? Infinity));
    const hasChanged = picture.links.some(({ until }) => until !== undefined);
    if (broken && cause && broken.since > 0) {
      const holds = `${this.fieldOf(broken, cause)} holds ${this.nameOf(broken.to)}`;
      const isMissing = picture.nodes[broken.to]?.kind === "missing";
      const fault = isMissing ? "A child is missing" : "The tree has a loop";
      this.add("stop", `${fault}: since this line ran, ${holds}.`, cause, broken.to);
    } else if (lastReceiver && !held.has(lastReceiver.node) && !hasChanged) {
      const { spot, node } = lastReceiver;
      const sentence = `${this.nameOf(node)} was returned to this line, and never stored. The lesson is lost.`;
      this.add("stop", sentence, spot, node);
    } else {
      return;
    }
    this.isBroken = true;
  }
}

/** A result, to stand in a sentence. */
export function show(result: unknown): string {
  if (result === undefined) return "nothing";
  if (isNode(result)) return `the node ${quoted(result.text)}`;
  return shortened(inspect(result, { depth: 0, breakLength: Infinity }), 60);
}
