/** @file Plays planned rounds with a program, and writes down what it did. It judges nothing. */
import type { Course } from "../course.js";
import type { End } from "../programs/Program.js";
import { questionText, thingText } from "../treeText.js";
import type { Lesson, Route } from "../trees.js";
import { CLUES, LABELS } from "./clues.js";
import { OutOfStep, type Conversation } from "./Conversation.js";
import type { Habits, Turn } from "./Habits.js";
import { statedSide, whoseAnswer } from "./lessons.js";
import { spell, SPELLINGS } from "./offers.js";
import { COUNT, FILE, forGuess, forLesson, forQuestion, forSmallTalk, isMenu } from "./replies.js";
import { QUESTION, THING, yesPlaysAgain, type Aim } from "./replies.js";
import { mentions, type Vocabulary } from "./Screen.js";

/** A round to play. With a lesson, the guess is called wrong. Without one, it is called right. */
export interface Plan {
  readonly route: Route;
  readonly lesson?: Lesson;
}

/** All that a game needs besides the program. */
export interface Briefing {
  readonly plans: readonly Plan[];
  readonly course: Course;
  readonly vocabulary: Vocabulary;
  readonly habits: Habits;
  /** The name to type when asked for the tree file. */
  readonly file: string;
  /** The name to save under, or undefined to decline saving at the end. */
  readonly saveAs: string | undefined;
}

/** What happened in one round. */
export interface Round {
  /** The questions that were asked, and then the guess. */
  readonly seen: string[];
  /** How many turns came before its first question. */
  readonly firstTurn: number;
  asksIfRight: boolean;
  /** The parts of the lesson that were typed: `THING`, `QUESTION` and `SIDE`. */
  readonly taught: Set<string>;
  /** The answer for the new thing that the program announced, if that could be read. */
  statedSide?: boolean;
  /** False if the prompt for that answer might have meant the opposite of what was typed. */
  isSideClear?: boolean;
}

/** The record of one run. */
export interface Game {
  readonly rounds: readonly Round[];
  readonly turns: readonly Turn[];
  /** What it printed after the last line was typed. */
  readonly lastWords: string;
  /** Whether it began another round when the grader was trying to leave. */
  readonly playsOn: boolean;
  /** Why the conversation broke off early, if it did. */
  readonly trouble: string | undefined;
  readonly end: End | undefined;
}

export const SIDE = "{side}";

/** Plays one game. The words of the tree show where the program is. */
export class Player {
  private readonly rounds: Round[] = [];
  /** The words with which a round may begin. A lesson at the root adds one. */
  private readonly roots = new Set<string | undefined>();
  /** The manners in which it has asked a question or a guess. */
  private readonly askedWith = new Set<string>();

  /** A player is good for one game, since it keeps that game's rounds. */
  constructor(
    private readonly talk: Conversation,
    private readonly briefing: Briefing,
  ) {}

  /** Plays each round in turn, and then leaves. It stops early if the program goes astray. */
  async play(): Promise<Game> {
    const { talk, rounds } = this;
    const { plans, saveAs } = this.briefing;
    const leaving = saveAs === undefined ? "leave" : "save";
    let trouble;
    let playsOn = false;
    try {
      for (const plan of plans) {
        this.roots.add(plan.route.words[0]);
        while (!this.isAtStart()) await this.smallTalk(rounds.length === 0 ? "open" : "again");
        const round = await this.playRound(plan);
        if (!plan.lesson || !round.asksIfRight) continue;
        await this.teach(plan.lesson, round, plan === plans.at(-1) ? leaving : "again");
      }
      playsOn = await this.leave(leaving);
    } catch (error) {
      if (!(error instanceof OutOfStep)) throw error;
      trouble = error.message;
    }
    const { screen, end } = talk.heard;
    return { rounds, turns: talk.turns, lastWords: screen.text, playsOn, trouble, end };
  }

  /** Whether a round is beginning. A faulty program may begin one anywhere in the tree. */
  private isAtStart(): boolean {
    const { heard, request } = this.talk;
    const { habits, vocabulary } = this.briefing;
    const { word } = heard.screen;
    if (heard.end !== undefined || word === undefined) return false;
    const isNamed = mentions(request.text, word);
    if (isNamed && this.roots.has(word) && vocabulary.questions.includes(word)) return true;
    if (this.askedWith.has(heard.screen.manner)) return true;
    if (this.rounds.length > 0) return false;
    if (isNamed) return this.roots.has(word) || request.text.includes("?");
    // A tree of one thing is listed in the same way as it is guessed.
    const isGate = habits.smallTalk.has(request.frame) || CLUES.gate.test(request.text);
    return this.roots.has(word) && (!isGate || vocabulary.questions.includes(word));
  }

  /** Gives the route's answers to whichever questions come, and then a verdict on the guess. */
  private async playRound({ route, lesson }: Plan): Promise<Round> {
    const { talk } = this;
    const firstTurn = talk.turns.length;
    const round: Round = { seen: [], firstTurn, asksIfRight: false, taught: new Set() };
    this.rounds.push(round);
    for (let depth = 0; ; depth++) {
      const word = await this.nextWord(round.seen);
      round.seen.push(word);
      if (this.briefing.vocabulary.things.includes(word)) {
        round.asksIfRight = await this.judgeGuess(word, lesson === undefined);
        return round;
      }
      const isYes = route.answers[depth];
      if (isYes === undefined) throw new OutOfStep("It asked more questions than the tree has.");
      this.askedWith.add(talk.heard.screen.manner);
      await talk.say("question", forQuestion, { isYes, mayRepeat: true });
    }
  }

