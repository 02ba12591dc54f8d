/** @file The terminal that a game gets: it adds `back`, `open`, `quit` and `help`. */
import type { Terminal, Tone } from "../dialogues/Terminal.js";
import { objection, type Role } from "../formats/serialise.js";
import type { TreeFormat } from "../formats/TreeFormat.js";
import { isQuit, type PlainTerminal } from "../terminal/PlainTerminal.js";

const HELP = `  yes, no      answer the question (y and n work too)
  back         take back your last yes or no
  open [FILE]  switch to another tree
  quit         stop playing
  help         show this list`;

/** Thrown out of the game, to have it played again up to the answer that was taken back. */
export class Back extends Error {}

/** Thrown out of the game, to end it. */
export class Quit extends Error {}

/** Thrown out of the game, to switch trees. */
export class Open extends Error {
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
  /** Called when the player has answered, before the game can act on it. */
  readonly afterAnswer: () => void;
  /** Why a file cannot be opened, or undefined if it can. */
  readonly whyNotOpen: (filename: string) => string | undefined;
}

/**
 * Records every answer. `back` drops the last one, and the session starts a new game that is fed
 * the others in silence. So no game needs an undo, and even its score comes out right.
 */
export class GameTerminal implements Terminal {
  private answers: (boolean | string)[] = [];
  /** How many of `answers` the current game has had. Fewer than all means it is replaying. */
  private position = 0;
  private roundStart = 0;
  private isSilent = false;

  /** Everything that is not a replay goes to `real`. */
  constructor(
    private readonly real: PlainTerminal,
    private readonly setting: GameSetting,
  ) {}

  /** The real terminal's width. */
  get width(): number {
    return this.real.width;
  }

  /** Marks the point that `back` cannot go past. Returns how many answers came before it. */
  startRound(): number {
    this.roundStart = this.position;
    return this.position;
  }

  /** Drops the record of earlier rounds. Call it only as a round starts. */
  forgetAnswers(): void {
    this.answers = [];
    this.position = this.roundStart = 0;
  }

  /** Says nothing during a replay. */
  say(text: string, tone?: Tone): void {
    if (!this.isSilent) this.real.say(text, tone);
  }

  /** The only prompt that takes commands, so a thing may be called "back". */
  askYesNo(prompt: string): boolean {
    return this.answer(() => this.real.askYesNo(prompt, (line) => this.obey(line))) === true;
  }

  /** Declines a text that could not be saved, while the player can still reword it. */
  askText(prompt: string, role: Role): string {
    const decline = (text: string): string | undefined => {
      const reason = objection(text, role, this.setting.format);
      return reason && `Sorry: ${reason}. Please put it another way.`;
    };
    return String(this.answer(() => this.real.askText(prompt, role, decline)));
  }

  /** Recorded like any other answer, so that a replay does not stop here. */
  askLine(prompt: string): string {
    return String(this.answer(() => this.real.askLine(prompt)));
  }

  /** The next recorded answer or, when they have run out, a new one from the player. */
  private answer(ask: () => boolean | string): boolean | string {
    let answer = this.answers[this.position];
    if (answer === undefined) {
      this.isSilent = false;
      this.setting.beforePrompt();
      answer = ask();
      this.answers.push(answer);
      this.setting.afterAnswer();
    }
    this.position++;
    return answer;
  }

  /** Carries out a command by throwing, or returns what to say before asking again. */
  private obey(line: string): string {
    if (/^help\.?$|^\?$/i.test(line)) return HELP;
    if (isQuit(line)) throw new Quit();
    if (/^back\.?$/i.test(line)) return this.goBack();
    const open = /^open(?:\.?|\s+(.+))$/i.exec(line);
    if (open === null) return "Please answer yes or no, or type help.";

    const filename = open[1];
    const refusal = filename === undefined ? undefined : this.setting.whyNotOpen(filename);
    if (refusal !== undefined) return refusal;
    throw new Open(filename);
  }

  /** Drops this round's last yes or no, with anything typed since. */
  private goBack(): string {
    const last = this.answers.findLastIndex((answer) => typeof answer === "boolean");
    if (last < this.roundStart) return "There is nothing to take back in this round.";
    this.answers.length = last;
    this.position = 0;
    this.isSilent = true;
    throw new Back();
  }
}
