/** @file Sets up games for one main program, and remembers them so that none is played twice. */
import path from "node:path";
import { Conversation, type Spellings } from "./Conversation.js";
import type { Course } from "./course.js";
import { CannotFollow, judgeRound, type Evidence, type Finding } from "./findings.js";
import type { Launch } from "./launches.js";
import { Player, type Plan } from "./Player.js";
import { fileText } from "./treeText.js";
import {
  FIRST_TOPIC,
  MADE_UP,
  mirrored,
  questionsOf,
  routeTo,
  SECOND_TOPIC,
  taught,
  thingsOf,
  type Lesson,
  type Shape,
} from "./trees.js";
import { missingTool, type Workspace } from "./Workspace.js";

/** After this many games hang or print without end, the rest are not worth playing. */
const MOST_RUNAWAYS = 2;

/** What a game starts from. The default is the usual tree, with no lessons and no saving. */
export interface Scenario {
  readonly shape?: Shape;
  /** The tree file's text, if it is not simply `shape` in the course's format. */
  readonly text?: string;
  /** The text for the file names fixed in the source, if that differs from the given file's. */
  readonly decoy?: string;
  /** Lessons to give first, a round for each. */
  readonly lessons?: readonly Lesson[];
  readonly saveAs?: string;
}

/** Plays games for the checks. Its public fields are the program's habits, which `discover` sets. */
export class Examiner {
  spellings: Spellings = {};
  /** Whether the tree file's name goes on the command line. */
  passesName = false;
  /** Names from the source under which the tree is laid out as well. */
  fixedNames: readonly string[] = [];
  /** Its requests between rounds. They never start one, even just after a word of the tree. */
  gates: readonly string[] = [];
  /** Whether it takes yes to the right. That costs one check, and the others allow for it. */
  isMirrored = false;
  /** The answer for a new thing, if the program announces it and does not ask. */
  statedSide: boolean | undefined;
  /** Whether it asks for a new thing after a wrong guess. */
  takesLessons = false;

  /** The usual tree, and the name of the file that holds it. */
  readonly shape: Shape;
  readonly file: string;
  private readonly games = new Map<string, Evidence[]>();
  private readonly runaways: Evidence[] = [];

  /** The workspace must have been built already. */
  constructor(
    readonly workspace: Workspace,
    readonly launch: Launch,
    readonly course: Course,
  ) {
    this.shape = course.startingTree ?? MADE_UP;
    this.file = `graded${path.extname(course.usualFile)}`;
  }

  /** The command that starts a game. */
  get command(): string {
    return this.launch.run.replaceAll("{}", this.passesName ? this.file : "").trim();
  }

  /** The nearest thing that is its parent's yes answer, or its no answer. */
  site(answer: boolean): string {
    const shape = this.treeAfter({});
    return thingsOf(shape).find((thing) => routeTo(shape, thing).answers.at(-1) === answer) ?? "";
  }

  /** A first lesson, at `site`. */
  lessonAt(site: string, answer: boolean = this.statedSide ?? true): Lesson {
    return { ...FIRST_TOPIC, site, answer };
  }

  /** The tree that the program should have once the scenario's lessons are over. */
  treeAfter({ shape = this.shape, lessons = [] }: Scenario): Shape {
    return lessons.reduce(taught, this.isMirrored ? mirrored(shape) : shape);
  }

  /**
   * Whether the program finds its way to `thing`. One long game visits every thing, which is all
   * that a correct program needs. Anything else is tried again alone, and that short game decides.
   */
  async reaches(scenario: Scenario, thing: string): Promise<Finding> {
    const things = thingsOf(this.treeAfter(scenario));
    const index = (scenario.lessons?.length ?? 0) + things.indexOf(thing);
    const finding = judgeRound(
      await this.play(scenario, things),
      this.plans(scenario, things),
      index,
    );
    return finding.outcome === "passed" ? finding : this.reachesAlone(scenario, thing);
  }

  /** `reaches`, judged by a game with no other rounds than the lessons and this one. */
  async reachesAlone(scenario: Scenario, thing: string): Promise<Finding> {
    const plans = this.plans(scenario, [thing]);
    return judgeRound(await this.play(scenario, [thing]), plans, plans.length - 1);
  }

  /** The shortest useful game: one round, in which the guess is right. */
  oneRound(scenario: Scenario = {}): Promise<Evidence> {
    return this.play(scenario, [this.site(false)]);
  }

  /** The game that gives the scenario's lessons, plays a round for each of `things`, and leaves. */
  async play(scenario: Scenario, things: readonly string[]): Promise<Evidence> {
    const plans = this.plans(scenario, things);
    const text = scenario.text ?? fileText(scenario.shape ?? this.shape, this.course);
    const files: Record<string, string> = {};
    if (this.course.format) {
      for (const name of this.fixedNames) files[name] = scenario.decoy ?? text;
      // Some programs add the extension to the name that is typed.
      for (const name of [this.file, this.file + path.extname(this.file)]) files[name] = text;
    }
    const key = JSON.stringify([this.command, files, plans, scenario.saveAs]);
    const played = this.games.get(key) ?? [];
    const known = played.find((game) => this.wouldRepeat(game));
    if (known) return known;
    const game = await this.playAfresh(plans, files, scenario.saveAs);
    this.games.set(key, [...played, game]);
    return game;
  }

  /** A round for each lesson, and then one for each thing. */
  private plans({ shape, lessons = [] }: Scenario, things: readonly string[]): Plan[] {
    const treeAt = (count: number): Shape =>
      this.treeAfter({ shape, lessons: lessons.slice(0, count) });
    return [
      ...lessons.map((lesson, i) => ({ route: routeTo(treeAt(i), lesson.site), lesson })),
      ...things.map((thing) => ({ route: routeTo(treeAt(lessons.length), thing) })),
    ];
  }

  /** Whether every yes and no of an earlier game would be spelled the same way now. */
  private wouldRepeat({ turns }: Evidence): boolean {
    return turns.every(
      ({ yesNo }) =>
        !yesNo || (this.spellings[yesNo.kind] ?? yesNo.suggested).yes === yesNo.used.yes,
    );
  }

  /** One start of the program. */
  private async playAfresh(
    plans: readonly Plan[],
    files: Record<string, string>,
    saveAs: string | undefined,
  ): Promise<Evidence> {
    const { workspace, launch, spellings, file, runaways } = this;
    if (runaways.length >= MOST_RUNAWAYS) {
      const cause = runaways[0]?.end === "timed out" ? "It hangs" : "It printed without end";
      throw new CannotFollow(`${cause}, so it was dropped after two such starts.`, runaways[0]);
    }
    const vocabulary = {
      things: [...thingsOf(this.shape), FIRST_TOPIC.thing, SECOND_TOPIC.thing],
      questions: [...questionsOf(this.shape), FIRST_TOPIC.question, SECOND_TOPIC.question],
    };
    const seconds = (): number => workspace.secondsForReply();
    const program = workspace.start(this.command, launch.cwd, files);
    const talk = new Conversation(program, {
      vocabulary,
      spellings,
      file,
      saveAs,
      rounds: plans.length,
      seconds,
    });
    const game = await new Player(talk, this.course, vocabulary, this.gates)
      .play(plans)
      .finally(() => program.stop());
    if (game.end === "was not found" && game.turns.length === 0) throw missingTool(game.lastWords);
    const written = saveAs === undefined ? [] : workspace.writtenFiles();
    const evidence = { ...game, written, treeFile: files[file] ?? "" };
    if (game.end === "timed out" || game.end === "printed without end") runaways.push(evidence);
    return evidence;
  }
}
