/** @file One tree, from opening it to saving it. Adds saving, recovery and `back` to a game. */
import type { BinaryTree } from "../../BinaryTree.js";
import type { Dialogue } from "../../Dialogue.js";
import { stderr } from "../terminal/output.js";
import type { PlainTerminal } from "../terminal/PlainTerminal.js";
import type { Course } from "./courses.js";
import type { GameClass } from "./extensions.js";
import { GameTerminal, Open, Quit } from "./GameTerminal.js";
import { History } from "./History.js";
import { LessonGuard } from "./LessonGuard.js";
import { fingerprintOf, type OpenFile } from "./OpenFile.js";
import { RecoveryFile } from "./RecoveryFile.js";
import { ReturnCheck } from "./ReturnCheck.js";
import { SavePrompt } from "./SavePrompt.js";
import type { TreeOpener } from "./TreeOpener.js";

/** What stays the same when the player switches trees. */
export interface Program {
  readonly Game: GameClass;
  readonly course: Course;
  /** Wraps the course's wording in whatever the program and its options add. */
  readonly decorate: (wording: Dialogue) => Dialogue;
  readonly terminal: PlainTerminal;
  readonly opener: TreeOpener;
  /** False for `--no-save`: nothing is asked about saving, and nothing is written. */
  readonly saves: boolean;
  /** What `--trace` adds. It has a watcher for each game, and is told of each prompt and of the end. */
  readonly trace?: {
    watcherFor(tree: BinaryTree, dialogue: Dialogue, isReplay: boolean): Watcher;
    show(watcher: Watcher): void;
    update(): void;
    finish(): void;
  };
}

/** Follows one game for `--trace`, and changes nothing that the game says or does. */
interface Watcher {
  record<Result>(action: () => Result): Result;
}

/** Plays a game on one file. It watches the tree, not the game, so it serves any subclass. */
export class Session {
  private readonly recovery: RecoveryFile;
  private readonly history: History;
  /** The fingerprint of the tree as it was read. It is worked out when first needed. */
  private original: string | undefined;

  /** Offers to restore an earlier run's lessons, so it may prompt. */
  constructor(
    private readonly program: Program,
    private readonly file: OpenFile,
  ) {
    this.recovery = new RecoveryFile(file);
    if (program.saves) this.recovery.offerEarlier(program.terminal);
    this.history = new History(
      this.recovery.restoredTree() ?? file.tree,
      (tree) => fingerprintOf(file.textOf(tree)),
      (text) => program.terminal.say(text, "quiet"),
    );
  }

  /** Plays, then offers to save. Returns the player's request if they want another tree next. */
  run(): Open | undefined {
    try {
      const request = this.playToEnd();
      this.offerToSave();
      return request;
    } catch (error) {
      this.leaveUnsaved();
      throw error;
    }
  }

  /** Makes a game on `tree`, with the course's wording on a terminal that obeys commands. */
  private makeGame(tree: BinaryTree): InstanceType<GameClass> {
    const { Game, course, decorate, opener, trace } = this.program;
    const terminal = new GameTerminal(this.program.terminal, this.history, {
      file: this.file,
      beforePrompt: () => {
        if (this.history.hasAnswers && !guard.isDescending) this.keepLessons();
        if (watcher) trace?.show(watcher);
        if (this.program.terminal.isKeyboard || !guard.isDescending) trace?.update();
      },
      whyNotOpen: (name) => opener.whyNotOpen(name),
    });
    const wording = new course.Wording(terminal);
    const check = new ReturnCheck(tree);
    const guard: LessonGuard = new LessonGuard(
      decorate(wording),
      tree,
      this.file,
      this.history,
      check,
    );
    const watcher = trace?.watcherFor(tree, guard, !this.history.isPlaying);
    const watched = <Result>(action: () => Result): Result =>
      watcher ? watcher.record(action) : action();
    const game = watched(() => new Game(tree, guard));
    check.watch(game);
    const play = (): void => {
      try {
        watched(() => game.play());
      } finally {
        check.finish(); // If the tree is broken, its error says more than any crash that followed.
      }
    };
    return { play };
  }

  /** Returns when the game ends or the player leaves it. */
  private playToEnd(): Open | undefined {
    try {
      this.history.play(
        (tree) => this.makeGame(tree),
        () => this.recovery.restoredTree() ?? this.file.reread(),
      );
      return undefined;
    } catch (error) {
      if (!(error instanceof Quit)) throw error;
      return error instanceof Open ? error : undefined;
    } finally {
      this.program.trace?.finish();
    }
  }

  /** Brings the recovery file up to date. True if there is anything to save. O(n). */
  private keepLessons(): boolean {
    if (!this.program.saves) return false;
    const text = this.file.textOf(this.history.tree);
    if (this.original === undefined) {
      const isAsOnDisk = this.file.bytes.equals(Buffer.from(text)); // If so, no need to read it again.
      this.original = fingerprintOf(isAsOnDisk ? text : this.file.textOf(this.file.reread()));
    }
    const hasLessons = this.recovery.isRestored || fingerprintOf(text) !== this.original;
    if (hasLessons) this.recovery.keep(text);
    else this.recovery.remove();
    return hasLessons;
  }

  /** Asks nothing unless the tree has changed. */
  private offerToSave(): void {
    if (!this.keepLessons()) return;
    const { terminal, opener } = this.program;
    new SavePrompt(terminal, this.file, opener.unreadable, this.recovery.isOutdated).run(
      this.history.tree,
    );
    this.recovery.remove();
  }

  /** When nobody is left to ask, leaves the original alone and says where the lessons are. */
  private leaveUnsaved(): void {
    if (!this.history.hasAnswers && !this.recovery.isRestored) return;
    try {
      if (!this.keepLessons()) return;
    } catch {
      // A tree that the game has broken cannot be written. Earlier lessons are on disk already.
      if (this.recovery.path === undefined) return;
    }
    stderr.tell(
      this.recovery.isBehind
        ? "The latest lessons were not saved, because no recovery file could be written."
        : `Your unsaved lessons are in ${this.recovery.path ?? ""}.\n` +
            "Start the game on this tree again, in a terminal, to restore them.",
    );
  }
}
