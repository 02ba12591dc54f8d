/** @file The terminal that a game gets: it adds `back`, `open`, `list`, `quit` and `help`. */
import { chosen } from "../dialogues/choices.js";
import { listOf } from "../dialogues/listThings.js";
import type { Terminal, Tone } from "../dialogues/Terminal.js";
import { yesOrNo } from "../drawing/paths.js";
import { objection, type Role } from "../formats/readBack.js";
import { stdout } from "../terminal/output.js";
import { commandIn, parseYesNo, type PlainTerminal } from "../terminal/PlainTerminal.js";
import { quoted } from "../text/plainText.js";
import { whyNotYesNo } from "../text/questions.js";
import type { History } from "./History.js";
import type { OpenFile } from "./OpenFile.js";

const COMMAND_HELP = `  back         take back your last answer
  open [FILE]  switch to another tree, by its name or number
  list         show the things that I know
  quit         stop playing
  help         show this list`;

const YES_NO_HELP = `  yes, no      answer the question (y and n work too)\n${COMMAND_HELP}`;

const TEXT_HELP = `  back         take back your last answer
  quit         stop playing
  help         show this list
To teach a thing that has one of these names, put it in quotation marks: "back".`;

const QUOTED_COMMAND = /^["'“]((?:back|help|quit)\.?)["'”]$/i;

/** Thrown when the player types `quit`. It ends the game from any depth of the recursion. */
export class Quit extends Error {}

/** Thrown when the player types `open`. It ends the game, so that another tree can be opened. */
export class Open extends Quit {
  /** If `filename` is undefined, the player will choose from the list of trees. */
  constructor(readonly filename: string | undefined) {
    super();
  }
}

/** What a game's terminal needs to know about the program around it. */
export interface GameSetting {
  /** Every new thing and question must be storable in this file. */
  readonly file: OpenFile;
  /** Called before each wait for input, so that lessons are safe if the program is killed then. */
  readonly beforePrompt: () => void;
  /** Why a file cannot be opened, or undefined if it can. */
  readonly whyNotOpen: (filename: string) => string | undefined;
}

/**
 * Carries out the commands that a player types at a prompt. When it asks for a thing or a question,
 * only a person at a keyboard can give commands. A script's "quit" is just text there.
 */
export class GameTerminal implements Terminal {
  readonly commands = "back, open, quit or help";

  /** Every prompt goes through `history`, which may already know the answer. */
  constructor(
    private readonly real: PlainTerminal,
    private readonly history: History,
    private readonly setting: GameSetting,
  ) {}

  /** The real terminal's width. */
  get width(): number {
    return this.real.width;
  }

  /** The screen's height, if a person is typing at one. */
  get height(): number | undefined {
    return this.real.isKeyboard ? stdout.height : undefined;
  }

  /** Leaves it to the history, which knows whether this is a replay. */
  remember<Result>(work: () => Result): Result {
    return this.history.remember(work);
  }

  /** Shows `text`, unless `back` is replaying the game. */
  say(text: string, tone?: Tone): void {
    if (this.history.isPlaying) this.real.say(text, tone);
  }

  /** Asks until the answer is yes or no. Any other answer is tried as a command. */
  askYesNo(prompt: string): boolean {
    const other = (line: string): string =>
      this.obey(line, YES_NO_HELP) ?? "Please answer yes or no, or type help.";
    return this.ask(`yes/no ${prompt}`, true, () => this.real.askYesNoOr(prompt, other));
  }

  /** Asks until the answer is one of `choices`. Any other answer is tried as a command. */
  askChoice(prompt: string, choices: readonly string[]): string {
    const list = choices.join(", ");
    return this.ask(`choice ${prompt}`, true, () => {
      for (;;) {
        const line = this.real.askLine(prompt);
        const yes = parseYesNo(line, this.real.isKeyboard);
        const choice =
          chosen(line, choices) ?? chosen(yes === undefined ? "" : yesOrNo(yes), choices);
        if (choice !== undefined) return choice;
        const reply = this.obey(line, `  ${list}\n${COMMAND_HELP}`);
        this.real.say(reply ?? `Please type one of: ${list}. Or type help.`, "warning");
      }
    });
  }

  /** Asks for a thing or a question. If it could not be saved, the player must reword it. */
  askText(prompt: string, role: Role): string {
    const doubted = new Set<string>();
    return this.ask(`${role} ${prompt}`, this.real.isKeyboard, () => {
      const reply = (line: string): string | undefined => this.replyToText(line, role, doubted);
      const text = this.real.askTextUnless(prompt, role, reply);
      return this.real.isKeyboard ? text.replace(QUOTED_COMMAND, "$1") : text;
    });
  }

  /** Asks for any line. A game may put that into a node too, so its letters must be storable. */
  askLine(prompt: string): string {
    return this.ask(`line ${prompt}`, false, () => {
      for (;;) {
        const line = this.real.askLine(prompt);
        const reason = this.objectionToLetters(line);
        if (reason === undefined) return line;
        this.real.say(`Sorry: ${reason}. Please put it another way.`, "warning");
      }
    });
  }

  /** Returns the recorded answer in a replay. Otherwise it asks the player, and records that. */
  private ask<Answer>(label: string, canTakeBack: boolean, askPlayer: () => Answer): Answer {
    return this.history.prompt(label, canTakeBack, () => {
      this.setting.beforePrompt();
      return askPlayer();
    });
  }

  /**
   * Returns what to say before asking again, or undefined to accept `text`. `doubted` holds the
   * texts that looked like a slip. Typing one of them a second time keeps it.
   */
  private replyToText(text: string, role: Role, doubted: Set<string>): string | undefined {
    const isCommand = ["back", "help", "quit"].includes(commandIn(text) ?? "");
    if (this.real.isKeyboard && isCommand) return this.obey(text, TEXT_HELP);

    const reason =
      objection(text, role, this.setting.file.style.format) ?? this.objectionToLetters(text);
    if (reason !== undefined) return `Sorry: ${reason}. Please put it another way.`;

    const doubt = doubtAbout(text, role);
    if (doubt === undefined || !this.real.isKeyboard || doubted.has(text)) return undefined;
    doubted.add(text);
    return `${quoted(text)} ${doubt} Or type the same again to keep it.`;
  }

  /** A script could not type something else, so `LessonGuard` declines its whole lesson instead. */
  private objectionToLetters(text: string): string | undefined {
    return this.real.isKeyboard ? this.setting.file.whyNotKeep(text) : undefined;
  }

  /**
   * Carries out the command on `line`. A command that leaves the game throws, and any other returns
   * the text to show. Returns undefined if `line` is not a command.
   */
  private obey(line: string, help: string): string | undefined {
    const command = commandIn(line);
    if (command === "help" || line === "?") return help;
    if (command === "quit") throw new Quit();
    if (command === "back") return this.history.goBack();
    if (command === "open") throw new Open(undefined);
    if (/^list\.?$/i.test(line)) {
      const { heading, rows } = listOf(this.history.tree, this.width);
      return `${heading}:\n${rows.join("\n")}`;
    }

    const filename = /^open\s+(.+)$/i.exec(line)?.[1];
    if (filename === undefined) return undefined;
    const refusal = this.setting.whyNotOpen(filename);
    if (refusal !== undefined) return refusal;
    throw new Open(filename);
  }
}

/** Why `text` is probably not the thing or question that the player meant, or undefined. */
function doubtAbout(text: string, role: Role): string | undefined {
  if (parseYesNo(text, true) !== undefined) return `is an answer. Please type a ${role}.`;
  return role === "question" ? whyNotYesNo(text) : undefined;
}
