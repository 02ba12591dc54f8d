/** @file One tree, from opening it to saving it. The comforts that every game gets meet here. */
import type { BinaryTree } from "../BinaryTree.js";
import type { Dialogue } from "../Dialogue.js";
import type { Terminal } from "../dialogues/Terminal.js";
import { parse } from "../formats/parse.js";
import { spell } from "../formats/serialise.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { TreeSnapshot } from "../formats/TreeSnapshot.js";
import { Back, GameTerminal, Open, Quit } from "./GameTerminal.js";
import { locate, typedName } from "../files/locate.js";
import type { OpenFile } from "./OpenFile.js";
import { stderr } from "../terminal/output.js";
import type { PlainTerminal } from "../terminal/PlainTerminal.js";
import { RecoveryFile } from "./RecoveryFile.js";
import { RoundWatcher } from "./RoundWatcher.js";
import { SavePrompt } from "./SavePrompt.js";
import type { TreeOpener } from "./TreeOpener.js";

/** A replay starts at most about this far back, so endless play takes bounded time and memory. */
const MOST_REPLAYED = 10_000;

/** `GuessingGame`, or any class that is made and played like it. */
export type GameClass = new (
  tree: BinaryTree,
  dialogue: Dialogue,
) => {
  /** Returns when the player has had enough. */
  play(): void;
};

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
  private watcher: RoundWatcher | undefined;
  /** The tree as it was before the recorded answers, as a file's text. */
  private replayFrom: string;
  /** The tree before the player could change it. Made at the first answer, to keep starts quick. */
  private original: TreeSnapshot | undefined;
  /** The tree as it was when the recovery file was last brought up to date. */
  private kept: TreeSnapshot | undefined;
  private hasLessons: boolean;

  /** Offers to restore an earlier run's lessons, so it may prompt. */
  constructor(
    private readonly program: Program,
    private readonly file: OpenFile,
  ) {
    this.recovery = new RecoveryFile(file);
    if (program.saves) this.recovery.offerEarlier(program.terminal);
    this.hasLessons = this.recovery.isRestored;
    this.replayFrom = this.recovery.isRestored ? spell(file.tree, file.style) : file.text;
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
      beforePrompt: () => {
        if (!this.watcher?.isDescending) this.keepLessons();
      },
      afterAnswer: () => {
        if (this.program.saves) this.kept ??= this.original = new TreeSnapshot(this.file.tree);
      },
      whyNotOpen: (name) => {
        const result = this.program.opener.tryToOpen(locate(typedName(name)));
        return result instanceof TreeFileError ? result.message : undefined;
      },
    });
    for (;;) {
      try {
        this.watcher = this.newDialogue(terminal);
        new this.program.Game(this.file.tree, this.watcher).play();
        return undefined;
      } catch (error) {
        if (error instanceof Open) return error;
        if (error instanceof Quit) return undefined;
        if (!(error instanceof Back)) throw error;
        if (this.watcher?.hasLearned) this.program.terminal.say("That lesson is undone.", "quiet");
        this.file.tree.root = parse(this.replayFrom, "", this.file.formats).tree.root;
      }
    }
  }

  /** The program's dialogue, watched so that `back` and the limits know where each round is. */
  private newDialogue(terminal: GameTerminal): RoundWatcher {
    return new RoundWatcher(this.program.newDialogue(terminal), this.file, () => {
      if (terminal.startRound() < MOST_REPLAYED) return;
      terminal.forgetAnswers();
      this.replayFrom = spell(this.file.tree, this.file.style);
    });
  }

  /** Brings the recovery file up to date, if the tree has changed since the last look. O(n). */
  private keepLessons(): void {
    const { tree } = this.file;
    if (this.kept === undefined || this.kept.matches(tree)) return;
    this.hasLessons = this.recovery.isRestored || !this.original?.matches(tree);
    if (this.hasLessons) this.recovery.write();
    else this.recovery.remove();
    this.kept = new TreeSnapshot(tree);
  }

  /** Asks nothing unless something was learned. */
  private offerToSave(): void {
    this.keepLessons();
    if (!this.hasLessons) return;
    const { terminal, opener } = this.program;
    new SavePrompt(terminal, this.file, opener.unreadable, this.recovery.isOutdated).run();
    this.recovery.remove();
  }

  /** When nobody is left to ask, leaves the original alone and says where the lessons are. */
  private leaveUnsaved(): void {
    this.keepLessons();
    if (!this.hasLessons) return;
    this.recovery.write(); // Again, in case the last write failed or somebody removed the file.
    stderr.say(
      this.recovery.isBehind
        ? "The latest lessons were not saved, because no recovery file could be written."
        : `Your unsaved lessons are in ${this.recovery.path ?? ""}.\n` +
            "Start the game on this tree again, in a terminal, to restore them.",
    );
  }
}
