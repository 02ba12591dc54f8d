import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished, test } from "vitest";

export const ROOT = path.join(import.meta.dirname, "..", "..");

/** A new folder that holds `files` and is removed after the test. */
export function folderWith(files = {}) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "twenty-questions-")));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true }));
  const folder = {
    dir,
    path: (name) => path.join(dir, name),
    read: (name) => fs.readFileSync(folder.path(name), "utf8"),
    list: () => fs.readdirSync(dir).sort(),
    write(name, content) {
      fs.mkdirSync(path.dirname(folder.path(name)), { recursive: true });
      fs.writeFileSync(folder.path(name), content);
    },
  };
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  return folder;
}

/** A test of what only Unix has: a POSIX shell, devices, file modes, or links that anyone may make. */
export const unixTest = test.skipIf(process.platform === "win32");