  /** The next question or guess. Confirmations and pauses that come before it are answered. */
  private async nextWord(seen: readonly string[]): Promise<string> {
    for (;;) {
      const { word, words, manner } = this.talk.heard.screen;
      // A guess may be followed by a summary of the round, or by the start of the next.
      const guess = words.findLast((one) => this.briefing.vocabulary.things.includes(one));
      if (guess && word && seen.includes(word)) return guess;
      const isEcho = word === seen.at(-1) && !this.askedWith.has(manner);
      if (word !== undefined && !isEcho) return word;
      await this.smallTalk("within");
    }
  }

  /** Says whether the guess is right, after any pause. Returns false if the program does not ask. */
  private async judgeGuess(guess: string, isYes: boolean): Promise<boolean> {
    const { talk } = this;
    while (talk.heard.end === undefined) {
      const { request, situation } = talk;
      const { word = guess } = situation.screen;
      const isOver = isMenu(situation) || yesPlaysAgain(situation) !== undefined;
      if (!mentions(request.text, guess) && (isOver || (word !== guess && this.isAtStart()))) break;
      if (situation.screen.word === guess) this.askedWith.add(situation.screen.manner);
      const meaning = { isYes, mayRepeat: this.roots.has(guess) };
      if ((await talk.say("guess", forGuess, meaning)) !== "") return true;
    }
    return false;
  }

  /** Gives the parts of the lesson, until the program moves on. `next` is the aim after that. */
  private async teach(lesson: Lesson, round: Round, next: Aim): Promise<void> {
    const { talk } = this;
    const { course, habits } = this.briefing;
    while (talk.heard.end === undefined) {
      const { situation, request } = talk;
      // The prompt for the answer may look like the new question, or like a guess of the new thing.
      const { word } = situation.screen;
      if (word !== lesson.question && word !== lesson.thing && this.isAtStart()) return;
      const stage = [...round.taught].join("");
      const missing = [THING, QUESTION].filter((part) => !round.taught.has(part));
      const names = (word: string): boolean => mentions(situation.wording, word);
      const mayBeSide = round.taught.has(SIDE)
        ? names(lesson.site) && !names(lesson.thing)
        : course.asksSide || [lesson.thing, lesson.site, "answer"].some(names);
      const isOver = isMenu(situation) || yesPlaysAgain(situation) !== undefined;
      if (!habits.replies.has(talk.placeFor("lesson", stage))) {
        if (isOver || (missing.length === 0 && !mayBeSide)) return;
        if (habits.smallTalk.has(request.frame)) {
          await this.smallTalk(next);
          continue;
        }
      }
      await this.givePart(lesson, round, missing, stage);
    }
  }

  /** Replies to one prompt of a lesson, and notes which part that was, if any. */
  private async givePart(
    lesson: Lesson,
    round: Round,
    missing: readonly string[],
    stage: string,
  ): Promise<void> {
    const { situation, turns } = this.talk;
    const { isAboutOld, isClear } = whoseAnswer(situation, lesson);
    const texts = {
      ...this.texts(),
      [THING]: thingText(lesson.thing, this.briefing.course),
      [QUESTION]: questionText(lesson.question),
    };
    const isFirst = turns.at(-1)?.aim !== "lesson";
    const meaning = { isYes: lesson.answer !== isAboutOld, texts, stage };
    const reply = await this.talk.say("lesson", (now) => forLesson(now, missing, isFirst), meaning);
    if (missing.includes(reply)) round.taught.add(reply);
    if (reply === QUESTION) round.statedSide = statedSide(situation.screen, lesson);
    if (!reply.includes("/")) return;
    round.taught.add(SIDE);
    // A pair such as "left/right" does not say which of the two is yes.
    const yeses = [...SPELLINGS, ...turns.filter(({ aim }) => aim === "guess").map((t) => t.reply)];
    round.isSideClear = isClear && yeses.some((one) => spell(one, true) === spell(reply, true));
  }

  /** Declines another round, and returns whether one began all the same. */
  private async leave(aim: Aim): Promise<boolean> {
    const { talk } = this;
    while (talk.heard.end === undefined && !this.isAtStart()) await this.smallTalk(aim);
    if (talk.heard.end !== undefined) return false;
    // Some programs never ask, but say at the start to "type q to quit".
    const choices = talk.turns.slice(0, (this.rounds[0]?.firstTurn ?? 0) + 1);
    const keys = choices
      .flatMap(({ screen }) => screen.choices)
      .toSorted((a, b) => Number(LABELS.quit.test(b.label)) - Number(LABELS.quit.test(a.label)))
      .map(({ key }) => key)
      .filter((key) => !talk.situation.spellings.some((one) => one.split("/").includes(key)));
    if (keys.length === 0) return true;
    await talk.say(aim, () => ({ replies: keys, understood: 0 }), { stage: "at a question" });
    while (!this.hasEnded() && talk.heard.screen.word === undefined) await this.smallTalk(aim);
    return !this.hasEnded();
  }

  /** This is a method so that the compiler does not take its value for settled after an `await`. */
  private hasEnded(): boolean {
    return this.talk.heard.end !== undefined;
  }

  /** Answers a prompt that is no part of the tree or of a lesson. */
  private async smallTalk(aim: Aim): Promise<void> {
    await this.talk.say(aim, (now) => forSmallTalk(now, aim), { texts: this.texts() });
  }

  /** What the replies that stand for a text come to. Once play has begun, a file is for saving. */
  private texts(): Record<string, string> {
    const { file, saveAs = file, plans } = this.briefing;
    return { [FILE]: this.rounds.length === 0 ? file : saveAs, [COUNT]: String(plans.length) };
  }
}
