/** Set up only for marking. It lets the marker see which test is running, even if that never ends. */
import fs from "node:fs";
import { beforeEach } from "vitest";

const { notes, stuck } = JSON.parse(process.env.MARKING);

beforeEach(({ task, onTestFinished }) => {
  if (task.id in stuck) throw Object.assign(new Error(), stuck[task.id]);
  fs.writeFileSync(`${notes}/running`, `${task.id} ${process.pid} ${task.result.retryCount}`);
  onTestFinished(() => fs.writeFileSync(`${notes}/running`, ""));
});
