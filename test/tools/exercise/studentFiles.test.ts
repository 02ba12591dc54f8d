/** A student's files go into a clean starter. */
import { expect, test } from "vitest";
import { mergedInto } from "../../../src/tools/exercise/studentFiles.js";
import { recordFor } from "../../../src/tools/exercise/supplied.js";
import { folderWith } from "../../helpers/folder.js";

const starter = new Map(
  Object.entries({
    "src/Game.ts": "todo",
    "src/support/main.ts": "main",
    "test/a.test.ts": "test",
    "data/tree.txt": "small",
    "package.json": "ours",
  }),
);
const merged = (files) => {
  const result = mergedInto(starter, ["src/Game.ts", "data/tree.txt"], folderWith(files).dir);
  const changed = [...result.files].filter(([file, text]) => String(text) !== starter.get(file));
  return {
    ...Object.fromEntries(changed.map(([file, text]) => [file, String(text)])),
    notes: result.notes,
    ...(result.edits.size > 0 && { edits: Object.fromEntries(result.edits) }),
    ...(result.doubts.length > 0 && { doubts: result.doubts }),
  };
};

/** The package.json of a starter that came with these `files`. */
const manifestFor = (files) =>
  JSON.stringify({ starter: recordFor({ settings: {} }, new Map(), new Map(files)) });

test("from a whole project, with every file of the student's own, but our tests and settings", () => {
  expect(
    merged({
      "lab/src/Game.ts": "done\r\n",
      "lab/src/Helper.ts": "mine",
      "lab/src/settings.json": "{}",
      "lab/trees/mine.txt": "mine",
      "lab/data/tree.txt": "large",
      "lab/dist/Game.js": "built",
      "lab/src/support/main.ts": "edited",
      "lab/test/a.test.ts": "edited",
      "lab/test/b.test.ts": "new",
      "lab/package.json": manifestFor(starter),
      "lab/tree.txt": "small",
    }),
  ).toEqual({
    "src/Game.ts": "done\n",
    "src/Helper.ts": "mine",
    "src/settings.json": "{}",
    "trees/mine.txt": "mine",
    "data/tree.txt": "large",
    "tree.txt": "small",
    edits: { "src/support/main.ts": "edited" },
    notes: ["These were edited, so ours were used: test/a.test.ts."],
  });
});

test("a supplied file that we have mended since is no edit, if the hand-in has a record of it", () => {
  const work = {
    "src/Game.ts": "done",
    "data/tree.txt": "large",
    "src/support/main.ts": "old\r\n",
  };
  const record = manifestFor([["src/support/main.ts", "old\n"]]);
  expect(merged({ ...work, "package.json": record })).not.toHaveProperty("edits");
  for (const manifest of ["{}", "{ broken", "null", '{ "starter": { "supplied": 1 } }']) {
    expect(merged({ ...work, "package.json": manifest })).toHaveProperty("edits");
  }
});

test("a released starter has no record, but its files are known", () => {
  const released = `/** @file The one format that this game reads, unless a program brings its own. */
import { HashQFormat } from "../HashQFormat.js";

export const FORMATS = [new HashQFormat()] as const;`;
  const work = { "src/Game.ts": "done", "src/support/main.ts": released };
  expect(merged(work)).not.toHaveProperty("edits");
});

test("a supplied file that today's starter lacks is kept only if the work imports it", () => {
  const old = { "src/support/used.ts": "used", "src/support/unused.ts": "unused" };
  const files = merged({
    ...old,
    "src/Game.ts": 'import "./support/used.js";',
    "package.json": manifestFor(Object.entries(old)),
  });
  expect(Object.keys(files).filter((file) => file in old)).toEqual(["src/support/used.ts"]);
});

test("from loose files, by their names", () => {
  expect(
    merged({ "game.ts": "done", "Helper.ts": "mine", "tree.txt": "large", "a.test.ts": "test" }),
  ).toEqual({
    "src/Game.ts": "done",
    "src/Helper.ts": "mine",
    "data/tree.txt": "large",
    notes: [],
  });
});

test("but not from two versions, or from none", () => {
  expect(() => merged({ "old/Game.ts": "a", "new/Game.ts": "b" })).toThrow("different versions");
  expect(() => merged({ "game.py": "" })).toThrow("none of the files");
});

test.each(["Game (1).ts", "ann_game.ts", "Game.ts.txt", "src/Game copy.ts", "Mine.ts"])(
  "%s is the only file that can be Game.ts, so it is used",
  (name) => {
    const files = merged({ [name]: "export class Game {}", "data/tree.txt": "large" });
    expect(files["src/Game.ts"]).toBe("export class Game {}");
    expect(files.notes).toEqual([`${name} was marked as src/Game.ts.`]);
  },
);

test.each(["data/tree (1).txt", "tree.txt", "src/tree.txt", "data/pets.txt"])(
  "%s is used, if data/tree.txt is still the sample",
  (name) => {
    const files = merged({ "src/Game.ts": "done", "data/tree.txt": "small\r\n", [name]: "large" });
    expect(files["data/tree.txt"]).toBe("large");
  },
);

test("two files that could both be the work are a doubt, and only the proper one is used", () => {
  expect(merged({ "Game.ts": "a", "Game (1).ts": "b" })).toMatchObject({
    "src/Game.ts": "a",
    doubts: ["src/Game.ts could be Game.ts or Game (1).ts. The first was marked."],
  });
  expect(merged({ "Game (1).ts": "a", "Game (2).ts": "b" })).not.toHaveProperty(["src/Game.ts"]);
});

test.each([
  ["UTF-16", Buffer.from("\ufeffcrème brûlée\r\n", "utf16le")],
  ["Windows-1252", Buffer.from("crème brûlée\r\n", "latin1")],
])("a tree in %s goes in as UTF-8", (_encoding, bytes) => {
  expect(merged({ "Game.ts": "done", "tree.txt": bytes })["data/tree.txt"]).toBe("crème brûlée\n");
});
