/** @file Takes turns with a program, picks each reply from those worth trying, and keeps the record. */
import { quoted } from "../../../support/text/plainText.js";
import type { End } from "../programs/Program.js";
import type { Aim, Habits, Turn } from "./Habits.js";
import { isSpelling, spell, SPELLINGS } from "./offers.js";
import type { Prompt } from "./prompts.js";
import { FILE, RETURN, type Options } from "./replies.js";
import type { Screen, Sentence } from "./Screen.js";

/** No game has this many prompts in a row that lead nowhere. */
const MOST_IDLE_TURNS = 14;

/** Of a longer menu, the choice that lists, learns or saves might never be tried. */
const MOST_CHOICES_TRIED = 4;

const REFUSED_ALL = "It asked again after every yes and no that the grader knows.";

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

  /** What the program printed last. */
  get screen(): Screen {
    return this.heard.screen;
  }

  /** Whether the program has stopped, so that nothing more can be typed. */
  hasEnded(): boolean {
    return this.heard.end !== undefined;
  }

  /** Whether the first round has been reached. */
  private hasBegun(): boolean {
    return this.turns.some(({ aim }) => aim !== "open");
  }

  /** The sentences up to the one that asks for something. Before the game, a label is left on. */
  private get sentences(): readonly Sentence[] {
    return this.screen.upToRequest(this.hasBegun() ? this.habits.labels : []);
  }

  /** The sentence that asks for something. */
  get request(): Sentence {
    return this.screen.upToRequest(this.habits.labels).at(-1) ?? { text: "", frame: "" };
  }

  /** The present prompt, with what is known about it. */
  get prompt(): Prompt {
    const worked = this.habits.worked.get(this.request.frame);
    return { screen: this.screen, wording: this.wording(), spellings: this.spellings(), worked };
  }

  /** The last sentence. In "Ready? Type y to go on.", that is only a remark, so both count. */
  private wording(): string {
    const last = this.sentences.at(-1)?.text ?? "";
    const before = this.sentences.at(-2)?.text ?? "";
    const followsQuestion = before.includes("?") && !last.includes("?");
    const isRemark = followsQuestion && (this.screen.isYesNo || !this.hasBegun());
    return isRemark ? `${before} ${last}` : last;
  }

  /** The ways to type yes and no. A program mostly keeps to one, so what it has shown comes first. */
  private spellings(): string[] {
    const { replies, suggested } = this.habits;
    const lastHint = this.turns.findLast(({ screen }) => screen.spellings.length > 0)?.screen;
    const lastTyped = this.turns.findLast(({ reply }) => spellingOf(reply) !== undefined);
    const all = [
      ...this.screen.spellings.slice(0, 2),
      replies.get("question"),
      ...(lastHint?.spellings ?? []),
      ...suggested,
      lastTyped && spellingOf(lastTyped.reply),
      ...SPELLINGS,
    ];
    return [...new Set(all.filter((one) => one !== undefined))];
  }

  /** Names this point of the conversation, so that a later game can use what was found here. */
  placeFor(aim: Aim, stage: string = ""): string {
    if (aim === "question") return aim;
    const name = `${aim} ${stage} ${this.sentences.at(-1)?.frame ?? ""} `;
    const earlier = this.idle.map(({ place }) => place).filter((place) => place.startsWith(name));
    return `${name}${new Set(earlier).size}`;
  }

  /** Types the reply that is known for this place, or else the likeliest that it takes, and returns it. */
  async say(aim: Aim, optionsFor: (now: Prompt) => Options, meaning: Meaning): Promise<string> {
    const { habits } = this;
    const place = this.placeFor(aim, meaning.stage);
    for (let tries = 0; ; tries++) {
      const turn = this.choose(aim, place, optionsFor(this.prompt), meaning);
      await this.take(turn);
      // A program that asks its guess twice in a row has refused nothing, and gets the same reply.
      if (aim === "guess" && tries === 0 && this.asksAgain()) {
        await this.take({ ...turn, screen: this.screen });
      }
      const isSettled = meaning.mayRepeat === true || habits.proven.has(place);
      if (!isSettled && this.asksAgain()) {
        habits.refuse(turn);
        continue;
      }
      if (tries > 0) habits.suggest(SPELLINGS.filter((one) => spell(one, true) === turn.typed));
      if (aim === "question" || (aim === "guess" && turn.reply !== RETURN)) this.idle = [];
      return turn.reply;
    }
  }

  /** Types a turn's line, and hears the program out. */
  private async take(turn: Turn): Promise<void> {
    this.turns.push(turn);
    this.idle.push(turn);
    this.heard = await this.speaker(this.turns.map(({ typed }) => typed));
    if (this.turns.every(({ aim }) => aim !== "guess")) this.habits.suggest(this.screen.spellings);
  }

  /** Whether the last prompt has come back. A line that was read in silence makes no difference. */
  private asksAgain(): boolean {
    const last = this.turns.findLast(({ screen }) => screen.sentences.length > 0);
    if (last === undefined || this.hasEnded()) return false;
    // A guess is known by its word, however long the complaint before it.
    const isSameGuess = last.aim === "guess" && this.screen.asksLike(last.screen);
    return isSameGuess || this.screen.repeats(last.screen);
  }

  /** The next turn, before it is typed. Throws if there is no point in typing. */
  private choose(aim: Aim, place: string, options: Options, meaning: Meaning): Turn {
    const { habits, request, screen } = this;
    if (this.hasEnded() || this.idle.length >= MOST_IDLE_TURNS) throw this.stuck();
    // When a menu comes back, another of its choices is due.
    const earlier = this.idle.filter((turn) => turn.aim === aim && screen.endsLike(turn.screen));
    const fresh = options.replies.filter((one) => !earlier.some((turn) => turn.reply === one));
    const reply = [habits.replies.get(place), ...fresh].find(
      (one) => one !== undefined && !habits.hasRefused(place, one),
    );
    if (reply === undefined) {
      const isRefused = options.replies.every((one) => habits.hasRefused(place, one));
      throw isRefused ? new OutOfStep(`${whyUnsure(screen.text)}\n${REFUSED_ALL}`) : this.stuck();
    }

    const isKnown = habits.proven.has(place) || options.understood.includes(reply);
    const isLongMenu = screen.choices.length > MOST_CHOICES_TRIED && aim !== "question";
    const isSure = isKnown && !isLongMenu && !this.reopensFile(aim, reply);
    const typed = meaning.texts?.[reply] ?? spell(reply, meaning.isYes ?? true);
    return { screen, request, wording: this.wording(), aim, place, options, reply, typed, isSure };
  }

  /** Whether the first request for a file has come back. Then lessons may be forgotten with reason. */
  private reopensFile(aim: Aim, reply: string): boolean {
    const opened = this.turns.find((turn) => turn.aim === "open" && turn.reply === FILE);
    return aim === "again" && reply === FILE && opened?.request.frame === this.request.frame;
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
  if (isSpelling(reply)) return reply;
  return SPELLINGS.findLast((one) => spell(one, true) === reply && reply !== "1");
}

/** Tells a person which prompt the grader could only guess at. */
export function whyUnsure(text: string): string {
  const lastLine = text.trim().split("\n").at(-1) ?? "";
  if (lastLine === "") return "It waited for a line without printing a prompt.";
  return `No reply was seen to work at this prompt: ${quoted(lastLine.trim())}`;
}
