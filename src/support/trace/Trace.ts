/** @file `--trace`: keeps a page up to date with the rounds that are played. Start reading here. */
import fs from "node:fs";
import { attempt, explainingFailure } from "../files/failures.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { writeFile } from "../files/write.js";
import { UsageError } from "../terminal/commandLine.js";
import { stderr } from "../terminal/output.js";
import { counted, quoted } from "../text/plainText.js";
import type { TreeFormat } from "../../TreeFormat.js";
import { GameWatcher } from "./GameWatcher.js";
import { MOST_BYTES, PAGE_START, pageFor } from "./pageHtml.js";
import { recordReading } from "./reading.js";
import type { Round } from "./Round.js";
import { spyOnNewNodes } from "./spies.js";

/** One page, for all the games of one run of the program. */
export class Trace {
  /** The watcher of the game that the player is really playing, as opposed to a replay. */
  private watcher: GameWatcher | undefined;
  /** The rounds that were last put in the page, or undefined until there have been some. */
  private written: readonly Round[] | undefined;
  /** The reading of the latest file. */
  private reading: Round | undefined;
  /** All that the page holds, if that reading went wrong. */
  private ending: Round[] | undefined;

  /**
   * Throws now, before play starts, if the page cannot be written. An old page is kept for now.
   * `TreeNode` is the class itself, since a starter has its own.
   */
  constructor(
    private readonly filename: string,
    TreeNode: object,
  ) {
    if (!/\.html?$/i.test(filename)) {
      throw new UsageError(
        `The page's name must end in .html, and ${quoted(filename)} does not. Try --trace round.html.`,
      );
    }
    const emptyPage = pageFor([]).html;
    writeFile(filename, this.oldPage() ?? emptyPage);
    spyOnNewNodes(TreeNode);
  }

  /** Runs `open`, and records how one of `formats` reads the file. */
  read<Result>(formats: readonly TreeFormat[], open: () => Result): Result {
    return recordReading(formats, open, (reading) => {
      this.reading = reading;
      this.ending = reading.isBroken ? [...(this.watcher?.rounds ?? []), reading] : undefined;
      if (reading.isBroken) stderr.tell(this.write());
    });
  }

  /** A watcher for a game that is about to be made. */
  watcherFor(isReplay: boolean): GameWatcher {
    const watcher: GameWatcher = new GameWatcher(this.watcher, isReplay, () => {
      this.watcher = watcher;
      const isNew = this.written ? watcher.rounds !== this.written : watcher.rounds.length > 0;
      if (isNew) this.write();
    });
    if (!isReplay) this.watcher = watcher;
    return watcher;
  }

  /** Writes the last round too, however it ended, and tells the player about the page. */
  finish(): void {
    if (this.ending === undefined) stderr.tell(this.write());
  }

  /** Writes the page, and returns what to tell the player. A failure must not end the game. */
  private write(): string {
    const { filename, reading } = this;
    const rounds = this.watcher?.rounds ?? [];
    const all = this.ending ?? (reading ? [reading, ...rounds] : rounds);
    if (all.length === 0 && this.written === undefined) {
      return `Nothing was recorded in ${filename}.`;
    }
    this.written = rounds;

    const kept = attempt(() => {
      const { html, kept } = pageFor(all);
      this.oldPage(); // Something else may have been saved under this name since the last time.
      writeFile(filename, html);
      return kept;
    });
    if (kept instanceof TreeFileError) return `The trace could not be written. ${kept.message}`;
    const played = all.at(-1)?.number ?? 0;
    const shown = new Set(kept.map(({ number }) => number).filter(Boolean)).size;
    const part = shown < played ? `${shown} of the ` : "";
    const what = played === 0 ? "the reading of the file" : part + counted(played, "round");
    const ending = kept.at(-1)?.isBroken ? " It ends at the line that went wrong." : "";
    return `Open ${filename} in a browser to step through ${what}.${ending}`;
  }

  /** The page that is there now, if any. Throws if some other kind of file has its name. */
  private oldPage(): string | undefined {
    return explainingFailure(this.filename, () => {
      const stats = fs.statSync(this.filename, { throwIfNoEntry: false });
      if (!stats?.isFile()) return undefined;
      const text = stats.size < MOST_BYTES ? fs.readFileSync(this.filename, "utf8") : "";
      if (text.startsWith(PAGE_START)) return text;
      const reason = "this file was not made by --trace, so it is left alone. Use another name.";
      throw new TreeFileError(this.filename, undefined, reason);
    });
  }
}
