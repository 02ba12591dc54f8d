/** @file Plays planned rounds with a program, and writes down what it did. It judges nothing. */
import { questionText, thingText } from "../treeText.js";
import type { Lesson } from "../trees.js";
import { LABELS } from "./clues.js";
import { OutOfStep, type Conversation } from "./Conversation.js";
import { SIDE, type Briefing, type Game, type Plan, type Round } from "./Game.js";
import { Landmarks } from "./Landmarks.js";
import { announcesNo, asksAboutOld, namesOneThing } from "./lessons.js";
import { isSpelling, spell, SPELLINGS } from "./offers.js";
import { endsRound } from "./prompts.js";
import { COUNT, FILE, forGuess, forLesson, forQuestion, QUESTION } from "./replies.js";
import { ranked, RETURN, THING } from "./replies.js";
import { SMALL_TALK, type Errand } from "./smallTalk.js";
import { mentions } from "./words.js";

/** The stage at which the grader tries to quit from within a round, for want of any other way. */
export const AT_A_QUESTION = "at a question";

/** Plays one game. The words of the tree show where the program is. */
export class Player {
  private readonly rounds: Round[] = [];
  private readonly landmarks: Landmarks;

  /** A player is good for one game, since it keeps that game's rounds. */
  constructor(
    private readonly talk: Conversation,
    private readonly briefing: Briefing,
  ) {
    this.landmarks = new Landmarks(talk, this.rounds, briefing);
  }

