/** @file One tree, from opening it to saving it. The comforts that every game gets meet here. */
import type { BinaryTree } from "../BinaryTree.js";
import type { Dialogue } from "../Dialogue.js";
import type { Terminal } from "../dialogues/Terminal.js";
import { TreeFileError } from "../formats/TreeFileError.js";
import { Back, GameTerminal, Open, Quit } from "./GameTerminal.js";
import { locate, typedName } from "./locate.js";
import type { OpenFile } from "./OpenFile.js";
import { stderr } from "./output.js";
import type { PlainTerminal } from "./PlainTerminal.js";
import { RecoveryFile } from "./RecoveryFile.js";
import { RoundWatcher } from "./RoundWatcher.js";
import { SavePrompt } from "./SavePrompt.js";
import type { TreeOpener } from "./TreeOpener.js";
import { TreeSnapshot } from "./TreeSnapshot.js";

/** A replay starts at most about this far back, so endless play takes bounded time and memory. */
const MOST_REPLAYED = 10_000;

/** `GuessingGame`, or any class that is made and played like it. */
export type GameClass = new (tree: BinaryTree, dialogue: Dialogue) => { play(): void };

/** What stays the same when the player switches trees. */
export interface Program {
  readonly Game: GameClass;
  readonly newDialogue: (terminal: Terminal) => Dialogue;
  readonly terminal: PlainTerminal;
  readonly opener: TreeOpener;
  /** False for `--no-save`: nothing is asked about saving, and nothing is written. */
  readonly saves: boolean;
}

/** Plays a game on one file. It watches the tree, not the game, so it serves any subclass. */
export class Session {
  private readonly recovery: RecoveryFile;
  /** The tree as it was when play began. */
  private readonly original: TreeSnapshot;
  /** The tree as it was before the recorded answers. */
  private replayFrom: TreeSnapshot;
  /** The tree as it was when the recovery file was last brought up to date. */
  private kept: TreeSnapshot;

  /** Offers to restore an earlier run's lessons, so it may prompt. */
  constructor(
    private readonly program: Program,
    private readonly file: OpenFile,
  ) {
    this.recovery = new RecoveryFile(file);
    if (program.saves) this.recovery.offerEarlier(program.terminal);
    this.original = this.replayFrom = this.kept = new TreeSnapshot(file.tree);
  }

  /** Plays, then offers to save. Returns the player's request if they want another tree next. */
  run(): Open | undefined {
    try {
      const request = this.play();
      this.offerToSave();
      return request;
    } catch (error) {
      this.leaveUnsaved();
      throw error;
    }
  }

  /** Runs the game to its end. After each `back`, a new game replays the answers that remain. */
  private play(): Open | undefined {
    const terminal = new GameTerminal(this.program.terminal, {
      format: this.file.style.format,
      beforePrompt: () => this.keepLessons(),
      whyNotOpen: (name) => {
        const result = this.program.opener.tryToOpen(locate(typedName(name)));
        return result instanceof TreeFileError ? result.message : undefined;
      },
    });
    for (;;) {
      try {
        new this.program.Game(this.file.tree, this.newDialogue(terminal)).play();
        return undefined;
      } catch (error) {
        if (error instanceof Open) return error;
        if (error instanceof Quit) return undefined;
        if (!(error instanceof Back)) throw error;
        this.replayFrom.restore();
      }
    }
  }

  /** The program's dialogue, watched so that `back` and the limits know where each round is. */
  private newDialogue(terminal: GameTerminal): Dialogue {
    return new RoundWatcher(this.program.newDialogue(terminal), this.file, () => {
      if (terminal.startRound() < MOST_REPLAYED) return;
      terminal.forgetAnswers();
      this.replayFrom = new TreeSnapshot(this.file.tree);
    });
  }

  /** Whether there is anything to save. */
  private hasLessons(): boolean {
    return this.program.saves && (this.recovery.isRestored || !this.original.isCurrent());
  }

  /** Brings the recovery file up to date, if the tree has changed since the last prompt. */
  private keepLessons(): void {
    if (!this.program.saves || this.kept.isCurrent()) return;
    if (this.hasLessons()) this.recovery.write();
    else this.recovery.remove();
    this.kept = new TreeSnapshot(this.file.tree);
  }

  /** Asks nothing unless something was learned. */
  private offerToSave(): void {
    this.keepLessons();
    if (!this.hasLessons()) return;
    const { terminal, opener } = this.program;
    new SavePrompt(terminal, this.file, opener.unreadable, this.recovery.isOutdated).run();
    this.recovery.remove();
  }

  /** When nobody is left to ask, leaves the original alone and says where the lessons are. */
  private leaveUnsaved(): void {
    if (!this.hasLessons()) return;
    this.recovery.write();
    stderr.say(
      this.recovery.isBehind
        ? "The latest lessons were not saved, because no recovery file could be written."
        : `Your unsaved lessons are in ${this.recovery.path ?? ""}.\n` +
            "Start the game on this tree again, in a terminal, to restore them.",
    );
  }
}
