/** Set up only for marking. It lets the marker see which test is running, even if that never ends. */
import fs from "node:fs";
import { beforeEach } from "vitest";

const { notes, stuck } = JSON.parse(process.env.MARKING);

beforeEach(({ task, onTestFinished }) => {
  if (task.id in stuck) throw new Error(stuck[task.id]);
  fs.writeFileSync(`${notes}/running`, task.id);
  onTestFinished(() => fs.writeFileSync(`${notes}/running`, ""));
});
