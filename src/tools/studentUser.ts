/**
 * @file On Gradescope the grader runs as root, beside the answers and the results. There
 * `GAME_TREE_UID` has the number of another user, who runs the students' code. Elsewhere it is not
 * set, and nothing in this file has any effect.
 */
import { execFileSync } from "node:child_process";

const ID = process.env.GAME_TREE_UID ? Number(process.env.GAME_TREE_UID) : undefined;

/** The options that start a process as that user. */
export const STUDENT_USER = ID === undefined ? {} : { uid: ID, gid: ID };

/** Gives that user `folder` and all that is in it. Links are not followed. */
export function handOver(folder: string): void {
  if (ID !== undefined) execFileSync("chown", ["-R", "-h", `${ID}:${ID}`, folder]);
}

/** Runs `action` as that user. In a container, not even root may look into another user's processes. */
export function asStudent<Result>(action: () => Result): Result {
  if (ID === undefined) return action();
  process.setegid?.(ID);
  process.seteuid?.(ID);
  try {
    return action();
  } finally {
    process.seteuid?.(0);
    process.setegid?.(0);
  }
}
