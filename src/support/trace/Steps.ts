/** @file Writes down the steps of one round. Each kind of step is worded here, from plain facts. */
import { quoted } from "../text/plainText.js";
import { Frames, type Spot } from "./Frames.js";
import type { NodeReader } from "./NodeReader.js";
import { MOST_TIMES, type Gap } from "./Pace.js";
import type { Link, Remark, Step, StepKind } from "./Round.js";
import { ROOT, TreePicture, type Change, type Tree } from "./TreePicture.js";
import { VariableRoot } from "./VariableRoot.js";
import type { Call } from "./watch/calls.js";
import { aboutRemarks, listed, shown } from "./words.js";

/** The steps, with what they refer to: the frames, the picture and the dialogue. */
export class Steps {
  readonly list: Step[] = [];
  readonly dialogue: Remark[] = [];
  readonly frames = new Frames((call) => this.picture.idOf(this.nodeOf(call)));
  /** In a reading, the line of the file that is marked. */
  fileLine: number | undefined;
  /** The remarks that the latest talk step is about. */
  private remarks: Remark[] = [];
  private drawn: TreePicture | undefined;

  /** Nothing is looked at yet. */
  constructor(
    private readonly tree: Tree,
    readonly reader: NodeReader,
  ) {}

  /** It is made when it is first needed, so it starts from whatever a game's constructor leaves. */
  get picture(): TreePicture {
    const title = this.tree instanceof VariableRoot ? "the tree" : "tree.root";
    return (this.drawn ??= new TreePicture(this.tree, title, this.reader));
  }

  /** A step at `spot`, with everything else as it is now. It is not added to the list. */
  stepAt(spot: Spot, kind: StepKind, sentence: string, node?: number): Step {
    const said = this.fileLine ?? this.dialogue.length;
    const { frame, line } = spot;
    return { kind, sentence, frame, line, node, said, version: this.picture.version };
  }

  /** Adds a step at `spot`. */
  add(spot: Spot, kind: StepKind, sentence: string, node?: number): void {
    this.list.push(this.stepAt(spot, kind, sentence, node));
  }

  /** Adds the step in which the caller makes `call`. */
  addCall(caller: Call, call: Call): void {
    const sentence = `${this.nameOf(caller)} calls ${this.nameOf(call)}${this.subjectOf(call)}.`;
    this.add(this.frames.spotIn(caller), "call", sentence);
  }

  /** Adds the step in which `call` gets its frame. */
  addStart(call: Call): void {
    const { name, firstLine } = this.frames.excerptOf(call);
    const sentence = `${name} starts${this.subjectOf(call)}, in a new frame on top of the stack.`;
    this.add(this.frames.spotIn(call, firstLine), "start", sentence);
  }

  /** Adds the step in which `call` returns. */
  addReturn(call: Call): void {
    const { caller, result } = call;
    const id = this.reader.isNode(result) ? this.picture.idOf(result) : undefined;
    let what = result === undefined ? "nothing" : shown(result);
    if (id !== undefined) {
      const isOwn = result === call.values[0];
      what = isOwn ? `its own node, ${this.textOf(id)},` : `the node ${this.textOf(id)}`;
    }
    const to = caller === undefined ? "" : ` to ${this.nameOf(caller)}`;
    this.add(this.frames.spotIn(call), "return", `${this.nameOf(call)} returns ${what}${to}.`, id);
  }

  /** If the latest step is a return, ends its sentence with where the result goes. */
  setFate(fate: string): void {
    const last = this.list.at(-1);
    if (last?.kind === "return") {
      last.sentence = last.sentence.replace(/,?\.$/, () => `, which ${fate}.`);
    }
  }

  /** Adds the step in which the node of the box `id` is made. */
  addNew(spot: Spot, id: number): void {
    const children = this.picture.linksFrom(id).map(({ to }) => this.textOf(to));
    const what = `A new ${this.picture.nodes[id]?.className ?? "node"}, ${this.textOf(id)},`;
    const deed =
      children.length > 0
        ? `joins ${listed(children)}`
        : "is made, and is loose until the tree holds it";
    this.add(spot, "new", `${what} ${deed}.`, id);
  }

