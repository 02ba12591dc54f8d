/** @file Turns what the running code reports into steps. It needs no method or field to have a certain name. */
import { Faults, type Handover } from "./Faults.js";
import type { NodeReader } from "./NodeReader.js";
import { Pace } from "./Pace.js";
import type { Remark, Round } from "./Round.js";
import { Steps } from "./Steps.js";
import { thrownIn, type Thrown } from "./Thrown.js";
import type { Change, Tree } from "./TreePicture.js";
import { VariableRoot } from "./VariableRoot.js";
import { runningCall, stackOf, type Call, type Listener } from "./watch/calls.js";
import { aboutError } from "./words.js";

/** An assignment that has just been seen. */
interface Store {
  readonly field: string;
  readonly value: unknown;
}

/**
 * Records a round, or the reading of a file. `Listener` says what each event is. A quiet call, such
 * as a constructor or a method of the dialogue, shows only if it talks or throws.
 */
export class Recorder implements Listener {
  /** How the outermost call ended, once it has. */
  ending: "returned" | "departed" | "crashed" | undefined;
  protected readonly steps: Steps;
  protected readonly pace = new Pace();
  private readonly faults: Faults;
  /** The call whose return is the latest step. The next event shows where its result goes. */
  private handover: Handover | undefined;
  private thrown: Thrown | undefined;
  /** The box of the node that a variable was last given. */
  private lastKept: number | undefined;

  /** Starts in the middle of whatever calls are running. */
  constructor(
    private readonly tree: Tree,
    private readonly reader: NodeReader,
  ) {
    this.steps = new Steps(tree, reader);
    this.faults = new Faults(this.steps);
    for (const call of stackOf(runningCall())) if (!call.isQuiet) this.follow(call);
  }

  /** How many steps there are so far. */
  get stepCount(): number {
    return this.steps.list.length;
  }

  /**
   * All that is recorded so far. If the round has broken the tree, it ends with the line that did.
   * `isOver` is true once the next round has begun.
   */
  snapshot(isOver: boolean = false): Omit<Round, "title" | "number"> {
    const { list, frames, picture, dialogue } = this.steps;
    const hasCrashed = this.ending === "crashed";
    const stack = stackOf(this.ending === "departed" ? this.thrown?.call : runningCall());
    // While a node is still at work, a lesson may yet be stored.
    const isAtWork = !isOver && !hasCrashed && stack.some((call) => this.steps.nodeOf(call));
    const fault = isAtWork ? undefined : this.faults.find(hasCrashed);
    return {
      steps: fault ? [...list, fault] : list,
      frames: frames.list,
      excerpts: frames.excerpts,
      nodes: picture.nodes,
      links: picture.links,
      dialogue,
      isBroken: hasCrashed || fault?.kind === "stop",
    };
  }

  /** Follows the new call if its caller is shown, and its function has not been shown enough. */
  entered(call: Call): void {
    const { caller, isQuiet } = call;
    const isWanted = caller ? !isQuiet && this.pace.shows(caller) : this.isWanted(call);
    if (isWanted && !this.steps.isWalk(call) && this.pace.allows(call)) this.start(call);
    else this.pace.leaveOut(call, false);
  }

  /** Looks for what the last statement did to the tree, even without an assignment. */
  reached(call: Call, line: number): void {
    if (this.pace.shows(call)) this.catchUp(call);
    this.pace.count(call, line);
    this.handover = undefined;
  }

  /** A new node appears, with nothing pointing to it. */
  made(call: Call, value: unknown): void {
    if (!this.reader.isNode(value)) return;
    if (!this.pace.shows(call)) return this.pace.leaveOut(call, true);
    const { steps, faults } = this;
    this.closeGap();
    const near = stackOf(call).findLast((one) => steps.nodeOf(one));
    const id = steps.picture.show(value, near ? steps.frames.frameOf(near).node : this.lastKept);
    faults.made.add(id);
    for (const link of steps.picture.linksFrom(id)) faults.noteCause(call, link);
    steps.addNew(steps.frames.spotIn(call), id);
  }

  /** Opens the node's box now, so that the picture has its child from before the assignment. */
  willStore(call: Call, holder: unknown): void {
    if (!this.pace.shows(call) || !this.reader.isNode(holder)) return;
    this.closeGap();
    this.steps.picture.show(holder);
  }

