/** @file Marks one submission: finds its program, and runs the course's checks on it. */
import fs from "node:fs";
import path from "node:path";
import { packageFolder } from "../classroom/packages.js";
import { unmarked, type Mark, type Marker, type Marking } from "../classroom/Result.js";
import { errorCode } from "../files/failures.js";
import { CHECKS } from "./checks.js";
import type { Course, Item } from "./course.js";
import { discover } from "./discover.js";
import { explain } from "./explain.js";
import { Examiner } from "./Examiner.js";
import { CannotFollow, PASSED, unsure, type Finding } from "./findings.js";
import { findLaunches, type Launch } from "./launches.js";
import { stopAllPrograms } from "./Program.js";
import { Workspace } from "./Workspace.js";

/** The folder of packages that the grader itself was installed with. */
const OWN_PACKAGES = path.dirname(packageFolder("valibot", import.meta.dirname) ?? "");

/** How to mark. `run` and `build` are the user's own commands, which win over any that are found. */
export interface Settings {
  readonly course: Course;
  readonly run?: string;
  readonly build?: string;
  /** The seconds that one reply may take. */
  readonly timeout: number;
}

/** The marking of one main program, with what is needed to choose among several. */
interface Attempt extends Marking {
  readonly launch: Launch;
  readonly plays: boolean;
  readonly learns: boolean;
}

/** Marks by playing. */
export function courseMarker(settings: Settings): Marker {
  const { rubric, files, leftToAPerson = ["Style"] } = settings.course;
  process.prependListener("exit", stopAllPrograms);
  return {
    rubric,
    files,
    leftToAPerson: Array.isArray(leftToAPerson) ? leftToAPerson : [],
    legend: "The grader plays with made-up words. What it typed is shown «like this».",
    mark: (folder, scratch) => mark(folder, scratch, settings),
  };
}

/** Marks the program in `folder`, working inside `scratch`. */
async function mark(folder: string, scratch: string, settings: Settings): Promise<Marking> {
  const workspace = new Workspace(folder, scratch, settings.timeout);
  // Node looks for packages in the folders above, so a starter needs none of its own.
  fs.symlinkSync(OWN_PACKAGES, path.join(scratch, "node_modules"));
  const { marks, launch } = await markBestMain(workspace, settings);
  return { marks, details: [`Run with: ${launch.run}`, `Starts: ${workspace.starts}`] };
}

/** Tries each main program until one gets full marks. Failing that, the best one that learns counts. */
async function markBestMain(workspace: Workspace, settings: Settings): Promise<Attempt> {
  const attempts: Attempt[] = [];
  for (const launch of await launchesFor(workspace, settings)) {
    const rival = attempts.find(({ plays }) => !plays);
    const attempt = await markMain(workspace, launch, settings, rival);
    if (attempt.marks.every(({ outcome }) => outcome === "passed")) return attempt;
    attempts.push(attempt);
  }
  const total = ({ marks }: Attempt): number => marks.reduce((sum, { score }) => sum + score, 0);
  const [best] = attempts.sort(
    (a, b) => Number(b.learns) - Number(a.learns) || total(b) - total(a),
  );
  if (best) return { ...best, marks: best.marks.map((one) => doubtIfEarned(one, attempts)) };
  throw new CannotFollow(
    "No main program in Python, Java, C, C++ or TypeScript was found. Try --run.",
  );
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

/** The ways to start the submission. The user's own build is done here, once. */
async function launchesFor(
  workspace: Workspace,
  { course, run, build }: Settings,
): Promise<Launch[]> {
  if (build !== undefined) await workspace.build(build, ".");
  if (run !== undefined && build !== undefined) return [{ cwd: ".", build, run }];
  const found = findLaunches(workspace.master, course.name, build !== undefined);
  if (run === undefined) {
    return found.map((launch) => ({ ...launch, build: build ?? launch.build }));
  }
  // "java Main" needs its classes, so it borrows the build of the same main program.
  const isSameMain = (launch: Launch): boolean => {
    const [tool, ...words] = launch.run.split(" ");
    const main = words.at(-2) ?? "";
    return launch.cwd === "." && run.startsWith(`${tool ?? ""} `) && run.split(" ").includes(main);
  };
  return [{ cwd: ".", build: found.find(isSameMain)?.build, run }];
}

/** Builds and checks one main program. `rival` is a likelier one that could not be played. */
async function markMain(
  workspace: Workspace,
  launch: Launch,
  settings: Settings,
  rival: Attempt | undefined,
): Promise<Attempt> {
  const { course } = settings;
  const examiner = new Examiner(workspace, launch, course);
  const used = (): Launch => ({ ...launch, run: examiner.command });
  try {
    if (settings.build === undefined && launch.build) {
      await workspace.build(launch.build, launch.cwd);
    }
    await discover(examiner);
  } catch (error) {
    return {
      marks: unmarked(course.items, explain(doubtFrom(error))),
      launch: used(),
      plays: false,
      learns: false,
    };
  }
  const marks = [];
  for (const item of course.items) {
    let finding = item.points === 0 ? PASSED : await CHECKS[item.check](examiner).catch(doubtFrom);
    if (finding.outcome === "failed" && rival && !examiner.takesLessons) {
      const why = rival.marks.find((one) => one.why !== "")?.why ?? "";
      finding = unsure(undefined, `The real game may be "${rival.launch.run}". ${why}`);
    }
    marks.push(markFor(item, finding));
  }
  return { marks, launch: used(), plays: true, learns: examiner.takesLessons };
}

/** All the points or none. A check that is worth nothing is turned off, and so always passes. */
function markFor({ name, points }: Item, finding: Finding): Mark {
  if (points === 0 || finding.outcome === "passed") {
    return { name, outcome: "passed", score: points, points, why: "" };
  }
  return { name, outcome: finding.outcome, score: 0, points, why: explain(finding) };
}

/** The finding for an error. Even a bug in the grader costs only this one student a look. */
function doubtFrom(error: unknown): Finding {
  if (error instanceof CannotFollow) return unsure(error.game, error.message);
  const code = errorCode(error);
  if (code === undefined) return unsure(undefined, `The grader itself failed: ${String(error)}`);
  return unsure(
    undefined,
    `Its files could not be copied or read (${code}). Check their permissions.`,
  );
}
