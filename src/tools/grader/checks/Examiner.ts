/** @file Sets up games for one main program, and holds what has been found out about it. */
import path from "node:path";
import type { Course } from "../course.js";
import { stringsIn } from "../programs/sources.js";
import type { Files } from "../programs/Workspace.js";
import { Habits } from "../talk/Habits.js";
import { spell, SPELLINGS } from "../talk/offers.js";
import type { Plan } from "../talk/Game.js";
import type { Recordings } from "../talk/Recordings.js";
import { pursue, type Goal, type Progress } from "../talk/trials.js";
import { fileText } from "../treeText.js";
import { MADE_UP, mirrored, questionsOf, routeTo, taught, thingsOf, TOPICS } from "../trees.js";
import type { Lesson, Shape } from "../trees.js";
import { CannotFollow, judgeRound, PASSED, type Evidence, type Finding } from "./findings.js";

/** After this many games pass a limit, the rest are not worth playing. */
const MOST_RUNAWAYS = 2;

/** The most games that are spent on one goal. */
export const MOST_TRIALS = 16;

/** What a game starts from. The default is the usual tree, with no lessons and no saving. */
export interface Scenario {
  readonly shape?: Shape;
  /** The tree file's text, if it is not simply `shape` in the course's format. */
  readonly text?: string;
  /** The text for the file names fixed in the source, if that differs from the given file's. */
  readonly decoy?: string;
  /** What an earlier game wrote, to be put on top of the tree files. */
  readonly leftOver?: Files;
  /** A thing for the program to guess rightly, before anything else. */
  readonly win?: string;
  /** Lessons to give next, a round for each. */
  readonly lessons?: readonly Lesson[];
  readonly saveAs?: string;
}

/** Plays games for the checks. Its public fields are the program's ways, which `discover` sets. */
export class Examiner {
  readonly habits = new Habits();
  /** Whether the tree file's name goes on the command line. */
  passesName = false;
  /** Names from the source under which the tree is laid out as well. */
  fixedNames: readonly string[] = [];
  /** The ending of a screen that was taken to start the first round, but may only show the tree. */
  suspectedDisplay: string | undefined;
  /** Whether it takes yes to the right. That costs one check, and the others allow for it. */
  isMirrored = false;
  /** The answer that a new thing should get, if the program does not ask for one. */
  fixedSide: boolean | undefined;
  /** Whether it always puts the new thing on the opposite side. */
  reversesSides = false;
  /** Why that may be no fault. */
  doubtAboutSides: string | undefined;
  /** Whether it takes the thing where it seems to ask for the question, and the other way round. */
  swapsTexts = false;
  /** Whether it was seen to begin a second round after a win. */
  playsAgain = false;
  /** Whether it asks for a new thing and a question after a wrong guess. */
  takesLessons = false;
  /** Whether it was seen to take a lesson and then to play on as if it had had none. */
  dropsLessons = false;

  /** The usual tree, and the name of the file that holds it. */
  readonly shape: Shape;
  readonly file: string;
  private readonly games = new Map<string, Evidence>();
  private readonly goalsMet: Goal[] = [];

  /** The program must have been built already. */
  constructor(
    readonly recordings: Recordings,
    readonly course: Course,
  ) {
    this.shape = course.startingTree ?? MADE_UP;
    // A program that never says how to type a yes still has that word somewhere in its source.
    const strings = stringsIn(recordings.workspace.master);
    const inSource = SPELLINGS.filter((one) => strings.includes(spell(one, true)));
    this.habits.suggest(inSource.filter((one) => /\/n/i.test(one)).slice(0, 1));
    this.file = `graded${path.extname(course.usualFile)}`;
  }

  /** The command that starts a game. */
  get command(): string {
    return this.recordings.launch.run.replaceAll("{}", this.passesName ? this.file : "").trim();
  }

  /** The nearest thing that is its parent's yes answer, or its no answer. A lone thing is both. */
  site(answer: boolean, scenario: Scenario = {}): string {
    const shape = this.treeAfter(scenario);
    if (typeof shape === "string") return shape;
    return thingsOf(shape).find((thing) => routeTo(shape, thing).answers.at(-1) === answer) ?? "";
  }

  /** A first lesson, at `site`. The new thing is a yes, unless the course or the program says no. */
  lessonAt(site: string, answer?: boolean): Lesson {
    const usual = this.fixedSide ?? this.course.newThingIs !== "no";
    return { ...TOPICS[0], site, answer: answer ?? usual };
  }

  /** The tree that the program should have once the scenario's lessons are over. */
  treeAfter({ shape = this.shape, lessons = [] }: Scenario): Shape {
    return lessons.reduce(taught, this.isMirrored ? mirrored(shape) : shape);
  }

  /** Tries other replies until `goal` is met. If it is, they are proven, and stay. */
  async pursue(goal: Goal, mostTrials: number = MOST_TRIALS): Promise<Progress> {
    const progress = await pursue(goal, this.habits, mostTrials, this.goalsMet);
    if (progress.score < goal.fullScore) return progress;
    this.habits.prove(progress.turns);
    this.goalsMet.push(goal);
    return progress;
  }

  /**
   * Whether the program finds its way to `thing`. The tour is all that a correct program needs.
   * Anything else is tried again alone, and that short game decides.
   */
  async reaches(scenario: Scenario, thing: string): Promise<Finding> {
    const stops = this.stops(scenario);
    const plans = this.plans(scenario, stops);
    const index = plans.length - stops.length + stops.indexOf(thing);
    const finding = judgeRound(await this.tour(scenario), plans, index);
    return finding.outcome === "passed" ? finding : this.reachesAlone(scenario, thing);
  }

