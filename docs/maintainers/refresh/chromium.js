/** @file Starts the Chromium that is installed, for the trace page's picture and its tests. */
import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

/** A page on disk needs no network, so Chromium is told not to use one for its own purposes. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** A browser with no window: the one that CHROMIUM names, or else `chromium` from the PATH. */
export function launchChromium() {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((dir) => path.join(dir, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
  if (executablePath === undefined) {
    throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its full path.");
  }
  return chromium.launch({ executablePath, args: FLAGS });
}
