/** @file `--trace`: keeps a page up to date with the rounds that are played. Start reading here. */
import { isatty } from "node:tty";
import { attempt } from "../files/failures.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { stderr } from "../terminal/output.js";
import { counted } from "../text/plainText.js";
import type { Dialogue } from "../../Dialogue.js";
import { GameWatcher } from "./GameWatcher.js";
import { NodeReader } from "./NodeReader.js";
import { PageFile } from "./PageFile.js";
import { pageFor } from "./pageHtml.js";
import { Reading } from "./Reading.js";
import type { Round } from "./Round.js";
import type { Tree } from "./TreePicture.js";
import { listen } from "./watch/calls.js";

/** For a script, the page of a round with more steps than this is not written at every prompt. */
const MANY_STEPS = 1000;

/** One page, for all the games of one run of the program. */
export class Trace {
  private readonly file: PageFile;
  /** The watcher of the game that the player is really playing, as opposed to a replay. */
  private watcher: GameWatcher | undefined;
  /** The reading of each file. If the latest went wrong, the page ends with it. */
  private readings: Round[] = [];
  private hasWritten = false;

  /** Throws now, before play starts, if the page cannot be written. An old page is kept for now. */
  constructor(filename: string) {
    this.file = new PageFile(filename, pageFor([]).html);
  }

  /** Runs `open`, and records how a format reads the file. */
  read<Result>(open: () => Result): Result {
    const reading = new Reading();
    const before = listen(reading);
    try {
      return open();
    } catch (error) {
      reading.fail(error);
      throw error;
    } finally {
      listen(before);
      const last = this.rounds().at(-1);
      const round = last?.isBroken ? undefined : reading.toRound(last?.number ?? 0);
      if (round) this.readings = [...this.readings.filter((one) => !one.isBroken), round];
      if (round?.isBroken) stderr.tell(this.write());
    }
  }

  /** A watcher for a game that is about to be made on `tree`, and will talk through `dialogue`. */
  watcherFor(tree: Tree, dialogue: Dialogue, isReplay: boolean): GameWatcher {
    const past = isReplay ? this.watcher?.pastForReplay() : { rounds: this.rounds(), replayed: 0 };
    const watcher = new GameWatcher(tree, new NodeReader(), past);
    watcher.hearDialogue(dialogue);
    if (!isReplay) this.show(watcher);
    return watcher;
  }

  /** Makes the game of `watcher` the one that the page shows. A replay is, once it reaches the player. */
  show(watcher: GameWatcher): void {
    this.watcher = watcher;
  }

  /** Call this before a prompt, since Ctrl-C may end the program with no chance to write the page. */
  update(): void {
    if (isatty(0) || (this.watcher?.stepCount ?? 0) < MANY_STEPS) this.write();
  }

  /** Writes the last round too, however it ended, and tells the player about the page. */
  finish(): void {
    if (!this.readings.at(-1)?.isBroken) stderr.tell(this.write());
  }

  /** Empties the page, so that it cannot be taken for this run's. */
  clear(): void {
    this.file.write(pageFor([]).html);
  }

  /** The rounds that have been played, on this tree and on any before it. */
  private rounds(): readonly Round[] {
    return this.watcher?.rounds() ?? [];
  }

  /** Writes the page, and returns what to tell the player. A failure must not end the game. */
  private write(): string {
    const { filename } = this.file;
    // A reading has the number of the round before it, and a sort keeps equals in their order.
    const all = [...this.rounds(), ...this.readings].sort((a, b) => a.number - b.number);
    const nothing = `Nothing was recorded in ${filename}.`;
    if (all.length === 0 && !this.hasWritten) return nothing;
    this.hasWritten = true;

    const kept = attempt(() => {
      const { html, kept } = pageFor(all);
      this.file.write(html);
      return kept;
    });
    if (kept instanceof TreeFileError) return `The trace could not be written. ${kept.message}`;
    if (all.length === 0) return nothing;
    const played = all.at(-1)?.number ?? 0;
    const shown = kept.filter(({ file }) => file === undefined).length;
    const part = shown < played ? `${shown} of the ` : "";
    const what = played === 0 ? "the reading of the file" : part + counted(played, "round");
    const ending = kept.at(-1)?.isBroken ? " It ends at the line that went wrong." : "";
    return `Open ${filename} in a browser to step through ${what}.${ending}`;
  }
}