  /** Adds a step if a child was stored, even if it is the one that was there before. */
  stored(call: Call, value: unknown, field: string, holder: unknown): void {
    if (!this.pace.shows(call)) return this.pace.leaveOut(call, true);
    const { picture, frames } = this.steps;
    this.explain(call, value, `stores it in ${field}`);
    this.faults.drops.delete(value);
    this.willStore(call, holder); // A deep recursion in between may have ended the watch on it.
    const links = picture.linksFrom(picture.idOf(holder) ?? -1);
    const same = links.find(({ to }) => picture.valueAt(to) === value);
    // A field such as `this.lastChild` only remembers a child, and is not drawn.
    const name = this.reader.isNode(holder) && /\.(#?\w+)$/.exec(field)?.[1];
    if (same && name && name !== same.name && this.reader.passOver(name)) return;
    const hasChanged = this.catchUp(call, { field, value });
    if (same && !hasChanged) this.steps.addUnchanged(frames.spotIn(call), field, same.to);
  }

  /** Adds a step when a variable moves to a node of the tree, as in a loop that walks down it. */
  kept(call: Call, value: unknown, variable: string, old: unknown): void {
    if (!this.pace.shows(call)) return;
    const { steps, faults, tree } = this;
    this.explain(call, value, `keeps it in the variable ${variable}`);
    faults.drops.delete(old);
    if (!this.reader.isNode(value)) return;
    const before = steps.picture.idOf(old);
    if (before !== undefined) {
      faults.drops.set(value, { spot: steps.frames.spotIn(call), variable, before });
    }
    if (tree instanceof VariableRoot) {
      tree.kept.set(call, value);
      // A variable that has gone down the tree is not the one that holds its root.
      if (before === undefined || old === tree.root) tree.notice(value, call.depth, false);
    }
    this.catchUp(call);
    this.lastKept = steps.picture.show(value);
    if (steps.list.at(-1)?.node === this.lastKept) return;
    const sentence = `The variable ${variable} now holds ${steps.textOf(this.lastKept)}.`;
    steps.add(steps.frames.spotIn(call), "keep", sentence, this.lastKept);
  }

  /** Notes the line, in case the node was a lesson that nothing else holds. */
  dropped(call: Call, value: unknown): void {
    if (!this.pace.shows(call) || !this.reader.isNode(value)) return;
    const wasReturned = this.explain(call, value, "does nothing with it");
    if (wasReturned) this.faults.drops.set(value, { spot: this.steps.frames.spotIn(call) });
  }

  /** The step for the return itself comes when the call is over. */
  returned(call: Call, value: unknown): void {
    this.explain(call, value, "returns it in turn");
    this.faults.drops.delete(value);
  }

  /** An error that is caught is no fault, so the round goes on. */
  caught(call: Call, error: unknown, line: number): void {
    const thrown = this.threw(call, error);
    if (!this.pace.shows(call) || thrown.isDeparture) return;
    const { steps } = this;
    this.closeGap();
    steps.add(steps.frames.spotIn(thrown.call, thrown.line), "throw", aboutError(error));
    const sentence = `${steps.nameOf(call)} catches the error, and goes on.`;
    steps.add(steps.frames.spotIn(call, line), "catch", sentence);
  }

  /** Returns where `error` began, which is here if it has not been seen before. */
  threw(call: Call, error: unknown): Thrown {
    if (this.thrown === undefined || this.thrown.error !== error) {
      this.thrown = thrownIn(call, error);
    }
    return this.thrown;
  }

  /** Adds the step for a return, or for an error that has come all the way out. */
  left(call: Call): void {
    if (this.pace.follows(call) && !call.hasThrown) this.addReturn(call);
    this.pace.end(call);
    if (call.hasThrown && !call.caller && this.thrown && !this.isOver()) this.stop(this.thrown);
  }

  /** Hears the terminal say or ask something for `call`. */
  talked(call: Call, remark: Remark): void {
    this.reveal(call);
    if (remark.isPrompt) for (const one of stackOf(call)) this.faults.askers.add(one);
    this.steps.addRemark(this.steps.frames.spotIn(call), remark);
  }

  /** Hears that the latest prompt has its answer. */
  answered(): void {
    this.steps.addAnswer();
    this.pace.refresh();
  }

  /** Hears that the terminal has thrown `error` at `call`. It may have come from somebody's code. */
  departed(call: Call, error: unknown): void {
    if (this.thrown?.error === error) return;
    this.thrown = { error, call, line: call.line, isDeparture: true };
  }

  /** Whether to follow a `call` that has no caller. */
  protected isWanted(call: Call): boolean {
    return !call.isQuiet && !this.isOver();
  }

  /** What a program does after its game, such as trying out a save, is no part of a round. */
  private isOver(): boolean {
    return this.ending !== undefined && !(this.tree instanceof VariableRoot);
  }

  /** Adds the last step, at the line that threw an error. */
  protected stop({ error, call, line, isDeparture }: Thrown): void {
    this.closeGap();
    const sentence = isDeparture ? "No answer comes, so the game stops here." : aboutError(error);
    this.steps.add(this.steps.frames.spotIn(call, line), "stop", sentence);
    this.ending = isDeparture ? "departed" : "crashed";
  }

  /** Shows the calls that have led to `top`, which is about to do something that is never left out. */
  protected reveal(top: Call): void {
    const stack = stackOf(top);
    for (const call of stack) if (!call.isQuiet && !this.pace.follows(call)) this.start(call);
    const quiet = stack.find((call) => call.isQuiet);
    const shown = quiet ? quiet.caller : top;
    if (shown) this.catchUp(shown);
    if (shown && quiet && !this.steps.frames.has(quiet)) this.steps.addCall(shown, quiet);
  }

  /** Adds the step in which `call` hands its result to its caller. */
  private addReturn(call: Call): void {
    const { steps } = this;
    const { result } = call;
    this.catchUp(call);
    if (this.reader.isNode(result)) steps.picture.show(result);
    steps.addReturn(call);
    this.handover = { call, slip: this.faults.slipOf(call) };
    if (call.caller === undefined) this.ending = "returned";
  }

  /** Adds the steps for a call and its start, and follows it from here on. */
  private start(call: Call): void {
    const { caller } = call;
    const node = this.steps.nodeOf(call);
    if (caller && node && this.tree instanceof VariableRoot) {
      this.tree.notice(node, caller.depth, true);
    }
    if (caller) this.catchUp(caller);
    this.follow(call);
    if (caller) this.steps.addCall(caller, call);
    this.steps.addStart(call);
  }

  /** Puts the node of `call` in the picture, and has each of its events count. */
  private follow(call: Call): void {
    const node = this.steps.nodeOf(call);
    if (node) this.steps.picture.show(node);
    this.pace.start(call);
  }

  /** Adds a step for each change that the running line of `call` has made. True if there were any. */
  protected catchUp(call: Call, store?: Store): boolean {
    const { picture, frames } = this.steps;
    this.closeGap();
    const changes = picture.look(call.caller === undefined);
    for (const change of changes) {
      const field = store && this.isMadeBy(store, change, changes.length) ? store.field : undefined;
      if (change.kind === "linked") this.faults.noteCause(call, change.link, field);
      this.steps.addChange(frames.spotIn(call), change, field);
    }
    return changes.length > 0;
  }

  /** Whether `store` made `change`, which is one of `count` changes that were found after it. */
  private isMadeBy(store: Store, change: Change, count: number): boolean {
    const { picture } = this.steps;
    if (change.kind === "text") return store.value === picture.labelOf(change.box).text;
    if (change.kind === "cut") return count === 1;
    return Object.is(store.value, picture.valueAt(change.link.to));
  }

  /** Adds a step for the work that has been left out, if any has, and shows what it did. */
  private closeGap(): void {
    const gap = this.pace.takeGap();
    if (gap === undefined) return;
    if (gap.mayHaveChanged) this.steps.picture.resurvey();
    else this.steps.picture.look(true);
    this.steps.addGap(gap);
  }

  /** If `value` has just been returned to `call`, ends that step's sentence with its `fate`. */
  private explain(call: Call, value: unknown, fate: string): boolean {
    const { handover } = this;
    this.handover = undefined;
    if (handover?.call.caller !== call || !Object.is(handover.call.result, value)) return false;
    this.faults.handed.set(call, handover);
    this.steps.setFate(fate);
    return true;
  }
}
