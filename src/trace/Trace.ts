/** @file `--trace`: keeps a page up to date with the rounds that are played. Start reading here. */
import fs from "node:fs";
import type { BinaryTree } from "../BinaryTree.js";
import { attempt, explainingFailure } from "../files/failures.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { writeFile } from "../files/write.js";
import { UsageError } from "../terminal/commandLine.js";
import { stderr } from "../terminal/output.js";
import { counted, quoted } from "../text/plainText.js";
import { GameWatcher } from "./GameWatcher.js";
import { MOST_BYTES, PAGE_START, pageFor } from "./pageHtml.js";
import type { NumberedRound } from "./Round.js";

/** One page, for all the games of one run of the program. */
export class Trace {
  /** The watcher of the game that the player is really playing, as opposed to a replay. */
  private watcher: GameWatcher | undefined;
  /** The rounds that were last put in the page, or undefined until there have been some. */
  private written: readonly NumberedRound[] | undefined;

  /** Throws now, before play starts, if the page cannot be written. An old page is kept for now. */
  constructor(private readonly filename: string) {
    if (!/\.html?$/i.test(filename)) {
      throw new UsageError(
        `The page's name must end in .html, and ${quoted(filename)} does not. Try --trace round.html.`,
      );
    }
    const emptyPage = pageFor([]).html;
    writeFile(filename, this.oldPage() ?? emptyPage);
  }

  /** A watcher for a game that is about to be made on `tree`. */
  watcherFor(tree: BinaryTree, isReplay: boolean): GameWatcher {
    const watcher: GameWatcher = new GameWatcher(tree, this.watcher, isReplay, () => {
      this.watcher = watcher;
      if (watcher.rounds !== this.written) this.write();
    });
    if (!isReplay) this.watcher = watcher;
    return watcher;
  }

  /** Writes the last round too, however it ended, and tells the player about the page. */
  finish(): void {
    stderr.tell(this.write());
  }

  /** Writes the page, and returns what to tell the player. A failure must not end the game. */
  private write(): string {
    const rounds = this.watcher?.rounds ?? [];
    const played = rounds.at(-1)?.number ?? 0;
    const nothing = `No round was recorded in ${this.filename}.`;
    if (played === 0 && this.written === undefined) return nothing;
    this.written = rounds;

    const kept = attempt(() => {
      const { html, kept } = pageFor(rounds);
      this.oldPage(); // Something else may have been saved under this name since the last time.
      writeFile(this.filename, html);
      return kept;
    });
    if (kept instanceof TreeFileError) return `The trace could not be written. ${kept.message}`;
    if (played === 0) return nothing;
    if (kept === 0) return `No round is short enough to fit in ${this.filename}.`;
    const part = kept < played ? `${kept} of the ` : "";
    return `Open ${this.filename} in a browser to step through ${part}${counted(played, "round")}.`;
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
