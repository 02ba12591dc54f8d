/** @file Marks many submissions side by side, and leaves nothing behind, even after Ctrl-C. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { stderr } from "../terminal/output.js";
import { stopAllPrograms } from "./Program.js";

/**
 * Calls `work` for each job, one on each core at a time, each with an empty scratch folder.
 * Returns 0, or as soon as a signal arrives the exit status that stands for it.
 */
export async function inParallel<Job>(
  jobs: readonly Job[],
  work: (job: Job, scratch: string) => Promise<void>,
): Promise<number> {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "game-tree-grade-")));
  process.on("exit", () => {
    stopAllPrograms();
    removeQuietly(root);
  });
  const interruption = new Promise<number>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      process.on(signal, () => resolve(128 + os.constants.signals[signal]));
    }
  });

  // The workers share one iterator, so each job is taken once.
  const queue = jobs.values();
  const worker = async (): Promise<void> => {
    for (const job of queue) {
      const scratch = fs.mkdtempSync(path.join(root, "s"));
      await work(job, scratch);
      removeQuietly(scratch);
    }
  };
  const workers = Array.from({ length: os.availableParallelism() }, worker);
  return Promise.race([interruption, Promise.all(workers).then(() => 0)]);
}

/** A submission may leave something that cannot be removed. That must not cost anyone's marks. */
function removeQuietly(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true });
  } catch {
    stderr.say(`Note: ${folder} could not be removed.`);
  }
}
