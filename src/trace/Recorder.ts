/** @file Turns what the running code reports into the steps of one round, each with its sentence. */
import { inspect } from "node:util";
import type { BinaryTree } from "../BinaryTree.js";
import { quoted, shortened } from "../text/plainText.js";
import { TreeNode } from "../TreeNode.js";
import { CallStack, type Spot } from "./CallStack.js";
import { layOut } from "./layout.js";
import { hasProbes, removeProbes } from "./probes.js";
import type { Link, Remark, Round, Step } from "./Round.js";
import { observedBy, type Method, type Observer } from "./spies.js";
import { ROOT, TreePicture } from "./TreePicture.js";

/**
 * A method that loops or recurses over a large tree would make the game slow and the round endless.
 * So it does the rest of its work unseen after this many statements without a step, or after this
 * many calls and new nodes without an `ask` or an answer.
 */
const MOST_STATEMENTS = 200;
const MOST_CHORES = 50;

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

/** Records one round. It knows nothing of what the built-in classes do, and says only what it sees. */
export class Recorder implements Observer {
  readonly dialogue: Remark[] = [];
  private readonly steps: Step[] = [];
  private readonly stack = new CallStack();
  private readonly picture: TreePicture;
  /** The statement that ran last. Any change to the tree since the last look was made by it. */
  private spot: Spot = { frame: 0 };
  private handover: Handover | undefined;
  /** Statements since the last step. */
  private statements = 0;
  /** Calls and new nodes since the last `ask` or answer. */
  private chores = 0;
  private lastError: unknown;

  /** The round must be about to start. */
  constructor(tree: BinaryTree) {
    this.picture = new TreePicture(tree);
  }

  /** All that was recorded. Call it once, when the round is over. */
  finish(): Round {
    const { nodes, links } = this.picture;
    const { frames, excerpts } = this.stack;
    const { steps, dialogue } = this;
    layOut(nodes, links);
    return { steps, frames, excerpts, nodes, links, dialogue };
  }

  /** A new frame goes on the stack. Returns false if the call is to run unseen instead. */
  called(method: Method, self: unknown, args: readonly unknown[]): boolean {
    if (method.name === "ask") this.chores = 0;
    if (++this.chores > MOST_CHORES) {
      removeProbes(method.start);
      return false;
    }
    const callers = this.stack.locate();
    this.catchUp();
    if (self instanceof TreeNode) observedBy(undefined, () => this.picture.unfold(self));
    const start = this.stack.push(method, this.picture.idOf(self), callers.at(-1));

    const { name } = this.stack.frameAt(start);
    const on = self instanceof TreeNode ? ` on ${quoted(self.text)}` : "";
    const given = args.find((argument) => argument instanceof TreeNode);
    this.addCalls(callers, `${name}${on}${given ? ` with ${quoted(given.text)}` : ""}`);
    this.spot = start;
    this.addStep("start", `${name} starts${on}, in a new frame on top of the stack.`);
    return true;
  }

  /** The top frame hands its result to its caller. */
  returned(result: unknown): void {
    this.catchUp();
    const { frame, from } = this.stack.pop();
    this.spot = this.spot.frame === frame ? this.stack.startOfReturn(this.spot) : { frame };
    const { name, node } = this.stack.frameAt({ frame });
    const id = this.picture.idOf(result);
    if (id !== undefined && this.handover?.result === result) this.explain("returns it in turn");

    if (from === undefined) {
      this.addStep("return", `${name} returns: the round is over.`);
      return;
    }
    const caller = this.stack.frameAt(from);
    const what =
      id !== undefined && id === node ? `its own node, ${this.nameOf(id)},` : show(result);
    const step = this.addStep("return", `${name} returns ${what} to ${caller.name}.`, id);
    // A node that calls `super.ask` is asking itself, and not a child.
    const asker = this.stack.runningNode() ?? ROOT;
    const parent = name.endsWith(".ask") && node !== asker ? asker : undefined;
    this.handover = { step, result, to: from, parent };
    this.spot = from;
  }

  /** An error passes through many frames on its way out. Only the first gets a step. */
  threw(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    this.catchUp();
    this.stop(error, `An error is thrown here: ${quoted(message)}.`);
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
    if (++this.chores > MOST_CHORES) return;
    this.catchUp(this.stack.locate().at(-1));
    const running = this.stack.frames.findLast((frame) => frame.node !== undefined)?.node;
    const id = this.picture.addNew(node, running ?? ROOT + 1);
    const what = `A new ${node.constructor.name}, ${quoted(node.text)},`;
    this.addStep("new", `${what} is made, and is loose until the tree holds it.`, id);
  }

