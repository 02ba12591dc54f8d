/** @file Joins the user's own --build and --run to the ways of starting that the grader finds. */
import fs from "node:fs";
import path from "node:path";
import { isLitter } from "../../classroom/files.js";
import type { Launch } from "./Launch.js";
import { findLaunches } from "./launches.js";
import { mendSources } from "./sources.js";
import type { Workspace } from "./Workspace.js";

/** The user's own commands, which win over any that are found. */
export interface Commands {
  readonly run?: string;
  readonly build?: string;
}

/** The ways to start a submission for the course `course`. The user's own build is done here, once. */
export async function launchesFor(
  workspace: Workspace,
  course: string,
  { run, build }: Commands,
): Promise<Launch[]> {
  const cwd = topFolder(workspace.master, `${build ?? ""} ${run ?? ""}`);
  mendSources(workspace.master);
  if (build !== undefined) await workspace.build(build, cwd);
  if (run !== undefined && build !== undefined) return [{ cwd, build, run }];
  const found = findLaunches(workspace.master, course, build !== undefined);
  if (run === undefined) {
    return found.map((launch) => ({ ...launch, build: build ?? launch.build }));
  }
  // "java Main" needs its classes, so it borrows the build of the same main program.
  const isSameMain = (launch: Launch): boolean => {
    const [tool, ...words] = launch.run.split(" ");
    const main = words.at(-2) ?? "";
    return launch.cwd === cwd && run.startsWith(`${tool ?? ""} `) && run.split(" ").includes(main);
  };
  return [{ cwd, build: found.find(isSameMain)?.build, run }];
}

/** Goes down through folders that only wrap another, as unzipping does, unless `commands` name one. */
function topFolder(root: string, commands: string, cwd: string = "."): string {
  const entries = fs.readdirSync(path.join(root, cwd), { withFileTypes: true });
  const [only, other] = entries.filter(({ name }) => !isLitter(name));
  if (other || !only?.isDirectory() || commands.includes("*/")) return cwd;
  const isNamed = commands.split(/[\s'"/.:;=]+/).includes(only.name.split(/[\s.]/)[0] ?? "");
  return isNamed ? cwd : topFolder(root, commands, path.join(cwd, only.name));
}
