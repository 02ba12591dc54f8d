/** @file Turns what the running code reports into steps, each with its sentence. */
import { quoted } from "../text/plainText.js";
import type { TreeNode } from "../../TreeNode.js";
import type { CallStack, Spot } from "./CallStack.js";
import { isNode } from "./nodes.js";
import { hasProbes, removeProbes } from "./probes.js";
import type { Link, Step } from "./Round.js";
import { departures, observedBy, stopObserving, type Method, type Observer } from "./spies.js";
import { show, type Steps } from "./Steps.js";
import { ROOT, type TreePicture } from "./TreePicture.js";

/**
 * A method that loops or recurses over a large tree would make the game slow and the round endless.
 * So it does the rest of its work unseen after this many statements without a step, or after this
 * many calls and new nodes without an answer or a line of the file.
 */
const MOST_STATEMENTS = 200;
const MOST_CHORES = 50;

/** The reading of a file is followed as far as this line. */
export const MOST_LINES = 40;

/** A line such as `const name = this.method(argument);`. The one group is the variable's name. */
const DECLARATION = /^\s*(?:const|let|var) (\w+)[^=]*= [\w.]+\([^()]*\);?\s*$/;

/** A result that has been returned. Only what runs next can show where it goes. */
interface Handover {
  readonly step: Step;
  readonly result: unknown;
  /** Where the caller takes it. */
  readonly to: Spot;
  /** The box whose child was asked, if that is what the call was. */
  readonly parent: number | undefined;
}

/** Records a round, or the reading of a file. It knows nothing of what the built-in classes do. */
export class Recorder implements Observer {
  private readonly stack: CallStack;
  private readonly picture: TreePicture;
  /** The statement that ran last. Any change to the tree since the last look was made by it. */
  private spot: Spot = { frame: 0 };
  private handover: Handover | undefined;
  /** The step of a node whose constructor has yet to set its children. */
  private unfinished: Step | undefined;
  /** Statements since the last step. */
  private statements = 0;
  /** Calls and new nodes since the last answer or line. */
  private chores = 0;
  private lastError: unknown;
  private isFull = false;

  /** For a file, `lines` tells which line was taken last. */
  constructor(
    private readonly steps: Steps,
    private readonly lines?: { readonly number: number },
  ) {
    ({ stack: this.stack, picture: this.picture } = steps);
  }

  /** A new frame goes on the stack. Returns false if the call is to run unseen instead. */
  called(method: Method, self: unknown, args: readonly unknown[]): boolean {
    this.catchUp();
    if (this.isFull || ++this.chores > MOST_CHORES) {
      removeProbes(method.start);
      return false;
    }
    const callers = this.stack.locate();
    if (isNode(self)) observedBy(undefined, () => this.picture.unfold(self));
    const start = this.stack.push(method, this.picture.idOf(self), callers);

    const { name } = this.stack.frameAt(start);
    const on = isNode(self) ? ` on ${quoted(self.text)}` : "";
    const given = args.find(isNode);
    this.addCalls(callers, `${name}${on}${given ? ` with ${quoted(given.text)}` : ""}`);
    this.spot = start;
    this.addStep("start", `${name} starts${on}, in a new frame on top of the stack.`);
    return true;
  }

  /** The top frame hands its result to its caller. */
  returned(result: unknown): void {
    this.catchUp();
    if (this.isFull) return;
    const { frame, from, receiver } = this.stack.pop();
    this.spot = this.spot.frame === frame ? this.stack.startOfReturn(this.spot) : { frame };
    const { name, node } = this.stack.frameAt({ frame });
    if (isNode(result)) observedBy(undefined, () => this.picture.unfold(result));
    const id = this.picture.idOf(result);
    if (id !== undefined && this.handover?.result === result) this.explain("returns it in turn");

    if (from === undefined) {
      const end = this.lines ? ` ${show(result)}: that is the root.` : ": the round is over.";
      this.addStep("return", `${name} returns${end}`, id);
      return;
    }
    const caller = this.stack.frameAt(from);
    const what =
      id !== undefined && id === node ? `its own node, ${this.steps.nameOf(id)},` : show(result);
    const step = this.addStep("return", `${name} returns ${what} to ${caller.name}.`, id);
    if (id !== undefined && !this.lines) this.steps.noteReturn(id, receiver ?? from);
    // A node that calls `super.ask` is asking itself, and not a child.
    const asker = this.stack.runningNode() ?? ROOT;
    const parent = name.endsWith(".ask") && node !== asker ? asker : undefined;
    this.handover = { step, result, to: from, parent };
    this.spot = from;
    if (asker !== ROOT) this.picture.watch(asker);
  }

  /** An error passes through many frames on its way out. Only the first gets a step. */
  threw(error: unknown): void {
    this.catchUp();
    if (this.isFull) return;
    this.stop(error);
    this.spot = this.stack.pop().from ?? this.spot;
  }

  /** Moves on to the next statement. */
  reached(self: unknown): void {
    const spot = this.stack.locate().at(-1) ?? this.spot;
    this.stack.frameAt(spot).node ??= this.picture.idOf(self);
    if (spot.frame !== this.spot.frame || spot.line !== this.spot.line) this.catchUp(spot);
    if (++this.statements > MOST_STATEMENTS) {
      removeProbes(this.stack.functionAt(spot));
      this.statements = 0;
    }
  }