  /** Runs a call to the dialogue as one step. If it said anything, `describe` gives the sentence. */
  talk<Result>(action: () => Result, describe: (result: Result) => string): Result {
    this.catchUp(this.stack.locate().at(-1));
    const saidBefore = this.dialogue.length;
    try {
      const result = observedBy(undefined, action);
      const remarks = this.dialogue.slice(saidBefore);
      if (remarks.length > 0) this.addStep("talk", describe(result));
      if (remarks.some((remark) => remark.isPrompt)) this.chores = 0;
      return result;
    } catch (error) {
      this.stop(error, "The dialogue breaks off here, so the round is cut short.");
      throw error;
    }
  }

  /** Adds a step for each change that the last statement made to the tree, then moves to `next`. */
  private catchUp(next?: Spot): void {
    if (this.steps.length === 0) return;
    // In a function that has run unseen, no line is marked, since it might be the wrong one.
    if (!hasProbes(this.stack.functionAt(this.spot))) this.spot = { frame: this.spot.frame };
    const changes = observedBy(undefined, () => this.picture.look());
    const result = this.picture.idOf(this.handover?.result);
    for (const link of changes) {
      if (link.to === result) this.explain(`stores it in ${this.fieldOf(link)}`);
      const sentence = `${this.fieldOf(link)} now holds ${this.nameOf(link.to)}`;
      this.addStep("store", `A link changes: ${sentence}.`, link.to);
    }
    if (this.handover?.parent !== undefined && result !== undefined) {
      const link = this.picture.linkBetween(this.handover.parent, result);
      if (link !== undefined) this.addUnchanged(link);
    }
    this.spot = next ?? this.spot;
  }

  /** Adds a step for each of `callers` that has made its call since the last step. */
  private addCalls(callers: readonly Spot[], callee: string): void {
    const lastSeen = this.handover?.to.frame ?? this.steps.at(-1)?.frame;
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
    this.explain(`${isStored ? "stores it in" : "already has it in"} ${this.fieldOf(link)}`);
    const sentence = `${this.fieldOf(link)} holds ${this.nameOf(link.to)}, as it did before`;
    this.addStep("store", `Nothing changes: ${sentence}.`, link.to);
  }

  /** Ends the sentence of the latest return with what the caller did with the result. */
  private explain(fate: string): void {
    if (this.handover === undefined) return;
    this.handover.step.sentence = `${this.handover.step.sentence.slice(0, -1)}, which ${fate}.`;
    this.handover = undefined;
  }

  /** Adds a step for an error, unless it has one already. */
  private stop(error: unknown, sentence: string): void {
    if (error !== this.lastError) this.addStep("stop", sentence);
    this.lastError = error;
  }

  /** Adds a step at the current spot. A result that is still unexplained did not go into the tree. */
  private addStep(kind: Step["kind"], sentence: string, node?: number): Step {
    if (this.handover !== undefined) {
      const code = this.stack.codeAt(this.handover.to);
      const variable = DECLARATION.exec(code)?.[1];
      if (variable !== undefined) this.explain(`keeps it in the variable ${variable}`);
      else if (this.handover.result instanceof TreeNode) {
        this.explain("does not store it in the tree");
      }
      this.handover = undefined;
    }
    const { version } = this.picture;
    const step = { kind, sentence, ...this.spot, node, said: this.dialogue.length, version };
    this.steps.push(step);
    this.statements = 0;
    return step;
  }

  /** What the running code would call the place where `link` starts, such as "this.yes". */
  private fieldOf(link: Link): string {
    if (link.from === ROOT) return "tree.root";
    const field = `this.${link.answer}`;
    const isOwn = this.stack.frameAt(this.spot).node === link.from;
    if (isOwn && this.stack.codeAt(this.spot).includes(field)) return field;
    return `the ${link.answer} side of ${this.nameOf(link.from)}`;
  }

  /** A box's text, to stand in a sentence. */
  private nameOf(id: number): string {
    const { kind, text } = this.picture.nodes[id] ?? { text: "" };
    return kind === "folded" ? "a folded subtree" : quoted(text);
  }
}

/** A result, to stand in a sentence. */
function show(result: unknown): string {
  if (result === undefined) return "nothing";
  if (result instanceof TreeNode) return `the node ${quoted(result.text)}`;
  return shortened(inspect(result, { depth: 0, breakLength: Infinity }), 60);
}
