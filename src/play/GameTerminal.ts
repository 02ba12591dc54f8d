/** @file The terminal that a game gets: it adds `back`, `open`, `quit` and `help`. */
import { chosen } from "../dialogues/choices.js";
import type { Terminal, Tone } from "../dialogues/Terminal.js";
import { yesOrNo } from "../drawing/paths.js";
import { objection, type Role } from "../files/readBack.js";
import type { TreeFormat } from "../formats/TreeFormat.js";
import { stdout } from "../terminal/output.js";
import { commandIn, parseYesNo, type PlainTerminal } from "../terminal/PlainTerminal.js";
import { quoted } from "../text/plainText.js";
import { whyNotYesNo } from "../text/questions.js";
import type { History } from "./History.js";

const COMMAND_HELP = `  back         take back your last answer
  open [FILE]  switch to another tree
  quit         stop playing
  help         show this list`;

const YES_NO_HELP = `  yes, no      answer the question (y and n work too)\n${COMMAND_HELP}`;

const TEXT_HELP = `  back         take back your last answer
  quit         stop playing
  help         show this list
To teach a thing that has one of these names, put it in quotation marks: "back".`;

const QUOTED_COMMAND = /^["'“]((?:back|help|quit)\.?)["'”]$/i;

/** Thrown out of the game, to end it. */
export class Quit extends Error {}

/** Thrown out of the game, to switch trees. */
export class Open extends Quit {
  /** Without a `filename`, the player wants the list. */
  constructor(readonly filename: string | undefined) {
    super();
  }
}

/** What a game's terminal needs to know about the program around it. */
export interface GameSetting {
  /** The format that whatever is taught must fit. */
  readonly format: TreeFormat;
  /** Called before waiting for the player, who may never come back. */
  readonly beforePrompt: () => void;
  /** Why a file cannot be opened, or undefined if it can. */
  readonly whyNotOpen: (filename: string) => string | undefined;
}

/** Obeys commands. At a prompt for text it does so only at a keyboard: a script's text stays text. */
export class GameTerminal implements Terminal {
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

  /** The screen's height, if there is a screen. */
  get height(): number | undefined {
    return stdout.height;
  }

  /** Says nothing while `back` is replaying the game. */
  say(text: string, tone?: Tone): void {
    if (this.history.isPlaying) this.real.say(text, tone);
  }

  /** Anything but yes or no is tried as a command. */
  askYesNo(prompt: string): boolean {
    const other = (line: string): string =>
      this.obey(line, YES_NO_HELP) ?? "Please answer yes or no, or type help.";
    return this.ask(`yes/no ${prompt}`, true, () => this.real.askYesNo(prompt, other));
  }

  /** Anything but one of the choices is tried as a command. */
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

  /** Declines a text that could not be saved, while the player can still reword it. */
  askText(prompt: string, role: Role): string {
    const doubted = new Set<string>();
    return this.ask(`${role} ${prompt}`, this.real.isKeyboard, () => {
      const text = this.real.askText(prompt, role, (line) => this.replyToText(line, role, doubted));
      return this.real.isKeyboard ? text.replace(QUOTED_COMMAND, "$1") : text;
    });
  }

  /** Recorded like any other answer, so that a replay does not stop here. */
  askLine(prompt: string): string {
    return this.ask(`line ${prompt}`, false, () => this.real.askLine(prompt));
  }

  /** The recorded answer or, if there is none, a new one from the player. */
  private ask<Answer>(label: string, canTakeBack: boolean, askPlayer: () => Answer): Answer {
    return this.history.prompt(label, canTakeBack, () => {
      this.setting.beforePrompt();
      return askPlayer();
    });
  }

  /** What to say before asking for a text again, or undefined to accept it. `doubted` were queried before. */
  private replyToText(text: string, role: Role, doubted: Set<string>): string | undefined {
    const isCommand = ["back", "help", "quit"].includes(commandIn(text) ?? "");
    if (this.real.isKeyboard && isCommand) return this.obey(text, TEXT_HELP);

    const reason = objection(text, role, this.setting.format);
    if (reason !== undefined) return `Sorry: ${reason}. Please put it another way.`;

    const doubt = role === "question" ? whyNotYesNo(text) : undefined;
    if (doubt === undefined || !this.real.isKeyboard || doubted.has(text)) return undefined;
    doubted.add(text);
    return `${quoted(text)} ${doubt} Or type the same again to keep it.`;
  }

  /** Carries out a command by throwing, or returns what to say. Undefined if `line` is no command. */
  private obey(line: string, help: string): string | undefined {
    const command = commandIn(line);
    if (command === "help" || line === "?") return help;
    if (command === "quit") throw new Quit();
    if (command === "back") return this.history.goBack();
    if (command === "open") throw new Open(undefined);

    const filename = /^open\s+(.+)$/i.exec(line)?.[1];
    if (filename === undefined) return undefined;
    const refusal = this.setting.whyNotOpen(filename);
    if (refusal !== undefined) return refusal;
    throw new Open(filename);
  }
}