  /** A new node appears, with nothing pointing to it. */
  made(node: TreeNode): void {
    this.catchUp(this.stack.locate().at(-1));
    if (this.isFull || ++this.chores > MOST_CHORES) return;
    const running = this.stack.frames.findLast((frame) => frame.node !== undefined)?.node;
    const id = this.picture.addNew(
      node,
      this.picture.nodes[running ?? -1]?.row ?? this.stack.depth,
    );
    const what = `A new ${node.constructor.name}, ${this.steps.nameOf(id)},`;
    this.unfinished = this.addStep(
      "new",
      `${what} is made, and is loose until the tree holds it.`,
      id,
    );
  }

  /** Runs a call to the dialogue as one step. If it said anything, `describe` gives the sentence. */
  talk(action: () => unknown, describe: (result: unknown) => string): unknown {
    this.catchUp(this.stack.locate().at(-1));
    const saidBefore = this.steps.dialogue.length;
    try {
      const result = observedBy(undefined, action);
      const remarks = this.steps.dialogue.slice(saidBefore);
      if (remarks.length > 0) this.addStep("talk", describe(result));
      if (remarks.some((remark) => remark.isPrompt)) this.chores = 0;
      return result;
    } catch (error) {
      this.stop(error);
      throw error;
    }
  }

  /** Adds a step for each thing that the last statement did, and then moves to `next`. */
  private catchUp(next?: Spot): void {
    const { steps, picture } = this;
    if (steps.list.length === 0 || this.isFull) return;
    // In a function that has run unseen, no line is marked, since it might be the wrong one.
    if (!hasProbes(this.stack.functionAt(this.spot))) this.spot = { frame: this.spot.frame };
    const changes = observedBy(undefined, () => picture.look());
    this.describeJoin();
    for (const link of changes) {
      const field = steps.fieldOf(link, this.spot);
      if (this.handover && picture.holds(link, this.handover.result)) {
        this.explain(`stores it in ${field}`);
      }
      this.addStep(
        "store",
        `A link changes: ${field} now holds ${steps.nameOf(link.to)}.`,
        link.to,
      );
    }
    const { parent = -1, result } = this.handover ?? {};
    const same = picture.linksFrom(parent).find((link) => picture.holds(link, result));
    if (same !== undefined) this.addUnchanged(same);
    if (this.lines && this.lines.number !== steps.line) this.addTaking(this.lines.number);
    this.spot = next ?? this.spot;
  }

  /** Says what the newest node holds, now that its constructor is over. */
  private describeJoin(): void {
    const step = this.unfinished;
    this.unfinished = undefined;
    const children = this.picture
      .linksFrom(step?.node ?? -1)
      .map(({ to }) => this.steps.nameOf(to));
    if (step === undefined || children.length === 0) return;
    step.sentence = step.sentence.replace(/is made, .*$/, () => `joins ${children.join(" and ")}.`);
  }

  /** Adds a step for the lines that were taken. Past `MOST_LINES`, the recording ends. */
  private addTaking(line: number): void {
    const frame = this.stack.frameAt(this.spot);
    this.chores = 0;
    this.isFull = line > MOST_LINES;
    if (this.isFull) {
      this.addStep("skip", "The file goes on in the same way. The rest of it is left out here.");
      stopObserving();
      return;
    }
    this.steps.line = line;
    frame.took = line;
    this.addStep("take", `${frame.name} has taken line ${line} of the file.`);
  }

  /** Adds a step for each of `callers` that has made its call since the last step. */
  private addCalls(callers: readonly Spot[], callee: string): void {
    const lastSeen = this.handover?.to.frame ?? this.steps.list.at(-1)?.frame;
    const first = callers.findIndex(({ frame }) => frame === lastSeen);
    for (const [index, caller] of callers.entries()) {
      if (index < first) continue;
      const next = callers[index + 1];
      const called = next === undefined ? callee : this.stack.frameAt(next).name;
      this.spot = caller;
      this.addStep("call", `${this.stack.frameAt(caller).name} calls ${called}.`);
    }
  }

  /** Storing a child where it already is changes nothing, so only the source can tell if it was. */
  private addUnchanged(link: Link): void {
    const code = this.stack.codeAt(this.spot).replace(/\s|==+/g, "");
    const isStored = code.includes(link.from === ROOT ? ".root=" : `.${link.answer}=`);
    const field = this.steps.fieldOf(link, this.spot);
    this.explain(`${isStored ? "stores it in" : "already has it in"} ${field}`);
    const sentence = `${field} holds ${this.steps.nameOf(link.to)}, as it did before`;
    this.addStep("store", `Nothing changes: ${sentence}.`, link.to);
  }

  /** Ends the sentence of the latest return with what the caller did with the result. */
  private explain(fate: string): void {
    if (this.handover === undefined) return;
    this.handover.step.sentence = `${this.handover.step.sentence.slice(0, -1)}, which ${fate}.`;
    this.handover = undefined;
  }

  /** Adds a step for an error, unless it has one already. */
  private stop(error: unknown): void {
    if (error === this.lastError) return;
    this.lastError = error;
    if (!departures.has(error)) return this.steps.addCrash(error, this.spot);
    this.addStep("stop", "The dialogue breaks off here, so the round is cut short.");
  }

  /** Adds a step at the current spot. A result that is still unexplained did not go into the tree. */
  private addStep(kind: Step["kind"], sentence: string, node?: number): Step {
    if (this.handover !== undefined) {
      const variable = DECLARATION.exec(this.stack.codeAt(this.handover.to))?.[1];
      if (variable !== undefined) this.explain(`keeps it in the variable ${variable}`);
      else if (isNode(this.handover.result) && !this.lines) {
        this.explain("does not store it in the tree");
      }
      this.handover = undefined;
    }
    this.statements = 0;
    return this.steps.add(kind, sentence, this.spot, node);
  }
}
