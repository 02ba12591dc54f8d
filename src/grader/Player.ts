/** @file Plays planned rounds with a program, and records what it asked. It judges nothing. */
import { OutOfStep, type Conversation, type Turn } from "./Conversation.js";
import type { Course } from "./course.js";
import { lessonPrompt, sideWanted, statedSide, wantsQuestion } from "./lessonPrompts.js";
import { ECHO } from "./phrases.js";
import type { End } from "./Program.js";
import type { Vocabulary } from "./Prompt.js";
import { questionText, thingText } from "./treeText.js";
import type { Lesson, Route } from "./trees.js";

/** A round to play. With a lesson, the guess is called wrong. Without one, it is called right. */
export interface Plan {
  readonly route: Route;
  readonly lesson?: Lesson;
}

/** What happened in one round. */
export interface Round {
  /** The questions that were asked, and then the guess. */
  readonly seen: string[];
  /** How many turns came before its first question. */
  readonly firstTurn: number;
  asksIfRight: boolean;
  /** The parts of the lesson that the program asked for. */
  readonly taught: Set<"thing" | "question" | "side">;
  /** The answer for the new thing that the program announced, if it does not ask for one. */
  statedSide: boolean;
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

/** Plays one game. The words of the tree show where the program is. */
export class Player {
  private readonly rounds: Round[] = [];
  /** The words with which a round may begin. A lesson at the root adds one. */
  private readonly roots = new Set<string | undefined>();

  /** `talk` must not have been used yet. `gates` are requests that are known to come between rounds. */
  constructor(
    private readonly talk: Conversation,
    private readonly course: Course,
    private readonly vocabulary: Vocabulary,
    private readonly gates: readonly string[],
  ) {}

  /** Plays each round in turn, and then leaves. It stops early if the program goes astray. */
  async play(plans: readonly Plan[]): Promise<Game> {
    const { talk, rounds } = this;
    let trouble;
    let playsOn = false;
    try {
      await talk.listen();
      for (const { route, lesson } of plans) {
        this.roots.add(route.words[0]);
        while (!this.isAtStart()) await talk.smallTalk(true);
        const round = await this.playRound(route, lesson === undefined);
        if (lesson && round.asksIfRight) await this.teach(lesson, round);
      }
      playsOn = await this.leave();
    } catch (error) {
      if (!(error instanceof OutOfStep)) throw error;
      trouble = error.message;
    }
    const { turns, prompt, program } = talk;
    return { rounds, turns, lastWords: prompt.text, playsOn, trouble, end: program.end };
  }

  /** Whether a round is beginning. A faulty program may begin one anywhere in the tree. */
  private isAtStart(): boolean {
    const { word = "", asksWord, request, purpose } = this.talk.prompt;
    if (this.talk.program.end !== undefined) return false;
    // In a tree of one thing, a round may begin with the guess and a pause.
    if (purpose === "pause" && this.vocabulary.things.includes(word)) return this.roots.has(word);
    if (!asksWord || this.gates.includes(request)) return false;
    return this.roots.has(word) || (request.includes(word) && request.includes("?"));
  }

  /** Gives the route's answers to whichever questions come, and then a verdict on the guess. */
  private async playRound(route: Route, isRight: boolean): Promise<Round> {
    const { talk } = this;
    const firstTurn = talk.turns.length;
    const round: Round = {
      seen: [],
      firstTurn,
      asksIfRight: false,
      taught: new Set(),
      statedSide: true,
    };
    this.rounds.push(round);
    for (let depth = 0; ; depth++) {
      const word = await this.nextWord(round.seen);
      round.seen.push(word);
      const isGuess = this.vocabulary.things.includes(word);
      const isAsked = await this.waitUntilAsked(word);
      if (isGuess) {
        round.asksIfRight = isAsked;
        if (isAsked) await talk.answer("guess", isRight);
        return round;
      }
      const answer = route.answers[depth];
      if (answer === undefined) throw new OutOfStep("It asked more questions than the tree has.");
      if (!isAsked) throw talk.notUnderstood();
      await talk.answer("question", answer);
    }
  }

