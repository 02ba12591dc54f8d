/** @file Opens the tree that a player names, or lets them pick one from a list. */
import fs from "node:fs";
import path from "node:path";
import { attempt } from "../files/failures.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { findTrees, showTrees, type ListedTree } from "./listing.js";
import {
  isSameFile,
  locate,
  suppliedTree,
  suppliedNotice,
  typedName,
  type Location,
} from "../files/locate.js";
import { OpenFile, type ReadOptions } from "./OpenFile.js";
import { stderr } from "../terminal/output.js";
import { counted } from "../text/plainText.js";
import { commandIn, EndOfInput, type PlainTerminal } from "../terminal/PlainTerminal.js";

/** Opens every file that a game uses, and remembers the ones that could not be read. */
export class TreeOpener {
  /** Files that exist but failed to open. A save must never replace one. */
  readonly unreadable: string[] = [];
  /** The list that the player saw last. Its numbers stay good, even if a save adds a file. */
  private listed: ListedTree[] | undefined;

  /** `prompt` holds the words with which the course asks for a file. */
  constructor(
    private readonly terminal: PlainTerminal,
    private readonly options: ReadOptions,
    private readonly prompt: string,
    private readonly trace?: { read(open: () => OpenFile): OpenFile },
  ) {}

  /** Opens a file by name, and says so if that turned out to be a supplied tree. */
  open(name: string): OpenFile {
    const file = this.load(locate(name));
    if (file.location.isSupplied) this.terminal.say(suppliedNotice(file.location), "quiet");
    return this.ready(file);
  }

  /** Opens the supplied tree that a course starts from. */
  openSupplied(name: string): OpenFile {
    return this.ready(this.load(suppliedTree(name)));
  }

  /** Opens what the player typed after `open`, which is a name or a number from the list. */
  openTyped(line: string): OpenFile {
    const listed = this.byNumber(line);
    return listed ? this.ready(this.load(listed)) : this.open(typedName(line));
  }

  /** Why the file that the player typed cannot be opened, or undefined if it can. */
  whyNotOpen(line: string): string | undefined {
    const location = this.byNumber(line) ?? locate(typedName(line));
    const result = this.tryToOpen(location, () => new OpenFile(location, this.options));
    return result instanceof TreeFileError ? result.message : undefined;
  }

  /** Lists the trees, and asks the player to choose until one of them opens. */
  choose(): OpenFile {
    const listed = findTrees(this.options);
    this.listed = listed;
    showTrees(listed, this.terminal);
    let lastError: TreeFileError | undefined;
    for (;;) {
      const line = this.askForChoice(lastError);
      const isWrongNumber = /^\d+$/.test(line) && !fs.existsSync(line);
      const location = this.byNumber(line) ?? (isWrongNumber ? undefined : locate(typedName(line)));
      if (line === "" || commandIn(line) !== undefined || location === undefined) {
        const hint = `Type a file's name, a number from 1 to ${listed.length}, or quit.`;
        this.terminal.say(hint, "warning");
        continue;
      }
      const result = this.tryToOpen(location, () => this.load(location));
      if (result instanceof OpenFile) return this.ready(result);
      this.terminal.say(result.message, "warning");
      lastError = result;
    }
  }

  /** Reads a file. `--trace` watches that too. */
  private load(location: Location): OpenFile {
    const open = (): OpenFile => new OpenFile(location, this.options);
    return this.trace?.read(open) ?? open();
  }

  /** The tree that has this number in the list, if `line` is such a number. */
  private byNumber(line: string): Location | undefined {
    if (!/^\d+$/.test(line)) return undefined;
    // Until a list has been shown, a file that has a number for its name comes first.
    if (this.listed === undefined && fs.existsSync(line)) return undefined;
    this.listed ??= findTrees(this.options);
    return this.listed[Number(line) - 1];
  }

  /** Tells the player what they should know about `opened`, and returns the file to play. */
  private ready(opened: OpenFile): OpenFile {
    const file = this.savedCopyOf(opened) ?? opened;
    if (this.terminal.isKeyboard && file.tree.description !== "") {
      this.terminal.say(`${path.basename(file.location.path)}: ${file.tree.description}`, "quiet");
    }
    return file;
  }

  /** If a supplied tree has a saved copy here, says so. Returns the copy if the player wants it instead. */
  private savedCopyOf({ location, saveName }: OpenFile): OpenFile | undefined {
    if (!location.isSupplied || isSameFile(location.path, saveName)) return undefined;
    const copy = attempt(() => new OpenFile({ path: saveName, isSupplied: false }, this.options));
    if (copy instanceof TreeFileError) return undefined;
    const things = counted(copy.tree.things().length, "thing");
    const news = `There is a saved copy of this supplied tree here: ${saveName}, with ${things}.`;
    if (this.terminal.isKeyboard) {
      return this.terminal.askYesNo(`${news}\nPlay that instead? `) ? copy : undefined;
    }
    stderr.tell(`${news} Give its name to play it.`);
    return undefined;
  }

  /** Opens a file, or returns the error that says why not. */
  private tryToOpen(location: Location, open: () => OpenFile): OpenFile | TreeFileError {
    const result = attempt(open);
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
