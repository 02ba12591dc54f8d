/** @file Marks one submission: finds its program, and runs the course's checks on it. */
import fs from "node:fs";
import path from "node:path";
import { sourceFilesIn } from "../classroom/files.js";
import { packageFolder } from "../classroom/packages.js";
import { CannotMark, unmarked, type Mark, type Marker, type Marking } from "../classroom/Result.js";
import { CHECKS } from "./checks/checks.js";
import { discover } from "./checks/discover.js";
import { explain } from "./checks/explain.js";
import { CannotFollow, hasCrashed, PASSED, unsure, type Finding } from "./checks/findings.js";
import { CannotRead } from "./checks/noWayIn.js";
import { examinerFor } from "./checks/wayIn.js";
import type { Course, Item } from "./course.js";
import { formatAdvice, FormatWatch } from "./formatAdvice.js";
import { marksByLine } from "./lines.js";
import { launchesFor, type Commands } from "./programs/commands.js";
import type { Launch } from "./programs/Launch.js";
import { terminalLibrary } from "./programs/terminal.js";
import { CAN_SEE_WAITING } from "./programs/waiting.js";
import { Workspace } from "./programs/Workspace.js";
import { Recordings } from "./talk/Recordings.js";

/** The folder of packages that the grader itself was installed with. */
const OWN_PACKAGES = path.dirname(packageFolder("valibot", import.meta.dirname) ?? "");

const BY_PAUSES =
  "This machine does not show when a program waits, so the grader went by pauses in its output.";
const UNFINISHED_STARTER = /"TODO: write \S+ in src\//;
const IS_STARTER =
  "This is one of our starters. Mark it by its tests, with --exercise in place of --course.";

/** How to mark. */
export interface Settings extends Commands {
  readonly course: Course;
  /** The seconds that one reply may take. */
  readonly timeout: number;
}

/** The marks of one main program, check by check, with what is needed to choose among several. */
interface Attempt extends Marking {
  readonly launch: Launch;
  readonly plays: boolean;
  readonly learns: boolean;
  /** Whether it may have failed to play only because the tree file has the wrong format. */
  readonly doubtsFormat?: boolean;
}

/** Marks by playing. Throws a `UsageError` at once if this machine cannot give a program a terminal. */
export function courseMarker(settings: Settings): Marker {
  terminalLibrary();
  const watch = new FormatWatch(settings.course);
  const { name, rubric, letters, files, leftToAPerson = ["Style"] } = settings.course;
  return {
    title: `course ${name}`,
    rubric,
    letters,
    files,
    leftToAPerson: Array.isArray(leftToAPerson) ? leftToAPerson : [],
    legend: "The grader plays with made-up words. What it typed is shown «like this».",
    mark: (folder, scratch) => mark(folder, scratch, settings, watch),
  };
}

/** Marks the program in `folder`, working inside `scratch`. */
async function mark(
  folder: string,
  scratch: string,
  settings: Settings,
  watch: FormatWatch,
): Promise<Marking> {
  const workspace = new Workspace(folder, scratch, settings.timeout);
  // Node looks for packages in the folders above, so a starter needs none of its own.
  fs.symlinkSync(OWN_PACKAGES, path.join(scratch, "node_modules"));
  const best = await markBestMain(workspace, settings).finally(workspace.close);
  const { notes, launch, plays, doubtsFormat = false } = best;
  const marks = marksByLine(settings.course, best.marks);
  if (plays) watch.noteRead();
  if (doubtsFormat) watch.noteUnread();
  const details = [
    launch.cwd !== "." && `In folder: ${launch.cwd}`,
    launch.build !== undefined && `Built with: ${launch.build}`,
    `Run with: ${launch.run}`,
    `Starts: ${workspace.starts}`,
    !CAN_SEE_WAITING && BY_PAUSES,
    doubtsFormat && formatAdvice(settings.course),
  ].filter((line) => line !== false);
  if (!sourceFilesIn(folder).some(({ text }) => UNFINISHED_STARTER.test(text))) {
    return { marks, notes, details };
  }
  // Playing stops at the first unfinished method, and says nothing of the finished ones.
  const doubted = marks.map((one): Mark => {
    return one.outcome === "passed"
      ? one
      : { ...one, outcome: "needs a look", score: 0, why: IS_STARTER };
  });
  return { marks: doubted, notes, details: [...details, IS_STARTER] };
}

