import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, test } from "vitest";
import { typedName } from "../../../src/support/files/locate.js";
import { GameTreeReader, GameTreeWriter } from "../../../src/index.js";
import { folderWith, unixTest } from "../../helpers/folder.js";
import { treeOf } from "../../helpers/trees.js";

unixTest("a missing file, a folder and an endless file are each explained", () => {
  const folder = folderWith();
  expect(() => new GameTreeReader(folder.path("gone.txt"))).toThrow("gone.txt: there is no such");
  expect(() => new GameTreeReader(folder.dir)).toThrow("this is a folder");
  expect(() => new GameTreeReader("/dev/zero")).toThrow("128 MB");
});

unixTest("permissions are respected and explained", () => {
  const folder = folderWith({ "secret.txt": "cat\n", "locked.txt": "cat\n" });
  fs.chmodSync(folder.dir, 0o777);
  fs.chmodSync(folder.path("secret.txt"), 0o000);
  fs.chmodSync(folder.path("locked.txt"), 0o444);
  // Nothing is denied to root, so root plays an ordinary user for the moment.
  const user = process.geteuid();
  process.seteuid(user === 0 ? 65534 : user);
  try {
    const save = () => new GameTreeWriter(folder.path("locked.txt")).write(treeOf("dog"));
    expect(() => new GameTreeReader(folder.path("secret.txt"))).toThrow("permission denied");
    expect(save).toThrow("permission denied");
  } finally {
    process.seteuid(user);
  }
});

unixTest("saving keeps the file's mode and its symbolic link, and leaves nothing behind", () => {
  const folder = folderWith({ "real.txt": "cat\n" });
  fs.chmodSync(folder.path("real.txt"), 0o664);
  fs.symlinkSync("real.txt", folder.path("link.txt"));
  new GameTreeWriter(folder.path("link.txt")).write(treeOf("dog"));
  expect(fs.readlinkSync(folder.path("link.txt"))).toBe("real.txt");
  expect(fs.statSync(folder.path("real.txt")).mode & 0o777).toBe(0o664);
  expect([folder.read("real.txt"), folder.list()]).toEqual(["dog\n", ["link.txt", "real.txt"]]);
});

unixTest("saving through a link to a file that is not there yet makes that file", () => {
  const folder = folderWith();
  fs.symlinkSync("real.txt", folder.path("link.txt"));
  new GameTreeWriter(folder.path("link.txt")).write(treeOf("dog"));
  expect(folder.read("real.txt")).toBe("dog\n");
});

test("a tree that cannot be saved leaves the old file alone", () => {
  const folder = folderWith({ "pets.txt": "cat\n" });
  expect(() => new GameTreeWriter(folder.path("pets.txt")).write(treeOf(""))).toThrow("read back");
  expect(folder.read("pets.txt")).toBe("cat\n");
});

test("a tree past the size limit is not saved, since it would never open again", () => {
  const format = { name: "mine", write: () => ["x".repeat(2 ** 27)] };
  const writer = new GameTreeWriter(folderWith().path("f"), { format });
  expect(() => writer.write(treeOf("ox"))).toThrow("128 MB");
});

test("a typed name may have quotation marks, or start at the home folder", () => {
  expect(['"my tree.txt"', "~/a.txt"].map(typedName)).toEqual([
    "my tree.txt",
    path.join(os.homedir(), "a.txt"),
  ]);
});
