/** @file Finds a program's habits before it is judged: where its tree comes from, and how to say yes. */
import type { Kind } from "./Conversation.js";
import type { Examiner } from "./Examiner.js";
import { CannotFollow, hasEnded, type Evidence, type Finding } from "./findings.js";
import type { Spelling } from "./Prompt.js";
import { fixedNames } from "./sources.js";
import { rootOf, thingsOf } from "./trees.js";

/** Tried in turn when a prompt's own hint is missing or untrue. */
const SPELLINGS: readonly Spelling[] = [
  { yes: "yes", no: "no" },
  { yes: "y", no: "n" },
  { yes: "Y", no: "N" },
  { yes: "Yes", no: "No" },
  { yes: "YES", no: "NO" },
];

/** Something that a program does only when its prompts are answered in the right spelling. */
type Goal = (examiner: Examiner) => Promise<boolean>;

/** Sets the examiner's habits. Throws unless the program can be steered through the tree. */
export async function discover(examiner: Examiner): Promise<void> {
  await findTree(examiner);
  await findAnswers(examiner);
  await tune(examiner, "guess", wins);
  if (!(await tune(examiner, "again", quits, replays))) await tune(examiner, "again", replays);
  await tune(examiner, "guess", wins, learns);
  // In a tree of one thing, no question comes first to show how the guess wants its answer.
  const { turns } = await examiner.oneRound();
  examiner.spellings.guess ??= turns.find(({ yesNo }) => yesNo?.kind === "guess")?.yesNo?.used;

  const inRound = turns.filter(
    ({ yesNo }) => yesNo?.kind === "question" || yesNo?.kind === "guess",
  );
  examiner.gates = turns
    .map(({ prompt }) => prompt.request)
    .filter((request) => !inRound.some(({ prompt }) => prompt.request === request));

  examiner.takesLessons = await tune(examiner, "offer", learns);
  const lesson = (await oneLesson(examiner, true)).game?.rounds[0];
  if (lesson?.taught.has("side")) await tune(examiner, "side", learnsEitherWay);
  else examiner.statedSide = lesson?.statedSide;
}

/** Whether a new thing is found again after a lesson with this answer. */
function oneLesson(examiner: Examiner, answer: boolean): Promise<Finding> {
  const lesson = examiner.lessonAt(examiner.site(false), answer);
  return examiner.reaches({ lessons: [lesson] }, lesson.thing);
}

/** A yes that is not understood is usually taken for a no, and so brings a request for text. */
async function wins(examiner: Examiner): Promise<boolean> {
  const { turns, rounds } = await examiner.oneRound();
  for (const { prompt, yesNo, isSure } of turns.slice(rounds[0]?.firstTurn)) {
    if (prompt.purpose === "menu" || (yesNo?.kind === "again" && isSure)) return true;
    if (yesNo === undefined && !isSure) return false;
  }
  return true;
}

/** Whether a no to playing again ends the program. */
async function quits(examiner: Examiner): Promise<boolean> {
  return hasEnded(await examiner.oneRound());
}

/** Whether a yes to playing again brings a second round. */
async function replays(examiner: Examiner): Promise<boolean> {
  const { rounds } = await examiner.play({}, thingsOf(examiner.shape));
  const site = examiner.site(false);
  return rounds.length > 1 || (await examiner.play({}, [site, site])).rounds.length > 1;
}

/** Whether a no to the guess leads to a lesson. */
async function learns(examiner: Examiner): Promise<boolean> {
  return (await oneLesson(examiner, true)).game?.rounds[0]?.taught.has("question") === true;
}

/** Whether the new thing goes to the side that the player says. */
async function learnsEitherWay(examiner: Examiner): Promise<boolean> {
  const findings = [await oneLesson(examiner, true), await oneLesson(examiner, false)];
  return findings.every(({ outcome }) => outcome === "passed");
}

/** Keeps the first spelling at this kind of prompt that meets every goal. False if none does. */
async function tune(examiner: Examiner, kind: Kind, ...goals: Goal[]): Promise<boolean> {
  const before = examiner.spellings;
  for (const spelling of [before[kind], ...SPELLINGS]) {
    examiner.spellings = { ...before, [kind]: spelling };
    let isMet = true;
    for (const goal of goals) isMet &&= await goal(examiner);
    if (isMet) return true;
  }
  examiner.spellings = before;
  return false;
}

/** Tries the file's name on the command line and off it, and the tree under the names in the source. */
async function findTree(examiner: Examiner): Promise<void> {
  const { course, workspace, launch } = examiner;
  const fixed = [course.usualFile, ...fixedNames(workspace.master, launch.cwd)];
  const isArgument = course.format !== undefined && course.fileFrom === "command line";
  const games: Evidence[] = [];
  const showsTree = async (): Promise<boolean> => {
    games.push(await examiner.oneRound());
    return games.at(-1)?.rounds.length === 1;
  };
  // Other spellings cost a start each, so they wait until every other way has failed.
  for (const attempt of [showsTree, () => tune(examiner, "gate", showsTree)]) {
    for (const passesName of course.format ? [isArgument, !isArgument] : [false]) {
      for (const names of course.fileFrom === "source" ? [fixed, []] : [[], fixed]) {
        examiner.passesName = passesName;
        examiner.fixedNames = names;
        if (await attempt()) return;
      }
    }
  }
  examiner.passesName = isArgument;
  throw new CannotFollow(whyNoTree(games[0] as Evidence, examiner), games[0]);
}

/** The likeliest cause, for a game in which no question of the tree appeared. */
function whyNoTree({ end, trouble = "", turns }: Evidence, { course, shape }: Examiner): string {
  const when = turns.length === 0 ? "before its first prompt" : "before its first question";
  if (end === "timed out") return `It hangs ${when}.`;
  if (end === "printed without end") return `It printed without end ${when}.`;
  if (end === "failed" || end === "crashed") {
    return course.format
      ? `It crashed on the tree file, or ${when} for another reason.`
      : `It crashed ${when}.`;
  }
  const missing = course.format
    ? "a question from the tree file"
    : `the handout's question, with "${rootOf(shape)}"`;
  return `It never asked ${missing}. ${trouble}`;
}

/** Finds the spelling with which the first question's yes and no lead to different places. */
async function findAnswers(examiner: Examiner): Promise<void> {
  const sites = (): string[] => [examiner.site(false), examiner.site(true)];
  const findsBoth = async (): Promise<boolean> => {
    const [one = "", other = ""] = sites();
    return (
      (await examiner.reachesAlone({}, one)).outcome === "passed" &&
      (await examiner.reaches({}, other)).outcome === "passed"
    );
  };
  for (const isMirrored of [false, true]) {
    examiner.isMirrored = isMirrored;
    // `cin >> letter` can follow a short route on "yes", but the spare letters then spoil the guess.
    if (await tune(examiner, "question", findsBoth, wins)) return;
    if (await tune(examiner, "question", findsBoth)) return;
  }
  examiner.isMirrored = false;
  const branches = async (): Promise<boolean> => {
    const words = new Set([rootOf(examiner.shape)]);
    for (const site of sites()) {
      words.add((await examiner.play({}, [site])).rounds[0]?.seen[1] ?? rootOf(examiner.shape));
    }
    return words.size === 3;
  };
  if (await tune(examiner, "question", branches)) return;
  const game = await examiner.oneRound();
  const cause = "No way of typing yes and no led to both sides of the first question.";
  throw new CannotFollow(`${cause} Does it read this file format? ${game.trouble ?? ""}`, game);
}