  /** `reaches`, judged by a game with no other rounds than the scenario's and this one. */
  async reachesAlone(scenario: Scenario, thing: string): Promise<Finding> {
    const plans = this.plans(scenario, [thing]);
    return judgeRound(await this.play(scenario, [thing]), plans, plans.length - 1);
  }

  /** Whether every round of the tour of wins went as planned. An earlier one may have done harm. */
  async keepsToTour(): Promise<Finding> {
    const plans = this.plans({}, this.stops({}));
    const tour = await this.tour();
    const findings = plans.map((_, index) => judgeRound(tour, plans, index));
    return findings.find(({ outcome }) => outcome !== "passed") ?? PASSED;
  }

  /** The shortest useful game: one round, in which the guess is right. */
  oneRound(scenario: Scenario = {}): Promise<Evidence> {
    return this.play(scenario, [this.site(false)]);
  }

  /**
   * The long game that visits every thing. If it began with one lesson, it ends with another, so
   * that quitting after a lesson can be seen without a start of its own.
   */
  tour(scenario: Scenario = {}): Promise<Evidence> {
    const plans = this.plans(scenario, this.stops(scenario));
    if (scenario.lessons?.length === 1) {
      const { route } = plans.pop() as Plan;
      plans.push({ route, lesson: { ...this.lessonAt(route.thing), ...TOPICS[1] } });
    }
    return this.playPlans(scenario, plans);
  }

  /** The game that plays the scenario's rounds and one for each of `things`, and then leaves. */
  play(scenario: Scenario, things: readonly string[]): Promise<Evidence> {
    return this.playPlans(scenario, this.plans(scenario, things));
  }

  /** The answer to the new question that leads to the new thing after `lesson`, if either does. */
  async sideTaken(lesson: Lesson): Promise<boolean | undefined> {
    const { rounds } = await this.tour({ lessons: [lesson] });
    const wanted = String([lesson.question, lesson.thing]);
    const [asTold, opposite] = rounds.slice(1).map(({ seen }) => String(seen.slice(-2)) === wanted);
    return asTold || opposite ? lesson.answer === asTold : undefined;
  }

  /** Whether the program has been seen to read the usual tree file, when started as it is now. */
  hasReadTree(): boolean {
    return this.recordings.hasRead(this.command, this.filesFor({}));
  }

  /** Many checks ask for one game, and even to go through its recording again takes time. */
  private async playPlans(scenario: Scenario, plans: readonly Plan[]): Promise<Evidence> {
    const key = JSON.stringify([
      scenario,
      plans,
      this.command,
      this.fixedNames,
      this.habits.summary(),
    ]);
    const game = this.games.get(key) ?? (await this.playAfresh(scenario, plans));
    this.games.set(key, game);
    return game;
  }

  /** Plays from the recordings, or else with the program itself. */
  private async playAfresh(scenario: Scenario, plans: readonly Plan[]): Promise<Evidence> {
    const { recordings, command, course, habits, file } = this;
    const files = this.filesFor(scenario);
    const vocabulary = {
      things: [...thingsOf(this.shape), ...TOPICS.map(({ thing }) => thing)],
      questions: [...questionsOf(this.shape), ...TOPICS.map(({ question }) => question)],
    };
    const briefing = { plans, course, vocabulary, habits, file, saveAs: scenario.saveAs };
    let game = await recordings.replay(command, files, briefing);
    const [runaway] = recordings.runaways;
    if (!game && runaway && recordings.runaways.length >= MOST_RUNAWAYS) {
      const cause = runaway.end === "timed out" ? "hangs" : (runaway.end ?? "");
      throw new CannotFollow(`It ${cause}, so it was dropped after two such starts.`, runaway);
    }
    game ??= await recordings.record(command, files, briefing);
    return { ...game, treeFile: files[file] };
  }

  /** The files that are laid out for a game. */
  private filesFor(scenario: Scenario): Files {
    const { course, file } = this;
    if (!course.format) return {};
    const text = scenario.text ?? fileText(scenario.shape ?? this.shape, course);
    const files: Record<string, string> = {};
    for (const name of this.fixedNames) files[name] = scenario.decoy ?? text;
    // Some programs add the extension to the name that is typed.
    for (const name of [file, file + path.extname(file)]) files[name] = text;
    return { ...files, ...scenario.leftOver };
  }

  /** A tour starts with the two things of the last lesson, or else with the same round twice. */
  private stops(scenario: Scenario): string[] {
    const lesson = scenario.lessons?.at(-1);
    const again = this.site(true, scenario);
    const first = lesson ? [lesson.thing, lesson.site] : [again, again];
    return [...first, ...thingsOf(this.treeAfter(scenario)).filter((one) => !first.includes(one))];
  }

  /** The scenario's rounds, and then one for each thing. */
  private plans({ shape, win, lessons = [] }: Scenario, things: readonly string[]): Plan[] {
    const treeAt = (count: number): Shape =>
      this.treeAfter({ shape, lessons: lessons.slice(0, count) });
    const last = treeAt(lessons.length);
    return [
      ...(win === undefined ? [] : [{ route: routeTo(treeAt(0), win) }]),
      ...lessons.map((lesson, i) => ({ route: routeTo(treeAt(i), lesson.site), lesson })),
      ...things.map((thing) => ({ route: routeTo(last, thing) })),
    ];
  }
}
