/** @file Takes turns with a program, keeps the record, and answers all that is not the game itself. */
import { quoted } from "../text/plainText.js";
import type { Program } from "./Program.js";
import { Prompt, type Spelling, type Vocabulary } from "./Prompt.js";

/** No game has this many prompts in a row that lead nowhere. */
const MOST_IDLE_TURNS = 14;

/** The kinds of yes/no prompt. One program may want "yes" at one kind and "y" at another. */
export type Kind = "gate" | "question" | "guess" | "offer" | "side" | "again";

/** Spellings that were found by trial. Any other prompt gets the spelling that it suggests. */
export type Spellings = Partial<Record<Kind, Spelling>>;

/** One prompt, and the line typed in reply. */
export interface Turn {
  readonly prompt: Prompt;
  readonly typed: string;
  /** Whether the grader understood the prompt. If not, what follows may be the grader's fault. */
  readonly isSure: boolean;
  /** For a yes or a no: its kind, the spelling that the program suggested, and the one used. */
  readonly yesNo?: { kind: Kind; suggested: Spelling; used: Spelling };
}

/** What a conversation needs to know before it starts. */
export interface Briefing {
  readonly vocabulary: Vocabulary;
  readonly spellings: Spellings;
  /** The name to type when asked for the tree file. */
  readonly file: string;
  /** The name to save under, or undefined to decline saving at the end. */
  readonly saveAs: string | undefined;
  readonly rounds: number;
  /** How long the program may take over one reply. */
  readonly seconds: () => number;
}

/** Thrown to leave a conversation that cannot go on. The message says why. */
export class OutOfStep extends Error {}

/** The turns of one run. `prompt` is always what the program said last. */
export class Conversation {
  readonly turns: Turn[] = [];
  prompt: Prompt;
  private usual: Spelling = { yes: "yes", no: "no" };
  private idleTurns = 0;
  private hasPlayed = false;
  private readonly chosen = new Set<string>();

  /** Call `listen` first, to hear the program's opening words. */
  constructor(
    readonly program: Program,
    private readonly briefing: Briefing,
  ) {
    this.prompt = new Prompt("", briefing.vocabulary);
  }

  /** Waits for the program's next prompt, or for its end. */
  async listen(): Promise<void> {
    const text = await this.program.listen(this.briefing.seconds());
    this.prompt = new Prompt(text, this.briefing.vocabulary);
  }

  /** Types a line and hears the reply. Throws `OutOfStep` if there is no point in typing. */
  async type(typed: string, isSure: boolean = true, yesNo?: Turn["yesNo"]): Promise<void> {
    if (this.program.end !== undefined) throw this.notUnderstood();
    if (++this.idleTurns > MOST_IDLE_TURNS) throw this.notUnderstood();
    this.turns.push({ prompt: this.prompt, typed, isSure, yesNo });
    this.program.type(typed);
    await this.listen();
  }

  /** Says yes or no. A prompt with no hint of its own gets the spelling that the questions take. */
  async answer(kind: Kind, isYes: boolean, isSure: boolean = true): Promise<void> {
    const suggested = this.prompt.hint ?? this.usual;
    const used = this.briefing.spellings[kind] ?? suggested;
    if (kind === "question" || !this.hasPlayed) this.usual = used;
    if (kind === "question" || kind === "guess") {
      this.hasPlayed = true;
      this.idleTurns = 0;
    }
    // Of two prompts in a row that both seem to offer another round, one was misread.
    const isRepeat = kind === "again" && this.isAfter("again");
    const isPlain = kind === "question" || !this.prompt.isDoubtful;
    const typed = isYes ? used.yes : used.no;
    await this.type(typed, isSure && isPlain && !isRepeat, { kind, suggested, used });
  }