/** Tries each main program until one gets full marks. Failing that, the best one that learns counts. */
async function markBestMain(workspace: Workspace, settings: Settings): Promise<Attempt> {
  const attempts: Attempt[] = [];
  let hasTimedOut = false;
  for (const launch of await launchesFor(workspace, settings.course.name, settings)) {
    const rival = attempts.find(({ plays }) => !plays);
    const recordings = new Recordings(workspace, launch);
    const attempt = await markMain(recordings, settings, rival);
    if (attempt.marks.every(isFaultless)) return attempt;
    attempts.push(attempt);
    hasTimedOut ||= recordings.runaways.some(({ end }) => end === "timed out");
  }
  const total = ({ marks }: Attempt): number => marks.reduce((sum, { score }) => sum + score, 0);
  const [best] = attempts.sort(
    (a, b) => Number(b.learns) - Number(a.learns) || total(b) - total(a),
  );
  if (best === undefined) {
    throw new CannotMark(
      "No main program in Python, Java, C, C++, JavaScript or TypeScript was found. Try --run.",
    );
  }
  const marks = best.marks.map((one) => doubtIfEarned(one, attempts));
  return {
    ...best,
    marks: hasTimedOut || !workspace.hasTime() ? marks.map(doubtAfterTimeOut) : marks,
  };
}

/** Whether no other main program could do better. What waits for a person is the same for them all. */
function isFaultless({ outcome }: Mark): boolean {
  return outcome === "passed" || outcome === "waits for a person";
}

/**
 * A time-out may be the machine's doing. It can spoil other games too, by hiding the reply that
 * works or the main program that learns, so after one the grader takes no point by itself.
 */
function doubtAfterTimeOut(one: Mark): Mark {
  if (one.outcome !== "failed") return one;
  const why = `It ran out of time in some game, which a slow machine can cause.\n${one.why}`;
  return { ...one, outcome: "needs a look", why };
}

/** A student may do part of the work in one main and part in another. A person must weigh that. */
function doubtIfEarned(one: Mark, attempts: readonly Attempt[]): Mark {
  const other = attempts.find(({ marks }) =>
    marks.some(({ name, outcome }) => name === one.name && outcome === "passed"),
  );
  if (one.outcome !== "failed" || other === undefined) return one;
  const why = `This main program fails, but "${other.launch.run}" passes.\n${one.why}`;
  return { ...one, outcome: "needs a look", why };
}

/** Builds and checks one main program. `rival` is a likelier one that could not be played. */
async function markMain(
  recordings: Recordings,
  { course, build }: Settings,
  rival: Attempt | undefined,
): Promise<Attempt> {
  const { workspace, launch } = recordings;
  let examiner, note;
  try {
    if (build === undefined && launch.build) await workspace.build(launch.build, launch.cwd);
    ({ examiner, note } = await examinerFor(recordings, course));
    await discover(examiner);
  } catch (error) {
    const marks = unmarked(course.items, explain(doubtFrom(error)));
    const run = launch.run.replace(/ \{\}$/, "");
    const doubtsFormat = error instanceof CannotRead;
    return { marks, launch: { ...launch, run }, plays: false, learns: false, doubtsFormat };
  }
  const [marks, notes] = [[] as Mark[], note === undefined ? [] : [note]];
  // A main that does less than this may only be the student's way of trying out a class.
  const isWholeGame = examiner.takesLessons && examiner.playsAgain;
  for (const item of course.items) {
    let finding = item.points === 0 ? PASSED : await CHECKS[item.check](examiner).catch(doubtFrom);
    if (finding.outcome === "failed" && rival && !isWholeGame) {
      const why = rival.marks.find((one) => one.why !== "")?.why ?? "";
      finding = unsure(undefined, `The real game may be "${rival.launch.run}". ${why}`);
    }
    marks.push(markFor(item, finding));
    if (finding.note) notes.push(finding.note);
  }
  const used = { ...launch, run: examiner.command };
  return { marks, notes, launch: used, plays: true, learns: examiner.takesLessons };
}

/** All the points or none. A check that is worth nothing is turned off, and so always passes. */
function markFor({ name, points, ifFails }: Item, finding: Finding): Mark {
  if (points === 0 || finding.outcome === "passed") {
    return { name, outcome: "passed", score: points, points, why: "" };
  }
  // A limit is for the usual way to fail a check. A crash may deserve a lower letter.
  const isCrash = finding.game !== undefined && hasCrashed(finding.game);
  if (finding.outcome === "failed" && (ifFails === "look" || (ifFails !== undefined && isCrash))) {
    const why = `It fails this check, and a person must say how much that costs.\n${explain(finding)}`;
    return { name, outcome: "needs a look", score: 0, points, why };
  }
  return { name, outcome: finding.outcome, score: 0, points, why: explain(finding) };
}

/** The finding for a program that cannot be marked any further. Other errors are passed on. */
function doubtFrom(error: unknown): Finding {
  if (!(error instanceof CannotMark)) throw error;
  return unsure(error instanceof CannotFollow ? error.game : undefined, error.message);
}
