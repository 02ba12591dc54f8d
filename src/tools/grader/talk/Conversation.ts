/** @file Takes turns with a program, picks each reply from those worth trying, and keeps the record. */
import { quoted } from "../../../support/text/plainText.js";
import type { End } from "../programs/Program.js";
import type { Habits, Turn } from "./Habits.js";
import { spell, SPELLINGS } from "./offers.js";
import { FILE, type Aim, type Options, type Situation } from "./replies.js";
import type { Screen, Sentence } from "./Screen.js";

/** No game has this many prompts in a row that lead nowhere. */
const MOST_IDLE_TURNS = 14;

/** Of a longer menu, the choice that lists, learns or saves might never be tried. */
const MOST_CHOICES_TRIED = 4;

/** A program's reply. `end` is set if that was its last. */
export interface Heard {
  readonly screen: Screen;
  readonly end: End | undefined;
}

/** The program's side of a conversation. Given the lines typed so far, it replies to the last. */
export type Speaker = (lines: readonly string[]) => Promise<Heard>;

/** How to turn a reply into a line. `stage` tells apart a lesson's prompts that look alike. */
export interface Meaning {
  readonly isYes?: boolean;
  readonly texts?: Readonly<Record<string, string>>;
  readonly stage?: string;
  /** True if the same prompt may rightly come again. Otherwise that refuses the reply. */
  readonly mayRepeat?: boolean;
}

/** Thrown to leave a conversation that cannot go on. The message says why. */
export class OutOfStep extends Error {}

/** The turns of one game. `heard` is always what the program said last. */
export class Conversation {
  readonly turns: Turn[] = [];
  /** The turns since the last word of the tree. */
  private idle: Turn[] = [];

  /** `heard` is what the program printed before anything was typed. */
  constructor(
    public heard: Heard,
    private readonly speaker: Speaker,
    private readonly habits: Habits,
  ) {}

  /** The sentences up to the one that asks for something. Before the game, a label is left on. */
  private get sentences(): readonly Sentence[] {
    return this.heard.screen.upToRequest(this.hasBegun ? this.habits.labels : []);
  }

  /** Whether the first round has been reached. */
  private get hasBegun(): boolean {
    return this.turns.some(({ aim }) => aim !== "open");
  }

  /** The sentence that asks for something. */
  get request(): Sentence {
    return this.heard.screen.upToRequest(this.habits.labels).at(-1) ?? { text: "", frame: "" };
  }

  /** The present prompt, with what is known about it. */
  get situation(): Situation {
    const { screen } = this.heard;
    const { replies, suggested, worked } = this.habits;
    // A question may be followed by a remark on how to answer it.
    const [before = "", last = ""] = ["", "", ...this.sentences.map(({ text }) => text)].slice(-2);
    const hasRemark =
      before.includes("?") && !last.includes("?") && (screen.isYesNo || !this.hasBegun);
    // One program mostly spells its yes in one way, so the last that was typed is the likeliest.
    const used = this.turns.findLast(({ reply }) => spellingOf(reply) !== undefined);
    const earlier = this.turns.findLast((turn) => turn.screen.spellings.length > 0)?.screen;
    const spellings = [
      ...screen.spellings.slice(0, 2),
      ...(replies.has("question") ? [replies.get("question") ?? ""] : []),
      ...(earlier?.spellings ?? []),
      ...suggested,
      ...(used ? [spellingOf(used.reply) ?? ""] : []),
      ...SPELLINGS,
    ];
    return {
      screen,
      wording: hasRemark ? `${before} ${last}` : last,
      spellings: [...new Set(spellings)],
      worked: worked.get(this.request.frame),
    };
  }

  /** Names this point of the conversation, so that a later game can use what was found here. */
  placeFor(aim: Aim, stage: string = ""): string {
    if (aim === "question") return aim;
    const name = `${aim} ${stage} ${this.sentences.at(-1)?.frame ?? ""} `;
    const earlier = this.idle.map(({ place }) => place).filter((place) => place.startsWith(name));
    return `${name}${new Set(earlier).size}`;
  }

  /** Types the reply that is known for this place, or else the likeliest that it takes, and returns it. */
  async say(aim: Aim, optionsFor: (now: Situation) => Options, meaning: Meaning): Promise<string> {
    const { habits } = this;
    const place = this.placeFor(aim, meaning.stage);
    for (let tries = 0; ; tries++) {
      const turn = this.choose(aim, place, optionsFor(this.situation), meaning);
      this.turns.push(turn);
      this.idle.push(turn);
      this.heard = await this.speaker(this.turns.map(({ typed }) => typed));
      const { screen, end } = this.heard;
      if (this.turns.every((one) => one.aim !== "guess")) habits.suggest(screen.spellings);
      const isSettled = meaning.mayRepeat === true || habits.proven.has(place) || end !== undefined;
      if (!isSettled && screen.repeats(turn.screen)) {
        habits.refuse(turn);
        continue;
      }
      if (tries > 0) habits.suggest(SPELLINGS.filter((one) => spell(one, true) === turn.typed));
      if (aim === "question" || (aim === "guess" && turn.reply !== "")) this.idle = [];
      return turn.reply;
    }
  }

  /** The next turn, before it is typed. Throws if there is no point in typing. */
  private choose(aim: Aim, place: string, options: Options, meaning: Meaning): Turn {
    const { habits, request, situation } = this;
    const { screen, wording } = situation;
    if (this.heard.end !== undefined || this.idle.length >= MOST_IDLE_TURNS) throw this.stuck();
    // When a menu comes back, another of its choices is due.
    const earlier = this.idle.filter((turn) => turn.aim === aim && screen.endsLike(turn.screen));
    const fresh = options.replies.filter((one) => !earlier.some((turn) => turn.reply === one));
    const reply = [habits.replies.get(place), ...fresh].find(
      (one) => one !== undefined && !habits.hasRefused(place, one),
    );
    if (reply === undefined) throw this.stuck();

    const isUnderstood = options.replies.slice(0, options.understood).includes(reply);
    const isLongMenu = screen.choices.length > MOST_CHOICES_TRIED && aim !== "question";
    const opened = this.turns.find((turn) => turn.aim === "open" && turn.reply === FILE);
    // A program that opens a file again may forget its lessons for a good reason.
    const reopens = aim === "again" && reply === FILE && opened?.request.frame === request.frame;
    const isSure = (habits.proven.has(place) || isUnderstood) && !isLongMenu && !reopens;
    const typed = meaning.texts?.[reply] ?? spell(reply, meaning.isYes ?? true);
    return { screen, request, wording, aim, place, options, reply, typed, isSure };
  }

  /** The error for a prompt that the grader cannot get past, or for a program that has ended. */
  private stuck(): OutOfStep {
    const { screen, end } = this.heard;
    if (end !== undefined) return new OutOfStep(`It ${end}.`);
    return new OutOfStep(
      whyUnsure((this.idle.find(({ isSure }) => !isSure)?.screen ?? screen).text),
    );
  }
}

/** The spelling that a reply is, or is the yes of. A "1" is more likely a menu's key. */
function spellingOf(reply: string): string | undefined {
  if (reply.includes("/")) return reply;
  return SPELLINGS.findLast((one) => spell(one, true) === reply && reply !== "1");
}

/** Tells a person which prompt the grader could only guess at. */
export function whyUnsure(text: string): string {
  const lastLine = text.trim().split("\n").at(-1) ?? "";
  if (lastLine === "") return "It waited for a line without printing a prompt.";
  return `No reply was seen to work at this prompt: ${quoted(lastLine.trim())}`;
}