  /** Answers a prompt that is outside the game: towards another round, or towards the end. */
  async smallTalk(wantsRound: boolean): Promise<void> {
    const { purpose, isYesNo, isDoubtful, request, text } = this.prompt;
    const { saveAs, rounds } = this.briefing;
    const kind = this.hasPlayed ? "again" : "gate";
    // A prompt may name just one key, as in "Press 1 to play again".
    const key = this.prompt.keyFor(wantsRound ? "play" : "quit");
    if (key && this.hasPlayed && isDoubtful && !isYesNo && purpose !== "menu") {
      return this.type(key, false);
    }
    switch (purpose) {
      case "menu":
        return this.choose(wantsRound);
      case "pause":
        return this.type("");
      case "name":
        return this.type("Player");
      case "count":
        return this.type(String(rounds));
      case "file":
        return this.nameFile(wantsRound);
      case "shortcut":
        return this.answer("offer", false, false);
      case "confirm":
        // Straight after the last guess there is nothing to confirm, so it may offer a round.
        return this.answer("offer", true, wantsRound || !this.isAfter("guess"));
      case "save":
        return this.answer("offer", wantsRound || saveAs !== undefined);
      case "load":
        return this.answer("gate", !this.hasPlayed);
      case "stop":
        return this.answer(kind, !wantsRound);
      case "again":
        return this.answer(kind, wantsRound, !/file|tree/.test(request));
      case "gate":
        return this.answer(this.isAfter("again") ? "gate" : kind, wantsRound);
      case "unknown":
        if (text.trim() === "" && this.turns.length > 0) return this.type("", false);
        if (isYesNo || /^(?!.*\b(wh|how|name)).*\?/.test(request)) {
          // Once another round has been declined, the likeliest offer is to save.
          const last = this.turns.at(-1);
          const maySave = saveAs !== undefined && last?.yesNo?.kind === "again" && last.isSure;
          return this.answer(kind, wantsRound || maySave, false);
        }
        return this.nameFile(wantsRound);
    }
  }

  /** The error for a prompt that the grader cannot answer, or for a program that has ended. */
  notUnderstood(): OutOfStep {
    if (this.program.end !== undefined) return new OutOfStep(`It ${this.program.end}.`);
    const stuckAt = this.idleTurns > 0 ? this.turns.slice(-this.idleTurns) : [];
    return new OutOfStep(whyUnsure(stuckAt.find((turn) => !turn.isSure)?.prompt ?? this.prompt));
  }

  /** Whether the latest yes or no was of this kind. */
  private isAfter(kind: Kind): boolean {
    return this.turns.findLast((turn) => turn.yesNo)?.yesNo?.kind === kind;
  }

  /** Types a file's name. That is also the best guess at a request which was not understood. */
  private nameFile(wantsRound: boolean): Promise<void> {
    const { prompt, briefing } = this;
    if (!this.hasPlayed) {
      const number = new RegExp(`(\\d+)\\W+${briefing.file}`).exec(prompt.text)?.[1];
      return this.type(number ?? briefing.file, prompt.purpose === "file");
    }
    const isForSaving = /sav|writ/i.test(
      `${this.turns.at(-1)?.prompt.request ?? ""} ${prompt.text}`,
    );
    const quitKey = prompt.keyFor("quit");
    if (!wantsRound && !isForSaving && quitKey !== undefined) return this.type(quitKey);
    // Otherwise it may want another tree to play, and so forget its lessons for a good reason.
    const isSure = isForSaving || (!wantsRound && briefing.saveAs !== undefined);
    return this.type(briefing.saveAs ?? briefing.file, isSure);
  }

  /** Picks from a menu. It loads before the first round and saves before quitting, once each. */
  private choose(wantsRound: boolean): Promise<void> {
    const { prompt, chosen, hasPlayed } = this;
    const errand = wantsRound ? "load" : "save";
    const hasErrand = wantsRound ? !hasPlayed : this.briefing.saveAs !== undefined;
    let key = hasErrand && !chosen.has(errand) ? prompt.keyFor(errand) : undefined;
    if (key !== undefined) chosen.add(errand);
    key ??= wantsRound ? (prompt.keyFor("teach") ?? prompt.keyFor("play")) : prompt.keyFor("quit");
    if (key === undefined) throw this.notUnderstood();
    // A choice that was never tried might be the one that lists, learns or saves.
    const actions = prompt.choices.map(({ action }) => action);
    return this.type(key, !actions.includes("other") && new Set(actions).size === actions.length);
  }
}

/** Tells a person which prompt the grader could only guess at. */
export function whyUnsure({ text }: Prompt): string {
  const lastLine = text.trim().split("\n").at(-1) ?? "";
  if (lastLine === "") return "It waited for a line without printing a prompt.";
  return `This prompt was not understood: ${quoted(lastLine.trim())}`;
}