  /** Adds the step for `change`. If an assignment was seen to make it, `field` is as written there. */
  addChange(spot: Spot, change: Change, field?: string): void {
    if (change.kind === "text") {
      const { box, before } = change;
      const sentence = `${field ?? "it"} was ${quoted(before)}, and is now ${this.textOf(box)}`;
      return this.add(spot, "store", `A node's text changes: ${sentence}.`, box);
    }
    const { link } = change;
    if (link.from === ROOT && this.tree instanceof VariableRoot) {
      const sentence = `From here on, ${this.textOf(link.to)} is drawn as the root of the tree.`;
      return this.add(spot, "keep", sentence, link.to);
    }
    const held = change.kind === "cut" ? "no node" : this.textOf(link.to);
    const sentence = `A link changes: ${field ?? this.sideOf(link)} now holds ${held}.`;
    this.add(spot, "store", sentence, change.kind === "cut" ? link.from : link.to);
  }

  /** Adds the step in which `field` is given the child that it had already. */
  addUnchanged(spot: Spot, field: string, id: number): void {
    const sentence = `Nothing changes: ${field} holds ${this.textOf(id)}, as it did before.`;
    this.add(spot, "store", sentence, id);
  }

  /** Adds the step that stands for `gap`. Two in a row become one. */
  addGap({ call, line, callee }: Gap): void {
    let what = `This line has run ${MOST_TIMES} times. The rest of its work is`;
    if (callee && this.isWalk(callee)) {
      what = `${this.nameOf(callee)} visits every node. That is`;
    } else if (callee) {
      what = `${this.nameOf(callee)} has been shown ${MOST_TIMES} times. Its next calls are`;
    }
    if (this.list.at(-1)?.kind === "skip") this.list.pop();
    this.add(this.frames.spotIn(call, line), "skip", `${what} left out.`);
  }

  /** Adds a step for `remark`. All that one line says and asks in a row is one step. */
  addRemark(spot: Spot, remark: Remark): void {
    const last = this.list.at(-1);
    const isSameLine =
      last?.kind === "talk" && last.frame === spot.frame && last.line === spot.line;
    if (isSameLine) this.list.pop();
    this.remarks = isSameLine ? [...this.remarks, remark] : [remark];
    this.dialogue.push(remark);
    this.add(spot, "talk", aboutRemarks(this.remarks));
  }

  /** Words the latest talk step again, now that the player has answered. */
  addAnswer(): void {
    const step = this.list.findLast(({ kind }) => kind === "talk");
    if (step) step.sentence = aboutRemarks(this.remarks);
  }

  /** The node that `call` works on: its `this`, or else the first node that it was given. */
  nodeOf(call: Call): object | undefined {
    return call.values.find((value) => this.reader.isNode(value));
  }

  /** Whether `call` is the tree's own `walk`. Its many steps would hide those of the code that asked. */
  isWalk(call: Call): boolean {
    return call.values[0] === this.tree && this.nameOf(call) === "BinaryTree.walk";
  }

  /** The name of the function that `call` runs. */
  nameOf(call: Call): string {
    return this.frames.excerptOf(call).name;
  }

  /** A box's text, to stand in a sentence. */
  textOf(id: number): string {
    const { kind, text } = this.picture.labelOf(id);
    if (kind === "missing") return `${text}, which is no node`;
    return quoted(this.reader.textOf(this.picture.valueAt(id) as object));
  }

  /** Where `link` starts, in words. */
  sideOf(link: Link): string {
    return link.from === ROOT ? "tree.root" : `the ${link.name} side of ${this.textOf(link.from)}`;
  }

  /** The words for the nodes that `call` is made on and with, such as ` on "owl"`. */
  private subjectOf({ values: [self, ...parameters] }: Call): string {
    const given = parameters.find((value) => this.reader.isNode(value));
    const on = this.reader.isNode(self) ? ` on ${quoted(this.reader.textOf(self))}` : "";
    return given === undefined ? on : `${on} with ${quoted(this.reader.textOf(given))}`;
  }
}
