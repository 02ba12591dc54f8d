/** @file Opens the tree that a player names, or lets them pick one from a list. */
import fs from "node:fs";
import { attempt } from "../files/failures.js";
import { TreeFileError } from "../files/TreeFileError.js";
import type { TreeFormat } from "../TreeFormat.js";
import { listTrees } from "./listing.js";
import { locate, sampleNotice, typedName, type Location } from "../files/locate.js";
import { OpenFile } from "./OpenFile.js";
import { commandIn, EndOfInput, type PlainTerminal } from "../terminal/PlainTerminal.js";

/** Opens every file that a game uses, and remembers the ones that could not be read. */
export class TreeOpener {
  /** Files that exist but failed to open. A save must never replace one. */
  readonly unreadable: string[] = [];

  /** `prompt` holds the words with which the course asks for a file. */
  constructor(
    private readonly terminal: PlainTerminal,
    private readonly formats: readonly TreeFormat[],
    private readonly prompt: string,
  ) {}

  /** Opens a file by name, and says so if that turned out to be a sample. */
  open(name: string): OpenFile {
    const file = new OpenFile(locate(name), this.formats);
    if (file.location.isSample) this.terminal.say(sampleNotice(file.location), "quiet");
    return file;
  }

  /** Why the file that the player typed cannot be opened, or undefined if it can. */
  whyNotOpen(line: string): string | undefined {
    const result = this.tryToOpen(locate(typedName(line)));
    return result instanceof TreeFileError ? result.message : undefined;
  }

  /** Lists the trees, and asks the player to choose until one of them opens. */
  choose(): OpenFile {
    const listed = listTrees(this.terminal, this.formats);
    let lastError: TreeFileError | undefined;
    for (;;) {
      const line = this.askForChoice(lastError);
      const isNumber =
        /^\d+$/.test(line) && (Number(line) <= listed.length || !fs.existsSync(line));
      const location = isNumber ? listed[Number(line) - 1] : locate(typedName(line));
      if (line === "" || commandIn(line) !== undefined || location === undefined) {
        const hint = `Type a file's name, a number from 1 to ${listed.length}, or quit.`;
        this.terminal.say(hint, "warning");
        continue;
      }
      const result = this.tryToOpen(location);
      if (result instanceof OpenFile) return result;
      this.terminal.say(result.message, "warning");
      lastError = result;
    }
  }

  /** Opens a file, or returns the error that says why not. */
  private tryToOpen(location: Location): OpenFile | TreeFileError {
    const result = attempt(() => new OpenFile(location, this.formats));
    if (result instanceof TreeFileError && fs.existsSync(location.path)) {
      this.unreadable.push(location.path);
    }
    return result;
  }

  /** Asks for a file. If a script ends after naming a bad one, this throws that file's error. */
  private askForChoice(lastError: TreeFileError | undefined): string {
    let line;
    try {
      line = this.terminal.askLine(this.prompt);
    } catch (error) {
      throw error instanceof EndOfInput && !this.terminal.isKeyboard ? (lastError ?? error) : error;
    }
    if (commandIn(line) === "quit") throw new EndOfInput();
    return line;
  }
}