  /** Plays each round in turn, and then leaves. It stops early if the program goes astray. */
  async play(): Promise<Game> {
    const { talk, rounds, landmarks } = this;
    const { plans, saveAs } = this.briefing;
    const leaving = saveAs === undefined ? "leave" : "save";
    let trouble;
    let playsOn = false;
    try {
      for (const plan of plans) {
        landmarks.expectRoot(plan.route.words[0]);
        while (!landmarks.isAtStart()) await this.smallTalk(rounds.length === 0 ? "open" : "again");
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

  /** Gives the route's answers to whichever questions come, and then a verdict on the guess. */
  private async playRound({ route, lesson }: Plan): Promise<Round> {
    const { talk } = this;
    const followsLesson = talk.turns.at(-1)?.aim === "lesson";
    const round: Round = {
      seen: [],
      firstTurn: talk.turns.length,
      mayBeSameRound: followsLesson && !this.landmarks.isRoot(talk.screen.word ?? ""),
      asksIfRight: false,
      taught: new Set(),
    };
    this.rounds.push(round);
    for (let depth = 0; ; depth++) {
      const word = await this.nextWord(round.seen);
      round.seen.push(word);
      if (this.isThing(word)) {
        round.asksIfRight = await this.judgeGuess(word, lesson === undefined);
        return round;
      }
      const isYes = route.answers[depth];
      if (isYes === undefined) throw new OutOfStep("It asked more questions than the tree has.");
      this.landmarks.noteManner();
      await talk.say("question", forQuestion, { isYes, mayRepeat: true });
    }
  }

  /** The next question or guess. Confirmations and pauses that come before it are answered. */
  private async nextWord(seen: readonly string[]): Promise<string> {
    for (;;) {
      const { word, words } = this.talk.screen;
      // A guess may be followed by a summary of the round, or by the start of the next.
      const guess = words.findLast((one) => this.isThing(one));
      if (guess && word && seen.includes(word)) return guess;
      if (word !== undefined && !this.echoes(seen.at(-1))) return word;
      await this.smallTalk("within");
    }
  }

  /** As in "You said yes to 'Does it blorvik?', right?", which does not ask that question again. */
  private echoes(lastWord: string | undefined): boolean {
    return this.talk.screen.word === lastWord && !this.landmarks.asksAsBefore();
  }

  /** Says whether the guess is right, after any pause. Returns false if the program does not ask. */
  private async judgeGuess(guess: string, isYes: boolean): Promise<boolean> {
    const { talk, landmarks } = this;
    while (!talk.hasEnded() && !this.hasMovedOnFrom(guess)) {
      if (talk.screen.word === guess) landmarks.noteManner();
      // A tree of one thing starts its next round with the same guess. So does a refused reply,
      // but not one that the prompt itself spelled out.
      const mayRepeat = landmarks.isRoot(guess) && talk.screen.isYesNo;
      if ((await talk.say("guess", forGuess, { isYes, mayRepeat })) !== RETURN) return true;
    }
    return false;
  }

  /** As in "It is gulvat! Play again?", or "It is gulvat! Does it blorvik?" */
  private hasMovedOnFrom(guess: string): boolean {
    const { request, prompt, screen } = this.talk;
    if (mentions(request.text, guess)) return false;
    return endsRound(prompt) || (screen.word !== guess && this.landmarks.isAtStart());
  }

  /** Gives the parts of the lesson, until the program moves on. `next` is the aim after that. */
  private async teach(lesson: Lesson, round: Round, next: Errand): Promise<void> {
    const { talk } = this;
    const { habits } = this.briefing;
    while (!talk.hasEnded() && !this.isRoundAfter(lesson)) {
      const isKnownPart = habits.replies.has(talk.placeFor("lesson", stageOf(round)));
      if (!isKnownPart && this.isLessonOver(lesson, round)) return;
      if (!isKnownPart && habits.smallTalk.has(talk.request.frame)) await this.smallTalk(next);
      else await this.givePart(lesson, round);
    }
  }

  /** Whether the next round has begun. "Does it zeblox?" may only be asking for the lesson's side. */
  private isRoundAfter({ question, thing }: Lesson): boolean {
    const { word } = this.talk.screen;
    return word !== question && word !== thing && this.landmarks.isAtStart();
  }

  /** At "Play again?", or once both texts are typed and the prompt cannot be for the side. */
  private isLessonOver(lesson: Lesson, round: Round): boolean {
    if (endsRound(this.talk.prompt)) return true;
    return textsMissing(round).length === 0 && !this.mayAskSide(lesson, round);
  }

  /** As in "And for wuzgrim?". After that, "And for gulvat?" may ask about the old thing too. */
  private mayAskSide({ thing, site }: Lesson, round: Round): boolean {
    const { wording } = this.talk.prompt;
    const names = (word: string): boolean => mentions(wording, word);
    if (round.taught.has(SIDE)) return names(site) && !names(thing);
    return this.briefing.course.asksSide || names(thing) || names(site) || names("answer");
  }

  /** Replies to one prompt of a lesson, and notes which part that was, if any. */
  private async givePart(lesson: Lesson, round: Round): Promise<void> {
    const { prompt, turns } = this.talk;
    const missing = textsMissing(round);
    const texts = {
      ...this.texts(),
      [THING]: thingText(lesson.thing, this.briefing.course),
      [QUESTION]: questionText(lesson.question),
    };
    const isYes = asksAboutOld(prompt, lesson) ? !lesson.answer : lesson.answer;
    const isFirst = turns.at(-1)?.aim !== "lesson";
    const meaning = { isYes, texts, stage: stageOf(round) };
    const reply = await this.talk.say("lesson", (now) => forLesson(now, missing, isFirst), meaning);

    if (missing.includes(reply)) round.taught.add(reply);
    if (reply === QUESTION) round.announcesNo = announcesNo(prompt.screen, lesson);
    if (isSpelling(reply)) {
      round.taught.add(SIDE);
      round.isSideClear = namesOneThing(prompt, lesson) && this.hasKnownYes(reply);
    }
  }

  /** True of "y/n", or of the spelling that the guess took. "left/right" does not say which is yes. */
  private hasKnownYes(spelling: string): boolean {
    const verdicts = this.talk.turns.filter(({ aim }) => aim === "guess").map(({ reply }) => reply);
    return [...SPELLINGS, ...verdicts].some((one) => spell(one, true) === spell(spelling, true));
  }

  /** Declines another round, and returns whether one began all the same. */
  private async leave(errand: Errand): Promise<boolean> {
    const { talk } = this;
    while (!talk.hasEnded() && !this.landmarks.isAtStart()) await this.smallTalk(errand);
    if (talk.hasEnded()) return false;
    const keys = this.keysFromOpening();
    if (keys.length === 0) return true;
    await talk.say(errand, () => ranked([], keys), { stage: AT_A_QUESTION });
    while (!talk.hasEnded() && talk.screen.word === undefined) await this.smallTalk(errand);
    return !talk.hasEnded();
  }

  /** Some programs never offer to stop, but say at the start to "type q to quit". Such keys are first. */
  private keysFromOpening(): string[] {
    const { turns, prompt } = this.talk;
    const opening = turns.slice(0, (this.rounds[0]?.firstTurn ?? 0) + 1);
    const answers = prompt.spellings.flatMap((one) => [spell(one, true), spell(one, false)]);
    return opening
      .flatMap(({ screen }) => screen.choices)
      .toSorted((a, b) => Number(LABELS.quit.test(b.label)) - Number(LABELS.quit.test(a.label)))
      .map(({ key }) => key)
      .filter((key) => !answers.includes(key));
  }

  /** Answers a prompt that is no part of the tree or of a lesson. */
  private async smallTalk(errand: Errand): Promise<void> {
    await this.talk.say(errand, SMALL_TALK[errand], { texts: this.texts() });
  }

  /** What the replies that stand for a text come to. Once play has begun, a file is for saving. */
  private texts(): Record<string, string> {
    const { file, saveAs = file, plans } = this.briefing;
    return { [FILE]: this.rounds.length === 0 ? file : saveAs, [COUNT]: String(plans.length) };
  }

  /** Whether `word` is a thing, so that to ask it is to guess. */
  private isThing(word: string): boolean {
    return this.briefing.vocabulary.things.includes(word);
  }
}

/** The texts of a lesson that have not been typed yet. */
function textsMissing({ taught }: Round): string[] {
  return [THING, QUESTION].filter((part) => !taught.has(part));
}

/** Tells apart a lesson's prompts that look alike, by the parts that came before. */
function stageOf({ taught }: Round): string {
  return [...taught].join("");
}