  /** The next question or guess. Confirmations and pauses that come before it are answered. */
  private async nextWord(seen: readonly string[]): Promise<string> {
    for (;;) {
      const { word, words, purpose, asksWord, request, isYesNo } = this.talk.prompt;
      // A guess may be followed by a summary of the round, or by the start of the next.
      const guess = words.findLast((one) => this.vocabulary.things.includes(one));
      if (guess && word && seen.includes(word)) return guess;
      const isEcho = purpose === "confirm" || (isYesNo && ECHO.test(request));
      if (word !== undefined && (word !== seen.at(-1) || (asksWord && !isEcho))) return word;
      if (purpose === "unknown" && !isEcho) throw this.talk.notUnderstood();
      await (isEcho ? this.talk.answer("offer", true) : this.talk.smallTalk(true));
    }
  }

  /** Gets past any pause between showing `word` and asking about it. False if it never asks. */
  private async waitUntilAsked(word: string): Promise<boolean> {
    const { talk } = this;
    while (talk.program.end === undefined) {
      const { purpose, asksWord, word: shown } = talk.prompt;
      if (asksWord) return shown === word || !this.roots.has(shown);
      if (purpose === "unknown" || purpose === "load") return true;
      if (purpose === "confirm" && shown === undefined) return true;
      if (!["pause", "confirm", "file", "name"].includes(purpose)) break;
      await talk.smallTalk(true);
    }
    return false;
  }

  /** Gives each part of the lesson when it is asked for, until the program moves on. */
  private async teach(lesson: Lesson, round: Round): Promise<void> {
    const { talk, course } = this;
    while (talk.program.end === undefined) {
      const { prompt } = talk;
      const isAtRoot =
        prompt.asksWord && this.roots.has(prompt.word) && prompt.word !== lesson.site;
      const wanted = isAtRoot
        ? "nothing"
        : lessonPrompt(prompt, lesson, round.taught, course.asksSide);
      if (wanted === "nothing") return;
      if (wanted === "small talk") await talk.smallTalk(true);
      else if (wanted === "consent") await talk.answer("offer", true);
      else await this.give(wanted, lesson, round);
    }
  }

  /** Types one part of a lesson. */
  private give(part: "thing" | "question" | "side", lesson: Lesson, round: Round): Promise<void> {
    const { talk } = this;
    const isFirst = round.taught.size === 0;
    round.taught.add(part);
    if (part === "side") {
      const { answer, isSure } = sideWanted(talk.prompt, lesson);
      return talk.answer("side", answer, isSure);
    }
    // The second request gets whichever text is left. Unless its words agree, the first was misread.
    const isSure = wantsQuestion(talk.prompt) === (part === "question");
    if (part === "thing") return talk.type(thingText(lesson.thing, this.course), isSure);
    round.statedSide = statedSide(talk.prompt, lesson);
    // What was taken for an offer to learn may have been the request for the thing.
    const mayBeLate = isFirst && talk.turns.at(-1)?.yesNo?.kind === "offer";
    return talk.type(questionText(lesson.question), isSure && !mayBeLate);
  }

  /** Declines another round, and returns whether one began all the same. */
  private async leave(): Promise<boolean> {
    const { talk } = this;
    const prompts = [...talk.turns.map((turn) => turn.prompt), talk.prompt];
    // Some programs never ask, but say at the start to "type q to quit".
    let quitKey = prompts
      .find((prompt) => prompt.purpose !== "menu" && prompt.keyFor("quit"))
      ?.keyFor("quit");
    while (talk.program.end === undefined) {
      if (!this.isAtStart()) await talk.smallTalk(false);
      else if (quitKey === undefined) return true;
      else {
        await talk.type(quitKey, false);
        quitKey = undefined;
      }
    }
    return false;
  }
}
