/** @file Finds an installed npm package in the way that Node does. */
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

/** The folder of the package `name`, in the nearest node_modules at or above `from`. */
export function packageFolder(name: string, from: string): string | undefined {
  const places = createRequire(path.join(from, "package.json")).resolve.paths(name) ?? [];
  return places.map((place) => path.join(place, name)).find((folder) => fs.existsSync(folder));
}
